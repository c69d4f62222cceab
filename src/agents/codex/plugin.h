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

/// Notes what Codex changes whenever it writes the file, which is its byte order mark and its line ends, and a digest.
QByteArray formOf(const QByteArray &config);
/// The file that the form was taken of, if that form is all in which `config` differs from it.
std::optional<QByteArray> inForm(const QByteArray &config, const QByteArray &form);

} // namespace wai::codex
