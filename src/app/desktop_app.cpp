#include "app/desktop_app.h"

#include "platform/gnome_extension.h"
#include "platform/log.h"
#include "ui/doctor_window.h"
#include "ui/preferences.h"
#include "ui/widget_look.h"

#include <QGuiApplication>

namespace wai {

DesktopApp::DesktopApp(Engine &engine, Autostart autostart)
    : m_engine(engine), m_windows(WindowTracker::detect()), m_terminals(*m_windows), m_jumper(m_terminals, *m_windows),
      m_discretion(engine.pause, m_desktop, *m_windows), m_launchAtLogin(std::move(autostart)), m_items(m_theme),
      m_appMenu(engine.settings, engine.pause, m_launchAtLogin),
      m_bands(engine.roster, m_terminals, engine.inlineBands, m_discretion, engine.settings, engine.appState, m_theme,
              [this] { return newBand(); }),
      m_tray(engine.roster, engine.pause, m_appMenu),
      m_alerts(engine.roster, engine.settings, engine.pause, engine.clock),
      m_notifications(m_alerts, m_terminals, m_discretion, engine.settings), m_resumer(engine.past, engine.settings),
      m_listModel(engine.roster, engine.past, engine.actions, m_resumer, engine.settings,
                  [this](const QString &id) { return m_terminals.canJump(id); }),
      m_historyModel(engine.past, engine.roster, m_resumer, engine.pause, engine.settings, engine.clock),
      m_mainModel(m_listModel, m_historyModel)
{
    QGuiApplication::setWindowIcon(stateIcon(Standing::Working));
    followTheme();
    followSessions();
    followTray();
    connectMenus();
    inBackground(this, &GnomeExtension::refresh, [](const QString &error) {
        if (!error.isEmpty())
            qCWarning(logStore).noquote() << error;
    });
}

void DesktopApp::followTheme()
{
    const auto choose = [this] {
        const Settings &settings = m_engine.settings;
        const QString theme = settings.text(option::theme);
        m_theme.choose({.dark = theme == u"auto" ? !m_desktop.prefersLight() : theme == u"dark",
                        .fontFamily = QGuiApplication::font().family(),
                        .fontSize = settings.number(option::fontSize),
                        .opacityPercent = settings.number(option::opacity),
                        .composited = m_windows->scene().composited});
    };
    choose();
    dressWidgets(m_theme);
    connect(&m_engine.settings, &Settings::changed, this, choose);
    connect(&m_desktop, &DesktopSignals::changed, this, choose);
    connect(m_windows.get(), &WindowTracker::changed, this, choose);
}

void DesktopApp::followSessions()
{
    connect(&m_engine.remotes, &Remotes::statesChanged, this, [this] {
        QStringList programs;
        for (const RemoteLink *link : m_engine.remotes.links())
            programs.append(link->remote().transport().first().section(u'/', -1));
        m_terminals.setTransports(programs);
    });
    m_engine.listeners.lendWindows([terminals = QPointer(&m_terminals)](qint64 pid) {
        QList<WindowTitle> titles;
        for (const Window *window : terminals ? terminals->windowsAround(pid) : QList<const Window *>())
            titles.append({window->id, window->title});
        return titles;
    });
    const auto locate = [this] { m_terminals.setSessions(m_engine.roster.views()); };
    locate();
    connect(&m_engine.roster, &Roster::membersChanged, this, locate);
    connect(&m_bands, &Bands::stripsChanged, m_windows.get(), &WindowTracker::reserve);
    m_locate.followPaced(m_engine.roster, &Roster::changed);
    connect(&m_engine.roster, &Roster::prompted, &m_terminals, &Terminals::notePrompt);
    const auto tellWhatIsInFront = [this] {
        for (const QString &id : m_terminals.places().keys())
            m_engine.actions.setInFront(id, m_discretion.isLocked() ? false : m_terminals.isInFront(id));
    };
    tellWhatIsInFront();
    connect(&m_terminals, &Terminals::changed, this, tellWhatIsInFront);
    connect(&m_discretion, &Discretion::changed, this, tellWhatIsInFront);
}

bool DesktopApp::hasTray() const
{
    return m_desktop.hasTray() || m_windows->scene().hasTray;
}

void DesktopApp::followTray()
{
    const auto offer = [this] {
        if (hasTray())
            m_tray.show();
    };
    offer();
    m_tray.lendTo(*m_windows);
    connect(&m_desktop, &DesktopSignals::changed, this, offer);
    connect(m_windows.get(), &WindowTracker::changed, this, offer);
}

void DesktopApp::connectMenus()
{
    connect(&m_notifications, &Notifications::jumpRequested, this, &DesktopApp::jump);
    connect(&m_listModel, &SessionListModel::jumpRequested, this, &DesktopApp::jump);
    connect(&m_historyModel, &HistoryModel::jumpRequested, this, [this](const QString &id) {
        jumpThen(id, [this](bool worked, const QString &) {
            if (worked)
                m_listModel.close();
        });
    });
    connect(&m_engine.actions, &SessionActions::failed, &m_notifications, &Notifications::tell);
    connect(&m_resumer, &Resumer::opened, &m_listModel, &SessionListModel::close);
    connect(&m_tray, &Tray::jumpRequested, this, &DesktopApp::jump);
    connect(&m_tray, &Tray::clicked, this, &DesktopApp::showList);
    connect(&m_listModel, &SessionListModel::menuRequested, this,
            [this](const QString &id, QPoint point) { openMenu(id, false, point); });
    connect(&m_appMenu, &AppMenu::listRequested, this, &DesktopApp::showList);
    connect(&m_appMenu, &AppMenu::historyRequested, this, [this] { showPage(MainWindow::Page::History); });
    connect(&m_appMenu, &AppMenu::preferencesRequested, this, &DesktopApp::showPreferences);
    connect(&m_appMenu, &AppMenu::welcomeRequested, this, [this] { showWelcome(true); });
    connect(&m_appMenu, &AppMenu::doctorRequested, this, [this] {
        delete m_doctor;
        bringUp(m_doctor = new DoctorWindow(m_theme));
    });
    connect(&m_appMenu, &AppMenu::recapRequested, this, [this] {
        if (!m_bands.openRecap())
            showList();
    });
}

void DesktopApp::openMenu(const QString &id, bool canCollapse, QPoint point)
{
    // The first widget costs half a megabyte.
    if (!m_bandMenu) {
        m_bandMenu = std::make_unique<BandMenu>(m_appMenu, m_engine.roster, m_engine.actions, m_engine.appState);
        connect(m_bandMenu.get(), &BandMenu::collapseChanged, &m_bands, &Bands::refreshSoon);
    }
    m_bandMenu->openFor(id, canCollapse, point);
}

std::unique_ptr<Band> DesktopApp::newBand()
{
    auto band = std::make_unique<Band>(m_items, m_engine.roster, m_engine.actions, m_engine.appState);
    connect(band.get(), &Band::listRequested, this, &DesktopApp::showList);
    connect(band.get(), &Band::jumpRequested, this, &DesktopApp::jump);
    connect(band.get(), &Band::menuRequested, this, &DesktopApp::openMenu);
    return band;
}

DesktopApp::~DesktopApp()
{
    // They use the QML engine and the theme, which go with this object.
    delete m_doctor;
    delete m_preferences;
    delete m_welcome;
}

void DesktopApp::greet(bool isConnected)
{
    const Notes &notes = m_engine.appState.notes();
    const bool offersExtension = GnomeExtension::isNeeded() && !notes.extensionOffered && !GnomeExtension::exists();
    if ((isConnected || notes.welcomed) && !offersExtension)
        return;
    m_engine.appState.set(&Notes::welcomed, true);
    showWelcome(false);
    if (offersExtension)
        return m_engine.appState.set(&Notes::extensionOffered, true);
    // With its last tick it would only be in the session's way.
    connect(m_welcome, &Welcome::firstEventSeen, m_welcome, [welcome = m_welcome.get()] {
        QTimer::singleShot(3s, welcome, [welcome] {
            if (!welcome->isActiveWindow())
                welcome->close();
        });
    });
}

void DesktopApp::bringUp(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    m_windows->activateOwn(dialog->winId(), dialog->windowTitle());
}

void DesktopApp::showWelcome(bool takeFocus)
{
    if (!m_welcome)
        m_welcome = new Welcome(m_engine.settings, m_launchAtLogin, m_engine.sessions, *m_windows, m_theme);
    m_welcome->setAttribute(Qt::WA_DeleteOnClose);
    m_welcome->setAttribute(Qt::WA_ShowWithoutActivating, !takeFocus);
    if (takeFocus)
        bringUp(m_welcome);
    else
        m_welcome->show();
}

void DesktopApp::showPreferences()
{
    if (!m_preferences)
        m_preferences =
            new Preferences(m_engine.settings, m_launchAtLogin, m_engine.savedKey, m_engine.api, m_engine.models,
                            m_engine.actions, m_engine.remotes, m_items, !m_windows->name().isEmpty());
    bringUp(m_preferences);
}

void DesktopApp::jumpThen(const QString &id, const Jumper::Done &done)
{
    const auto finish = [this, done](bool worked, const QString &message) {
        // Also for the command, which shows no error when a key runs it.
        if (!worked)
            m_notifications.tell(message);
        done(worked, message);
    };
    if (hostOf(id).isEmpty())
        return m_jumper.jump(id, finish);
    // Its pane there comes first, then its tab and window here.
    m_engine.remotes.ask(id, {{"command", "select"}},
                         [this, id, finish](const ForeignJson &) { m_jumper.jump(id, finish); });
}

void DesktopApp::showPage(MainWindow::Page page)
{
    if (!m_mainWindow) {
        m_mainWindow = std::make_unique<MainWindow>(m_items, m_mainModel, *m_windows);
        connect(&m_engine.pause, &Pause::changed, m_mainWindow.get(), &QWindow::hide);
    }
    m_mainWindow->open(page);
}

WindowActions DesktopApp::actions()
{
    return {.showList = [this] { showList(); },
            .reachOf =
                [this](const QString &id) {
                    using enum JumpRound::Reach;
                    const bool hasKeyboard =
                        m_terminals.isInFront(id) == true && m_terminals.places().value(id).sight() != Sight::Beside;
                    return hasKeyboard ? HasKeyboard : m_terminals.canJump(id) ? Elsewhere : Unknown;
                },
            .jump = [this](const QString &id, const Jumper::Done &done) { jumpThen(id, done); },
            .describe =
                [this] {
                    return request::DesktopFacts{.tray = hasTray() || m_windows->scene().hasTopBar,
                                                 .compositor = m_windows->scene().composited,
                                                 .docking = m_windows->scene().isListed ? m_windows->name() : QString(),
                                                 .overlay = canOverlay(),
                                                 .trouble = m_windows->trouble(),
                                                 .needsExtension = GnomeExtension::isNeeded()};
                }};
}

} // namespace wai
