#include "agents/codex/clients.h"

#include "agents/codex/agent.h"
#include "agents/codex/title.h"
#include "agents/origins.h"
#include "agents/registry.h"
#include "platform/terminal_programs.h"
#include "terminals/drivers/pane_driver.h"
#include "text/pattern.h"

#include <QDir>

namespace wai::codex {
namespace {

bool usesDaemon(const Process &process, const QString &codexHome)
{
    if (!isCodex(process) || !isInteractive(process))
        return false;
    const QString home = homeFrom(variableOf(process.pid, "CODEX_HOME"), variableOf(process.pid, "HOME"));
    return QDir(home) == QDir(codexHome) && !argumentsOf(process.pid).contains(u"--no-daemon");
}

Client clientFrom(const Process &process)
{
    Client client{process,
                  folderOf(process.pid),
                  argumentsOf(process.pid),
                  terminalOriginOf(process.pid),
                  terminal_programs::around(process.pid),
                  hadInput(process)};
    client.origin.attended = !agents::haveStarted(process.pid);
    if (const qsizetype flag = std::max(client.arguments.indexOf(u"-C"), client.arguments.indexOf(u"--cd")); flag > 0)
        client.folder = QDir::cleanPath(QDir(client.folder).absoluteFilePath(client.arguments.value(flag + 1)));
    const std::optional<TerminalDevice> tty = terminalDeviceOf(ancestry(process.pid));
    if (const Pane pane = tty ? paneAt(*tty) : Pane(); pane.driver) {
        if (const std::optional<QString> title = pane.driver->titleOf(pane.id))
            client.titles.append({0, *title});
    }
    return client;
}

bool showsName(const Client &client, const Shown &session)
{
    return std::ranges::any_of(client.titles,
                               [&](const WindowTitle &title) { return bearsName(title.text, session.names); });
}

/// Keeps those that fit, unless none does.
template <typename Item>
void prefer(QList<Item> &items, auto fits)
{
    if (std::ranges::any_of(items, fits))
        items.removeIf(std::not_fn(fits));
}

/// The titles that bear the session's name, but for those that are known to be a namesake's.
QList<WindowTitle> titlesOf(const Shown &session, const QList<Shown> &others, const QList<const Client *> &clients)
{
    QList<WindowTitle> titles;
    for (const Client *client : clients) {
        for (const WindowTitle &title : client->titles) {
            const auto isTheirs = [&](const Shown &other) {
                return title.window != 0 && other.window == title.window && bearsName(title.text, other.names);
            };
            if (bearsName(title.text, session.names) && std::ranges::none_of(others, isTheirs) &&
                (title.window == 0 || std::ranges::count(titles, title.window, &WindowTitle::window) == 0))
                titles.append(title);
        }
    }
    prefer(titles, [&](const WindowTitle &title) { return title.window == session.window; });
    return titles;
}

} // namespace

bool isCodex(const Process &process)
{
    // A release's file has its platform in its name.
    static const Pattern name(uR"(^codex(?:$|-x86_64|-aarch64))"_s);
    return process.name.contains(name);
}

bool isDaemon(qint64 pid)
{
    return argumentsOf(pid).contains(u"app-server");
}

bool isInteractive(const Process &process)
{
    const QStringList arguments = argumentsOf(process.pid);
    return readsTerminal(process) && !arguments.contains(u"exec") && !arguments.contains(u"app-server") &&
           arguments.value(1) != u"e" && arguments.value(1) != u"review";
}

QList<Client> findClients(const QString &codexHome, qint64 only)
{
    QList<Client> clients;
    const auto take = [&](qint64 pid) {
        if (const auto process = findProcess(pid); process && (pid == only || usesDaemon(*process, codexHome)))
            clients.append(clientFrom(*process));
        return false;
    };
    if (only != 0)
        take(only);
    else
        anyProcess(take);
    return clients;
}

QHash<QString, quint64> findCalls(quint64 notBefore)
{
    QHash<QString, quint64> calls;
    anyProcess([&](qint64 pid) {
        const quint64 start = findProcess(pid).value_or(Process()).startTime;
        if (const QString id = start >= notBefore ? variableOf(pid, "CODEX_TOOL_CALL_ID") : QString(); !id.isEmpty())
            calls.insert(id, std::min(start, calls.value(id, start)));
        return false;
    });
    return calls;
}

Sighting sight(const Shown &session, const QList<Shown> &others, const QList<Client> &clients, bool wasJustPrompted)
{
    const auto isViewer = [&](const Client *client) { return client->process.pid == session.viewer; };
    const auto isInFolder = [&](const Client *client) { return session.folders.contains(client->folder + u'/'); };
    const auto isTaken = [&](const Client *client) {
        return !isViewer(client) && std::ranges::any_of(others, [&](const Shown &other) {
            return other.viewer == client->process.pid && showsName(*client, other);
        });
    };
    QList<const Client *> free;
    for (const Client &client : clients) {
        if (!isTaken(&client))
            free.append(&client);
    }

    QList<const Client *> fitting = free;
    fitting.removeIf([&](const Client *client) { return !showsName(*client, session); });
    // A prompt that waited in a queue comes with no input, so that only chooses among those that bear the name.
    const auto wasTypedIn = [&](const Client *client) { return wasJustPrompted && client->hadInput; };
    if (titlesOf({.names = session.names}, others, fitting).size() > 1)
        prefer(fitting, wasTypedIn);
    prefer(fitting, isViewer);
    prefer(fitting, isInFolder);
    prefer(fitting, wasTypedIn);
    if (!fitting.isEmpty()) {
        // One process can own many windows, and then its clients cannot be told apart.
        const QList<WindowTitle> titles = titlesOf(session, others, fitting);
        return {fitting.size() == 1 ? fitting.first() : nullptr,
                titles.size() == 1 ? std::optional(titles.first()) : std::nullopt};
    }

    prefer(free, isViewer);
    prefer(free, [&](const Client *client) { return client->arguments.contains(session.id); });
    prefer(free, isInFolder);
    // A taken one may be about to change its title, so all in the folder count.
    const auto inFolder = std::ranges::count_if(clients, [&](const Client &client) { return isInFolder(&client); });
    const Client *sole = free.size() == 1 ? free.first() : nullptr;
    const bool isSure =
        sole && (isViewer(sole) ||
                 (wasJustPrompted && (sole->arguments.contains(session.id) || (isInFolder(sole) && inFolder == 1))));
    return {isSure ? sole : nullptr};
}

} // namespace wai::codex
