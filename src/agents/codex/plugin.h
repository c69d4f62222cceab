#pragma once

#include "text/literals.h"

#include <QMap>

#include <array>

namespace wai::codex {

inline const QString marketplaceName = u"where-am-i"_s;
inline const QString pluginId = u"where-am-i@where-am-i"_s;
inline constexpr std::array hookNames{"Interrupt",  "PermissionRequest", "PostCompact",  "PostToolUse",
                                      "PreCompact", "PreToolUse",        "SessionEnd",   "SessionStart",
                                      "Stop",       "SubagentStart",     "SubagentStop", "UserPromptSubmit"};

/// The files of the marketplace that Codex installs the plugin from, by their paths within it. They are frozen: if a
/// byte of them changes, Codex asks every user for trust again and runs no hook until then.
QMap<QString, QByteArray> pluginFiles(const QString &forwarder);

} // namespace wai::codex
