#pragma once

#include "core/session.h"
#include "store/file_writer.h"
#include "store/settings.h"

#include <QSet>

namespace wai {

/// Saved sessions, one file each.
class Archive : public QObject {
    Q_OBJECT

public:
    Archive(const QString &stateDir, const Settings &settings, FileWriter &writer);

    /// Reads every file. A damaged one is set aside and named in `problems`.
    void load();
    /// Erases what is too old, too many or now private.
    void prune(Time now);

    bool has(const QString &id) const { return m_outlines.contains(id); }
    /// The whole session as last saved.
    std::optional<Session> recall(const QString &id);
    /// Newest first, each without its history and messages.
    QList<Session> outlines() const;

    /// Passes over a session that must not be saved.
    void save(const Session &session);
    /// Erases one session, or all for an empty id. Returns an error, or nothing.
    QString forget(const QString &id);

    QStringList problems() const { return m_problems; }

signals:
    /// The saved sessions that are over have changed.
    void changed();

private:
    QString pathOf(const QString &id) const;
    std::optional<Session> read(const QString &id);
    void erase(const QString &id);

    QString m_folder;
    const Settings &m_settings;
    FileWriter &m_writer;
    QHash<QString, Session> m_outlines;
    /// Written by a later version, and so never touched.
    QSet<QString> m_newer;
    QStringList m_problems;
};

} // namespace wai
