#pragma once

#include "core/session.h"

namespace wai {

/// The most tool labels that a turn keeps.
constexpr int longestToolLog = 100;

/// The state machine: what a session becomes when `event` happens at `now`.
Session advance(Session session, const Event &event, Time now);

} // namespace wai
