#include "agents/opencode/terminals.h"

#include "agents/origins.h"
#include "agents/registry.h"
#include "platform/socket_peers.h"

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

QList<Process> attachedAmong(const QStringList &visitors)
{
    QList<Process> attached;
    const auto take = [&](qint64 pid) {
        const QStringList files = commandOf(pid) == u"attach" ? filesOf(pid) : QStringList();
        if (std::ranges::find_first_of(files, visitors) != files.end()) {
            if (const std::optional<Process> process = findProcess(pid); process && isAttended(*process))
                attached.append(*process);
        }
        return false;
    };
    if (!visitors.isEmpty())
        anyProcess(take);
    return attached;
}

/// Zero stands for no terminal that is known.
void showIn(qint64 viewer, Origin &origin)
{
    origin.viewer = viewer;
    if (viewer == origin.visiblePid())
        return;
    const Origin terminal = terminalOriginOf(viewer);
    origin.job = u"server"_s;
    origin.windowId = terminal.windowId;
    origin.inTmux = terminal.inTmux;
    origin.inEditor = terminal.inEditor;
}

} // namespace

void examinePrompted(Origin &origin)
{
    const std::optional<Process> process = findProcess(origin.visiblePid());
    if (!process)
        return;
    const QString command = commandOf(process->pid);
    origin.attended = command.isEmpty() && isAttended(*process);
    const QStringList visitors = visitorsOf(process->pid);
    if (command == u"run" || (command.isEmpty() && visitors.isEmpty()))
        return showIn(process->pid, origin);
    QList<Process> terminals = attachedAmong(visitors);
    if (origin.attended)
        terminals.append(*process);
    terminals.removeIf(std::not_fn(hadInput));
    origin.attended = !terminals.isEmpty();
    showIn(terminals.size() == 1 ? terminals.first().pid : 0, origin);
}

void examineSaved(Origin &origin)
{
    showIn(origin.viewer, origin);
}

Attachments::Attachments(const Sessions &sessions, Keeper &keeper) : m_sessions(sessions), m_keeper(keeper) {}

void Attachments::follow(const QString &id)
{
    if (const Session *session = m_sessions.find(id); session && !session->origin.job.isEmpty())
        look(session->origin);
}

void Attachments::look(const Origin &server)
{
    const auto take = [this, server](const QList<Process> &attached) {
        QStringList left;
        for (const Session *session : m_sessions.all()) {
            const Origin &origin = session->origin;
            const bool isShown = origin.viewer != 0 ? std::ranges::count(attached, origin.viewer, &Process::pid) > 0
                                                    : !attached.isEmpty();
            if (origin.sameProcess(server) && !origin.job.isEmpty() && origin.attended && !isShown)
                left.append(session->id);
        }
        for (const QString &id : std::as_const(left))
            m_keeper.loseTerminal(id);
        for (const Process &terminal : attached)
            watch(terminal.pid, server);
    };
    inBackground(
        this, [pid = server.visiblePid()] { return attachedAmong(visitorsOf(pid)); }, take);
}

void Attachments::watch(qint64 terminal, const Origin &server)
{
    if (m_watched.contains(terminal))
        return;
    m_watched.insert(terminal);
    auto *exit = new ExitWatch(terminal);
    exit->setParent(this);
    connect(exit, &ExitWatch::exited, this, [=, this] {
        m_watched.remove(terminal);
        exit->deleteLater();
        look(server);
    });
}

} // namespace wai::opencode
