#pragma once

#include "engine/request_handler.h"
#include "terminals/jumper.h"
#include "ui/app_menu.h"
#include "ui/band_menu.h"
#include "ui/bands.h"
#include "ui/main_window.h"
#include "ui/notifications.h"
#include "ui/tray.h"
#include "ui/welcome.h"

namespace wai {

/// The wiring of everything that needs a display. Each part gets only those above it.
class DesktopApp : public QObject {
    Q_OBJECT

public:
    DesktopApp(Engine &engine, Autostart autostart);
    ~DesktopApp() override;

    /// Offers to connect, and GNOME's extension, each only once.
    void greet(bool isConnected);
    WindowActions actions();

private:
    void followTheme();
    void followSessions();
    bool hasTray() const;
    void followTray();
    void connectMenus();
    void openMenu(const QString &id, bool canCollapse, QPoint point);
    std::unique_ptr<Band> newBand();
    void jump(const QString &id)
    {
        jumpThen(id, [](bool, const QString &) {});
    }
    void jumpThen(const QString &id, const Jumper::Done &done);
    void bringUp(QDialog *dialog);
    void showPage(MainWindow::Page page);
    void showList() { showPage(MainWindow::Page::Now); }
    void showWelcome(bool takeFocus);
    void showPreferences();

    Engine &m_engine;
    std::unique_ptr<WindowTracker> m_windows;
    Terminals m_terminals;
    Jumper m_jumper;
    Debouncer m_locate{[this] { m_terminals.setSessions(m_engine.roster.views()); }};
    DesktopSignals m_desktop;
    Discretion m_discretion;
    LaunchAtLogin m_launchAtLogin;
    Theme m_theme;
    QmlItems m_items;
    AppMenu m_appMenu;
    std::unique_ptr<BandMenu> m_bandMenu;
    Bands m_bands;
    Tray m_tray;
    Alerts m_alerts;
    Notifications m_notifications;
    Resumer m_resumer;
    SessionListModel m_listModel;
    HistoryModel m_historyModel;
    MainModel m_mainModel;
    std::unique_ptr<MainWindow> m_mainWindow;
    QPointer<QDialog> m_preferences;
    QPointer<QDialog> m_doctor;
    QPointer<Welcome> m_welcome;
};

} // namespace wai
