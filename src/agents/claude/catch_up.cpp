#include "agents/claude/catch_up.h"

#include "agents/claude/user_settings.h"
#include "agents/registry.h"
#include "platform/log.h"

namespace wai::claude {

CatchUp::CatchUp(Intake &intake, Inbox &inbox, Sessions &sessions, Archive &archive, SavedSessions &saved, Clock &clock)
    : m_intake(intake), m_inbox(inbox), m_sessions(sessions), m_archive(archive), m_saved(saved), m_clock(clock)
{
    connect(&intake, &Intake::hooksMissed, this, [this](const QString &id) {
        m_inbox.post(id, [this, id] {
            if (m_sessions.find(id))
                look(id, {});
        });
    });
    connect(&archive, &Archive::imported, this, [this] {
        m_archive.read(
            this, [](History &history) { return history.sessions({.onlyUnended = true}); },
            [this](const QList<Session> &unended) { restoreSaved(unended); });
    });
}

void CatchUp::restore(const QList<Session> &unended)
{
    QStringList folders = m_saved.configDirs();
    if (isConnected(defaultConfigDir()))
        folders.append(defaultConfigDir());
    // A crash can come between the saving of a session and the note of its folder.
    for (const Session &saved : unended) {
        if (saved.origin.isLocal() && !saved.origin.configDir.isEmpty())
            folders.append(saved.origin.configDir);
    }
    folders.removeDuplicates();
    for (const QString &folder : std::as_const(folders)) {
        for (const StatusFile &status : readLiveStatusFiles(folder)) {
            m_ranAtStart.insert(status.sessionId);
            revive(status, folder);
        }
    }
    restoreSaved(unended);
}

void CatchUp::restoreSaved(const QList<Session> &unended)
{
    for (const Session &saved : unended) {
        const Origin &origin = saved.origin;
        if (!origin.isLocal() || agents::find(saved.agent.key) != &agents::usual() || m_ranAtStart.contains(saved.id) ||
            m_sessions.find(saved.id))
            continue;
        // Where Claude Code writes no status file, the saved process is all there is to go by.
        if (isRunning(origin.pid, origin.startTime) && !readStatusFile(statusPath(origin)))
            revive({.pid = origin.pid, .startTime = origin.startTime, .sessionId = saved.id}, origin.configDir);
        else
            settle(saved.id);
    }
}

void CatchUp::discover(const QString &configDir)
{
    inBackground(
        this, [configDir] { return readLiveStatusFiles(configDir); },
        [this, configDir](const QList<StatusFile> &files) {
            for (const StatusFile &status : files)
                revive(status, configDir);
        });
}

void CatchUp::revive(const StatusFile &status, const QString &configDir)
{
    m_inbox.post(status.sessionId, [this, id = status.sessionId, status, configDir] {
        const Origin origin = originOf(status, configDir);
        if (m_sessions.find(id))
            m_intake.addBystander(id, origin);
        else if (status.parkedJob.isEmpty())
            m_intake.locate(id, {origin, status.cwd, status.cwd}, Start::Other, [this, id] { look(id, {}); });
        else
            m_saved.closeLoop(id);
    });
}

void CatchUp::settle(const QString &id)
{
    // The user may have answered and finished since it was saved, which would leave a false open loop.
    m_saved.amend(id, [](const Session &session) {
        return missedEvents(session, readRecords(session, false)) << SessionEnded{};
    });
}

void CatchUp::look(const QString &id, const Attempt &last)
{
    // Hooks that come meanwhile wait, and then build on the result.
    m_inbox.hold(id);
    inBackground(
        this, [session = *m_sessions.find(id), last] { return readRecords(session, true, last.size); },
        [this, id, last](const Records &records) {
            qCDebug(logIntake) << logId(id) << "catches up from a transcript of" << records.size << "bytes";
            if (m_sessions.find(id) && records.size != last.size && (records.isAtRest() || last.count == 0))
                makeUp(id, records);
            if (const Session *session = m_sessions.find(id); session && records.isAtRest())
                lookAgainSoon(id, {last.count, records.size, session->revision});
            m_inbox.release(id);
        });
}

void CatchUp::makeUp(const QString &id, const Records &records)
{
    const Session before = *m_sessions.find(id);
    if (before.live && !records.status)
        return;
    const StatusFile status = records.status.value_or(StatusFile{.sessionId = id});
    const Time at = status.stamp > 0 ? std::min(Time(status.stamp * 1ms), m_clock.now()) : m_clock.now();
    for (const Event &event : missedEvents(before, records))
        m_sessions.apply(id, event, at);
    if (before.live && m_sessions.find(id)->revision == before.revision)
        return;
    m_intake.rejoin(id, status, at);
    m_sessions.apply(id, Rejoined{});
}

void CatchUp::lookAgainSoon(const QString &id, const Attempt &last)
{
    if (last.count >= int(transcriptLags.size()))
        return;
    m_clock.after(transcriptLags.at(last.count), this, [this, id, last] {
        m_inbox.post(id, [this, id, last] {
            if (const Session *session = m_sessions.find(id); session && session->revision == last.revision)
                look(id, {last.count + 1, last.size});
        });
    });
}

} // namespace wai::claude
