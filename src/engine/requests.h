#pragma once

#include "engine/exit_code.h"
#include "remote/protocol.h"

#include <variant>

/// What the command line and the plugin's mod can ask of the app, and what comes back. Both ends use these types.
/// Open sessions keep an older mod, and an older app can outlive an upgrade, so names here are added and never changed.
namespace wai::request {

struct Outcome {
    /// An exit code.
    int code = Done;
    QString error;
    /// Something that the user should know, although it worked.
    QString note;
};
WAI_JSON_FIELDS(Outcome, code, error, note)

/// A row of `status --json` or `loops --json`.
struct SessionRow {
    /// As its own machine knows it.
    QString id;
    QString host;
    QString agent;
    QString project;
    QString cwd;
    QString title;
    State state = State::Idle;
    /// In ISO 8601.
    QString since;
    bool unread = false;
    QString goal;
    QString now;
    QString step;
    QString progress;
    QString next;
    QString waiting;
    QString drift;
    QString asked;
    QString note;
    bool pinned = false;
    Source source = Source::Local;
    QString problem;
    /// These two are for loops and the history.
    std::optional<QString> pending;
    std::optional<QString> resume;
    /// The rest is for the history only.
    std::optional<bool> ended;
    std::optional<QString> started;
    std::optional<QString> active;
    std::optional<int> turns;

    /// As this app knows it.
    QString key() const { return host.isEmpty() ? id : farId(host, id); }
    bool operator==(const SessionRow &) const = default;
};
WAI_JSON_FIELDS(SessionRow, id, host, agent, project, cwd, title, state, since, unread, goal, now, step, progress, next,
                waiting, drift, asked, note, pinned, source, problem, pending, resume, ended, started, active, turns)

struct Report {
    int version = 1;
    QList<SessionRow> sessions;

