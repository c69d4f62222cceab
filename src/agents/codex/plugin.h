#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace wai::codex {

/// The files of the marketplace that Codex installs the plugin from, by their paths within it. They are frozen: if a
/// byte of them changes, Codex asks every user for trust again and runs no hook until then.
QMap<QString, QByteArray> pluginFiles(const QString &forwarder);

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

/// Codex turns an inline table of plugins or marketplaces into a plain one. It drops the comments beside it, and moves
/// the lines above it into the new header's brackets, where it cannot read them. This puts both above the header.
QByteArray mended(const QByteArray &rewritten, const QByteArray &original);

/// Notes how to undo what Codex changes as it writes the file, such as line ends, inline tables and their comments. The
/// lines that Codex kept are only numbered, since they can hold secrets.
QByteArray wayBack(const std::optional<QByteArray> &original, const QByteArray &rewritten);
/// Nothing if there was no file, or if the way starts from another text than this.
std::optional<QByteArray> originalOf(const QByteArray &rewritten, const QByteArray &way);

} // namespace wai::codex
