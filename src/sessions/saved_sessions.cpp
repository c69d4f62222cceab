#include "sessions/saved_sessions.h"

#include "core/transition.h"
#include "platform/paths.h"
#include "platform/process.h"
#include "recap/local_recap.h"

namespace wai {

SavedSessions::SavedSessions(Archive &archive, AppState &appState, const Settings &settings, const Privacy &privacy,
                             Clock &clock, Describe describe)
    : m_archive(archive), m_appState(appState), m_settings(settings), m_privacy(privacy), m_describe(describe),
      m_retention(archive, appState, settings, clock, [this](const Entry &saved) {
          return m_open.contains(saved.id) || (!saved.ended && isRunning(saved.pid, saved.processStart));
      })
{
    const auto tidy = [this] {
        // What happened while nothing was to be remembered is not saved afterwards.
        m_wasRememberOff = m_wasRememberOff || isRememberOff();
        if (m_settings.isOn(option::remember) && std::exchange(m_wasRememberOff, false)) {
            for (const QString &id : QSet(m_open))
                emit forgotten(id);
        }
        for (const Session &session : std::exchange(m_withheld, {}))
            save(session);
        erasePrivate();
        m_retention.apply();
    };
    connect(&settings, &Settings::changed, this, tidy);
    connect(&archive, &Archive::imported, this, tidy);
    tidy();
}

bool SavedSessions::follow(const Session &session, bool goesOn)
{
    m_open.insert(session.id);
    m_withheld.remove(session.id);
    if (QStringList forgotten = m_appState.notes().forgottenSessions;
        goesOn && !forgotten.isEmpty() && forgotten.removeOne(hashOfId(session.id)))
        m_appState.set(&Notes::forgottenSessions, forgotten);
    const bool isSaved = save(session);
    if (session.ended) {
        m_open.remove(session.id);
        m_erased.remove(session.id);
        m_retention.apply();
    }
    return isSaved;
}

bool SavedSessions::isForgotten(const QString &id) const
{
    const QStringList &hashes = m_appState.notes().forgottenSessions;
    return !hashes.isEmpty() && hashes.contains(hashOfId(id));
}

bool SavedSessions::save(const Session &session)
{
    if (m_privacy.covers(session) && !m_erased.contains(session.id)) {
        m_archive.erase({session.id});
        if (m_open.contains(session.id))
            m_erased.insert(session.id);
    } else if (session.ended && isRememberOff()) {
        settleEarlierCopy(session);
    }
    if (session.turn.phase == Phase::Fresh || isForgotten(session.id))
        return false;
    if (m_privacy.maySave(session)) {
        m_archive.save(session);
        return true;
    }
    if (session.ended && !m_settings.doubt().isEmpty() && m_withheld.size() < m_settings.number(option::keepSessions))
        m_withheld.insert(session.id, session);
    return false;
}

bool SavedSessions::isRememberOff() const
{
    return !m_settings.isOn(option::remember) && m_settings.doubt().isEmpty();
}

void SavedSessions::settleEarlierCopy(const Session &session)
{
    m_archive.recall(session.id, this, [this, session, erasure = m_archive.lastErasure()](std::optional<Session> copy) {
        if (!copy)
            return;
        copy->agent = session.agent;
        if (m_archive.lastErasure() != erasure)
            settleEarlierCopy(session);
        else if (!copy->ended)
            m_archive.erase({session.id});
        else if (session.closed || session.turn.number != copy->turn.number)
            m_archive.save(advance(*copy, LoopClosed{}, copy->updatedAt));
    });
}

void SavedSessions::amend(const QString &id, const std::function<QList<Event>(const Session &)> &events)
{
    const auto amended = [id, events, describe = m_describe](History &history) {
        std::optional<Session> session = history.session(id);
        if (session)
            session->agent = describe(session->agent.key);
        for (const Event &event : session ? events(*session) : QList<Event>())
            session = advance(*session, withLocalWording(event, *session), session->updatedAt);
        return session;
    };
    m_archive.readAtOnce(this, amended,
                         [=, this, erasure = m_archive.lastErasure()](const std::optional<Session> &session) {
                             if (!session || m_open.contains(id))
                                 return;
                             // It may be the one that was erased meanwhile.
                             if (m_archive.lastErasure() != erasure)
                                 amend(id, events);
                             else
                                 save(*session);
                         });
}

void SavedSessions::erasePrivate()
{
    if (m_settings.text(option::privateFolders).isEmpty())
        return;
    const auto resolve = [](History &history) {
        QHash<QStringList, QStringList> idsByFolders;
        for (const Entry &entry : history.entries({}))
            idsByFolders[QStringList{entry.cwd} + entry.folders].append(entry.id);
        QList<std::pair<QStringList, QStringList>> groups;
        for (auto group = idsByFolders.cbegin(); group != idsByFolders.cend(); ++group)
            groups.append({paths::spellings(group.key().first()) + group.key(), group.value()});
        return groups;
    };
    m_archive.readAtOnce(this, resolve, [this](const QList<std::pair<QStringList, QStringList>> &groups) {
        QStringList covered;
        for (const auto &[spellings, ids] : groups) {
            const bool isPrivate = m_privacy.coversFolder(spellings);
            std::copy_if(ids.begin(), ids.end(), std::back_inserter(covered),
                         [&](const QString &id) { return isPrivate || m_privacy.coversId(id); });
        }
        m_archive.erase(covered);
    });
}

void SavedSessions::forget(const QString &id, const Archive::Done &done)
{
    for (const QString &open : QSet(m_open)) {
        if (!id.isEmpty() && open != id)
            continue;
        m_appState.add(&Notes::forgottenSessions, hashOfId(open));
        emit forgotten(open);
    }
    m_withheld.removeIf([&](const auto &withheld) { return id.isEmpty() || withheld.key() == id; });
    m_archive.forget(id, done);
}

void SavedSessions::closeLoop(const QString &id)
{
    amend(id, [](const Session &) { return QList<Event>{LoopClosed{}}; });
}

} // namespace wai
