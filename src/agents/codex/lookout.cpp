#include "agents/codex/lookout.h"

#include "agents/codex/agent.h"
#include "agents/codex/rollout.h"
#include "agents/origins.h"

namespace wai::codex {
namespace {

constexpr auto shortestPause = 50ms;
constexpr auto longestPause = 2000ms;
/// By then a title has followed an event.
constexpr auto titleLag = 3s;
constexpr auto longestSearch = 1min;
/// For a new terminal, while an approval waits in none that is known.
constexpr auto betweenSearches = 15s;

bool isUnderDaemon(const Origin &origin)
{
    return !origin.job.isEmpty();
}

} // namespace

Lookout::Lookout(const Host &host, Keeper &keeper)
    : m_host(host), m_keeper(keeper), m_alarms(host.clock, [this](const QString &id) { look(id); })
{
    connect(&host.sessions, &Sessions::ended, this, [this](const QString &id) {
        m_alarms.set(id, std::nullopt);
        // The event that ends it can come from a look, which still holds its post.
        m_host.clock.after(0ms, this, [this, id] {
            if (!m_host.sessions.find(id) && m_posts.erase(id) > 0)
                watchInput();
        });
    });
}

void Lookout::rejoin(const Session &session)
{
    Post &post = m_posts[session.id];
    post.isRejoined = true;
    for (const Dialog &dialog : session.calls.dialogs) {
        post.approvals.add({.dialog = {dialog.agent, dialog.wording, dialog.fingerprint},
                            .startsProcess = !dialog.wording.command.isEmpty(),
                            .wasInTitle = true});
    }
    post.approvals.sweep(session);
    post.approvals.noteInput();
    stir(session.id);
}

void Lookout::notePrompt(const QString &id)
{
    m_posts[id].promptedAt = m_posts[id].stirredAt = m_host.clock.now();
    m_keeper.bringForward(id, m_posts[id].opening.followsClear);
    look(id);
}

void Lookout::noteApproval(const QString &id, const Approval &approval)
{
    m_posts[id].approvals.add(approval);
    m_posts[id].stirredAt = m_host.clock.now();
    watchInput();
    look(id);
}

void Lookout::stir(const QString &id)
{
    m_posts[id].stirredAt = m_host.clock.now();
    m_alarms.set(id, m_host.clock.now() + shortestPause);
}

void Lookout::afterLooks(const std::function<void()> &done)
{
    if (m_looksUnderWay == 0)
        done();
    else
        m_afterLooks.append(done);
}

void Lookout::look(const QString &id)
{
    const Session *session = m_host.sessions.find(id);
    // The look that is under way plans the next.
    if (!session || std::exchange(m_posts[id].isLooking, true))
        return;
    Post &post = m_posts[id];
    const Origin origin = session->origin;
    post.approvals.sweep(*session);
    // A prompt can come from another terminal than the last one did.
    const bool seeks = isUnderDaemon(origin) && (post.isRejoined || m_host.clock.now() - post.promptedAt < titleLag);
    const qint64 known = seeks ? 0 : origin.terminalPid();
    const bool wantsCalls = !post.approvals.isEmpty() && origin.visiblePid() > 0;
    const bool wantsClients = origin.isLocal() && post.opening.isFromTerminal && (isUnderDaemon(origin) || wantsCalls);
    ++m_looksUnderWay;
    inBackground(
        this,
        [=] {
            return Findings{readName(pathHere(origin, origin.configDir), id),
                            wantsClients ? findClients(origin.configDir, known) : QList<Client>(),
                            wantsCalls ? std::optional(findCalls(origin.startTime)) : std::nullopt};
        },
        [this, id, asked = !post.approvals.isEmpty()](const Findings &findings) {
            if (const auto found = m_posts.find(id); found != m_posts.end()) {
                found->second.isLooking = false;
                // These findings are no answer to an approval that came meanwhile.
                if (asked || found->second.approvals.isEmpty())
                    take(id, findings);
                else
                    look(id);
            }
            for (--m_looksUnderWay; m_looksUnderWay == 0 && !m_afterLooks.isEmpty();)
                m_afterLooks.takeFirst()();
        });
}

void Lookout::take(const QString &id, Findings findings)
{
    const Session *session = m_host.sessions.find(id);
    if (!session)
        return;
    Post &post = m_posts[id];
    if (!findings.name.isEmpty() && findings.name != session->title)
        m_keeper.apply(id, {StatusNoted{.title = findings.name}});
    for (Client &client : findings.clients) {
        if (client.titles.isEmpty())
            client.titles = m_host.windowsAround(client.process.pid);
    }
    const Sign title = follow(*session, post, findings.clients);
    watchClients(id, post, findings.clients);
    if ((session = m_host.sessions.find(id)))
        m_keeper.apply(id, post.approvals.review({title, findings.calls, !post.devices.isEmpty()}, *session));
    if ((session = m_host.sessions.find(id)))
        plan(*session, post);
    watchInput();
}

Shown Lookout::shownOf(const Session &session) const
{
    const Post &post = m_posts.at(session.id);
    return {session.id,
            {session.title, post.opening.firstPrompt},
            session.folders,
            session.origin.terminalPid(),
            post.window};
}

Sign Lookout::follow(const Session &session, Post &post, const QList<Client> &clients)
{
    QList<Shown> others;
    for (const Session *other : m_host.sessions.all()) {
        if (other != &session && m_posts.contains(other->id))
            others.append(shownOf(*other));
    }
    const bool wasJustPrompted = m_host.clock.now() - post.promptedAt < titleLag;
    Sighting sighting = sight(shownOf(session), others, clients, wasJustPrompted);
    // A fork has its parent's name. Unless another terminal may show it, it has taken the parent's too.
    if (!sighting.client && !sighting.title &&
        std::ranges::none_of(clients, [](const Client &client) { return client.titles.isEmpty(); }) &&
        others.removeIf([&](const Shown &other) { return other.id == post.opening.parent; }) > 0)
        sighting = sight(shownOf(session), others, clients, wasJustPrompted);
    if (sighting.title)
        post.window = sighting.title->window;
    const Sign sign = sighting.title ? signOf(sighting.title->text) : Sign::Unknown;
    if (!isUnderDaemon(session.origin)) {
        post.viewer = sighting.client ? sighting.client->process : Process();
        return sign;
    }
    const bool isAlone = std::exchange(post.isRejoined, false) && clients.isEmpty() && post.opening.isFromTerminal;
    const qint64 viewer = session.origin.viewer;
    const auto isItsTerminal = [&](const Client &client) {
        return viewer != 0 ? client.process.pid == viewer
                           : std::ranges::count(client.titles, post.window, &WindowTitle::window) > 0;
    };
    const bool isLeft = (viewer != 0 || post.window != 0) && std::ranges::none_of(clients, isItsTerminal);
    // The daemon would say so only a minute later. A turn goes on without its terminal.
    if ((isAlone || isLeft) && !sighting.client && !sighting.title && Keeper::isAtRest(session))
        m_keeper.apply(QString(session.id), {SessionEnded{}});
    else
        moveTo(session, post, sighting);
    return sign;
}

void Lookout::moveTo(const Session &session, Post &post, const Sighting &sighting)
{
    const Client client = sighting.client ? *sighting.client : Client();
    const QString id = session.id;
    if (client.process.pid != post.viewer.pid) {
        post.window = sighting.title ? sighting.title->window : 0;
        post.viewer = client.process;
    }
    Origin origin = session.origin;
    origin.viewer = client.process.pid;
    origin.takeTerminalOf(client.origin);
    if (post.window != 0)
        origin.windowId = post.window;
    origin.attended = sighting.client ? client.origin.attended : origin.attended;
    if (origin == session.origin)
        return;
    m_keeper.apply(id, {Located{.agent = agent(), .origin = origin, .terminal = client.terminal}});
    m_keeper.bringForward(id, post.opening.followsClear);
}

void Lookout::watchClients(const QString &id, Post &post, const QList<Client> &clients)
{
    auto before = std::exchange(post.exits, {});
    post.devices.clear();
    for (const Client &client : clients) {
        const qint64 pid = client.process.pid;
        if (post.viewer.pid != 0 && pid != post.viewer.pid)
            continue;
        post.devices.insert(client.process.device());
        if (post.exits.insert(before.extract(pid)).inserted)
            continue;
        post.exits[pid] = std::make_unique<ExitWatch>(pid, [this, id] { stir(id); });
    }
}

void Lookout::plan(const Session &session, Post &post)
{
    const auto age = m_host.clock.now() - post.stirredAt;
    const bool isLost = isUnderDaemon(session.origin) && post.opening.isFromTerminal && post.viewer.pid == 0;
    const bool waits = !post.approvals.isEmpty();
    // Otherwise the next input says when to look.
    std::optional<Time> next;
    if (age < titleLag || (age < longestSearch && (isLost || waits)) || post.approvals.mayStillAsk(session))
        next = m_host.clock.now() + std::clamp<std::chrono::milliseconds>(age / 2, shortestPause, longestPause);
    else if (waits && post.viewer.pid == 0)
        next = m_host.clock.now() + betweenSearches;
    m_alarms.set(session.id, next);
}

void Lookout::watchInput()
{
    QSet<QString> devices;
    for (const auto &[id, post] : m_posts) {
        if (!post.approvals.isEmpty())
            devices += post.devices;
    }
    if (!m_input && !devices.isEmpty()) {
        m_input = std::make_unique<InputWatch>();
        connect(m_input.get(), &InputWatch::touched, this, [this](const QString &device) {
            for (auto &[id, post] : m_posts) {
                if (post.devices.contains(device) && !post.approvals.isEmpty()) {
                    post.approvals.noteInput();
                    stir(id);
                }
            }
        });
    }
    if (m_input)
        m_input->setPaths(devices);
}

} // namespace wai::codex
