#pragma once

#include <QSocketNotifier>

#include <chrono>
#include <functional>
#include <optional>

namespace wai {

struct Process {
    qint64 pid = 0;
    qint64 parent = 0;
    QString name;
    /// The controlling terminal's device number; zero for none.
    qint64 tty = 0;
    quint64 startTime = 0;
    bool isStopped = false;

    /// The path of its pseudo-terminal; empty for none.
    QString device() const;
};

/// What the kernel tells of it under that name; empty when that cannot be read.
QByteArray procFile(qint64 pid, const QString &name);
/// Nothing for a process that has ended, a zombie included.
std::optional<Process> findProcess(qint64 pid);
/// False also when a later process has that pid.
bool isRunning(qint64 pid, quint64 startTime);
/// The process, then its parent, and so on.
QList<Process> ancestry(qint64 pid);
/// Its standard input is its terminal.
bool readsTerminal(const Process &process);
/// Its terminal has had input in the last few seconds, or since a few seconds before a time that long `ago`.
bool hadInput(const Process &process, std::chrono::seconds ago = {});
/// The same with a margin: true whenever `hadInput` is for a terminal, on any machine, that this one types into.
bool mayHavePassedOnInput(const Process &process);
/// False while all that the kernel has noted as input is the opening of its terminal.
bool hadInputSinceOpening(const Process &process);
std::chrono::seconds ageOf(const Process &process);
QString variableOf(qint64 pid, const QByteArray &name);
QStringList argumentsOf(qint64 pid);
/// The file that it runs; empty when that is gone or cannot be seen.
QString programOf(qint64 pid);
/// Where it works.
QString folderOf(qint64 pid);
/// What its descriptors lead to: paths, and names such as `socket:[123]`.
QStringList filesOf(qint64 pid);
/// The pid of a process that `fits`; zero when there is none.
qint64 anyProcess(const std::function<bool(qint64 pid)> &fits);
/// The pid here of the process that has `innerPid` in that pid namespace; zero when it cannot be seen.
qint64 translatePid(quint64 pidNamespace, qint64 innerPid);
/// Goes before a path to reach the file that this process knows by it.
QString rootOf(qint64 pid);

/// Calls `exited` once when a process ends, without polling. That call may delete the watch.
class ExitWatch : public QSocketNotifier {
public:
    ExitWatch(qint64 pid, std::function<void()> exited, QObject *parent = nullptr);
    ~ExitWatch() override;

private:
    bool event(QEvent *event) override;

    std::function<void()> m_exited;
};

/// Starts a program that outlives this one, and gives it a moment to fail. Returns why it did, or nothing.
QString launch(const QStringList &command, const QString &folder, const QStringList &environment);

/// For a child before its `exec`: it leads a process group of its own, with no terminal.
void leaveTerminal();
void killGroup(qint64 leader);

/// Turns this process into `program`, with the same pid. Returns only when that fails, with the reason.
QString replaceProcess(const QString &program, char **argv);
/// Ends this process with `code` if it is still there after `patience`.
void endWithin(std::chrono::seconds patience, int code);
/// The name that `ps` and `pgrep` see.
void setProcessName(const char *name);

/// Calls `quit` from the event loop on SIGTERM, SIGINT or SIGHUP.
void onQuitSignal(QObject *owner, const std::function<void()> &quit);
/// One of those has come, whether or not the event loop has seen it.
bool hadQuitSignal();

} // namespace wai
