// where-am-i-desktop: the app with its windows. `where-am-i` turns into it when it is started without arguments.

#include "agents/registry.h"
#include "app/comeback.h"
#include "app/desktop_app.h"
#include "app/startup.h"
#include "cli/commands.h"
#include "platform/heap.h"
#include "platform/paths.h"
#include "platform/qt_settings.h"
#include "recap/exchange.h"
#include "text/language.h"

#include <QApplication>
#include <QQuickWindow>

namespace {

using namespace wai;

/// False when there is no display to use.
bool choosePlatform()
{
    // The software renderer idles without wake-ups, in a third of OpenGL's memory.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    for (const auto &[name, value] : qtSettings)
        qputenv(name, value);
    // Many Wayland set-ups name their platform for all programs, which is no wish to go without the band.
    if (const QByteArray chosen = qgetenv("QT_QPA_PLATFORM"); !chosen.isEmpty() && !chosen.startsWith("wayland"))
        return true;
    // Also under Wayland, where only an XWayland window can place itself and refuse the focus.
    const bool x11 = WindowTracker::hasX11();
    qputenv("QT_QPA_PLATFORM", x11 ? "xcb" : "wayland");
    return x11 || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

WindowActions openWindows(Engine &engine, QObject &owner)
{
    auto *app = new DesktopApp(engine, Commands::autostartEntry());
    app->setParent(&owner);
    app->greet(agents::areSetUp());
    return app->actions();
}

} // namespace

int main(int argc, char **argv)
{
    exchangeIfAsked(argc, argv);
    heap::keepSmall();
    // Scripts look for the running app under the name that they started.
    setProcessName("where-am-i");
    QCoreApplication::setApplicationName(u"where-am-i"_s);
    if (argc > 1 || !comeback::waitForDisplay(&WindowTracker::hasX11) || !choosePlatform()) {
        const QCoreApplication app(argc, argv);
        installTranslations();
        if (argc > 1)
            return complain(BadUsage, Commands::tr("See “where-am-i --help”."));
        return complain(Failed, Commands::tr("There is no display. “where-am-i --headless” runs without one."));
    }
    // The one style that takes all its colours from the palette. Set later, it would replace one that Qt had made.
    std::string style = "-style=fusion";
    std::array<char *, 3> arguments{argv[0], style.data(), nullptr};
    int count = 2;
    const QApplication app(count, arguments.data());
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setDesktopFileName(u"where-am-i"_s);
    installTranslations();
    if (QApplication::platformName() == u"xcb")
        comeback::arm(qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? QString() : paths::desktopProgram());
    QObject::connect(&app, &QApplication::aboutToQuit, &comeback::disarm);
    const int code = runApp(openWindows);
    comeback::disarm();
    return code;
}
