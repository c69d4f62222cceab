#pragma once

#include "core/session.h"

namespace wai {

enum class State { Working, Waiting, Background, Idle, Error };

/// Why a session needs the user, least urgent first.
enum class Need { None, Question, Error, Dialog };

/// What a session's mark says, most urgent first.
enum class Standing { Needs, Unread, Working, Idle };

struct Field {
    QString text;
    /// Unclipped, for the tooltip.
    QString full;

    bool operator==(const Field &) const = default;
};

/// All that a display may show of a session: the band, the inline band, the list, a notification and `status`.
struct SessionView {
    QString id;
    /// Its agent's key.
    QString agent;
    QString project;
    /// The project, with what tells it from another session's of the same name.
    QString name;
    QString cwd;
    QString title;
    Origin origin;
    FarTerminal farTerminal;
    /// The link to its remote is lost.
    bool isOutOfReach = false;

    State state = State::Idle;
    Need need = Need::None;
    /// When the state began.
    Time since;
    Field goal;
    Field now;
    /// The agent's own account of the work. After the turn, the subagents that still run.
    Field step;
    /// Such as "3/5".
    QString progress;
    Field next;
    Field waiting;
    Field drift;
    /// The latest request.
    Field asked;
    QString note;

    bool pinned = false;
    QList<EarlierGoal> earlierGoals;
    Source source = Source::Local;
    /// Why the model's recap failed, or why nothing is sent or saved.
    QString problem;
    /// A model may still change what the ended turn says.
    bool awaitsRecap = false;
    bool muted = false;
    Neighbours neighbours;
    Gaze gaze;
    bool unread = false;
    /// It will go on by itself. A shell or a schedule that outlasts the turn does not count.
    bool isBusy = false;

    /// When a turn last began or ended.
    Time activeAt;
    std::optional<Time> toolSince;
    /// When the turn that runs began.
    std::optional<Time> turnSince;
    /// Only of a turn that ended with a reply.
    std::optional<std::chrono::milliseconds> turnLength;

    bool waits() const { return need != Need::None; }
    Standing standing() const;
    /// The start of the age that is shown with its mark.
    Time ageSince() const { return waits() ? since : turnSince.value_or(state == State::Working ? since : activeAt); }
    /// In a turn the step comes first, and `now` is the aside. After it they change places.
    const Field &lead() const { return turnSince && !step.text.isEmpty() ? step : now; }
    const Field &aside() const { return &lead() == &step ? now : step; }
    /// The two and the progress, as one text.
    QString doing() const;
};

SessionView viewOf(const Session &session, int clipLength);

/// Of a session that is over, which neither works nor waits any more. `now` says how its last turn ended.
SessionView lastViewOf(const Session &session, int clipLength);

/// What a session that is over left unfinished, or nothing when it is no open loop.
std::optional<QString> unfinished(const Session &session, int clipLength);

/// The goal as the history keeps it. A prompt that may yet be blocked has no part in it.
QString savedGoal(const Session &session);

struct Ending {
    QString outcome;
    QString question;
};

/// How the latest turn ended. One that runs is taken to have been cut off.
Ending endingOf(const Session &session);

/// By standing. Dialogs and errors come before closing questions, and then what has waited or lain unread longest.
/// With `most`, only the first that many.
QList<SessionView> byUrgency(const QList<SessionView> &views, qsizetype most = -1);

} // namespace wai
