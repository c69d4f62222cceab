#pragma once

#include <QStringList>

namespace wai::claude {

/// The user's own copy of the plugin and forwarder. Claude Code runs that copy, so it outlives a deleted build folder,
/// an upgrade and a removed package.
class PluginFiles {
public:
    explicit PluginFiles(const QString &dataDir);

    QString folder() const { return m_folder; }
    bool exist() const;
    /// True when the copy is the same as what this build carries.
    bool areCurrent() const;
    /// Replaces each file that differs, by atomic rename. Returns an error, or nothing.
    /// The `Interrupt` hook is added only for a Claude Code that knows it, because older ones warn about it.
    QString refresh(bool withInterrupt) const;
    QString refresh() const { return refresh(hasInterrupt()); }

private:
    bool hasInterrupt() const;
    /// Pairs of source and destination, the forwarder first, so that no hook ever names a missing program.
    QList<std::pair<QString, QString>> files() const;

    QString m_folder;
};

} // namespace wai::claude
