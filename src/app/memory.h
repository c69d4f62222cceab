#pragma once

#include "claude/status_file.h"
#include "core/sessions.h"
#include "store/archive.h"
#include "store/notebook.h"

namespace wai {

/// Saves sessions as they change, and brings back those that ran on while the app did not.
class Memory : public QObject {
    Q_OBJECT

public:
    Memory(Sessions &sessions, Archive &archive, Notebook &notebook, const Settings &settings);

    /// Reads the archive and finds the live sessions of every config folder seen so far.
    void restore();
    /// Finds the live sessions of one config folder.
    void discover(const QString &configDir);
    /// As `Archive::forget`. A live session is saved again only once its conversation goes on.
    QString forget(const QString &id);

private:
    void save(const Session &session);
    void noteConfigDir(const QString &folder);
    void revive(const claude::StatusFile &status, const QString &configDir);

    Sessions &m_sessions;
    Archive &m_archive;
    Notebook &m_notebook;
    const Settings &m_settings;
    QStringList m_configDirs;
    QHash<QString, int> m_forgottenAt;
};

} // namespace wai
