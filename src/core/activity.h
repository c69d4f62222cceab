#pragma once

#include "core/session.h"

namespace wai {

/// Such as "2 min" or "3 h"; empty under a minute.
QString elapsedText(std::chrono::milliseconds elapsed);

/// One line on what happened since the user last looked; empty when nothing did.
QString sinceLastLook(const Session &session, Time now);

} // namespace wai
