#include "store/database_writer.h"

#include "store/database.h"

#include <QDeadlineTimer>
#include <QDir>

namespace wai {
namespace {

/// Other writes wait meanwhile.
constexpr auto longestImport = 200ms;

QFileInfoList filesBeside(const QString &path, const QString &pattern)
{
    const QFileInfo file(path);
    return file.dir().entryInfoList({file.fileName() + pattern}, QDir::Files, QDir::Name | QDir::Reversed);
}

} // namespace

DatabaseWriter::DatabaseWriter(const QString &stateDir) : m_path(Database::pathIn(stateDir)), m_files(stateDir) {}

DatabaseWriter::~DatabaseWriter() = default;

void DatabaseWriter::close()
{
    m_database.reset();
}

QString DatabaseWriter::attempt(const std::function<void(Database &)> &change)
{
    for (bool isRetry = false;; isRetry = true) {
        // The user may have removed it.
        if (!QFileInfo::exists(m_path))
            close();
        if (!m_database)
            m_database = std::make_unique<Database>(m_path, Database::Access::Write);
        change(*m_database);
        const Trouble trouble = m_database->trouble();
        const QString problem = m_database->problem();
        if (trouble)
            close();
        if (trouble.kind != Trouble::Kind::Damaged || isRetry || !setAside())
            return problem;
    }
}

bool DatabaseWriter::setAside()
{
    const QString aside = asideOf(m_path);
    QFile::rename(m_path + u"-wal"_s, aside + u"-wal"_s);
    QFile::remove(m_path + u"-shm"_s);
    if (!QFile::rename(m_path, aside))
        return false;
    m_problems.append(tr("The history was damaged and is set aside as %1.").arg(aside));
    return true;
}

QString DatabaseWriter::save(const QList<const Session *> &sessions)
{
    if (sessions.isEmpty())
        return {};
    return attempt([&](Database &database) {
        database.transact([&] {
            for (const Session *session : sessions)
                database.put(*session);
        });
    });
}

QString DatabaseWriter::erase(const QStringList &forgotten, const QStringList &expired)
{
    return m_erasureError = forgotten.contains(QString()) ? eraseAll() : eraseSome(forgotten, expired);
}

QString DatabaseWriter::eraseSome(const QStringList &forgotten, const QStringList &expired)
{
    for (const QString &id : forgotten + expired) {
        if (const QString error = m_files.erase(id); !error.isEmpty())
            return error;
    }
    if (!QFileInfo::exists(m_path))
        return {};
    return attempt([&](Database &database) {
        database.transact([&] {
            for (const QString &id : forgotten + expired)
                database.erase(id, forgotten.contains(id));
        });
        database.scrub();
    });
}

QString DatabaseWriter::eraseAll()
{
    close();
    if (const Database database(m_path, Database::Access::Read); database.trouble().kind == Trouble::Kind::Newer)
        return database.problem();
    // The log goes before the database, so that it can never be played into a new one.
    for (const QFileInfo &file :
         filesBeside(m_path, u"-???"_s) + filesBeside(m_path, u".*damaged*"_s) + filesBeside(m_path, {})) {
        if (!QFile::remove(file.filePath()))
            return tr("Cannot erase %1.").arg(file.filePath());
    }
    return m_files.erase({});
}

QString DatabaseWriter::caveat() const
{
    const QFileInfoList copies = filesBeside(m_path, u"*.damaged"_s);
    return copies.isEmpty() ? QString()
                            : tr("The damaged %1 may still hold its text. “where-am-i forget --all” erases that too.")
                                  .arg(copies.first().filePath());
}

QString DatabaseWriter::importSome()
{
    if (m_toImport.isEmpty())
        m_toImport = m_files.ids();
    if (m_toImport.isEmpty())
        return {};
    QList<SessionFiles::Reading> readings;
    const QString error = attempt([&](Database &database) {
        readings.clear();
        database.transact([&] {
            for (const QDeadlineTimer end(longestImport); readings.size() < m_toImport.size() && !end.hasExpired();) {
                const SessionFiles::Reading &reading = readings.emplace_back(m_files.read(m_toImport[readings.size()]));
                if (reading.session)
                    database.import(*reading.session);
                else if (!reading.problem.isEmpty())
                    m_problems.append(reading.problem);
            }
        });
    });
    if (!error.isEmpty())
        return error;
    // The commit has reached the disk by now.
    m_toImport.remove(0, readings.size());
    for (const SessionFiles::Reading &reading : std::as_const(readings)) {
        if (reading.session && !m_files.retire(reading))
            m_toImport.append(reading.id);
    }
    return {};
}

QString DatabaseWriter::check()
{
    // An open connection would answer from its cache.
    close();
    return QFileInfo::exists(m_path) ? attempt(&Database::check) : QString();
}

} // namespace wai
