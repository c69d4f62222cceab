#include "cli/serve.h"

#include "agents/registry.h"
#include "cli/commands.h"
#include "platform/background.h"
#include "platform/clock.h"
#include "platform/paths.h"

#include <QProcessEnvironment>
#include <QSocketNotifier>
#include <QUuid>

#include <unistd.h>

namespace wai {
namespace {

/// The client of a multiplexer that shows that pane, else the one that was used last.
std::optional<Showing> showingOf(const Panes::Reading &reading)
{
    const QList<Showing> all = reading.showings.value_or(QList<Showing>());
    const auto found =
        std::ranges::find_if(all, [&](const Showing &one) { return one.panes.contains(reading.pane.id); });
    return all.isEmpty() ? std::nullopt : std::optional(found == all.end() ? all.first() : *found);
}

bool isMultiplexed(const Panes::Reading &reading)
{
    return reading.pane.driver && reading.pane.driver->isMultiplexer();
}

void describeTerminal(FarTerminal &terminal, qint64 pid, const Panes::Reading &reading)
{
    if (isMultiplexed(reading)) {
        // The session's own variables are those of the login that started the multiplexer.
        const Showing showing = showingOf(reading).value_or(Showing());
        pid = showing.client.pid;
        terminal.pane = int(showing.panes.value(reading.pane.id));
    }
    terminal.login = pid > 0 ? QString::number(pid) : QString();
    terminal.mark = variableOf(pid, "LC_WHERE_AM_I");
    const Process process = findProcess(pid).value_or(Process());
    const bool isRecent = hadInput(process);
    terminal.hadInput = isRecent && hadInputSinceOpening(process);
    terminal.isNew = isRecent && !terminal.hadInput;
}

} // namespace

int Relay::run()
{
    m_viewer = QUuid::createUuid().toString();
    if (!reachEngine())
        return complain(Failed, tr("The engine does not start. “where-am-i --headless” there says why."));
    m_stream.listen([this](const QByteArray &message) { takeFromEngine(ForeignJson::parse(message)); },
                    [] { QCoreApplication::exit(Failed); });
    connect(&m_panes, &Panes::changed, this, &Relay::sendViews);
    const QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    connect(&input, &QSocketNotifier::activated, this, &Relay::readInput);
    return QCoreApplication::exec();
}

bool Relay::reachEngine()
{
    if (send(m_stream, request::Stream{m_viewer}))
        return true;
    launch({paths::commandProgram(), u"--headless"_s}, u"/"_s, QProcessEnvironment::systemEnvironment().toStringList());
    for (const QDeadlineTimer deadline(10s); !deadline.hasExpired(); QThread::msleep(50)) {
        if (send(m_stream, request::Stream{m_viewer}))
            return true;
    }
    return false;
}

void Relay::write(const Json &message)
{
    const QByteArray line = toBytes(message) + '\n';
    if (std::fwrite(line.constData(), 1, line.size(), stdout) != std::size_t(line.size()) || std::fflush(stdout) != 0)
        QCoreApplication::exit(Done);
}

void Relay::takeFromEngine(const ForeignJson &message)
{
    const QString type = message["type"].text();
    if (!std::exchange(m_hasGreeted, true)) {
        // An engine from before an upgrade refuses the stream. The new line ends whatever the login has printed.
        std::fputc('\n', stdout);
        write({{"type", "hello"},
               {"version", type.isEmpty() ? 0 : protocol::version},
               {"oldestVersion", protocol::oldestVersion},
               {"hasAgent", agents::areSetUp()}});
    }
    if (type.isEmpty()) {
        QCoreApplication::exit(Failed);
    } else if (type == u"views") {
        m_sessions = message["sessions"].items().mid(0, protocol::mostSessions);
        sendViews();
    } else {
        write(type == u"beat" ? Json{{"type", "beat"}, {"hasAgent", agents::areSetUp()}} : message.value());
    }
}

void Relay::sendViews()
{
    QList<std::pair<QString, Json>> views;
    QStringList states;
    Json order = Json::array();
    Json changed = Json::array();
    for (const ForeignJson &session : std::as_const(m_sessions)) {
        const qint64 pid = session["pid"].integer();
        auto terminal = convert<FarTerminal>(session["view"]["farTerminal"].value());
        const Panes::Reading reading = m_panes.read(pid);
        describeTerminal(terminal, pid, reading);
        // A script can switch panes with no input, so it is asked when that matters most.
        const QString state = session["view"]["state"].text() + session["view"]["need"].text();
        if (states.emplace_back(QString::number(pid) + state); !m_states.contains(states.last()))
            m_panes.askSoon(reading.host);
        auto &[id, view] = views.emplace_back(session["view"]["id"].text(), session["view"].value());
        view["farTerminal"] = terminal;
        order.push_back(id);
        if (!m_sent || !m_sent->contains(views.last()))
            changed.push_back(view);
    }
    m_states = states;
    m_panes.sweep();
    const bool isWhole = !m_sent;
    if (std::exchange(m_sent, views) != views)
        write({{"type", "sessions"},
               {"now", Clock().now()},
               {"isWhole", isWhole},
               {"order", order},
               {"changed", changed}});
}

void Relay::readInput()
{
    std::array<char, 1 << 16> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count <= 0 || m_input.size() > qsizetype(wire::largestBody))
        return QCoreApplication::exit(count <= 0 ? Done : Failed);
    QByteArrayList lines = m_input.append(buffer.data(), count).split('\n');
    m_input = lines.takeLast();
    for (const QByteArray &line : std::as_const(lines)) {
        if (const ForeignJson message = ForeignJson::parse(line); message["request"].isObject())
            takeRequest(message["serial"].integer(), message["request"]);
    }
}

