#include "ui/tray.h"

#include "ui/recap_panel.h"
#include "ui/self_command.h"

#include <QPainter>

namespace wai {

QIcon stateIcon(State state, int waiting)
{
    QIcon icon;
    for (const int size : {16, 22, 32, 64}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size / 32.0, size / 32.0);
        const QColor colour = QColor::fromRgb(state == State::Waiting   ? 0xffd24d
                                              : state == State::Working ? 0x3fbfd3
                                                                        : 0x8a93a6);
        painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(state == State::Idle ? QBrush() : QBrush(colour));
        const int reach = state == State::Waiting ? 14 : 12;
        painter.drawPolygon(QPolygon({{16, 16 - reach}, {16 + reach, 16}, {16, 16 + reach}, {16 - reach, 16}}));
        if (waiting > 0) {
            QFont font;
            font.setPixelSize(waiting > 9 ? 13 : 19);
            font.setBold(true);
            painter.setFont(font);
            painter.setPen(QColor::fromRgb(0x171a23));
            painter.drawText(QRect(0, 0, 32, 32), Qt::AlignCenter, waiting > 9 ? u"9+"_s : QString::number(waiting));
        }
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

Tray::Tray(const Desk &desk, Roster &roster) : m_desk(desk), m_roster(roster)
{
    buildMenu();
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, &Tray::refresh);
    connect(&desk.sessions, &Sessions::changed, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start(50ms);
    });
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            emit listRequested();
    });
    refresh();
    m_icon.setContextMenu(&m_menu);
    m_icon.show();
}

void Tray::buildMenu()
{
    const auto complain = [](const QString &error) {
        if (!error.isEmpty())
            showMessage(u"Where Am I"_s, error);
    };
    m_menu.addAction(tr("&Sessions…"), this, &Tray::listRequested);
    m_menu.addAction(tr("Long &recap"), this, &Tray::recapRequested);
    m_menu.addSeparator();
    QAction *show = m_menu.addAction(tr("Show the &band"), this, [=, this](bool on) {
        complain(m_desk.settings.set(option::showBand, on ? u"true"_s : u"false"_s));
    });
    QAction *pause = m_menu.addAction(tr("Pause for an &hour"), &m_desk.pause, &Pause::set);
    QAction *login =
        m_menu.addAction(tr("&Launch at login"), this, [=, this](bool on) { complain(m_desk.autostart.set(on)); });
    m_menu.addSeparator();
    m_menu.addAction(tr("&Connect to Claude Code…"), this, &Tray::welcomeRequested);
    m_menu.addAction(tr("Check the set-&up…"), this, [this] {
        runOwnCommand(u"doctor"_s, this,
                      [show = showMessage(tr("Where Am I doctor"), tr("Checking…"))](bool, const QString &report) {
                          show(report);
                      });
    });
    m_menu.addAction(tr("&Preferences…"), this, &Tray::preferencesRequested);
    m_menu.addSeparator();
    m_menu.addAction(tr("&Quit"), this, [] { QCoreApplication::exit(0); });

    const auto tick = [=, this] {
        show->setChecked(m_desk.settings.isOn(option::showBand));
        pause->setChecked(m_desk.pause.isOn());
        login->setChecked(m_desk.autostart.isOn());
    };
    for (QAction *action : {show, pause, login})
        action->setCheckable(true);
    tick();
    connect(&m_menu, &QMenu::aboutToShow, this, tick);
    connect(&m_bandMenu, &QMenu::aboutToShow, this, tick);
    connect(&m_desk.settings, &Settings::changed, this, tick);
    connect(&m_desk.pause, &Pause::changed, this, tick);
}

void Tray::popUp(const QString &id, bool canCollapse)
{
    m_bandMenu.clear();
    Sessions &sessions = m_desk.sessions;
    const auto addSwitch = [this](const QString &text, bool on, const std::function<void(bool)> &set) {
        QAction *action = m_bandMenu.addAction(text, this, set);
        action->setCheckable(true);
        action->setChecked(on);
    };
    if (const Session *session = sessions.find(id)) {
        if (const Need need = summarize(*session, m_desk.clipLength()).need;
            need == Need::Question || need == Need::Error)
            m_bandMenu.addAction(tr("&Dismiss"), this, [&sessions, id] { sessions.apply(id, QuestionDismissed{}); });
        m_bandMenu.addAction(tr("Edit &goal…"), this, [&sessions, id] {
            if (const Session *edited = sessions.find(id))
                editGoal(sessions, *edited);
        });
        addSwitch(tr("&Mute this session"), session->muted,
                  [&sessions, id](bool on) { sessions.apply(id, Muted{on}); });
    }
    if (canCollapse) {
        addSwitch(tr("C&ollapse to a pill"), m_desk.notebook.value(u"collapsed").toBool(), [this](bool on) {
            m_desk.notebook.set(u"collapsed", on);
            emit collapseChanged();
        });
    }
    m_bandMenu.addSeparator();
    m_bandMenu.addActions(m_menu.actions());
    m_bandMenu.popup(QCursor::pos());
}

void Tray::refresh()
{
    int waiting = 0;
    bool working = false;
    for (const Entry &entry : m_roster.entries()) {
        waiting += entry.summary.need != Need::None ? 1 : 0;
        working = working || entry.summary.state == State::Working || entry.summary.state == State::Background;
    }
    const std::pair now(waiting > 0 ? State::Waiting : working ? State::Working : State::Idle, waiting);
    if (std::exchange(m_drawn, now) == now)
        return;
    m_icon.setIcon(stateIcon(now.first, waiting));
    m_icon.setToolTip(waiting > 0 ? tr("Where Am I: %1 waiting on you").arg(waiting)
                      : working   ? tr("Where Am I: working")
                                  : tr("Where Am I: idle"));
}

} // namespace wai
