#include "store/archive.h"

#include "store/session_format.h"

#include <QDir>

namespace wai {
namespace {

Session outlineOf(Session session)
{
    session.history = {};
    session.prompt.clear();
    session.turn.reply.clear();
    session.turn.modelSay = ModelSay::Settled;
    session.turn.labels = session.turn.labels.isEmpty() ? QStringList() : QStringList{session.turn.labels.last()};
    return session;
}

} // namespace

Archive::Archive(const QString &stateDir, const Settings &settings, FileWriter &writer)
    : m_folder(stateDir + u"/sessions"_s), m_settings(settings), m_writer(writer)
{
}

QString Archive::pathOf(const QString &id) const
{
    return m_folder + u'/' + id + u".json"_s;
}

std::optional<Session> Archive::read(const QString &id)
{
    QFile file(pathOf(id));
    if (!file.open(QIODevice::ReadOnly)) {
        m_problems.append(tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
        return std::nullopt;
    }
    const std::variant<Session, Unusable> content = decodeSession(file.readAll());
    const auto *session = std::get_if<Session>(&content);
    if (session && session->id == id)
        return *session;
    if (!session && std::get<Unusable>(content) == Unusable::Newer) {
        m_newer.insert(id);
        m_problems.append(tr("%1 is from a newer version of Where Am I and is left as it is.").arg(file.fileName()));
        return std::nullopt;
    }
    QString aside = file.fileName() + u".damaged"_s;
    for (int copy = 2; QFile::exists(aside); ++copy)
        aside = pathOf(id) + u".%1.damaged"_s.arg(copy);
    file.rename(aside);
    m_problems.append(tr("A saved session was damaged and is set aside as %1.").arg(aside));
    return std::nullopt;
}

void Archive::load()
{
    for (const QString &name : QDir(m_folder).entryList({u"*.json"_s}, QDir::Files, QDir::Unsorted)) {
        if (const std::optional<Session> session = read(name.chopped(5)))
            m_outlines.insert(session->id, outlineOf(*session));
    }
}

void Archive::prune(Time now)
{
    const Time oldest = now - m_settings.number(option::keepDays) * 24h;
    const int most = m_settings.number(option::keepSessions);
    // A mistyped limit falls back to its default, which must not erase anything.
    const bool limitsHold = m_settings.problems().isEmpty();
    int kept = 0;
    for (const Session &session : outlines()) {
        if (m_settings.isPrivate(session.cwd) || (limitsHold && (session.updatedAt < oldest || ++kept > most)))
            erase(session.id);
    }
    emit changed();
}

std::optional<Session> Archive::recall(const QString &id)
{
    if (!m_outlines.contains(id))
        return std::nullopt;
    m_writer.flush();
    const std::optional<Session> whole = read(id);
    // After a failed write, the outline is the later of the two.
    return whole && whole->updatedAt >= m_outlines[id].updatedAt ? *whole : m_outlines[id];
}

QList<Session> Archive::outlines() const
{
    QList<Session> sessions = m_outlines.values();
    std::sort(sessions.begin(), sessions.end(),
              [](const Session &one, const Session &other) { return one.updatedAt > other.updatedAt; });
    return sessions;
}

void Archive::save(const Session &session)
{
    // With `remember` off, what was saved earlier would stay behind as a false open loop.
    if ((session.isPrivate || (session.ended && !m_settings.isOn(option::remember))) && has(session.id)) {
        erase(session.id);
        emit changed();
    }
    if (!m_settings.isOn(option::remember) || session.isPrivate || session.isDemo || !session.origin.attended ||
        session.turn.phase == Phase::Fresh || m_newer.contains(session.id))
        return;
    m_outlines.insert(session.id, outlineOf(session));
    m_writer.write(pathOf(session.id), [session] { return encodeSession(session); });
    if (session.ended)
        emit changed();
}

void Archive::erase(const QString &id)
{
    m_outlines.remove(id);
    m_writer.remove(pathOf(id));
}

QString Archive::forget(const QString &id)
{
    m_writer.flush();
    bool found = id.isEmpty() || m_outlines.contains(id);
    m_outlines.removeIf([&](const auto &outline) { return id.isEmpty() || outline.key() == id; });
    m_newer.removeIf([&](const QString &newer) { return id.isEmpty() || newer == id; });
    emit changed();
    // Damaged copies, and what a crash left of an unfinished write, hold its text too.
    for (const QFileInfo &file : QDir(m_folder).entryInfoList(QDir::Files | QDir::Hidden)) {
        if (!id.isEmpty() && !file.fileName().startsWith(id + u".json"_s))
            continue;
        if (!QFile::remove(file.filePath()))
            return tr("Cannot erase %1.").arg(file.filePath());
        found = true;
    }
    return found ? QString() : tr("No such session is saved.");
}

} // namespace wai