void Relay::takeRequest(qint64 serial, const ForeignJson &request)
{
    const auto reply = [serial](const Json &json) { write({{"type", "reply"}, {"serial", serial}, {"reply", json}}); };
    const QString command = request["command"].text();
    const QString id = request["session"].text();
    if (command == u"select")
        return select(serial, id);
    // Each but `stories` is about one session of this machine's own.
    const QStringList allowed{u"recap"_s, u"goal"_s, u"note"_s, u"act"_s, u"sight"_s, u"forget"_s};
    if (command != u"stories" && (!allowed.contains(command) || id.isEmpty() || !hostOf(id).isEmpty()))
        return reply(request::Outcome{BadUsage, tr("The remote does not take this request.")});
    if (command == u"sight")
        m_panes.askSoon(paneOf(id).host);
    Json stamped = request.value();
    stamped["viewer"] = m_viewer;
    stamped["isFromAfar"] = true;
    auto *client = new Client(this);
    if (!client->send(toBytes(stamped), {})) {
        client->deleteLater();
        return reply(appNotRunning());
    }
    client->listen(
        [reply, client](const QByteArray &answer) {
            reply(ForeignJson::parse(answer).value());
            client->deleteLater();
        },
        [] {});
}

Panes::Reading Relay::paneOf(const QString &id)
{
    const auto found =
        std::ranges::find(m_sessions, id, [](const ForeignJson &one) { return one["view"]["id"].text(); });
    return found == m_sessions.end() ? Panes::Reading() : m_panes.read((*found)["pid"].integer());
}

void Relay::select(qint64 serial, const QString &id)
{
    const auto done = [serial] { write({{"type", "reply"}, {"serial", serial}, {"reply", request::Outcome()}}); };
    const Panes::Reading reading = paneOf(id);
    if (!isMultiplexed(reading))
        return done();
    const auto choose = [pane = reading.pane, client = showingOf(reading).value_or(Showing()).client] {
        pane.driver->select({pane.id, client});
        return true;
    };
    inBackground(this, choose, [this, host = reading.host, done](bool) { m_panes.ask({host}, done); });
}

} // namespace wai
