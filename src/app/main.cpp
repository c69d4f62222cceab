// where-am-i: the commands and the headless app. It links no GUI library, because loading them would be most of a
// command's time.

#include "app/startup.h"
#include "cli/commands.h"
#include "platform/heap.h"
#include "platform/paths.h"
#include "platform/process.h"
#include "recap/exchange.h"
#include "text/language.h"

namespace {

using namespace wai;

int showWindows(char **argv)
{
    if (const request::Outcome shown = ask(request::Show{}); shown.code != AppNotRunning)
        return finish(shown);
    const QString program = paths::desktopProgram();
    heap::keepNextSmall();
    const QString error = replaceProcess(program, argv);
    return complain(Failed,
                    Commands::tr("Cannot run %1: %2. “where-am-i --headless” runs without it.").arg(program, error));
}

} // namespace

int main(int argc, char **argv)
{
    exchangeIfAsked(argc, argv);
    heap::keepSmall();
    const QCoreApplication app(argc, argv);
    QCoreApplication::setApplicationName(u"where-am-i"_s);
    installTranslations();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty())
        return showWindows(argv);
    if (arguments == QStringList{u"--headless"_s})
        return runApp({});
    if (arguments == QStringList{u"--version"_s})
        print(u"where-am-i " WHERE_AM_I_VERSION ""_s);
    else if (arguments == QStringList{u"--help"_s} || arguments == QStringList{u"-h"_s})
        print(Commands::usage());
    else
        return Commands::run(arguments);
    return Done;
}
