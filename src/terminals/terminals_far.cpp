// The way from a session on another machine to its window on this one.

#include "terminals/terminals.h"

namespace wai {

void Terminals::noteFarInput(const QString &id, bool saidFocused)
{
    Far &far = m_far[id];
    // A script or another person can send a prompt too, so it takes the title as well to move a band.
    const Window *active = scene().find(scene().active);
    const QString title = m_sessions.value(id).title;
    if (far.place.window != 0 && (!active || title.isEmpty() || !active->title.contains(title)))
        return;
    far.typedIn = scene().active;
    far.saidFocused = saidFocused;
    far.typedInHolds.setRemainingTime(1500ms);
    m_logins.reset();
}

QList<Login> Terminals::logins()
{
    if (!m_logins)
        m_logins = findLogins(m_transports);
    QList<Login> all = *m_logins;
    for (Login &login : all) {
        const TerminalPlace place = wayFrom(login.process.pid, 0, {}, 0).place;
        login.isAside = login.isAside || place.sight() == Sight::Hidden || place.sight() == Sight::Beside;
        const qint64 onTerminal = place.client != 0 ? place.client : login.process.pid;
        const qint64 terminal =
            terminalDeviceOf(m_clues.value(onTerminal).ancestry).value_or(TerminalDevice()).provider.pid;
        for (const Window &window : scene().windows) {
            if (place.window != 0 ? window.id == place.window : terminal != 0 && window.pid == terminal)
                login.windows.append(window.id);
        }
    }
    return all;
}

Terminals::Way Terminals::farWay(const Occupant &session)
{
    const FarTerminal &there = session.farTerminal;
    Far &far = m_far[session.id];
    // Also for a moment on a new link, until the far multiplexer has answered.
    if (there.login.isEmpty())
        return {};
    const Process &process = far.place.process;
    if (std::exchange(far.login, there.login) != there.login || !scene().find(far.place.window) ||
        (process.pid != 0 && !isRunning(process.pid, process.startTime)))
        far.place = {};
    const WindowId typedIn = far.typedInHolds.hasExpired() ? 0 : far.typedIn;
    if (far.place.window == 0 || typedIn != 0) {
        const FarClues clues{there.mark, typedIn, far.saidFocused, there.hadInput, there.isNew, session.title};
        const FarPlace found = findFarTerminal(logins(), clues, scene());
        far.place = found.window != 0 ? found : far.place;
        far.typedIn = found.window == typedIn ? 0 : far.typedIn;
    }
    if (far.place.window == 0)
        return {};
    Way way = process.pid != 0 ? wayFrom(process.pid, 0, {}, 0) : Way();
    // Behind a multiplexer here, the window is its client's, and can change or be gone.
    if (way.place.window == 0 && !way.place.pane &&
        (way.route.isEmpty() || !way.route.first().pane.driver->isMultiplexer()))
        way.place.window = far.place.window;
    if (there.pane) {
        const auto pane = Sight(std::clamp(*there.pane, int(Sight::Hidden), int(Sight::Front)));
        way.place.pane = std::min(way.place.pane.value_or(Sight::Front), pane);
        way.place.client = way.place.client != 0 ? way.place.client : process.pid;
    }
    return way;
}

} // namespace wai
