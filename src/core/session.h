#pragma once

#include "core/calls.h"
#include "core/far.h"
#include "core/goal.h"
#include "core/narration.h"
#include "core/story.h"
#include "core/time.h"

#include <optional>

namespace wai {

enum class Phase { Fresh, Running, Ended, Stopped, Failed };

/// Whether the agent waits for a usage limit by itself. That is usual, and so presumed until it has had time to say so.
enum class LimitWait { None, Presumed, Announced };

/// How far the model is with the recap of the turn that just ended.
enum class ModelRecap { Settled, Awaited, Overdue };

/// A closing question that outlives its turn, because nobody typed the prompts after it.
struct Question {
    QString text;
    Time since;
    /// It is a dialog that the user can close without the agent reporting that, and they may have.
    bool isDialog = false;
    bool isDoubted = false;
};

struct HistoryEntry {
    enum class Kind { Turn, Edit, FailedCommand };
    Kind kind = Kind::Turn;
    Time at;
    QString text;
};

struct Turn {
    int number = 0;
    Phase phase = Phase::Fresh;
    /// When the phase began.
    Time since;
    Time startedAt;
    QString promptId;
    /// The user started it.
    bool isTyped = true;
    QString reply;
    QStringList labels;
    Narration narration;
    /// What a model expects to come next in it.
    QString next;
    /// The plan that it proposed last.
    Plan plan;
    /// When the latest tool started, while it runs.
    std::optional<Time> toolSince;
    std::optional<Time> toolEndedAt;
    /// No tool has run for a while.
    bool isThinking = false;
    bool isRetrying = false;
    Stopper stoppedBy = Stopper::Unknown;
    /// What was pending when its process ended in the middle of it.
    QString leftOpen;
    Failure failure = Failure::Other;
    QString resetsAt;
    LimitWait limitWait = LimitWait::None;
    ModelRecap modelRecap = ModelRecap::Settled;
    bool dismissed = false;
};

/// Whether the user is looking at a session.
struct Gaze {
    /// By the desktop's account, and by the agent's.
    std::optional<bool> isInFront;
    std::optional<bool> isFocused;
    /// When `isOn` last changed.
    Time since;
    /// By the account of a desktop on another machine.
    std::optional<bool> isInFrontAfar;

    std::optional<bool> isOn() const { return isInFrontAfar ? isInFrontAfar : isInFront ? isInFront : isFocused; }
};

struct Session {
    QString id;
    /// Where the session was started, which is where it can be resumed.
    QString cwd;
    /// Every spelling of that folder and of those that it has worked in.
    QStringList folders;
    /// The id of the session whose conversation it carries on, if any.
    QString parent;
    QString repository;
    QString branch;
    /// The program of the terminal that it last ran in, where that is a known one.
    QString terminal;
    QString transcript;
    QString title;
    /// A title that is about the conversation before this one.
    QString outlivedTitle;
    Agent agent;
    Origin origin;

    /// Has a band: from the first prompt to the end.
    bool live = false;
    bool startSeen = false;
    bool ended = false;
    /// The user is through with it, by clearing it or by Done, so it is no open loop.
    bool closed = false;
    /// Has worked in a folder that is never sent to a model or saved.
    bool isPrivate = false;
    bool hasDataRules = false;
    bool isParentMissed = false;
    /// It ended by going on under another id.
    bool moved = false;
    bool muted = false;
    bool isCompacting = false;
    bool isSuspended = false;
    Time updatedAt;

    Turn turn;
    /// The start of the user's latest message, as it came.
    QString prompt;
    /// What the user typed in the last few, oldest first.
    QStringList requests;
    /// Typed into the running turn, and may get a turn of its own.
    std::optional<QString> queuedPrompt;
    /// How many wait with it, itself included.
    int queueLength = 0;
    std::optional<PromptSubmitted> proposal;
    Time proposedAt;
    Calls calls;
    TaskList tasks;
    std::optional<Question> question;
    BackgroundWork background;
    /// Marks the agent's last report of its status, so that a restart can tell whether there was another.
    qint64 statusStamp = 0;
    Neighbours neighbours;

    Goal goal;
    /// The user's note to self, which goes to no model.
    QString note;
    /// The recap on show; its `goal` is unused.
    Recap recap;
    /// The recap before the latest turn, which the model builds on.
    Recap previousRecap;
    Source source = Source::Local;
    QString problem;

    QList<HistoryEntry> history;
    /// Its latest turns. The others are only on disk.
    Story story;
    Gaze gaze;
    Time lookedAt;
    /// A turn ended out of sight, and the user has not looked since.
    bool unread = false;
    /// When the state last changed within a phase of the turn.
    Time stateSince;
    /// Grows whenever the conversation does.
    int revision = 0;

    QString project() const;
    /// The goal, or the title where that says more.
    QString goalText() const;
    bool hasHelper(const QString &helperId) const;
};

/// True for an id that is safe in a file name and on a command line.
bool isSessionId(const QString &id);

} // namespace wai