    bool operator==(const Report &) const = default;
};
WAI_JSON_FIELDS(Report, version, sessions)

/// How a session stands, in the words that `status` prints.
struct Headline {
    QString id;
    QString text;
};
WAI_JSON_FIELDS(Headline, id, text)

struct ReportReply : Outcome {
    Report report;
    /// The most urgent first.
    QList<Headline> headlines;
};
WAI_JSON_FIELDS(ReportReply, code, error, note, report, headlines)

struct RecapReply : Outcome {
    QStringList lines;
    /// What `/where` says above them.
    QStringList heading;
    /// These three are for a far desktop's panel.
    QString author;
    QString sinceLastLook;
    QString problem;
};
WAI_JSON_FIELDS(RecapReply, code, error, note, lines, heading, author, sinceLastLook, problem)

struct RemoteState {
    QString name;
    QString state;
};
WAI_JSON_FIELDS(RemoteState, name, state)

struct RemotesReply : Outcome {
    QList<RemoteState> remotes;
};
WAI_JSON_FIELDS(RemotesReply, code, error, note, remotes)

/// `Unsaved`, with each session in its saved form.
struct UnsavedReply : Outcome {
    QStringList sessions;
    QStringList erased;
    QStringList open;
};
WAI_JSON_FIELDS(UnsavedReply, code, error, note, sessions, erased, open)

struct DesktopFacts {
    bool tray = false;
    bool compositor = false;
    /// The window tracker's name; empty when there is none.
    QString docking;
    bool overlay = false;
    /// Why there is none, with the cure, where that is known.
    QString trouble;
    bool needsExtension = false;
};
WAI_JSON_FIELDS(DesktopFacts, tray, compositor, docking, overlay, trouble, needsExtension)

struct Diagnosis : Outcome {
    int sessions = 0;
    int linked = 0;
    std::optional<qint64> secondsSinceEvent;
    QString storage;
    bool providerWorks = false;
    QString provider;
    QString usage;
    /// Nothing when headless.
    std::optional<DesktopFacts> desktop;
};
WAI_JSON_FIELDS(Diagnosis, code, error, note, sessions, linked, secondsSinceEvent, storage, providerWorks, provider,
                usage, desktop)

/// Says which session a request is about: the one named, else the one in that folder, else the latest.
struct AboutSession {
    QString session;
    QString cwd;
    /// From a far desktop, which is not to reach this machine's own remotes.
    bool isFromAfar = false;
};

struct Status {
    static constexpr std::string_view command = "status";
    using Reply = ReportReply;
};

/// Answered at once, and again after each change.
struct Watch {
    static constexpr std::string_view command = "watch";
    using Reply = ReportReply;
};

struct Loops {
    static constexpr std::string_view command = "loops";
    using Reply = ReportReply;
};

/// What a command must know to read the history from the disk itself.
struct Unwritten {
    static constexpr std::string_view command = "unwritten";
    using Reply = UnsavedReply;
    /// Also the live sessions that are private or forgotten.
    bool withHidden = false;
    /// Adds the remotes' sessions that fit.
    std::optional<Query> far;
};
WAI_JSON_FIELDS(Unwritten, withHidden, far)

struct RemoteStates {
    static constexpr std::string_view command = "remotes";
    using Reply = RemotesReply;
};

/// From `serve`, for a far desktop. Answered with the messages of `Audience`.
struct Stream {
    static constexpr std::string_view command = "stream";
    using Reply = Outcome;
    /// Tells its `FarSight` from another desktop's.
    QString viewer;
};
WAI_JSON_FIELDS(Stream, viewer)

/// How a far desktop shows a session.
struct FarSight {
    static constexpr std::string_view command = "sight";
    using Reply = Outcome;
    QString viewer;
    QString session;
    std::optional<bool> isInFront;
    bool wantsInline = true;
};
WAI_JSON_FIELDS(FarSight, viewer, session, isInFront, wantsInline)

/// What a far desktop's menus can do beside the commands.
struct Act {
    static constexpr std::string_view command = "act";
    using Reply = Outcome;
    QString session;
    /// "dismiss", "mute", "unmute", "restore-goal" or "close-loop".
    QString action;
    QString text;
};
WAI_JSON_FIELDS(Act, session, action, text)

/// Answered with `sessions` in their saved form, the ids that are `open`, and whether the list `isCut`.
struct Stories {
    static constexpr std::string_view command = "stories";
    using Reply = Outcome;
    Query query;
    /// Also the live sessions that are private or forgotten.
    bool withHidden = false;
};
WAI_JSON_FIELDS(Stories, query, withHidden)

/// A command has come upon files of format 1, or upon damage. Only the app may change what it has open.
struct TendHistory {
    static constexpr std::string_view command = "tend-history";
    using Reply = Outcome;
    bool isDamaged = false;
};
WAI_JSON_FIELDS(TendHistory, isDamaged)

struct Recap : AboutSession {
    static constexpr std::string_view command = "recap";
    using Reply = RecapReply;
};
WAI_JSON_FIELDS(Recap, session, cwd, isFromAfar)

struct Goal : AboutSession {
    static constexpr std::string_view command = "goal";
    using Reply = Outcome;
    /// Empty to unpin.
    QString text;
};
WAI_JSON_FIELDS(Goal, session, cwd, isFromAfar, text)

struct Note : AboutSession {
    static constexpr std::string_view command = "note";
    using Reply = Outcome;
    /// Empty to clear it.
    QString text;
};
WAI_JSON_FIELDS(Note, session, cwd, isFromAfar, text)

struct Jump : AboutSession {
    static constexpr std::string_view command = "jump";
    using Reply = Outcome;
};
WAI_JSON_FIELDS(Jump, session, cwd)

struct Forget {
    static constexpr std::string_view command = "forget";
    using Reply = Outcome;
    /// Empty for all.
    QString session;
};
WAI_JSON_FIELDS(Forget, session)

struct Pause {
    static constexpr std::string_view command = "pause";
    using Reply = Outcome;
    bool on = false;
};
WAI_JSON_FIELDS(Pause, on)

struct Reload {
    static constexpr std::string_view command = "reload";
    using Reply = Outcome;
    /// One that is to be tried again at once.
    QString remote;
};
WAI_JSON_FIELDS(Reload, remote)

struct Show {
    static constexpr std::string_view command = "show";
    using Reply = Outcome;
};

struct Diagnose {
    static constexpr std::string_view command = "diagnose";
    using Reply = Diagnosis;
};

/// The mod's result of a model call that the app asked for.
struct Answer {
    static constexpr std::string_view command = "answer";
    using Reply = Outcome;
    QString id;
    /// As the agent gave it.
    ForeignJson result;
};
WAI_JSON_FIELDS(Answer, id, result)

/// What else the mod sees above the prompt.
struct Neighbours {
    static constexpr std::string_view command = "neighbours";
    using Reply = Outcome;
    bool survey = false;
    bool nextSteps = false;
};
WAI_JSON_FIELDS(Neighbours, survey, nextSteps)

/// Whether the mod's terminal has the keyboard; nothing while the terminal has not said.
struct Focus {
    static constexpr std::string_view command = "focus";
    using Reply = Outcome;
    std::optional<bool> focused;
};
WAI_JSON_FIELDS(Focus, focused)

/// The table. An entry without a handler in `RequestHandler` does not compile.
using Any = std::variant<Status, Watch, Loops, Recap, Goal, Note, Jump, Forget, Pause, Reload, Show, Diagnose, Answer,
                         Neighbours, Focus, Unwritten, TendHistory, RemoteStates, Stream, FarSight, Act, Stories>;

Json toJson(const Any &request);
QByteArray encode(const Any &request);
/// Nothing for a command that this release does not know.
std::optional<Any> decode(const QByteArray &bytes);
std::optional<Any> decode(const ForeignJson &json);

} // namespace wai::request
