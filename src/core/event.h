#pragma once

#include "core/origin.h"
#include "core/recap.h"
#include "core/request.h"
#include "core/task_list.h"
#include "core/time.h"

#include <QStringList>

#include <memory>
#include <variant>

namespace wai {

struct Session;

// All text in an event has been through `sanitize`.

/// What a dialog asks. A command, file or URL is shown as typed; a question is prose.
struct DialogWording {
    QString text;
    bool isProse = false;
    /// What the call is for, in the agent's words.
    QString purpose;
    /// The whole of a command that `text` asks about, for shortening it further.
    QString command;

    bool operator==(const DialogWording &) const = default;
};

/// The program that a session runs in, as far as the band speaks of it.
struct Agent {
    /// What scripts, settings and saved sessions call it.
    QString key;
    QString name;
    QString signInCommand;
    QString compactCommand;
    QString modelCommand;
    /// Its sessions already talk to the model that writes recaps, and can ask it through a link.
    bool lendsModel = false;
};

struct Plan {
    QString title;
    /// The user can edit it there before approving.
    QString file;
};

struct Tool {
    /// Empty for the main conversation; otherwise the subagent or plugin that calls it.
    QString agent;
    /// Empty for the agent's own bookkeeping.
    QString label;
    /// What a permission prompt for this call would ask.
    DialogWording wording;
    /// The end of its path, and all of it.
    QString editedFile;
    QString editedPath;
    QString command;
    /// Its permission prompt does not say who calls.
    bool asksAnonymously = false;
    /// The plan that it asks the user to approve.
    std::optional<Plan> plan;
    /// What the subagent that it starts is to do.
    QString errand;
    /// A change to one task, or the whole list anew.
    std::optional<Task> task;
    std::optional<QList<Task>> tasks;
    QString id;
    /// A digest of its name and whole input. A permission prompt has no id, so this ties it to the call.
    QString fingerprint;
};

/// A subagent that runs.
struct Helper {
    QString id;
    QString errand;

    bool operator==(const Helper &) const = default;
};

struct BackgroundWork {
    int agents = 0;
    int shells = 0;
    bool isScheduled = false;
    std::optional<Time> wakesAt;
    /// Those of the agents whose errand is known.
    QList<Helper> helpers;

    bool operator==(const BackgroundWork &) const = default;
};

/// What else is drawn above the session's prompt.
struct Neighbours {
    bool surveyOpen = false;
    bool nextStepsShown = false;

