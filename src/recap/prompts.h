#pragma once

#include "core/message.h"
#include "recap/provider.h"
#include "store/settings.h"

namespace wai {

constexpr int longRecapMessages = 12;

Question shortQuestion(const Session &session, const Settings &settings);
Question longQuestion(const Session &session, const QList<Message> &messages, const Settings &settings);

/// Finds the recap's JSON in a code fence or in prose. Nothing when there is none.
std::optional<Recap> parseShortAnswer(const QString &text);
/// At most six bullets; none when the answer has none.
QStringList parseLongAnswer(const QString &text);

} // namespace wai
