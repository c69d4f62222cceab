#include "store/history.h"

#include "platform/process.h"
#include "store/database.h"
#include "store/folder_list.h"

namespace wai {

History::History(const QString &stateDir, const Unsaved &unsaved)
    : m_stateDir(stateDir), m_files(stateDir), m_erased(unsaved.erased.begin(), unsaved.erased.end()),
      m_open(unsaved.open.begin(), unsaved.open.end()), m_notes(unsaved.notes)
{
    for (const Session &session : unsaved.sessions) {
        m_given.insert(session.id);
        const Story earlier = m_later.value(session.id).story;
        m_later.insert(session.id, session)->story = merged(earlier, session.story);
    }
}

History::~History() = default;

Database &History::database()
{
    if (!m_database)
        m_database = std::make_unique<Database>(Database::pathIn(m_stateDir), Database::Access::Read);
    return *m_database;
}

void History::considerFile(const QString &id)
{
    if (m_later.contains(id) || isErased(id) || m_considered.contains(id))
        return;
    m_considered.insert(id);
    const SessionFiles::Reading reading = m_files.read(id);
    if (!reading.problem.isEmpty())
        m_findings.problems.append(reading.problem);
    // The app may just have imported it, into a database that was not there before.
    if (!reading.session && m_database && !m_database->exists())
        m_database.reset();
    if (!reading.session)
        return;
    if (const std::optional<Session> saved = database().session(id);
        saved && saved->updatedAt >= reading.session->updatedAt)
        return;
    m_later.insert(id, *reading.session);
    m_findings.hasOldFiles = !database().trouble();
}

int History::roughCount()
{
    return int(m_files.ids().size() + m_later.size()) + database().count();
}

QList<Entry> History::entries(const Query &query)
{
    // The files first, because an import removes them only once the database has them.
    for (const QString &id : m_files.ids())
        considerFile(id);
    QList<Entry> found;
    for (Session later : std::as_const(m_later)) {
        later.story = story(later.id);
        if (const Entry entry = entryOf(later); query.fits(later, entry))
            found.append(entry);
    }
    Query wider = query;
    wider.limit = int(std::min<qint64>(qint64(query.limit) + m_later.size() + m_erased.size(), Query().limit));
    for (const Entry &entry : database().entries(wider)) {
        if (!m_later.contains(entry.id) && !isErased(entry.id))
            found.append(entry);
    }
    found.removeIf([this](const Entry &entry) {
        return !m_given.contains(entry.id) && folder_list::covers(m_hidden, entry.folders);
    });
    std::stable_sort(found.begin(), found.end(),
                     [](const Entry &one, const Entry &other) { return one.activeAt > other.activeAt; });
    return found.mid(0, query.limit);
}

std::optional<Session> History::session(const QString &id)
{
    considerFile(id);
    if (m_later.contains(id))
        return m_later[id];
    return isErased(id) ? std::nullopt : database().session(id);
}

QList<Session> History::sessions(const Query &query)
{
    QList<Session> found;
    for (const Entry &entry : entries(query)) {
        if (const std::optional<Session> one = session(entry.id))
            found.append(*one);
    }
    return found;
}

Story History::story(const QString &id)
{
    considerFile(id);
    const auto later = m_later.constFind(id);
    return merged(isErased(id) ? Story() : database().story(id), later == m_later.cend() ? Story() : later->story);
}

QList<Span> History::turnTimes(const QString &id)
{
    if (!m_later.contains(id))
        return database().turnTimes(id);
    QList<Span> times;
    for (const TurnRecord &turn : story(id))
        times.append({turn.startedAt, turn.endedAt});
    return times;
}

bool History::isOpen(const Entry &entry) const
{
    return m_open.contains(entry.id) || (!entry.ended && entry.pid > 0 && isRunning(entry.pid, entry.processStart));
}

History::Findings History::findings() const
{
    Findings all = m_findings;
    if (m_database) {
        all.failure = m_database->problem();
        all.isDamaged = m_database->trouble().kind == Trouble::Kind::Damaged;
    }
    return all;
}

} // namespace wai
