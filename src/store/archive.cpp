#include "store/archive.h"

#include "platform/log.h"
#include "store/database.h"

#include <QFileInfo>

namespace wai {
namespace {

const QString openJob = u"opening"_s;
const QString writeJob = u"history"_s;
const QString importJob = u"import"_s;

} // namespace

Archive::Archive(QString stateDir, FileWriter &writer)
    : m_stateDir(std::move(stateDir)), m_writer(writer), m_database(std::make_shared<DatabaseWriter>(m_stateDir))
{
    // It finishes an erasure that was cut short, and finds a database that is damaged or newer.
    m_writer.perform(openJob, [this] {
        const QString error = m_database->erase({});
        QMetaObject::invokeMethod(this, [this, problems = m_database->takeProblems()] { note(problems); });
        return error;
    });
    if (QFileInfo::exists(m_stateDir + u"/sessions"_s))
        import();
    m_writer.start();
}

Archive::~Archive()
{
    m_writer.afterWrites(
        this,
        [database = m_database] {
            database->close();
            return true;
        },
        [](bool) {});
    m_writer.abandon({openJob, writeJob, importJob});
    m_writer.finish();
}

Unsaved Archive::unsaved(const Unsaved &more) const
{
    Unsaved all{{}, m_unwritten.erasures.keys() + more.erased, more.open, more.notes};
    for (const Saving &saving : m_unwritten.savings)
        all.sessions.append(*saving.session);
    all.sessions += more.sessions;
    return all;
}

void Archive::recall(const QString &id, QObject *context,
                     const std::function<void(const std::optional<Session> &)> &done)
{
    readAtOnce(
        context, [id](History &history) { return history.session(id); }, done);
}

QList<Session> Archive::unended() const
{
    Database database(Database::pathIn(m_stateDir), Database::Access::Read);
    QList<Session> sessions;
    for (const Entry &entry : database.entries({.onlyUnended = true})) {
        if (const std::optional<Session> session = database.session(entry.id))
            sessions.append(*session);
    }
    return sessions;
}

void Archive::follow(const History::Findings &findings)
{
    note(findings.problems);
    if (findings.isDamaged && !m_isChecking)
        check();
    if (findings.hasOldFiles)
        import();
}

void Archive::note(const QStringList &problems)
{
    for (const QString &problem : problems) {
        if (m_problems.contains(problem))
            continue;
        m_problems.append(problem);
        qCWarning(logStore).noquote() << problem;
        emit changed();
    }
}

void Archive::save(const Session &session)
{
    Session whole = session;
    // A session lets go of its earlier turns before they are written.
    if (const Saving earlier = m_unwritten.savings.value(session.id);
        earlier.session && !session.story.isEmpty() && !earlier.session->story.isEmpty() &&
        earlier.session->story.first().number < session.story.first().number)
        whole.story = merged(earlier.session->story, session.story);
    m_unwritten.savings.insert(session.id, {++m_serial, std::make_shared<const Session>(std::move(whole))});
    write();
    if (session.ended)
        emit endedChanged();
}

void Archive::noteErasures(const QStringList &ids, bool leavesNoTrace)
{
    if (ids.isEmpty())
        return;
    m_lastErasure = ++m_serial;
    for (const QString &id : ids) {
        m_unwritten.savings.removeIf([&](const auto &saving) { return id.isEmpty() || saving.key() == id; });
        Erasure &erasure = m_unwritten.erasures[id];
        erasure = {m_serial, leavesNoTrace || erasure.leavesNoTrace};
    }
    write();
    emit endedChanged();
}

void Archive::forget(const QString &id, const Done &done)
{
    erase({id});
    m_writer.afterWrites(
        this, [database = m_database] { return database->lastErasureError(); }, done);
}

QString Archive::eraseFrom(DatabaseWriter &database, const Changes &changes)
{
    QStringList forgotten;
    QStringList expired;
    for (auto erasure = changes.erasures.begin(); erasure != changes.erasures.end(); ++erasure)
        (erasure->leavesNoTrace ? forgotten : expired).append(erasure.key());
    return changes.erasures.isEmpty() ? QString() : database.erase(forgotten, expired);
}

void Archive::write()
{
    m_writer.perform(writeJob, [this, changes = m_unwritten] {
        QList<const Session *> sessions;
        for (const Saving &saving : changes.savings)
            sessions.append(saving.session.get());
        QString error = eraseFrom(*m_database, changes);
        const QString savingError = m_database->save(sessions);
        error = error.isEmpty() ? savingError : error;
        QMetaObject::invokeMethod(this, [=, this, problems = m_database->takeProblems()] {
            note(problems);
            if (error.isEmpty())
                confirm(changes);
        });
        return error;
    });
    emit changed();
}

void Archive::confirm(const Changes &written)
{
    m_unwritten.erasures.removeIf(
        [&](const auto &erasure) { return erasure->serial == written.erasures.value(erasure.key()).serial; });
    for (auto done = written.savings.begin(); done != written.savings.end(); ++done) {
        const auto later = m_unwritten.savings.find(done.key());
        if (later == m_unwritten.savings.end())
            continue;
        if (later->serial == done->serial) {
            m_unwritten.savings.erase(later);
            continue;
        }
        Session rest = *later->session;
        const Story &onDisk = done->session->story;
        rest.story.removeIf(
            [&](const TurnRecord &turn) { return !onDisk.isEmpty() && turn.number < onDisk.last().number - 1; });
        later->session = std::make_shared<const Session>(std::move(rest));
    }
}

void Archive::check(const std::function<void()> &done)
{
    m_isChecking = true;
    m_writer.afterWrites(
        this,
        [database = m_database] {
            database->check();
            return database->takeProblems();
        },
        [this, done](const QStringList &problems) {
            m_isChecking = false;
            note(problems);
            done();
        });
}

void Archive::import()
{
    if (!std::exchange(m_isImporting, true))
        importSome();
}

void Archive::importSome()
{
    m_writer.perform(importJob, [this] {
        const QString error = m_database->importSome();
        const bool hasMore = m_database->hasMoreToImport();
        QMetaObject::invokeMethod(this, [=, this, problems = m_database->takeProblems()] {
            note(problems);
            if (!error.isEmpty())
                return;
            if (hasMore)
                return importSome();
            m_isImporting = false;
            emit imported();
        });
        return error;
    });
    m_writer.start();
}

} // namespace wai
