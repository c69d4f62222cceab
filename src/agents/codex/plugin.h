#pragma once

#include <QMap>
#include <QString>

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

/// Names what Codex takes out of a file whenever it writes it: a byte order mark, carriage returns, and the lack of a
/// last line end.
QByteArray formOf(const QByteArray &config);
QByteArray inForm(const QByteArray &config, const QByteArray &form);

} // namespace wai::codex