    bool operator==(const Neighbours &) const = default;
};

enum class Failure {
    Other,
    Login,
    CloudLogin,
    Organisation,
    AccountOnHold,
    Verification,
    Billing,
    RateLimit,
    Server,
    ContextFull,
    NoSuchModel,
    Rejected,
    OutputLimit
};

/// Who ended a turn before its reply.
enum class Stopper { Unknown, User, Other };

/// Comes first, and again whenever the session has another process or works in another folder.
struct Located {
    Agent agent;
    Origin origin;
    /// Counts only for a session that has none yet.
    QString startFolder;
    QStringList folders;
    /// The name of the repository, when the start folder is a worktree.
    QString repository;
    /// Empty when unknown.
    QString terminal;
};
struct BranchSeen {
    QString branch;
};
/// The session carries on another's conversation under a new id.
struct Continued {
    std::shared_ptr<const Session> from;
    /// A turn that was running there runs on here.
    bool takesTurn = false;
};
/// It is a fork, and so far nothing tells of which session.
struct ParentMissed {
    bool isMissed = true;
};
struct TranscriptFound {
    QString path;
};
struct SessionStarted {
    bool resumed = false;
};
struct PromptSubmitted {
    QString text;
    QString promptId;
    /// False for one that nobody typed, whose text counts for nothing.
    bool fromUser = true;
    Request request;
    /// Its text is the agent's own way to say yes to a plan.
    bool approvesPlan = false;
};
/// It shows at once, but changes nothing that is saved or sent until `PromptSubmitted` confirms it.
struct PromptProposed {
    PromptSubmitted prompt;
};
struct PromptWithdrawn {};
/// Typed into the running turn.
struct PromptQueued {
    PromptSubmitted prompt;
};
/// One that the app did not hear. It counts only for the goal.
struct EarlierPromptFound {
    QString text;
    Request request;
};
/// A prompt typed into the last turn gets a turn of its own.
struct QueuedPromptTaken {};
struct ToolStarted {
    Tool tool;
    QString promptId;
};
struct ToolFinished {
    Tool tool;
    bool failed = false;
};
/// The agent wrote something in the middle of a turn.
struct Narrated {
    QString text;
    /// A call is known to follow, so it is not the reply.
    bool precedesCall = false;
    /// The sentence of it that says what the agent is at.
    QString step;
};
/// The agent has written its reply, though a hook may yet hold up or refuse the turn's end.
struct Replied {};
/// A call to the model failed, and is tried again.
struct Retrying {};
struct TaskChanged {
    Task task;
};
struct TasksListed {
    QList<Task> tasks;
};
struct HelperFound {
    Helper helper;
};
/// The agent summed up the session by itself.
struct Summarised {
    QString text;
    Recap recap;
};
struct PlanApproved {
    QString title;
};
struct ToolBatchFinished {
    QString agent;
};
struct DialogOpened {
    QString agent;
    DialogWording wording;
    /// Of the call that it is about, if any.
    QString fingerprint;
};
/// Whether the user has a hook that may answer a permission prompt.
struct ApproverSought {
    bool isFound = false;
};
struct DialogClosed {
    QString agent;
};
/// One dialog of several is over.
struct DialogEnded {
    QString fingerprint;
};

/// Whether an answer to that dialog could have gone unnoticed.
struct DialogDoubted {
    QString fingerprint;
    bool isDoubted = true;
};

/// A question that holds nothing up, and stands until the next prompt. An empty one withdraws it.
struct QuestionAsked {
    QString text;
    bool isDialog = false;
    /// The one that it asks to approve.
    std::optional<Plan> plan;
};

/// The dialog of that question could have been closed unnoticed.
struct QuestionDoubted {};

/// A dialog is known to be on screen, but not what it asks.
struct DialogSeen {
    /// Empty when it is probably about a running call.
    DialogWording wording;
};
/// The user answered the one on screen.
struct DialogAnswered {};
struct AllDialogsClosed {};
struct BackgroundEnded {
    bool shellsToo = false;
};
struct AgentStopped {
    QString agent;
};
struct TurnEnded {
    QString reply;
    BackgroundWork background;
    /// What the reply says without a model.
    Recap recap;
};
struct TurnFailed {
    Failure failure = Failure::Other;
    /// When a usage limit resets, in the agent's words.
    QString resetsAt;
};
/// Whether the agent goes on by itself once the limit has reset.
struct LimitWaitChanged {
    bool goesOn = false;
};
struct Compacting {
    bool isOn = false;
};
struct Suspended {
    bool isOn = false;
};
struct Interrupted {
    Stopper by = Stopper::Unknown;
    /// Nothing is known but that the turn is over.
    bool isPresumed = false;
};
/// The time that `nextDeadline` named has come.
struct TimePassed {};
struct StatusNoted {
    qint64 stamp = 0;
    QString title;
};
/// The app has made up for what it missed of a session that still runs.
struct Rejoined {};
/// The conversation was cleared, and its process keeps the title that it had.
struct TitleOutlived {
    QString title;
};
struct SessionEnded {
    bool cleared = false;
    /// The conversation goes on under another id.
    bool moved = false;
};

struct RecapRequested {
    int turn = 0;
};
struct RecapOverdue {
    int turn = 0;
};
struct RecapWritten {
    int turn = 0;
    Recap recap;
    Source source = Source::Api;
};
/// What a model made of a turn while it ran. Nothing when the call failed or was not made.
struct MidTurnRecapped {
    int turn = 0;
    std::optional<Recap> recap;
};
struct RecapFailed {
    int turn = 0;
    QString problem;
};

struct QuestionDismissed {};
struct GoalPinned {
    QString goal;
};
struct GoalUnpinned {};
/// The user goes back to an earlier goal.
struct GoalRestored {
    QString goal;
};
/// Empty text clears the note.
struct Noted {
    QString text;
};
/// What the desktop knows of whether the user is looking at the session.
struct SightChanged {
    std::optional<bool> isInFront;
    bool isFromAfar = false;
};
/// What the agent knows of whether its terminal has the keyboard.
struct FocusChanged {
    std::optional<bool> isFocused;
};
struct RecapOpened {};
struct LoopClosed {};
struct StoryForgotten {};
/// The archive has taken its turns so far.
struct StorySaved {};
struct MadePrivate {};
/// Its organisation restricts where its text may go.
struct DataRulesSeen {};
struct Muted {
    bool muted = true;
};
struct NeighboursChanged {
    Neighbours neighbours;
};

using Event =
    std::variant<Located, Continued, ParentMissed, TranscriptFound, SessionStarted, PromptSubmitted, PromptProposed,
                 PromptWithdrawn, PromptQueued, TimePassed, EarlierPromptFound, QueuedPromptTaken, ToolStarted,
                 ToolFinished, Narrated, Replied, Retrying, TaskChanged, TasksListed, HelperFound, Summarised,
                 PlanApproved, ToolBatchFinished, DialogOpened, ApproverSought, DialogClosed, DialogEnded,
                 DialogDoubted, QuestionAsked, QuestionDoubted, DialogSeen, DialogAnswered, AllDialogsClosed,
                 BackgroundEnded, AgentStopped, TurnEnded, TurnFailed, LimitWaitChanged, Compacting, Suspended,
                 Interrupted, StatusNoted, Rejoined, TitleOutlived, SessionEnded, RecapRequested, RecapOverdue,
                 RecapWritten, MidTurnRecapped, RecapFailed, QuestionDismissed, GoalPinned, GoalUnpinned, GoalRestored,
                 Noted, SightChanged, FocusChanged, RecapOpened, LoopClosed, MadePrivate, DataRulesSeen, Muted,
                 NeighboursChanged, BranchSeen, StoryForgotten, StorySaved>;

} // namespace wai
