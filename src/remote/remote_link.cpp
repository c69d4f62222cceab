#include "remote/remote_link.h"

#include "platform/log.h"
#include "platform/process.h"
#include "remote/protocol.h"
#include "text/clip.h"
#include "text/pattern.h"
#include "text/redact.h"

namespace wai {
namespace {

constexpr auto longestSilence = 2 * protocol::beat + 6s;
constexpr auto betweenLooks = 4s;
constexpr std::chrono::seconds longestBackOff = 1min;
/// Trying again soon would not help, and refused logins can get this machine banned.
constexpr std::chrono::seconds afterRefusal = 10min;

ForeignJson failure(const QString &error)
{
    return ForeignJson(std::make_shared<const Json>(Json{{"code", 1}, {"error", error}}));
}

} // namespace

RemoteLink::RemoteLink(Remote remote, Clock &clock) : m_remote(std::move(remote)), m_clock(clock)
{
    open();
}

RemoteLink::~RemoteLink()
{
    close();
    for (QProcess *process : findChildren<QProcess *>())
        process->waitForFinished(1000);
}

void RemoteLink::open()
{
    m_process = new QProcess(this);
    m_heardAt = m_clock.now();
    m_unread.clear();
    m_errors.clear();
    m_unparsed = 0;
    m_window.invalidate();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // With no terminal either, not even the ssh to a jump host can ask anything.
    environment.insert(u"SSH_ASKPASS_REQUIRE"_s, u"never"_s);
    m_process->setProcessEnvironment(environment);
    m_process->setChildProcessModifier(leaveTerminal);
    connect(m_process, &QProcess::readyReadStandardOutput, this, &RemoteLink::readLines);
    connect(m_process, &QProcess::readyReadStandardError, this, [this] {
        const QByteArray more = m_process->readAllStandardError();
        m_errors = (m_errors + more).right(2000);
        if (isFlooding(more.size()))
            lose(State::Broken);
    });
    // Its last lines may still be with the parser.
    connect(m_process, &QProcess::finished, this, [this](int code) {
        inBackground(
            m_parser, m_process, [code] { return code; },
            [this, process = m_process](int last) {
                if (process == m_process)
                    judgeExit(last);
            });
    });
    connect(
        m_process, &QProcess::errorOccurred, this,
        [this, process = QPointer(m_process)](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && process && process == m_process)
                lose(State::Unreachable, m_process->program() + u": "_s + m_process->errorString());
        },
        Qt::QueuedConnection);
    const QStringList words = m_remote.transport();
    m_process->start(words.first(), words.mid(1));
    watchSilence();
}

void RemoteLink::watchSilence()
{
    m_clock.after(betweenLooks, m_process, [this, process = m_process] {
        if (process != m_process)
            return;
        // By the wall clock, which goes on during a suspend.
        if (std::chrono::abs(m_clock.now() - m_heardAt) > longestSilence)
            lose(State::Unreachable, tr("it does not answer"));
        else
            watchSilence();
    });
}

bool RemoteLink::isFlooding(qsizetype bytes)
{
    // In a second: 500 small lines, or a few of the longest.
    constexpr qsizetype costOfLine = 32 << 10;
    constexpr qsizetype allowance = 4 * protocol::longestLine;
    if (!m_window.isValid() || m_window.hasExpired(1000)) {
        m_window.start();
        m_costInWindow = 0;
    }
    return (m_costInWindow += bytes + costOfLine) > allowance;
}

void RemoteLink::readLines()
{
    constexpr int mostUnparsed = 1000;
    const qsizetype known = m_unread.size();
    m_unread += m_process->readAllStandardOutput();
    qsizetype start = 0;
    for (qsizetype end = m_unread.indexOf('\n', known); end >= 0; end = m_unread.indexOf('\n', start)) {
        const QByteArray line = m_unread.sliced(start, end - start);
        start = end + 1;
        if (line.size() > protocol::longestLine || isFlooding(line.size()) || ++m_unparsed > mostUnparsed)
            return lose(State::Broken);
        inBackground(
            m_parser, m_process, [line] { return protocol::parseUntrusted(line); },
            [this, process = m_process](const ForeignJson &message) {
                if (process != m_process)
                    return;
                --m_unparsed;
                take(message);
            });
    }
    if (m_unread.remove(0, start).size() > protocol::longestLine)
        lose(State::Broken);
}

void RemoteLink::take(const ForeignJson &message)
{
    const QString type = message["type"].text();
    // A shell's start-up files can print anything before that.
    if (type == u"hello" && m_state != State::Up)
        return greet(message);
    if (m_state != State::Up || type.isEmpty())
        return;
    m_heardAt = m_clock.now();
    if (type == u"reply")
        answer(message["serial"].integer(), message["reply"]);
    else if (type != u"beat")
        emit received(message);
    if (message.has("hasAgent") && std::exchange(m_hasAgent, message["hasAgent"].flag()) != m_hasAgent)
        emit stateChanged();
}

