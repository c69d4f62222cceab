#pragma once

#include <QByteArray>

#include <optional>

namespace wai::codex {

/// What Codex's config.toml says of the plugin.
struct PluginState {
    bool isListed = false;
    bool isEnabled = false;
    qsizetype trustedHooks = 0;
    bool hasHookOff = false;
};

PluginState pluginStateIn(const QByteArray &config);

/// The same settings, in a form that Codex can add the plugin and its trust to.
QByteArray withoutInlineTables(const QByteArray &config);

/// The file without the tables that Codex added for the plugin. Its own command leaves those about trust behind.
/// The user's settings in those tables become comments. `noted` is from `wayBack`.
QByteArray withoutPlugin(const QByteArray &config, const QByteArray &noted = {});

/// Notes how to undo what Codex changes as it writes the file, such as line ends, and the moving of inline tables. The
/// lines that Codex kept are only numbered, since they can hold secrets.
QByteArray wayBack(const std::optional<QByteArray> &original, const QByteArray &rewritten);
/// If the text has changed since the way was noted, only the inline tables come back, and the line ends and the byte
/// order mark of a file that `heldPlugin`.
QByteArray originalOf(QByteArray rewritten, const QByteArray &noted, bool heldPlugin = true);
/// Both steps, but the user's settings in the plugin's tables stay settings, of the table above. Codex may refuse them
/// there.
QByteArray originalWithStrays(const QByteArray &config, const QByteArray &noted);

} // namespace wai::codex
