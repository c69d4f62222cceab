#pragma once

#include "store/session_files.h"

namespace wai {

class Database;

/// Makes every change to the saved sessions, on one thread. Each call blocks, and returns an error or nothing. A
/// database that turns out to be damaged is set aside, and a new one takes the change.
class DatabaseWriter {
    Q_DECLARE_TR_FUNCTIONS(DatabaseWriter)

public:
    explicit DatabaseWriter(const QString &stateDir);
    ~DatabaseWriter();

    QString save(const QList<const Session *> &sessions);
    /// Of those in `forgotten`, no trace stays in any file. An empty id among them stands for all.
    QString erase(const QStringList &forgotten, const QStringList &expired = {});
    /// What `erase` returned last.
    QString lastErasureError() const { return m_erasureError; }
    /// What the user should know after an erasure, if anything.
    QString caveat() const;
    /// Moves some files of format 1 into the database, and returns soon.
    QString importSome();
    bool hasMoreToImport() const { return !m_toImport.isEmpty(); }
    /// Looks through the whole database for damage.
    QString check();
    void close();

    /// What was set aside or passed over since the last call.
    QStringList takeProblems() { return std::exchange(m_problems, {}); }

private:
    QString attempt(const std::function<void(Database &)> &change);
    bool setAside();
    QString eraseSome(const QStringList &forgotten, const QStringList &expired);
    QString eraseAll();

    QString m_path;
    SessionFiles m_files;
    std::unique_ptr<Database> m_database;
    QStringList m_toImport;
    QStringList m_problems;
    QString m_erasureError;
};

} // namespace wai
