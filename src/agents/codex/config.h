#pragma once

#include <QByteArray>

#include <optional>

namespace wai::codex {

/// What Codex's config.toml says of the plugin.
struct PluginState {
    bool isListed = false;
    bool isEnabled = false;
    bool isTrusted = false;
    bool areHooksOn = true;
};

PluginState pluginStateIn(const QByteArray &config);

/// The file without the tables that Codex added for the plugin. Its own command leaves those about trust behind.
QByteArray withoutPlugin(const QByteArray &config);

/// The same settings, in a form that Codex can add the plugin and its trust to. From an inline table it drops the
/// comments, or moves them into a header's brackets, and then cannot read the file.
QByteArray withoutInlineTables(const QByteArray &config);

/// Notes how to undo what Codex changes as it writes the file, such as line ends, inline tables and their comments. The
/// lines that Codex kept are only numbered, since they can hold secrets.
QByteArray wayBack(const std::optional<QByteArray> &original, const QByteArray &rewritten);
/// Nothing if there was no file, or if the way starts from another text than this.
std::optional<QByteArray> originalOf(const QByteArray &rewritten, const QByteArray &way);

} // namespace wai::codex
