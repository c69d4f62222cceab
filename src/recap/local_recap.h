#pragma once

#include "core/session.h"

namespace wai {

/// What a reply says without a model. `edited` names the files that its turn changed, and `request` is what the user
/// typed last.
Recap localRecap(const QString &reply, const QStringList &edited = {}, const QString &request = {});

/// Adds what the rules make of it to an event that carries the user's or the agent's words.
Event withLocalWording(Event event, const Session &session);

} // namespace wai
