#include "terminals/panes.h"

#include "platform/background.h"
#include "platform/log.h"

namespace wai {

Panes::Panes()
{
    connect(&m_input, &InputWatch::touched, this, &Panes::noteInput);
}

Panes::Reading Panes::read(qint64 pid)
{
    if (!m_occupants.contains(pid)) {
        const std::optional<TerminalDevice> tty = terminalDeviceOf(ancestry(pid));
        m_occupants.insert(pid, tty ? Occupant{tty->provider.pid, paneAt(*tty), tty->occupants.last().device()}
                                    : Occupant());
        if (const Occupant &added = m_occupants[pid]; added.pane.driver) {
            m_hosts.try_emplace(added.host, Host{added.pane.driver});
            askSoon(added.host);
        }
    }
    Occupant &occupant = m_occupants[pid];
    occupant.isInUse = true;
    if (!occupant.pane.driver)
        return {};
    return {occupant.host, occupant.pane, m_hosts[occupant.host].showings};
}

void Panes::sweep()
{
    m_occupants.removeIf([](const auto &occupant) { return !std::exchange(occupant.value().isInUse, false); });
    std::erase_if(m_hosts, [this](const auto &host) {
        return std::none_of(m_occupants.cbegin(), m_occupants.cend(),
                            [&](const Occupant &occupant) { return occupant.host == host.first; });
    });
    watch();
}

void Panes::watch()
{
    QSet<QString> paths;
    for (auto &[pid, host] : m_hosts) {
        if (!host.driver->isMultiplexer()) {
            host.devices.clear();
            for (const Occupant &occupant : std::as_const(m_occupants))
                host.devices.insert(occupant.host == pid ? occupant.device : QString());
        }
        paths += host.devices;
        paths += host.driver->doorbell();
    }
    paths.remove(QString());
    m_input.setPaths(paths);
}

void Panes::noteInput(const QString &path)
{
    for (auto &[pid, host] : m_hosts)
        host.isStale = host.isStale || host.devices.contains(path) || host.driver->doorbell() == path;
    m_pause.after(250ms);
    m_deadline.within(2s);
}

void Panes::askSoon(qint64 host)
{
    if (const auto found = m_hosts.find(host); found != m_hosts.end()) {
        found->second.isStale = true;
        m_deadline.within(0ms);
    }
}

void Panes::askTheStale()
{
    m_deadline.cancel();
    for (auto &[pid, host] : m_hosts) {
        // One that hangs is not asked again meanwhile.
        if (host.questionsOut == 0 && host.isStale)
            ask({pid}, [] {});
    }
}

void Panes::ask(QList<qint64> hosts, const std::function<void()> &done)
{
    hosts.removeIf([this](qint64 pid) { return !m_hosts.contains(pid); });
    if (hosts.isEmpty())
        return done();
    const qint64 pid = hosts.takeFirst();
    Host &host = m_hosts[pid];
    ++host.questionsOut;
    host.isStale = false;
    qCDebug(logTerminals) << "asks process" << pid << "what it shows";
    inBackground(
        this, [driver = host.driver] { return driver->ask(); },
        [this, pid, serial = ++m_serial, hosts, done](const std::optional<QList<Showing>> &showings) {
            take(pid, serial, showings);
            ask(hosts, done);
        });
}

void Panes::take(qint64 pid, quint64 serial, const std::optional<QList<Showing>> &showings)
{
    if (!m_hosts.contains(pid))
        return;
    Host &host = m_hosts[pid];
    host.questionsOut = std::max(0, host.questionsOut - 1);
    if (host.isStale)
        m_deadline.within(250ms);
    // No answer is not the same as no panes.
    if (!showings || serial < host.answered)
        return;
    host.answered = serial;
    if (host.driver->isMultiplexer() && !showings->isEmpty()) {
        host.devices.clear();
        for (const Showing &showing : *showings)
            host.devices.insert(showing.client.device());
    }
    if (std::exchange(host.showings, showings) != showings)
        emit changed();
}

} // namespace wai
