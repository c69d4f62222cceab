#pragma once

#include "core/session.h"

namespace wai {

enum class State { Working, Waiting, Background, Idle, Error };

/// The name in JSON output.
QString name(State state);

/// Why a session needs the user, least urgent first.
enum class Need { None, Question, Error, Dialog };

struct Field {
    QString text;
    /// Unclipped, for the tooltip.
    QString full;

    bool operator==(const Field &) const = default;
};

/// What the band says about a session.
struct Summary {
    State state = State::Idle;
    Need need = Need::None;
    Field goal;
    Field now;
    Field next;
    Field waiting;
    Field drift;
    /// When the need arose.
    Time since;
};

Summary summarize(const Session &session, int clipLength);

/// What a session that is over left unfinished, or nothing when it is no open loop.
std::optional<QString> unfinished(const Session &session, int clipLength);

/// Orders sessions by who needs the user first: dialogs and errors before closing questions, then the longest wait.
bool needsUserSooner(const Summary &one, const Summary &other);

} // namespace wai
