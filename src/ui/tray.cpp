#include "ui/tray.h"

#include "core/activity.h"
#include "core/glance.h"
#include "text/clip.h"
#include "text/pattern.h"
#include "ui/mark.h"

#include <QDateTime>
#include <QPainter>

namespace wai {
namespace {

constexpr int mostEntries = 8;
/// A panel may be light or dark whatever the theme is, so these show on both.
constexpr std::array<QRgb, 4> colours{0xffc21a, 0x2fb866, 0x3fbfd3, 0x8a93a6};

/// `paint` gets a square of 32.
QIcon paintedIcon(const std::function<void(QPainter &)> &paint)
{
    QIcon icon;
    for (const int size : {16, 22, 32, 64}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.scale(size / 32.0, size / 32.0);
        paint(painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QIcon pauseIcon()
{
    return paintedIcon([](QPainter &painter) {
        for (const int left : {6, 19})
            painter.fillRect(left, 5, 7, 22, QColor::fromRgb(colours.back()));
    });
}

int countOf(const QList<SessionView> &views, Standing standing)
{
    return int(std::ranges::count(views, standing, &SessionView::standing));
}

/// Without its mnemonic.
QString wordsOf(const QAction *action)
{
    static const Pattern mnemonic(u"&(.)"_s);
    return action->text().replace(mnemonic, u"\\1"_s);
}

} // namespace

QIcon stateIcon(Standing standing, int waiting)
{
    return paintedIcon([=](QPainter &painter) {
        paintMark(painter, {0, 0, 32, 32}, standing, QColor::fromRgb(colours.at(std::size_t(standing))));
        if (waiting == 0)
            return;
        QFont font;
        font.setPixelSize(waiting > 9 ? 13 : 19);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(QColor::fromRgb(0x171a23));
        painter.drawText(QRect(0, 8, 32, 24), Qt::AlignCenter, waiting > 9 ? u"9+"_s : QString::number(waiting));
    });
}

Tray::Tray(Roster &roster, const Pause &pause, AppMenu &appMenu) : m_roster(roster), m_pause(pause), m_appMenu(appMenu)
{
    m_refresh.follow(roster, &Roster::changed, 50ms);
    m_refresh.follow(pause, &Pause::changed);
}

QMenu &Tray::menu()
{
    if (!m_menu) {
        m_menu = std::make_unique<QMenu>();
        connect(m_menu.get(), &QMenu::aboutToShow, &m_appMenu, &AppMenu::aboutToShow);
    }
    return *m_menu;
}

void Tray::show()
{
    if (m_icon)
        return;
    m_icon = std::make_unique<QSystemTrayIcon>();
    connect(m_icon.get(), &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            emit clicked();
    });
    refresh();
    m_icon->setContextMenu(&menu());
    m_icon->show();
}

void Tray::lendTo(WindowTracker &windows)
{
    m_windows = &windows;
    connect(&windows, &WindowTracker::changed, this, [this, hadBar = false]() mutable {
        if (std::exchange(hadBar, isInTopBar()) != isInTopBar())
            refresh();
    });
    for (const QAction *action : m_appMenu.actions())
        m_refresh.follow(*action, &QAction::changed);
    connect(&windows, &WindowTracker::topBarOpened, &m_appMenu, &AppMenu::aboutToShow);
    connect(&windows, &WindowTracker::topBarChosen, this, [this](const QString &text) {
        const QList<QAction *> actions = menu().actions();
        if (const auto found = std::ranges::find(actions, text, wordsOf); found != actions.end())
            (*found)->trigger();
    });
}

bool Tray::isInTopBar() const
{
    return !m_icon && m_windows && m_windows->scene().hasTopBar;
}

QString Tray::pauseText() const
{
    const QDateTime end = QDateTime::fromMSecsSinceEpoch(m_pause.end().time_since_epoch().count());
    return tr("Paused until %1").arg(QLocale().toString(end, u"HH:mm"));
}

QString Tray::summaryOf(const QList<SessionView> &views) const
{
    QStringList parts;
    for (const auto &[standing, pattern] : {std::pair(Standing::Needs, tr("%1 waiting on you")),
                                            {Standing::Unread, tr("%1 done, not seen")},
                                            {Standing::Working, tr("%1 working")}}) {
        if (const int count = countOf(views, standing))
            parts.append(pattern.arg(count));
    }
    const QString summary = parts.isEmpty() ? glance::name(Standing::Idle) : parts.join(u" · ");
    return tr("Where Am I: %1").arg(m_pause.isOn() ? pauseText() : summary);
}

QList<Tray::Entry> Tray::entriesFor(const QList<SessionView> &views)
{
    if (m_pause.isOn())
        return {{{}, pauseText()}};
    QList<Entry> entries;
    QList<Time> clocks;
    for (const SessionView &view : views) {
        if (view.standing() > Standing::Unread)
            break;
        QStringList parts{glance::mark(view.standing()) + u' ' + view.name, cut(view.waiting.text, 40),
                          glance::age(view, m_roster.now())};
        parts.removeAll(QString());
        entries.append({view.id, parts.join(u" · ").replace(u'&', u"&&"_s)});
        clocks.append(view.ageSince());
    }
    if (const auto wait = nextTick(clocks, m_roster.now()))
        m_refresh.within(*wait);
    if (entries.size() > mostEntries)
        return entries.first(mostEntries - 1) << Entry{{}, tr("%1 more…").arg(entries.size() - mostEntries + 1)};
    return entries;
}

TopBarItem Tray::topBarItem(const QList<SessionView> &views)
{
    const Standing standing = views.value(0).standing();
    const int waiting = countOf(views, Standing::Needs);
    TopBarItem item{.text = m_pause.isOn() ? u"‖"_s : glance::mark(standing), .name = summaryOf(views)};
    if (!m_pause.isOn() && standing != Standing::Idle)
        item.colour = QColor::fromRgb(colours.at(std::size_t(standing))).name();
    if (!m_pause.isOn() && waiting > 0)
        item.text += u" %1"_s.arg(waiting);
    for (const QAction *action : menu().actions())
        item.menu.append({wordsOf(action), action->isCheckable() ? std::optional(action->isChecked()) : std::nullopt,
                          action->isEnabled()});
    return item;
}

void Tray::refresh()
{
    const bool isWatched = m_icon || isInTopBar();
    const QList<SessionView> views = isWatched ? byUrgency(m_roster.views()) : QList<SessionView>();
    if (isWatched)
        fillMenu(entriesFor(views));
    if (m_windows)
        m_windows->offer(isInTopBar() ? topBarItem(views) : TopBarItem());
    if (!m_icon || m_icon->toolTip() == summaryOf(views))
        return;
    m_icon->setIcon(m_pause.isOn() ? pauseIcon()
                                   : stateIcon(views.value(0).standing(), countOf(views, Standing::Needs)));
    m_icon->setToolTip(summaryOf(views));
}

void Tray::fillMenu(const QList<Entry> &entries)
{
    if (std::exchange(m_entries, entries) == entries)
        return;
    menu().clear();
    for (const Entry &entry : entries) {
        menu()
            .addAction(entry.text, this,
                       [this, id = entry.id] { id.isEmpty() ? emit clicked() : emit jumpRequested(id); })
            ->setEnabled(!m_pause.isOn());
    }
    if (!entries.isEmpty())
        menu().addSeparator();
    menu().addActions(m_appMenu.actions());
}

} // namespace wai
