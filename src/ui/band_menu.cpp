#include "ui/band_menu.h"

#include "ui/editors.h"
#include "ui/overlay.h"

#include <QWindow>

namespace wai {

BandMenu::BandMenu(AppMenu &appMenu, Roster &roster, SessionActions &actions, AppState &appState)
    : m_appMenu(appMenu), m_roster(roster), m_actions(actions), m_appState(appState)
{
    connect(this, &QMenu::aboutToShow, &appMenu, &AppMenu::aboutToShow);
}

bool BandMenu::event(QEvent *event)
{
    // Through XWayland it hears no click on another program's window, and no key, so it closes once it is left.
    if (isUnderWayland() && event->type() == QEvent::Leave)
        m_abandoned.after(1s);
    else if (isUnderWayland() && (event->type() == QEvent::Show || event->isSinglePointEvent()))
        m_abandoned.after(longestStillness);
    return QMenu::event(event);
}

void BandMenu::addSwitch(const QString &text, bool on, const std::function<void(bool)> &set)
{
    QAction *action = addAction(text, this, set);
    action->setCheckable(true);
    action->setChecked(on);
}

void BandMenu::openFor(const QString &id, bool canCollapse, QPoint point)
{
    clear();
    if (const std::optional<SessionView> view = m_roster.find(id)) {
        if (view->need == Need::Question || view->need == Need::Error)
            addAction(tr("&Dismiss"), this, [this, id] { m_actions.dismiss(id); });
        addAction(tr("Edit &goal…"), this, [this, id] { openGoalEditor(m_actions, id); });
        addAction(tr("Leave a &note…"), this, [this, id] { openNoteEditor(m_actions, id); });
        addSwitch(tr("&Mute this session"), view->muted, [this, id](bool on) { m_actions.mute(id, on); });
    }
    if (canCollapse) {
        addSwitch(tr("C&ollapse to a pill"), m_appState.notes().collapsed, [this](bool on) {
            m_appState.set(&Notes::collapsed, on);
            emit collapseChanged();
        });
    }
    addSeparator();
    addActions(m_appMenu.actions());
    popup(point);
    // XWayland does not tell a window that holds the pointer when that leaves.
    if (isUnderWayland())
        windowHandle()->setMouseGrabEnabled(false);
}

} // namespace wai
