#include "platform/process.h"

#include "text/literals.h"
#include "text/pattern.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSocketNotifier>
#include <QTimer>

#include <csignal>
#include <filesystem>
#include <future>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wai {
namespace {

/// The kernel notes a terminal's input only this often.
constexpr int secondsBetweenNotes = 8;
constexpr int recentSeconds = secondsBetweenNotes + 4;

bool hadInputWithin(const Process &process, qint64 seconds)
{
    const QDateTime noted = process.tty == 0 ? QDateTime() : QFileInfo(process.device()).lastRead();
    return noted.isValid() && noted.secsTo(QDateTime::currentDateTimeUtc()) < seconds;
}

/// Readable from the first signal to quit on.
int quitSignals()
{
    static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return descriptor;
}

} // namespace

QString Process::device() const
{
    constexpr unsigned pseudoTerminals = 136;
    return major(tty) == pseudoTerminals ? u"/dev/pts/%1"_s.arg(minor(tty)) : QString();
}

QByteArray procFile(qint64 pid, const QString &name)
{
    QFile file(u"/proc/%1/%2"_s.arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<Process> findProcess(qint64 pid)
{
    // The name, in brackets, can itself hold spaces and brackets.
    const QByteArray stat = procFile(pid, u"stat"_s);
    const qsizetype nameStart = stat.indexOf('(') + 1;
    const qsizetype nameEnd = stat.lastIndexOf(')');
    const QByteArrayList fields = stat.mid(nameEnd + 2).split(' ');
    if (fields.size() < 20 || fields[0] == "Z")
        return std::nullopt;
    return Process{.pid = pid,
                   .parent = fields[1].toLongLong(),
                   .name = QString::fromUtf8(stat.mid(nameStart, nameEnd - nameStart)),
                   .tty = fields[4].toLongLong(),
                   .startTime = fields[19].toULongLong(),
                   .isStopped = fields[0] == "T"};
}

bool isRunning(qint64 pid, quint64 startTime)
{
    const std::optional<Process> process = findProcess(pid);
    return process && process->startTime == startTime;
}

QList<Process> ancestry(qint64 pid)
{
    QList<Process> chain;
    for (auto process = findProcess(pid); process && chain.size() < 64; process = findProcess(process->parent))
        chain.append(*process);
    chain.squeeze();
    return chain;
}

bool readsTerminal(const Process &process)
{
    return process.tty != 0 && QFile::symLinkTarget(u"/proc/%1/fd/0"_s.arg(process.pid)) == process.device();
}

bool hadInput(const Process &process, std::chrono::seconds ago)
{
    return hadInputWithin(process, recentSeconds + ago.count());
}

bool mayHavePassedOnInput(const Process &process)
{
    return hadInputWithin(process, recentSeconds + secondsBetweenNotes);
}

bool hadInputSinceOpening(const Process &process)
{
    const QFileInfo device(process.device());
    return device.lastRead().toSecsSinceEpoch() > device.metadataChangeTime().toSecsSinceEpoch();
}

std::chrono::seconds ageOf(const Process &process)
{
    timespec sinceBoot{};
    clock_gettime(CLOCK_BOOTTIME, &sinceBoot);
    return std::chrono::seconds(sinceBoot.tv_sec - qint64(process.startTime) / sysconf(_SC_CLK_TCK));
}

QString variableOf(qint64 pid, const QByteArray &name)
{
    for (const QByteArray &entry : procFile(pid, u"environ"_s).split('\0')) {
        if (entry.startsWith(name + '='))
            return QString::fromUtf8(entry.mid(name.size() + 1));
    }
    return {};
}

QStringList argumentsOf(qint64 pid)
{
    return QString::fromUtf8(procFile(pid, u"cmdline"_s)).split(QChar::Null, Qt::SkipEmptyParts);
}

QString programOf(qint64 pid)
{
    return QFileInfo(u"/proc/%1/exe"_s.arg(pid)).canonicalFilePath();
}

QString folderOf(qint64 pid)
{
    return QFile::symLinkTarget(u"/proc/%1/cwd"_s.arg(pid));
}

QStringList filesOf(qint64 pid)
{
    QStringList files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc/" + std::to_string(pid) + "/fd", error), end; entry != end;
         entry.increment(error))
        files.append(QFile::decodeName(std::filesystem::read_symlink(*entry, error).c_str()));
    return files;
}

qint64 anyProcess(const std::function<bool(qint64)> &fits)
{
    for (const QString &name : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs, QDir::Unsorted)) {
        if (fits(name.toLongLong()))
            return name.toLongLong();
    }
    return 0;
}