void RemoteLink::greet(const ForeignJson &hello)
{
    if (hello["oldestVersion"].integer() > protocol::version)
        return lose(State::TooNew);
    if (hello["version"].integer() < protocol::oldestVersion)
        return lose(State::TooOld);
    m_state = State::Up;
    m_hasAgent = hello["hasAgent"].flag();
    m_upSince = m_heardAt = m_clock.now();
    qCDebug(logRemote) << m_remote.name << "is up, with version" << hello["version"].integer();
    emit stateChanged();
}

void RemoteLink::judgeExit(int code)
{
    static const Pattern refused(
        uR"(Permission denied \(|Host key verification failed|Too many authentication failures)"_s);
    static const Pattern missing(uR"(where-am-i.*(?:not found|[Nn]o such file))"_s);
    constexpr int badUsage = 2;
    constexpr int commandNotFound = 127;
    const QString errors = sanitize(QString::fromUtf8(m_errors)).trimmed();
    const QString lastLine = cut(errors.section(u'\n', -1), 200);
    const bool neverCameUp = m_state != State::Up;
    if (neverCameUp && errors.contains(refused))
        lose(State::Refused, lastLine);
    else if (neverCameUp && (errors.contains(missing) || code == commandNotFound))
        lose(State::NotInstalled);
    else if (neverCameUp && code == badUsage && errors.contains(u"where-am-i --help"))
        lose(State::TooOld);
    else
        lose(State::Unreachable, lastLine.isEmpty() ? tr("the link closed") : lastLine);
}

void RemoteLink::close()
{
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    process->disconnect(this);
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    if (process->state() == QProcess::NotRunning)
        return process->deleteLater();
    // With what it has started, such as a proxy command.
    killGroup(process->processId());
    process->kill();
}

void RemoteLink::lose(State why, const QString &detail)
{
    // One that falls over as soon as it is up must back off too.
    if (m_state == State::Up && m_clock.now() - m_upSince > 10s)
        m_backOff = 0s;
    close();
    m_state = why;
    m_detail = detail;
    m_backOff = why == State::Refused ? afterRefusal : std::clamp(2 * m_backOff, 1s, longestBackOff);
    const auto wait = why == State::Unreachable || why == State::Refused ? m_backOff : longestBackOff;
    m_clock.after(wait, this, [this] { open(); });
    qCDebug(logRemote) << m_remote.name << "is down, and is tried again in" << wait.count() << "s";
    emit stateChanged();
    for (const qint64 serial : m_asked.keys())
        answer(serial, failure(tr("%1 is out of reach.").arg(m_remote.name)));
}

void RemoteLink::abandon()
{
    const QSignalBlocker quiet(this);
    lose(State::Unreachable);
}

void RemoteLink::ask(const Json &request, std::chrono::milliseconds patience, const Answer &done)
{
    if (m_state != State::Up || m_process->bytesToWrite() > protocol::longestLine)
        return done(failure(tr("%1 is out of reach.").arg(m_remote.name)));
    const qint64 serial = ++m_serial;
    auto *timer = new QObject(this);
    m_asked.insert(serial, [timer, done](const ForeignJson &reply) {
        timer->deleteLater();
        done(reply);
    });
    m_clock.after(patience, timer, [this, serial] { answer(serial, {}); });
    m_process->write(toBytes({{"serial", serial}, {"request", request}}) + '\n');
}

void RemoteLink::answer(qint64 serial, const ForeignJson &reply)
{
    if (const Answer done = m_asked.take(serial))
        done(reply.has("code") ? reply : failure(tr("%1 does not answer.").arg(m_remote.name)));
}

QString RemoteLink::describe() const
{
    switch (m_state) {
    case State::Connecting:
        return tr("connecting");
    case State::Up:
        return m_hasAgent ? tr("connected")
                          : tr("Reached, but not connected to an agent. Run “where-am-i install” there.");
    case State::Unreachable:
        return tr("Unreachable: %1").arg(m_detail);
    case State::Refused:
        return tr("Login refused: %1 Log in once by hand, with a key in your agent, then add the remote again.")
            .arg(m_detail);
    case State::NotInstalled:
        return tr("Where Am I is not installed there, or not on the PATH. Install where-am-i-server.");
    case State::TooOld:
        return tr("Where Am I there is too old. Upgrade it, and quit the copy that still runs.");
    case State::TooNew:
        return tr("Where Am I there is too new. Upgrade this one.");
    case State::Broken:
        return tr("It sends too much, so the link was closed.");
    }
    return {};
}

} // namespace wai
