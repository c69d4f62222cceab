#pragma once

#include "core/session.h"

namespace wai {

/// What a reply says without a model. `edited` names the files that its turn changed, and `request` is what the user
/// typed last.
Recap localRecap(const QString &reply, const QStringList &edited = {}, const QString &request = {});

/// Compiles the patterns that every turn needs, which takes longer than a frame. Safe on any thread.
void prepareLocalRecap();

/// Adds what the rules make of it to an event that carries the user's or the agent's words.
Event withLocalWording(Event event, const Session &session);

} // namespace wai
