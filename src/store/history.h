#pragma once

#include "store/entry.h"
#include "store/session_files.h"
#include "text/literals.h"
#include "text/pattern.h"

#include <QHash>

namespace wai {

class Database;

/// What a running app knows, and the disk does not.
struct Unsaved {
    QList<Session> sessions;
    /// An empty id stands for all.
    QStringList erased;
    /// The ids of the sessions that have not ended.
    QStringList open;
    /// They name the remotes whose sessions are missing.
    QStringList notes;
};

/// Reads the saved sessions as one whole: the database, any files of format 1, and what is unsaved. It belongs to the
/// thread that first reads from it, and every call blocks.
class History {
public:
    /// What came up while reading.
    struct Findings {
        /// Why the database could not be read.
        QString failure;
        bool isDamaged = false;
        bool hasOldFiles = false;
        /// Of single files.
        QStringList problems;
    };

    explicit History(const QString &stateDir, const Unsaved &unsaved = {});
    ~History();

    /// Leaves out of `entries` what was saved in such folders, which only a running app would erase.
    void hide(const Pattern &folders) { m_hidden = folders; }

    /// It can count a session twice.
    int roughCount();
    QList<Entry> entries(const Query &query);
    /// With at least the last turn of its story.
    std::optional<Session> session(const QString &id);
    QList<Session> sessions(const Query &query);
    Story story(const QString &id);
    /// From each turn's start to its end.
    QList<Span> turnTimes(const QString &id);
    bool isOpen(const Entry &entry) const;
    bool hasFilesOf(const QString &id) const { return m_files.holds(id); }

    Findings findings() const;
    QStringList notes() const { return m_notes; }

private:
    Database &database();
    bool isErased(const QString &id) const { return m_erased.contains(id) || m_erased.contains(QString()); }
    /// Takes up that session's file, if it is later than the database.
    void considerFile(const QString &id);

    QString m_stateDir;
    SessionFiles m_files;
    std::unique_ptr<Database> m_database;
    /// The sessions that are later than the database.
    QHash<QString, Session> m_later;
    QSet<QString> m_erased;
    QSet<QString> m_open;
    QSet<QString> m_considered;
    QStringList m_notes;
    QSet<QString> m_given;
    Pattern m_hidden{u"(?!)"_s};
    Findings m_findings;
};

} // namespace wai
