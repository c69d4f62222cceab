#include "app/memory.h"

#include "claude/payload.h"
#include "claude/rebuild.h"
#include "core/background.h"
#include "desktop/process.h"

#include <QJsonArray>

namespace wai {
namespace {

constexpr qsizetype mostConfigDirs = 50;

/// What the forwarder would have said about that process.
Origin originOf(const claude::StatusFile &status, const QString &configDir)
{
    QHash<QString, QString> environment;
    for (const char *name : {"WINDOWID", "TMUX", "TMUX_PANE", "TERM_PROGRAM", "TERMINAL_EMULATOR"})
        environment.insert(QString::fromLatin1(name), variableOf(status.pid, name));
    Origin origin = claude::parseOrigin(environment, 0);
    origin.pid = status.pid;
    origin.startTime = status.startTime;
    origin.configDir = configDir;
    origin.attended = status.attended;
    return origin;
}

} // namespace

Memory::Memory(Sessions &sessions, Archive &archive, Notebook &notebook, const Settings &settings)
    : m_sessions(sessions), m_archive(archive), m_notebook(notebook), m_settings(settings),
      m_configDirs(notebook.value(u"configDirs").toVariant().toStringList())
{
    connect(&sessions, &Sessions::changed, this, &Memory::save);
    connect(&settings, &Settings::changed, this, [this] {
        for (const Session *session : m_sessions.all()) {
            if (!session->isPrivate && m_settings.isPrivate(session->cwd)) {
                Session marked = *session;
                marked.isPrivate = true;
                m_sessions.put(marked);
            }
        }
        m_archive.prune(m_sessions.now());
    });
}

void Memory::save(const Session &session)
{
    noteConfigDir(session.origin.configDir);
    if (m_forgottenAt.value(session.id, -1) != session.revision)
        m_archive.save(session);
    if (session.ended) {
        m_forgottenAt.remove(session.id);
        m_archive.prune(m_sessions.now());
    }
}

void Memory::noteConfigDir(const QString &folder)
{
    if (folder.isEmpty() || m_configDirs.contains(folder))
        return;
    m_configDirs = (QStringList{folder} + m_configDirs).mid(0, mostConfigDirs);
    m_notebook.set(u"configDirs", QJsonArray::fromStringList(m_configDirs));
}

QString Memory::forget(const QString &id)
{
    for (const Session *session : m_sessions.all()) {
        if (id.isEmpty() || session->id == id)
            m_forgottenAt.insert(session->id, session->revision);
    }
    return m_archive.forget(id);
}

void Memory::restore()
{
    m_archive.load();
    for (const QString &problem : m_archive.problems())
        qWarning().noquote() << problem;
    m_archive.prune(m_sessions.now());
    noteConfigDir(claude::defaultConfigDir());
    for (const QString &folder : QStringList(m_configDirs))
        discover(folder);
    // Where Claude Code writes no status file, the saved process is all there is to go by.
    for (const Session &saved : m_archive.outlines()) {
        const Origin &origin = saved.origin;
        if (!saved.ended && origin.isLocal() && isRunning(origin.pid, origin.startTime) &&
            !claude::readStatusFile(claude::statusPath(origin)))
            revive({.pid = origin.pid, .startTime = origin.startTime, .sessionId = saved.id}, origin.configDir);
    }
}

void Memory::discover(const QString &configDir)
{
    for (const claude::StatusFile &status : claude::readStatusFiles(configDir)) {
        if (isRunning(status.pid, status.startTime))
            revive(status, configDir);
    }
}

void Memory::revive(const claude::StatusFile &status, const QString &configDir)
{
    if (m_sessions.find(status.sessionId))
        return;
    Session session = m_archive.recall(status.sessionId).value_or(Session{.id = status.sessionId, .cwd = status.cwd});
    session.origin = originOf(status, configDir);
    session.isPrivate = m_settings.isPrivate(session.cwd);
    session.ended = false;
    // Known at once, so that it is no open loop, and so that hooks which arrive meanwhile build on it.
    m_sessions.put(session);
    inBackground(
        this, [session, status, now = m_sessions.now()] { return claude::rebuild(session, status, now); },
        [this, revision = session.revision](const Session &rebuilt) {
            const Session *current = m_sessions.find(rebuilt.id);
            if (!current)
                return;
            Session merged = current->revision == revision ? rebuilt : *current;
            merged.neighbours = current->neighbours;
            if (merged.goal.hold < rebuilt.goal.hold || merged.goal.hold == Goal::Hold::Prompt)
                merged.goal = rebuilt.goal.text.isEmpty() ? merged.goal : rebuilt.goal;
            m_sessions.put(merged);
            // The file may have changed while the transcript was read.
            if (const auto file = claude::readStatusFile(claude::statusPath(merged.origin));
                file && file->sessionId == merged.id)
                m_sessions.apply(merged.id, file->change);
        });
}

} // namespace wai
