#pragma once

#include "engine/pause.h"
#include "engine/roster.h"
#include "terminals/window_tracker.h"
#include "ui/app_menu.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace wai {

/// The tray icon, which sums up all sessions, and its menu, which names those that are up to the user.
class Tray : public QObject {
    Q_OBJECT

public:
    Tray(Roster &roster, const Pause &pause, AppMenu &appMenu);

    /// Call it only once there is a tray. Qt 6.4 asks at its first tray call, and keeps that answer for good.
    void show();
    /// Has a desktop's own bar stand for the icon, whenever it can and there is no tray.
    void lendTo(WindowTracker &windows);

signals:
    void clicked();
    void jumpRequested(const QString &id);

private:
    /// Without an id, it opens the main window.
    struct Entry {
        QString id;
        QString text;

        bool operator==(const Entry &) const = default;
    };

    QMenu &menu();
    void refresh();
    QString summaryOf(const QList<SessionView> &views) const;
    void fillMenu(const QList<Entry> &entries);
    bool isInTopBar() const;
    TopBarItem topBarItem(const QList<SessionView> &views);
    QList<Entry> entriesFor(const QList<SessionView> &views);
    QString pauseText() const;

    Roster &m_roster;
    const Pause &m_pause;
    AppMenu &m_appMenu;
    std::unique_ptr<QMenu> m_menu;
    WindowTracker *m_windows = nullptr;
    std::unique_ptr<QSystemTrayIcon> m_icon;
    std::optional<QList<Entry>> m_entries;
    Debouncer m_refresh{[this] { refresh(); }};
};

/// That standing's mark, with the number of sessions that wait.
QIcon stateIcon(Standing standing, int waiting = 0);

} // namespace wai
