#include "ui/bands.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QScreen>

namespace wai {
namespace {

using placement::Mode;
using Sight = Seat::Sight;

constexpr WindowId floating = 0;

/// On X11, Qt keeps a screen's corner in device pixels and scales only distances from it.
QRect nativeGeometry(const QScreen *screen)
{
    return {screen->geometry().topLeft(), screen->geometry().size() * screen->devicePixelRatio()};
}

const QScreen *screenShowing(const QRect &native)
{
    const auto shared = [&](const QScreen *screen) {
        const QRect part = nativeGeometry(screen) & native;
        return qint64(part.width()) * part.height();
    };
    const QList<QScreen *> screens = QGuiApplication::screens();
    return *std::max_element(screens.begin(), screens.end(), [&](auto *a, auto *b) { return shared(a) < shared(b); });
}

Scene inLogicalPixels(Scene scene, const QScreen *screen)
{
    const QPoint corner = screen->geometry().topLeft();
    const qreal scale = screen->devicePixelRatio();
    for (Window &window : scene.windows) {
        window.frame = {corner + (window.frame.topLeft() - corner) / scale, window.frame.size() / scale};
        window.titleBar = qRound(window.titleBar / scale);
    }
    return scene;
}

placement::Site floatingSite(const Notebook &notebook)
{
    placement::Site site = placement::floatingSite(QGuiApplication::primaryScreen()->availableGeometry());
    const QJsonValue dragged = notebook.value(u"floatingOffset");
    if (const QScreen *other = QGuiApplication::screenAt(site.anchor + QPoint(dragged[0].toInt(), dragged[1].toInt())))
        site.screen = other->availableGeometry();
    return site;
}

} // namespace

Bands::Bands(const Desk &desk, Look &look, Roster &roster, InlineCheck hasInline)
    : m_desk(desk), m_look(look), m_roster(roster), m_hasInline(std::move(hasInline))
{
    m_refresh.setSingleShot(true);
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_refresh, &QTimer::timeout, this, &Bands::refresh);
    connect(&m_tick, &QTimer::timeout, this, &Bands::refresh);
    connect(&desk.sessions, &Sessions::changed, this, &Bands::refreshSoon);
    connect(&desk.terminals, &Terminals::changed, this, &Bands::refreshSoon);
    connect(&desk.settings, &Settings::changed, this, &Bands::refreshSoon);
    connect(&desk.desktop, &DesktopSignals::changed, this, &Bands::refreshSoon);
    connect(&desk.pause, &Pause::changed, this, &Bands::refreshSoon);
    const auto watchScreen = [this](const QScreen *screen) {
        connect(screen, &QScreen::availableGeometryChanged, this, &Bands::refreshSoon);
        connect(screen, &QScreen::geometryChanged, this, &Bands::refreshSoon);
        refreshSoon();
    };
    for (const QScreen *screen : QGuiApplication::screens())
        watchScreen(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watchScreen);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &Bands::refreshSoon);
    // Loading QML and fonts takes a moment that the first event should not have to wait for.
    bandFor(floating);
}

Band &Bands::bandFor(WindowId window)
{
    std::unique_ptr<Band> &band = m_bands[window];
    if (!band) {
        band = std::make_unique<Band>(m_desk, m_look);
        connect(band.get(), &Band::changed, this, &Bands::refreshSoon);
        connect(band.get(), &Band::listRequested, this, &Bands::listRequested);
        connect(band.get(), &Band::menuRequested, this, &Bands::menuRequested);
    }
    return *band;
}

void Bands::compose(Group &group, bool isFloating) const
{
    const auto sight = [&](const Entry &entry) { return m_desk.terminals.seat(entry.session->id).sight; };
    QList<Entry> others = group.entries;
    const auto best =
        std::max_element(others.begin(), others.end(), [&](auto &a, auto &b) { return sight(a) < sight(b); });
    group.outOfSight = !isFloating && sight(*best) == Sight::Hidden;
    const Time now = m_desk.sessions.now();
    if (group.outOfSight || (others.size() > 1 && (isFloating || sight(*best) == Sight::Unknown))) {
        group.content = rowsFor(group.entries, now);
        return;
    }
    const Entry shown = others.takeAt(best - others.begin());
    group.shown = shown.session;
    group.content = linesFor(shown, others, now);
}

