#include "remote/remotes.h"

#include "platform/log.h"
#include "remote/protocol.h"

namespace wai {
namespace {

/// For how long the sessions of a lost link keep their bands.
constexpr auto longestAbsence = 1h;

SessionView outOfReach(SessionView view, Time since)
{
    view.isOutOfReach = true;
    view.state = State::Idle;
    view.need = Need::None;
    view.since = view.activeAt = since;
    view.now.text = view.now.full = Remotes::tr("out of reach");
    view.step = view.next = view.waiting = {};
    view.progress.clear();
    view.unread = view.isBusy = view.awaitsRecap = view.farTerminal.hasInlineBand = false;
    view.toolSince = view.turnSince = std::nullopt;
    view.turnLength.reset();
    view.gaze.isFocused.reset();
    return view;
}

auto membersOf(const QList<SessionView> &views)
{
    QList<std::tuple<QString, QString, FarTerminal>> members;
    for (const SessionView &view : views)
        members.append({view.id, view.title, view.farTerminal});
    return members;
}

} // namespace

Remotes::Remotes(Clock &clock) : m_clock(clock)
{
    reload();
}

void Remotes::reload(const QString &toRetry, const std::function<void()> &done)
{
    inBackground(this, &remote_list::read, [this, toRetry, done](const remote_list::Reading &list) {
        if (!list.problem.isEmpty())
            qCWarning(logStore).noquote() << list.problem;
        const bool hadAny = !m_hosts.empty();
        for (const auto &[name, host] : m_hosts) {
            if (!list.remotes.contains(host.link->remote()))
                host.link->abandon();
        }
        std::erase_if(m_hosts, [&](const auto &host) { return !list.remotes.contains(host.second.link->remote()); });
        for (const Remote &remote : list.remotes) {
            if (!m_hosts.contains(remote.name) ||
                (remote.name == toRetry && m_hosts[remote.name].link->state() > RemoteLink::State::Up))
                connectTo(remote);
        }
        if (hadAny || !m_hosts.empty()) {
            emit statesChanged();
            emit membersChanged();
            emit changed();
        }
        done();
    });
}

void Remotes::connectTo(const Remote &remote)
{
    const QString name = remote.name;
    const RemoteLink *link = (m_hosts[name].link = std::make_unique<RemoteLink>(remote, m_clock)).get();
    connect(link, &RemoteLink::stateChanged, this, [this, name] { follow(name); });
    connect(link, &RemoteLink::received, this, [this, name](const ForeignJson &message) { take(name, message); });
}

void Remotes::follow(const QString &name)
{
    Host &host = m_hosts[name];
    if (host.link->state() != RemoteLink::State::Up && !host.lostAt) {
        host.lostAt = m_clock.now();
        host.told.clear();
        m_clock.after(longestAbsence, this, [this, name, lostAt = host.lostAt] {
            if (!m_hosts.contains(name) || m_hosts[name].lostAt != lostAt)
                return;
            m_hosts[name].views.clear();
            emit membersChanged();
            emit changed();
        });
    }
    emit statesChanged();
    emit pastChanged();
    emit changed();
}

void Remotes::take(const QString &name, const ForeignJson &message)
{
    const QString type = message["type"].text();
    if (const QString id = farId(name, message["id"].text()); type == u"prompted" && find(id))
        emit prompted(id);
    if (type != u"sessions")
        return;
    Host &host = m_hosts[name];
    // Its clock can be wrong. A slow message is no sign of that, so only the first on a link counts.
    if (const auto behind = m_clock.now() - convert<Time>(message["now"].value());
        message["isWhole"].flag() && std::chrono::abs(behind - host.behind) > 5s)
        host.behind = behind;
    QHash<QString, SessionView> known;
    for (const SessionView &view : std::as_const(host.views))
        known.insert(view.id, view);
    for (const ForeignJson &item : message["changed"].items().mid(0, protocol::mostSessions)) {
        if (const std::optional<SessionView> view = protocol::decodeView(item.value(), name, host.behind))
            known.insert(view->id, *view);
    }
    const QList<SessionView> before = std::exchange(host.views, {});
    for (const ForeignJson &id : message["order"].items().mid(0, protocol::mostSessions)) {
        if (const QString key = farId(name, id.text()); known.contains(key))
            host.views.append(known.take(key));
    }
    host.lostAt.reset();
    for (const QString &gone : known.keys()) {
        m_inFront.remove(gone);
        host.told.remove(gone);
    }
    if (!known.isEmpty())
        emit pastChanged();
    if (membersOf(before) != membersOf(host.views))
        emit membersChanged();
    emit changed();
    tellSight();
}

QList<const RemoteLink *> Remotes::links() const
{
    QList<const RemoteLink *> all;
    for (const auto &[name, host] : m_hosts)
        all.append(host.link.get());
    return all;
}

QList<SessionView> Remotes::views() const
{
    QList<SessionView> all;
    for (const auto &[name, host] : m_hosts) {
        for (const SessionView &view : host.views)
            all.emplace_back(host.lostAt ? outOfReach(view, *host.lostAt) : view).gaze.isInFront =
                m_inFront.value(view.id);
    }
    return all;
}

std::optional<SessionView> Remotes::find(const QString &id) const
{
    const QList<SessionView> all = views();
    const auto found = std::ranges::find(all, id, &SessionView::id);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void Remotes::ask(const QString &id, Json request, const RemoteLink::Answer &done)
{
    const auto host = m_hosts.find(hostOf(id));
    // To `forget`, no id would mean all.
    if (host == m_hosts.end() || bareId(id).isEmpty()) {
        const QString error = tr("No remote has a session “%1”.").arg(id);
        return done(ForeignJson(std::make_shared<const Json>(Json{{"code", 1}, {"error", error}})));
    }
    request["session"] = bareId(id);
    request.erase("cwd");
    const bool changesPast = request["command"] == "forget" || request["command"] == "act";
    host->second.link->ask(request, request["command"] == "select" ? 3s : 6min,
                           [this, done, changesPast](const ForeignJson &reply) {
                               if (changesPast)
                                   emit pastChanged();
                               done(reply);
                           });
}

void Remotes::gather(const Query &query, bool withHidden, const Gathered &done)
{
    struct Harvest {
        Unsaved sessions;
        int awaited = 1;
    };
    const auto harvest = std::make_shared<Harvest>();
    const auto count = [harvest, done] {
        if (--harvest->awaited == 0)
            done(harvest->sessions);
    };
    Query bare = query;
    bare.name = bareId(query.name);
    // It may be one of this machine's.
    bare.project.clear();
    for (const auto &[name, host] : m_hosts) {
        if (!hostOf(query.name).isEmpty() && (hostOf(query.name) != name || bare.name.isEmpty()))
            continue;
        ++harvest->awaited;
        const auto decode = [host = name, now = m_clock.now()](const ForeignJson &reply) {
            Harvest part;
            for (const ForeignJson &item : reply["sessions"].items()) {
                if (const std::optional<Session> session = protocol::decodeFarSession(item.value(), host, now))
                    part.sessions.sessions.append(*session);
            }
            for (const ForeignJson &id : reply["open"].items())
                part.sessions.open.append(farId(host, id.text()));
            if (reply["code"].integer() != 0)
                part.sessions.notes.append(tr("The sessions of %1 are left out. %2").arg(host, reply["error"].text()));
            else if (reply["isCut"].flag())
                part.sessions.notes.append(
                    tr("Of %1, only the latest sessions are shown. Narrow the search, or run it there.").arg(host));
            return part;
        };
        const Json request{{"command", "stories"}, {"query", bare}, {"withHidden", withHidden}};
        host.link->ask(request, 4s, [=, this](const ForeignJson &reply) {
            inBackground(
                this, [decode, reply] { return decode(reply); },
                [harvest, count](const Harvest &part) {
                    harvest->sessions.sessions += part.sessions.sessions;
                    harvest->sessions.open += part.sessions.open;
                    harvest->sessions.notes += part.sessions.notes;
                    count();
                });
        });
    }
    count();
}

void Remotes::setInFront(const QString &id, std::optional<bool> isInFront)
{
    if (std::exchange(m_inFront[id], isInFront) == isInFront)
        return;
    tellSight();
    emit changed();
}

void Remotes::setInlineWanted(const QSet<QString> &ids)
{
    if (std::exchange(m_inlineWanted, ids) != ids)
        tellSight();
}

void Remotes::tellSight()
{
    for (auto &[name, host] : m_hosts) {
        for (const SessionView &view : host.lostAt || !m_inlineWanted ? QList<SessionView>() : host.views) {
            Json sight{{"command", "sight"}, {"wantsInline", m_inlineWanted->contains(view.id)}};
            writeField(sight, "isInFront", m_inFront.value(view.id));
            if (const QByteArray bytes = toBytes(sight); std::exchange(host.told[view.id], bytes) != bytes)
                ask(view.id, sight);
        }
    }
}

} // namespace wai
