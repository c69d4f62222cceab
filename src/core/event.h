#pragma once

#include "core/recap.h"

#include <variant>

namespace wai {

// All text in an event has been through `harmless`.

/// What a dialog asks. A command, file or URL is shown as typed; a question is prose.
struct Ask {
    QString text;
    bool isProse = false;

    bool operator==(const Ask &) const = default;
};

/// Stands for any other mod as the caller of a tool.
constexpr QStringView modAgent = u"mod";

struct Tool {
    /// Empty for the main conversation; otherwise the subagent or mod that calls it.
    QString agent;
    QString label;
    /// What a permission prompt for this call would ask. Such a prompt has no id, so this ties it to the call.
    Ask ask;
    QString editedFile;
    QString command;
};

struct BackgroundWork {
    int agents = 0;
    int shells = 0;

    bool operator==(const BackgroundWork &) const = default;
};

enum class Failure { Login, Billing, RateLimit, Server, Other };

/// What Claude Code's status file says. `Shell` is idle with a background shell running.
enum class Status { Unknown, Idle, Shell, Busy, Waiting };

struct SessionStarted {
    bool resumed = false;
};
struct PromptSubmitted {
    /// Empty when background work, not the user, started the turn.
    QString text;
    QString promptId;
    bool fromUser = true;
};
struct ToolStarted {
    Tool tool;
    QString promptId;
};
struct ToolFinished {
    Tool tool;
    bool failed = false;
};
struct ToolBatchFinished {
    QString agent;
};
struct DialogOpened {
    QString agent;
    Ask ask;
};
struct DialogClosed {
    QString agent;
};
struct AgentStopped {
    QString agent;
};
struct TurnEnded {
    QString reply;
    BackgroundWork background;
};
struct TurnFailed {
    Failure failure = Failure::Other;
};
struct Interrupted {};
/// The prompt has stood unused for a minute.
struct WentIdle {};
struct StatusChanged {
    Status status = Status::Unknown;
    /// Changes with every real change of status, also one that was overwritten before it could be read.
    qint64 stamp = 0;
    QString title;
};
struct SessionEnded {
    bool cleared = false;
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
struct RecapFailed {
    int turn = 0;
    QString problem;
};

struct QuestionDismissed {};
struct GoalPinned {
    QString goal;
};
struct GoalUnpinned {};
struct LookedAway {};
struct MadePrivate {};
struct Muted {
    bool muted = true;
};
/// What else is drawn above the session's prompt.
struct NeighboursChanged {
    bool surveyOpen = false;
    bool nextStepsShown = false;

    bool operator==(const NeighboursChanged &) const = default;
};

using Event = std::variant<SessionStarted, PromptSubmitted, ToolStarted, ToolFinished, ToolBatchFinished, DialogOpened,
                           DialogClosed, AgentStopped, TurnEnded, TurnFailed, Interrupted, WentIdle, StatusChanged,
                           SessionEnded, RecapRequested, RecapOverdue, RecapWritten, RecapFailed, QuestionDismissed,
                           GoalPinned, GoalUnpinned, LookedAway, MadePrivate, Muted, NeighboursChanged>;

} // namespace wai
