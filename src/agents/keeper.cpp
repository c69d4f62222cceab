#include "agents/keeper.h"

#include "agents/branch.h"
#include "agents/origins.h"
#include "platform/git.h"
#include "platform/paths.h"
#include "platform/terminal_programs.h"

#include <QDir>

namespace wai {
namespace {

constexpr auto longestLocating = 1s;
/// For a session whose end nothing may tell.
constexpr auto longestQuiet = 24h;

bool mayEndUnseen(const Origin &origin)
{
    return origin.terminalPid() == 0 || !origin.attended;
}

bool shareATerminal(const Origin &one, const Origin &other)
{
    return one.attended && other.attended && one.sameProcess(other) && one.job == other.job &&
           (one.job.isEmpty() || (one.viewer != 0 && one.viewer == other.viewer));
}

Located withSurroundings(Located located, const QString &folder, const Keeper::Examine &examine)
{
    Origin &origin = located.origin;
    if (origin.isLocal())
        origin.startTime = findProcess(origin.pid).value_or(Process()).startTime;
    else if (origin.pid > 0)
        origin.translatedPid = translatePid(origin.foreignNamespace, origin.pid);
    examine(origin);
    located.folders = paths::spellings(located.startFolder) + paths::spellings(folder);
    located.repository = repositoryOfWorktree(pathHere(origin, located.startFolder));
    located.terminal = terminal_programs::around(origin.terminalPid());
    return located;
}

} // namespace

Keeper::Keeper(const Host &host, Agent agent, Examine examine)
    : m_host(host), m_agent(std::move(agent)), m_examine(std::move(examine)),
      m_expiry(host.clock, [this](const QString &id) {
          if (const Session *session = m_host.sessions.find(id); session && mayEndUnseen(session->origin))
              m_host.sessions.apply(id, SessionEnded{});
      })
{
    connect(&host.sessions, &Sessions::changed, this, &Keeper::endIfDue);
    connect(&host.sessions, &Sessions::ended, this, [this](const QString &id) {
        m_behind.remove(id);
        m_expiry.set(id, std::nullopt);
        if (ExitWatch *watch = m_exits.take(id))
            watch->deleteLater();
    });
}

void Keeper::enter(const QString &id, const Origin &origin, const QString &folder, const Then &then,
                   const Examine &instead)
{
    const Session *open = m_host.sessions.find(id);
    if (open && open->origin.sameProcess(origin) && open->folders.contains(QDir::cleanPath(folder) + u'/'))
        return then();
    const Examine examine = instead ? instead : m_examine;
    m_host.inbox.hold(id);
    m_host.sessions.expect(id);
    if (open)
        return locate(*open, origin, folder, then, examine);
    m_host.archive.recall(id, this, [=, this](const std::optional<Session> &saved) {
        locate(saved.value_or(Session{.id = id}), origin, folder, then, examine);
    });
}

void Keeper::locate(const Session &session, const Origin &origin, const QString &folder, const Then &then,
                    const Examine &examine)
{
    const QString start = session.cwd.isEmpty() ? folder : session.cwd;
    const auto found = std::make_shared<Located>(Located{m_agent, origin, start, {start + u'/', folder + u'/'}});
    const bool wasOpen = m_host.sessions.find(session.id);
    const auto goOn = atTheLatest(m_host.clock, longestLocating, this, [=, this] {
        if (const Session *open = m_host.sessions.find(session.id); open || !wasOpen) {
            settleIn(open ? Session(*open) : session, *found);
            then();
        }
        m_host.inbox.release(session.id);
    });
    inBackground(
        this, [given = *found, folder, examine] { return withSurroundings(given, folder, examine); },
        [found, goOn](const Located &located) {
            *found = located;
            goOn();
        });
}

void Keeper::settleIn(const Session &session, Located located)
{
    const QString &id = session.id;
    const bool isOpen = m_host.sessions.find(id);
    // A script that adds to the conversation does not take it from its terminal.
    if (isOpen && (located.origin.sameProcess(session.origin) || (session.origin.attended && !located.origin.attended)))
        located.origin = session.origin;
    const Origin origin = located.origin;
    const bool goesOn =
        !session.ended && origin.sameProcess(session.origin) && origin.startTime == session.origin.startTime;
    m_host.sessions.open(session);
    m_host.sessions.apply(id, located);
    if (goesOn && isOpen)
        return;
    apply(id, {goesOn ? Event(Rejoined{}) : SessionStarted{.resumed = session.turn.phase != Phase::Fresh}});
    delete m_exits.take(id);
    if (origin.visiblePid() > 0) {
        const auto end = [this, origin] { endSessionsOf(origin); };
        m_exits[id] = new ExitWatch(origin.visiblePid(), end, this);
    }
}

void Keeper::restore(const Session &saved, const Then &then, const std::function<QList<Event>(const Session &)> &missed)
{
    if (!saved.origin.isLocal())
        return;
    if (!isRunning(saved.origin.pid, saved.origin.startTime))
        return m_host.saved.amend(saved.id, [missed](const Session &over) { return missed(over) << SessionEnded{}; });
    Origin origin = terminalOriginOf(saved.origin.pid);
    origin.pid = saved.origin.pid;
    origin.configDir = saved.origin.configDir;
    origin.viewer = saved.origin.viewer;
    enter(saved.id, origin, saved.cwd, then);
}

void Keeper::apply(const QString &id, const QList<Event> &events, std::optional<Time> missedAt)
{
    for (const Event &event : events) {
        m_host.sessions.apply(id, event, missedAt);
        const Session *session = m_host.sessions.find(id);
        if (session && (std::holds_alternative<PromptSubmitted>(event) || std::holds_alternative<TurnEnded>(event)))
            seekBranch(m_host.sessions, *session);
    }
    if (const Session *session = m_host.sessions.find(id); session && !events.isEmpty())
        m_expiry.set(id,
                     mayEndUnseen(session->origin) ? std::optional(m_host.clock.now() + longestQuiet) : std::nullopt);
}

bool Keeper::isAtRest(const Session &session)
{
    return session.turn.phase != Phase::Running && !session.proposal && session.background.helpers.isEmpty() &&
           session.calls.dialogs.isEmpty();
}

void Keeper::bringForward(const QString &id, bool clearsOthers)
{
    m_behind.remove(id);
    const Session *front = m_host.sessions.find(id);
    for (const Session *other : front ? m_host.sessions.all() : QList<const Session *>()) {
        if (other != front && other->agent.key == m_agent.key && shareATerminal(other->origin, front->origin)) {
            m_behind.insert(other->id, {.cleared = clearsOthers});
            endIfDue(*other);
        }
    }
}

void Keeper::endIfDue(const Session &session)
{
    if (m_behind.contains(session.id) && isAtRest(session) && session.turn.modelRecap == ModelRecap::Settled) {
        const QString id = session.id;
        m_host.sessions.apply(id, m_behind.take(id));
    }
}

void Keeper::endSessionsOf(const Origin &process)
{
    const auto end = [this, process](const QString &id) {
        if (const Session *session = m_host.sessions.find(id);
            session && session->agent.key == m_agent.key && session->origin.sameProcess(process))
            m_host.sessions.apply(id, SessionEnded{});
    };
    // Its last events may still be waiting.
    m_host.server.afterWaitingClients([this, end] {
        QStringList ids;
        for (const Session *session : m_host.sessions.all())
            ids.append(session->id);
        for (const QString &id : std::as_const(ids))
            m_host.inbox.post(id, [end, id] { end(id); });
    });
}

} // namespace wai
