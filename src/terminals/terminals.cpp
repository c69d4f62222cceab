#include "terminals/terminals.h"

#include "platform/log.h"

namespace wai {
namespace {

constexpr int deepestNesting = 3;
constexpr auto focusLag = 300ms;
/// On a busy machine.
constexpr auto longestFocusLag = 2s;
constexpr auto longestLook = 5s;
constexpr auto shortestPoll = 2s;
constexpr auto longestPoll = 1min;

/// All that the places depend on, or that is a reason to ask a terminal.
auto factsOf(const Terminals::Occupant &one)
{
    return std::tie(one.origin, one.farTerminal, one.title, one.isFocused, one.state, one.need);
}

} // namespace

Terminals::Terminals(WindowTracker &windows) : m_windows(windows), m_lastScene(windows.scene())
{
    connect(&windows, &WindowTracker::changed, this, &Terminals::followScene);
    connect(&m_panes, &Panes::changed, this, &Terminals::update);
}

void Terminals::setSessions(const QList<SessionView> &sessions)
{
    const QMap<QString, Occupant> before = std::exchange(m_sessions, {});
    bool isNews = before.size() != sessions.size();
    for (const SessionView &view : sessions) {
        const Occupant session{view.id,          view.name,           view.project, view.title, view.origin,
                               view.farTerminal, view.gaze.isFocused, view.state,   view.need};
        m_sessions.insert(session.id, session);
        const auto old = before.find(session.id);
        if (old != before.end() && factsOf(*old) == factsOf(session))
            continue;
        isNews = true;
        if (!hostOf(session.id).isEmpty()) {
            m_logins.reset();
            m_far[session.id].claimsFocus = session.isFocused == true && old != before.end() && old->isFocused != true;
            m_focusSettles.within(focusLag);
        }
        askAbout(session.id);
        noteFocus(session);
        if (session.need == Need::Dialog)
            m_poll.after(m_pollInterval = shortestPoll);
    }
    if (isNews)
        update();
}

void Terminals::notePrompt(const QString &id)
{
    askAbout(id);
    if (hostOf(id).isEmpty())
        m_typedIn.insert(id, scene().active);
    else
        noteFarInput(id, false);
    update();
}

QList<const Window *> Terminals::windowsAround(qint64 pid)
{
    const QList<const Window *> windows = windowsOfTerminal(ancestry(pid), scene()).value_or(QList<const Window *>());
    const qsizetype before = m_lookedAt.size();
    for (const Window *window : windows)
        m_lookedAt.insert(window->id);
    if (m_lookedAt.size() != before)
        m_update.within(0ms);
    if (!windows.isEmpty())
        m_lookEnds.after(longestLook);
    return windows;
}

void Terminals::followScene()
{
    const Scene before = std::exchange(m_lastScene, scene());
    const bool focusMoved = before.active != scene().active;
    for (auto place = m_places.cbegin(); place != m_places.cend(); ++place) {
        const Window *was = before.find(place->window);
        const Window *is = scene().find(place->window);
        if (was && is && was->id == before.active && carriesTitle(*was, place->title) &&
            !carriesTitle(*is, place->title)) {
            m_titleJustWent.insert(place.key(), QDeadlineTimer(longestFocusLag));
            if (session(place.key()).isFocused == false)
                noteFocus(session(place.key()));
        }
        const QList<Hop> route = routeOf(place.key());
        if (focusMoved || (was && !is))
            askAbout(place.key());
        // A busy program changes the title all the time, which must start no multiplexer's command.
        else if (was && was->title != is->title && !route.isEmpty() && !route.last().pane.driver->isMultiplexer())
            m_panes.askSoon(route.last().host);
    }
    if (focusMoved) {
        m_focusSettles.after(focusLag);
        m_logins.reset();
    }
    update();
}

void Terminals::askAbout(const QString &id)
{
    for (const Hop &hop : routeOf(id))
        m_panes.askSoon(hop.host);
}

void Terminals::lookAfresh(const QString &id, const std::function<void()> &done)
{
    QList<qint64> hosts;
    for (const Hop &hop : routeOf(id))
        hosts.append(hop.host);
    m_panes.ask(hosts, done);
}

void Terminals::noteFocus(const Occupant &session)
{
    if (!session.isFocused) {
        m_holdsFocus.remove(session.id);
    } else if (!*session.isFocused) {
        // Its tab can be left just before its window is, which otherwise looks like one loss of the focus.
        if (!m_titleJustWent.take(session.id).hasExpired())
            m_holdsFocus.insert(session.id, false);
        m_focusSettles.after(focusLag);
    } else {
        for (auto other = m_holdsFocus.begin(); other != m_holdsFocus.end(); ++other)
            *other = *other && m_places.value(other.key()).window != m_places.value(session.id).window;
        m_holdsFocus.insert(session.id, true);
    }
}

void Terminals::settleFocus()
{
    for (const Occupant &session : std::as_const(m_sessions)) {
        const WindowId window = m_places.value(session.id).window;
        // In a window without the focus, the tab that last had it is still on show.
        if (session.isFocused == false && window == scene().active)
            m_holdsFocus.insert(session.id, false);
        if (m_far.contains(session.id) && std::exchange(m_far[session.id].claimsFocus, false) && window == 0)
            noteFarInput(session.id, true);
        // The focus can come to a new window before a multiplexer has attached in it.
        if (window == 0)
            askAbout(session.id);
    }
    update();
}

void Terminals::poll()
{
    // A script can switch panes with no input. The longer a dialog stands, the less that is worth a process.
    m_pollInterval *= 2;
    for (const Occupant &session : std::as_const(m_sessions)) {
        if (session.need == Need::Dialog && !routeOf(session.id).isEmpty() && m_pollInterval < longestPoll) {
            askAbout(session.id);
            m_poll.after(m_pollInterval);
        }
    }
}

const Window *Terminals::windowOf(qint64 pid, WindowId claimed, const Occupant &session)
{
    if (pid == 0)
        return findTerminal({.claimed = claimed}, scene());
    if (!m_clues.contains(pid))
        m_clues.insert(pid, {.ancestry = ancestry(pid), .claimed = variableOf(pid, "WINDOWID").toULongLong()});
    m_cluesInUse.insert(pid);
    TerminalClues &clues = m_clues[pid];
    clues.claimed = claimed ? claimed : clues.claimed;
    clues.title = session.title;
    if (const WindowId typedIn = m_typedIn.take(session.id)) {
        if (const Window *window = findTerminal({.ancestry = clues.ancestry, .typedIn = typedIn}, scene());
            window && window->id == typedIn)
            clues.typedIn = typedIn;
    }
    return findTerminal(clues, scene());
}

// NOLINTNEXTLINE(misc-no-recursion): a multiplexer can run in another.
Terminals::Way Terminals::wayFrom(qint64 pid, WindowId claimed, const Occupant &session, int depth)
{
    const auto [host, pane, answer] = m_windows.name().isEmpty() ? Panes::Reading() : m_panes.read(pid);
    const QList<Showing> showings = answer.value_or(QList<Showing>());
    if (!pane.driver || !pane.driver->isMultiplexer()) {
        const Window *window = windowOf(pid, claimed, session);
        return {{.window = window ? window->id : 0,
                 .inEditor = window && isEditor(*window),
                 .tab = showings.isEmpty() ? Sight::Unknown : showings[0].panes.value(pane.id)},
                pane.driver ? QList{Hop{host, pane}} : QList<Hop>()};
    }
    // The variables and ancestors are those of the server. Only a client knows the window.
    Way best{.route = {{host, pane}}};
    std::tuple<bool, bool, bool> bestRank;
    for (const Showing &showing : depth < deepestNesting ? showings : QList<Showing>()) {
        Way way = wayFrom(showing.client.pid, 0, session, depth + 1);
        way.place.pane = std::min(way.place.pane.value_or(Sight::Front), showing.panes.value(pane.id));
        way.place.client = way.place.client != 0 ? way.place.client : showing.client.pid;
        way.route.prepend({host, pane, showing.client});
        const std::tuple rank(way.place.window != 0, showing.panes.contains(pane.id),
                              way.place.window != 0 && way.place.window == scene().active);
        if (rank > bestRank)
            std::tie(best, bestRank) = std::pair(way, rank);
    }
    return best;
}

void Terminals::update()
{
    TerminalPlaces places;
    QSet<WindowId> followed = m_lookedAt;
    m_cluesInUse.clear();
    m_routes.clear();
    for (const Occupant &session : std::as_const(m_sessions)) {
        const Origin &origin = session.origin;
        // Where the process cannot be seen, WINDOWID is all there is. In tmux, it is the server's.
        const WindowId claimed = origin.terminalPid() == 0 && origin.inTmux ? 0 : origin.windowId;
        auto [place, route] =
            hostOf(session.id).isEmpty() ? wayFrom(origin.terminalPid(), claimed, session, 0) : farWay(session);
        place.inEditor = place.inEditor || (origin.inEditor && !place.pane);
        place.title = session.title;
        const Window *window = scene().find(place.window);
        const TerminalPlace before = m_places.value(session.id);
        const bool isNamed = window && carriesTitle(*window, place.title);
        place.wasNamed = before.wasNamed || isNamed;
        // The window has lost the old title to the new one, and not to another tab.
        if (isNamed && place.title != before.title) {
            m_titleJustWent.remove(session.id);
            if (!m_holdsFocus.value(session.id, true))
                m_holdsFocus.remove(session.id);
        }
        if (m_holdsFocus.contains(session.id))
            place.holdsFocus = m_holdsFocus[session.id];
        if (!m_places.contains(session.id) || m_places[session.id].window != place.window)
            qCDebug(logTerminals) << logId(session.id) << "shows in window" << place.window << "of"
                                  << scene().windows.size() << "through client" << place.client;
        followed.insert(place.window);
        places.insert(session.id, place);
        m_routes.insert(session.id, route);
    }
    const auto isGone = [&](const auto &entry) { return !places.contains(entry.key()); };
    m_typedIn.removeIf(isGone);
    m_holdsFocus.removeIf(isGone);
    m_titleJustWent.removeIf(isGone);
    m_far.removeIf(isGone);
    m_clues.removeIf([this](const auto &clues) { return !m_cluesInUse.contains(clues.key()); });
    m_panes.sweep();
    m_places = tellTabsApart(places, scene());
    followed.remove(0);
    m_windows.follow(followed);
    emit changed();
}

} // namespace wai
