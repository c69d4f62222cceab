#include "agents/opencode/terminals.h"

#include "agents/opencode/agent.h"
#include "agents/origins.h"
#include "agents/registry.h"
#include "platform/socket_peers.h"
#include "platform/terminal_programs.h"

namespace wai::opencode {
namespace {

/// Empty for the terminal interface.
QString commandOf(qint64 pid)
{
    static const QStringList commands{u"run"_s, u"serve"_s, u"web"_s, u"acp"_s, u"github"_s, u"attach"_s};
    const QStringList arguments = argumentsOf(pid);
    const auto command = std::ranges::find_first_of(arguments, commands);
    return command != arguments.end() && command != arguments.begin() && command[-1] != u"--prompt" ? *command
                                                                                                    : QString();
}

bool isAttended(const Process &process)
{
    return readsTerminal(process) && !agents::haveStarted(process.pid);
}

/// Who can prompt a process.
struct Prompters {
    bool listens = false;
    /// Its own, and those that are attached.
    QList<Process> terminals;
    /// Such as a script or a browser.
    bool hasOthers = false;
};

Prompters promptersOf(const Process &server)
{
    const QString command = commandOf(server.pid);
    const std::optional<QStringList> visitors = command == u"run" ? std::nullopt : visitorsOf(server.pid);
    QList<Process> terminals;
    if (command.isEmpty() && isAttended(server))
        terminals.append(server);
    QStringList others = visitors.value_or(QStringList());
    const auto take = [&](qint64 pid) {
        const std::optional<Process> process = commandOf(pid) == u"attach" ? findProcess(pid) : std::nullopt;
        const QStringList files = process && isAttended(*process) ? filesOf(pid) : QStringList();
        if (others.removeIf([&](const QString &visitor) { return files.contains(visitor); }) > 0)
            terminals.append(*process);
        return others.isEmpty();
    };
    if (!others.isEmpty())
        anyProcess(take);
    // A terminal's own connections come and go meanwhile.
    const QStringList staying = others.isEmpty() ? others : visitorsOf(server.pid).value_or(QStringList());
    return {visitors.has_value(), terminals, std::ranges::find_first_of(others, staying) != others.end()};
}

/// Zero stands for no terminal that is known.
Origin shownIn(qint64 viewer, Origin origin)
{
    origin.viewer = viewer;
    const bool isOwn = viewer == origin.visiblePid();
    if (isOwn && origin.job.isEmpty())
        return origin;
    origin.job = isOwn ? QString() : u"server"_s;
    origin.takeTerminalOf(terminalOriginOf(viewer));
    return origin;
}

} // namespace

void examinePrompted(Origin &origin, std::chrono::seconds lateness)
{
    const std::optional<Process> process = findProcess(origin.visiblePid());
    if (!process)
        return;
    const auto [listens, terminals, hasOthers] = promptersOf(*process);
    const auto mayHavePrompted = [lateness](const Process &terminal) { return hadInput(terminal, lateness); };
    origin.attended = listens ? std::ranges::any_of(terminals, mayHavePrompted) : !terminals.isEmpty();
    const bool isSure = origin.attended && terminals.size() == 1 && !hasOthers && lateness == 0s;
    origin = shownIn(!listens ? process->pid : isSure ? terminals.first().pid : 0, origin);
}

void examineSaved(Origin &origin)
{
    origin = shownIn(origin.viewer, origin);
}

Attachments::Attachments(const Sessions &sessions, Keeper &keeper) : m_sessions(sessions), m_keeper(keeper) {}

void Attachments::follow(const QString &id, const Keeper::Examine &examine)
{
    if (const Session *session = m_sessions.find(id))
        look(session->origin, id, session->origin.viewer == 0 ? examine : nullptr);
}

void Attachments::look(const Origin &server, const QString &prompted, const Keeper::Examine &examine)
{
    struct Finding {
        Located place;
        Prompters prompters;
    };
    const auto find = [server, examine] {
        Finding found{{.agent = agent(), .origin = server}};
        if (examine) {
            examine(found.place.origin);
            found.place.terminal = terminal_programs::around(found.place.origin.terminalPid());
        }
        if (const std::optional<Process> process = findProcess(server.visiblePid()))
            found.prompters = promptersOf(*process);
        return found;
    };
    inBackground(this, find, [=, this](const Finding &found) {
        const Origin &origin = found.place.origin;
        if (m_sessions.find(prompted) && origin.attended && origin != server) {
            m_keeper.apply(prompted, {found.place});
            m_keeper.bringForward(prompted);
        }
        if (!found.prompters.listens)
            return;
        QList<qint64> terminals;
        for (const Process &terminal : found.prompters.terminals) {
            terminals.append(terminal.pid);
            watch(terminal.pid, server);
        }
        settle(server, terminals, !prompted.isEmpty() && origin.attended ? std::optional(origin.viewer) : std::nullopt);
    });
}

void Attachments::settle(const Origin &server, const QList<qint64> &terminals, std::optional<qint64> promptedIn)
{
    const bool isTaken = promptedIn && terminals == QList{*promptedIn};
    QList<std::pair<QString, Event>> changes;
    for (const Session *session : m_sessions.all()) {
        const Origin &origin = session->origin;
        const bool stays = terminals == QList{origin.viewer} && promptedIn != 0;
        if (!origin.sameProcess(server) || !origin.attended || stays)
            continue;
        // A turn goes on without a terminal.
        if ((terminals.isEmpty() || isTaken) && Keeper::isAtRest(*session))
            changes.append({session->id, SessionEnded{}});
        else if (origin.viewer != 0)
            changes.append({session->id, Located{.agent = agent(), .origin = shownIn(0, origin)}});
    }
    for (const auto &[id, event] : std::as_const(changes))
        m_keeper.apply(id, {event});
}

void Attachments::watch(qint64 terminal, const Origin &server)
{
    if (m_watched.contains(terminal))
        return;
    m_watched[terminal] = std::make_unique<ExitWatch>(terminal, [=, this] {
        m_watched.erase(terminal);
        look(server);
    });
}

} // namespace wai::opencode
