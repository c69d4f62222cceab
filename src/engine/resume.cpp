#include "engine/resume.h"

#include "agents/registry.h"
#include "platform/process.h"
#include "platform/qt_settings.h"
#include "platform/terminal_programs.h"
#include "remote/remote_list.h"

#include <QCoreApplication>
#include <QDir>

namespace wai {
namespace {

struct Resume {
    Q_DECLARE_TR_FUNCTIONS(Resume)
};

/// The user's own start-up files set the PATH and the keys. A shell stays afterwards, so that an error can be read.
QStringList inShell(const QString &command)
{
    const QString shell = qEnvironmentVariable("SHELL");
    const bool readsIt =
        QStringList{u"bash"_s, u"dash"_s, u"fish"_s, u"ksh"_s, u"zsh"_s}.contains(shell.section(u'/', -1));
    return {readsIt ? shell : u"/bin/sh"_s, u"-i"_s, u"-c"_s,
            command + (shell.isEmpty() ? u"; exec /bin/sh"_s : u"; exec \"$SHELL\""_s)};
}

QStringList environmentFor(const Session &session, const QString &program)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const Adapter *adapter : agents::all())
        adapter->clean(environment, session);
    for (const auto &[name, value] : qtSettings)
        environment.remove(QLatin1String(name));
    // The first is the app's choice for its own windows too. The others would place the session in the caller's.
    for (const char *name :
         {"QT_QPA_PLATFORM", "WINDOWID", "TERM_PROGRAM", "STY", "ZELLIJ", "ZELLIJ_PANE_ID", "TMUX_PANE"})
        environment.remove(QLatin1String(name));
    if (program.section(u'/', -1) != u"tmux")
        environment.remove(u"TMUX"_s);
    return environment.toStringList();
}

} // namespace

Resumption resumeInTerminal(const PastSession &past, const QString &terminal)
{
    const Session &session = past.session;
    if (!session.ended)
        return {Resume::tr("That session is still open. “where-am-i jump” goes to it.")};
    if (past.resume.isEmpty())
        return {Resume::tr("This release does not know its agent, %1.").arg(session.agent.name)};
    const QString host = hostOf(session.id);
    if (!host.isEmpty() && remote_list::named(host).inTerminal({}).isEmpty())
        return {Resume::tr("It is not known how to open a terminal on %1. Run the command there.").arg(host),
                past.resume};
    const QString folder = host.isEmpty() ? session.cwd : QDir::homePath();
    if (!QFileInfo(folder).isDir())
        return {Resume::tr("Its folder, %1, is not there.").arg(past.view.cwd), past.resume};
    const auto open = [&](const QStringList &opener) {
        return launch(opener + inShell(past.resume), folder, environmentFor(session, opener.first()));
    };
    if (const QStringList chosen = terminal_programs::opener(terminal); !chosen.isEmpty()) {
        const QString error = open(chosen);
        return error.isEmpty()
                   ? Resumption()
                   : Resumption{Resume::tr("The terminal “%1” does not start: %2.").arg(terminal, error), past.resume};
    }
    for (const QStringList &opener : terminal_programs::defaults(session.terminal)) {
        if (open(opener).isEmpty())
            return {};
    }
    return {Resume::tr("No terminal could be opened. The setting “terminal” can name one."), past.resume};
}

} // namespace wai
