#pragma once

#include "core/json_names.h"
#include "store/entry.h"

namespace wai {

WAI_JSON_FIELDS(Query, name, project, words, since, before, onlyUnfinished, onlyUnended, limit)
WAI_JSON_FIELDS(FarTerminal, login, mark, pane, hasInlineBand, hadInput, isNew)

/// What `serve --stdio` speaks: a JSON object on each line. See docs/architecture.md before changing it.
namespace protocol {

constexpr int version = 1;
/// The oldest version that this build still speaks.
constexpr int oldestVersion = 1;

constexpr qsizetype longestLine = 4 << 20;
constexpr qsizetype mostSessions = 200;
/// The far engine says something at least this often.
constexpr std::chrono::seconds beat(8);

Json encodeView(const SessionView &view);
/// Of a session on that host, whose clock is `behind` this machine's. Nothing when it has no usable id.
std::optional<SessionView> decodeView(const Json &json, const QString &host, std::chrono::milliseconds behind);
/// The same for a saved session.
std::optional<Session> decodeFarSession(const Json &json, const QString &host, Time now);

/// A line from a remote, with every text free of controls, and every text, list and depth bounded.
ForeignJson parseUntrusted(const QByteArray &line);

} // namespace protocol
} // namespace wai
