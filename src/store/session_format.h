#pragma once

#include "core/session.h"

namespace wai {

/// Of saved sessions and the notebook. See docs/architecture.md before changing either.
constexpr int formatVersion = 1;

enum class Unusable { Damaged, Newer };

QByteArray encodeSession(const Session &session);
std::variant<Session, Unusable> decodeSession(const QByteArray &bytes);

} // namespace wai