QRect Bands::present(const Group &group, const Window *native, const Scene &nativeScene, const QRegion &taken)
{
    Band &band = bandFor(native ? native->id : floating);
    const QScreen *screen = native ? screenShowing(native->frame) : QGuiApplication::primaryScreen();
    const Scene scene = inLogicalPixels(nativeScene, screen);
    const Window *terminal = native ? scene.find(native->id) : nullptr;
    const placement::Site site =
        terminal ? placement::siteAt(*terminal, scene, screen->availableGeometry(), band.roomFor(group.content))
                 : floatingSite(m_desk.notebook);

    bool allInline = true;
    for (const Entry &entry : group.entries) {
        if (!canOverlay() || site.mode != Mode::Docked || (!group.shown && !group.outOfSight))
            m_wantInline.insert(entry.session->id);
        allInline = allInline && m_hasInline(*entry.session);
    }
    const QRect rect = band.arrange(group.content, site, allInline || m_desk.notebook.value(u"collapsed").toBool());

    const bool covered =
        terminal && (!terminal->visible || placement::isBuried(*terminal, rect, scene) || taken.intersects(rect));
    const bool yields = !group.content.waits && group.shown && group.shown->neighbours.surveyOpen;

    const bool shown = m_desk.settings.isOn(option::showBand) && !m_desk.pause.isOn() && !m_desk.isLocked() &&
                       !yields && (!covered || m_desk.settings.isOn(option::alwaysShow)) && canOverlay();
    if (shown && terminal && placement::isBuried(*terminal, band.panelRect(), scene) && !covered)
        band.closePanel();
    band.setShown(shown);
    return shown ? rect : QRect();
}

void Bands::refresh()
{
    if (QGuiApplication::screens().isEmpty())
        return;
    const Scene &scene = m_desk.windows.scene();
    std::map<WindowId, Group> groups;
    for (const Entry &entry : m_roster.entries()) {
        const Seat seat = m_desk.terminals.seat(entry.session->id);
        groups[seat.inEditor || !scene.find(seat.window) ? floating : seat.window].entries.append(entry);
    }
    std::erase_if(m_bands, [&](const auto &band) { return band.first != floating && !groups.contains(band.first); });
    if (!groups.contains(floating))
        bandFor(floating).setShown(false);

    const QSet<QString> wantedBefore = std::exchange(m_wantInline, {});
    m_shownIn.clear();
    QList<Time> clocks;
    QRegion taken;
    const auto show = [&](WindowId id, const Window *terminal) {
        const auto group = groups.find(id);
        if (group == groups.end())
            return;
        compose(group->second, id == floating);
        const QRect rect = present(group->second, terminal, scene, taken);
        if (rect.isEmpty())
            return;
        taken += rect;
        clocks += group->second.content.clocks;
        for (const QString &session : group->second.content.ids)
            m_shownIn.insert(session, id);
    };
    // From the top down, so that where two bands meet, the one of the upper terminal stays.
    for (auto window = scene.windows.rbegin(); window != scene.windows.rend(); ++window)
        show(window->id, &*window);
    show(floating, nullptr);

    if (const auto wait = nextTick(clocks, m_desk.sessions.now()))
        m_tick.start(*wait);
    else
        m_tick.stop();
    if (m_wantInline != wantedBefore) {
        emit inlineWishChanged();
        refreshSoon();
    }
}

bool Bands::openRecap()
{
    const Session *best = nullptr;
    const auto rank = [this](const Session *session) {
        return std::pair(m_desk.terminals.isInFront(session->id).value_or(false), session->turn.since);
    };
    for (const Session *session : m_desk.sessions.live()) {
        if (m_shownIn.contains(session->id) && (!best || rank(session) > rank(best)))
            best = session;
    }
    if (best)
        bandFor(m_shownIn[best->id]).togglePanel(best->id);
    return best != nullptr;
}

} // namespace wai
