#include "app/comeback.h"

#include "platform/heap.h"
#include "platform/process.h"
#include "text/literals.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

namespace wai::comeback {
namespace {

constexpr const char *variable = "WHERE_AM_I_COMEBACK";
constexpr auto patience = 20s;

/// `exit` destroys a thread's own objects first. An `atexit` handler would come after the statics, and the threads
/// that still use those would crash the app.
struct LastAct {
    bool isArmed = false;
    QString program;

    ~LastAct()
    {
        if (!isArmed)
            return;
        if (!program.isEmpty() && !hadQuitSignal()) {
            qputenv(variable, "1");
            heap::keepNextSmall();
            QByteArray name = QFile::encodeName(program);
            std::array<char *, 2> arguments{name.data(), nullptr};
            replaceProcess(program, arguments.data());
        }
        std::_Exit(EXIT_FAILURE);
    }
};

LastAct &lastAct()
{
    thread_local LastAct act;
    return act;
}

} // namespace

bool waitForDisplay(const std::function<bool()> &hasDisplay)
{
    if (!qEnvironmentVariableIsSet(variable))
        return true;
    qunsetenv(variable);
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();) {
        // Also keeps a display that fails at once from making a busy loop of this.
        QThread::msleep(500);
        if (hasDisplay())
            return true;
    }
    return false;
}

void arm(const QString &program)
{
    lastAct().isArmed = true;
    lastAct().program = program;
}

void disarm()
{
    lastAct().isArmed = false;
}

} // namespace wai::comeback