qint64 translatePid(quint64 pidNamespace, qint64 innerPid)
{
    static const Pattern innermost(uR"(^NSpid:.*\t(\d+)$)"_s, Pattern::MultilineOption);
    return anyProcess([&](qint64 pid) {
        struct stat space {};
        return stat(qPrintable(u"/proc/%1/ns/pid"_s.arg(pid)), &space) == 0 && space.st_ino == pidNamespace &&
               innermost.match(QString::fromUtf8(procFile(pid, u"status"_s))).captured(1).toLongLong() == innerPid;
    });
}

QString rootOf(qint64 pid)
{
    return u"/proc/%1/root"_s.arg(pid);
}

ExitWatch::ExitWatch(qint64 pid, std::function<void()> exited, QObject *parent)
    : QSocketNotifier(Read, parent), m_exited(std::move(exited))
{
    setSocket(syscall(SYS_pidfd_open, pid_t(pid), 0));
    setEnabled(isValid());
    if (isValid())
        return;
    // The process is already gone, or this kernel or sandbox has no pidfd.
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, timer, pid] {
        timer->setInterval(2s);
        if (!findProcess(pid)) {
            timer->stop();
            std::invoke(std::exchange(m_exited, {}));
        }
    });
    timer->start(0);
}

ExitWatch::~ExitWatch()
{
    setEnabled(false);
    if (isValid())
        close(int(socket()));
}

bool ExitWatch::event(QEvent *event)
{
    if (event->type() != QEvent::SockAct || !m_exited)
        return QSocketNotifier::event(event);
    setEnabled(false);
    std::invoke(std::exchange(m_exited, {}));
    return true;
}

QString launch(const QStringList &command, const QString &folder, const QStringList &environment)
{
    constexpr auto timeToFail = 700ms;
    QByteArrayList bytes;
    const auto pointers = [&bytes](const QStringList &words) {
        std::vector<char *> all;
        for (const QString &word : words)
            all.push_back(bytes.emplace_back(QFile::encodeName(word)).data());
        all.push_back(nullptr);
        return all;
    };
    // QProcess tells nothing of how a detached program ends.
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addchdir_np(&files, QFile::encodeName(folder).constData());
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&files, descriptor, "/dev/null", O_RDWR, 0);
    sigset_t every;
    sigfillset(&every);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &every);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    const std::vector<char *> arguments = pointers(command);
    pid_t pid = 0;
    const int error =
        posix_spawnp(&pid, arguments.front(), &files, &attributes, arguments.data(), pointers(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0)
        return qt_error_string(error);

    std::packaged_task<int()> reap([pid] {
        int status = 0;
        waitpid(pid, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    });
    std::future<int> end = reap.get_future();
    std::thread(std::move(reap)).detach();
    const int code = end.wait_for(timeToFail) == std::future_status::ready ? end.get() : 0;
    return code == 0 ? QString() : QCoreApplication::translate("Process", "it ended with status %1").arg(code);
}

void leaveTerminal()
{
    setsid();
}

void killGroup(qint64 leader)
{
    if (leader > 0)
        kill(-pid_t(leader), SIGKILL);
}

QString replaceProcess(const QString &program, char **argv)
{
    execv(QFile::encodeName(program).constData(), argv);
    return qt_error_string();
}

void endWithin(std::chrono::seconds patience, int code)
{
    std::thread([patience, code] {
        std::this_thread::sleep_for(patience);
        std::_Exit(code);
    }).detach();
}

void setProcessName(const char *name)
{
    prctl(PR_SET_NAME, name);
}

void onQuitSignal(QObject *owner, const std::function<void()> &quit)
{
    auto *notifier = new QSocketNotifier(quitSignals(), QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [notifier, quit] {
        notifier->setEnabled(false);
        quit();
    });
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        // Under nohup, SIGHUP stays ignored.
        if (std::signal(signal, [](int) { eventfd_write(quitSignals(), 1); }) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);
    }
}

bool hadQuitSignal()
{
    pollfd signalled{quitSignals(), POLLIN, 0};
    return poll(&signalled, 1, 0) > 0;
}

} // namespace wai
