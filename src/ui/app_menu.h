#pragma once

#include "engine/pause.h"
#include "store/settings.h"
#include "ui/launch_at_login.h"

#include <QAction>

namespace wai {

/// The entries that the tray icon's menu and the bands' share.
class AppMenu : public QObject {
    Q_OBJECT

public:
    AppMenu(Settings &settings, Pause &pause, LaunchAtLogin &launchAtLogin);

    QList<QAction *> actions() const { return findChildren<QAction *>(); }

signals:
    void aboutToShow();
    void listRequested();
    void historyRequested();
    void recapRequested();
    void preferencesRequested();
    void welcomeRequested();
    void doctorRequested();
};

} // namespace wai
