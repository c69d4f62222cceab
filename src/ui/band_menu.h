#pragma once

#include "engine/roster.h"
#include "engine/session_actions.h"
#include "platform/debouncer.h"
#include "store/app_state.h"
#include "ui/app_menu.h"

#include <QMenu>

namespace wai {

/// A band's menu: the entries for one session, above the app's own.
class BandMenu : public QMenu {
    Q_OBJECT

public:
    BandMenu(AppMenu &appMenu, Roster &roster, SessionActions &actions, AppState &appState);

    void openFor(const QString &id, bool canCollapse, QPoint point);

signals:
    void collapseChanged();

protected:
    bool event(QEvent *event) override;

private:
    void addSwitch(const QString &text, bool on, const std::function<void(bool)> &set);

    AppMenu &m_appMenu;
    Roster &m_roster;
    SessionActions &m_actions;
    AppState &m_appState;
    Debouncer m_abandoned{[this] { close(); }};
};

} // namespace wai
