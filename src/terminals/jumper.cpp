#include "terminals/jumper.h"

#include "platform/log.h"

namespace wai {
namespace {

/// For a window's title, or a session's word of its focus, to follow a change of tab.
constexpr auto signLag = 400ms;
/// The same on a busy machine.
constexpr auto longestSignLag = 2000ms;
/// Keys that are typed during a search land in whichever tab it shows.
constexpr auto longestSearch = 20s;

} // namespace

Jumper::Jumper(Terminals &terminals, WindowTracker &windows) : m_terminals(terminals), m_windows(windows)
{
    connect(&terminals, &Terminals::changed, this, &Jumper::follow);
}

void Jumper::follow()
{
    m_isThere = isThere();
    if (m_jumps.empty())
        return;
    Jump &jump = m_jumps.front();
    const WindowId window = m_terminals.places().value(jump.id).window;
    const WindowId active = m_terminals.scene().active;
    jump.hasHadSign = jump.hasHadSign || m_isThere;
    jump.wasRaised = jump.wasRaised || active == window;
    if (window == 0 || (jump.wasRaised && active != 0 && active != window))
        m_isCalledOff = true;
}

bool Jumper::isThere() const
{
    return !m_jumps.empty() && m_terminals.places().value(m_jumps.front().id).tab == Sight::Front &&
           !isOnlyRemembered();
}

bool Jumper::isOnlyRemembered() const
{
    const QString &id = m_jumps.front().id;
    const TerminalPlace place = m_terminals.places().value(id);
    const Window *window = m_terminals.scene().find(place.window);
    return place.holdsFocus == true && m_terminals.session(id).isFocused == false && window && mayHaveTabs(*window) &&
           !carriesTitle(*window, place.title);
}

void Jumper::jump(const QString &id, const Done &done)
{
    m_jumps.push_back({id, done});
    if (m_jumps.size() == 1)
        begin();
}

void Jumper::begin()
{
    m_isCalledOff = false;
    m_jumps.front().deadline.setRemainingTime(longestSearch);
    m_terminals.lookAfresh(m_jumps.front().id, [this] { select(); });
}

void Jumper::select()
{
    const QString id = m_jumps.front().id;
    const Window *window = m_terminals.scene().find(m_terminals.places().value(id).window);
    if (!window)
        return finish(
            false,
            tr("The window of %1 is not known, so it cannot be raised. If it runs in a multiplexer, attach to that.")
                .arg(m_terminals.session(id).name));
    m_windows.activate(window->id);
    follow();
    inBackground(
        m_worker, this,
        [this, route = m_terminals.routeOf(id), window = *window, end = m_jumps.front().deadline,
         lag = m_jumps.front().isPatient ? longestSignLag : signLag] {
            Search search;
            const auto isCalledOff = [&] { return m_isCalledOff || end.hasExpired(); };
            const auto hasArrived = [&] {
                for (const QDeadlineTimer deadline(lag); !m_isThere && !m_isCalledOff && !deadline.hasExpired();)
                    QThread::msleep(5);
                search.hasGivenUp = !m_isThere;
                search.hasMissed = search.hasMissed || search.hasGivenUp;
                return !search.hasGivenUp;
            };
            // From the inside out, so that the session can give its signs once its tab shows.
            for (const Terminals::Hop &hop : route)
                hop.pane.driver->select({hop.pane.id, hop.client, window, hasArrived, isCalledOff});
            return search;
        },
        [this, id](Search search) { m_terminals.lookAfresh(id, [this, search] { verify(search); }); });
}

void Jumper::verify(Search search)
{
    qCDebug(logTerminals) << "jump to" << logId(m_jumps.front().id) << "missed a sign" << search.hasMissed << "gave up"
                          << search.hasGivenUp << "called off" << m_isCalledOff;
    if (!search.hasMissed && m_terminals.places().value(m_jumps.front().id).sight() == Sight::Front &&
        !isOnlyRemembered())
        return judge();
    const auto decide = [this, search] {
        // A stall can bring a gain and a loss of the focus at once, and then neither shows.
        Jump &jump = m_jumps.front();
        const bool givesSigns = jump.hasHadSign || m_terminals.session(jump.id).isFocused.has_value();
        if (!search.hasMissed || isThere() || !givesSigns || jump.isPatient || m_isCalledOff ||
            jump.deadline.hasExpired())
            return judge();
        jump.isPatient = true;
        select();
    };
    // A late sign tells of a tab that the search has left again. It lasts as long as that tab was shown, and longer
    // when its end is delayed more than its start.
    const auto shown = m_jumps.front().isPatient ? longestSignLag : signLag;
    const auto pause = !search.hasMissed ? signLag : search.hasGivenUp ? longestSignLag : shown + signLag * 3 / 2;
    QTimer::singleShot(pause, this, [this, decide] { m_terminals.lookAfresh(m_jumps.front().id, decide); });
}

void Jumper::judge()
{
    const QString id = m_jumps.front().id;
    const TerminalPlaces &places = m_terminals.places();
    const TerminalPlace place = places.value(id);
    const Terminals::Occupant session = m_terminals.session(id);
    const QString tab = session.title.isEmpty() ? tr("the tab of %1").arg(session.name)
                                                : tr("the tab “%1” of %2").arg(session.title, session.project);
    const bool isAlone = std::ranges::count(places, place.window, &TerminalPlace::window) == 1;
    const bool isInFront = m_terminals.isInFront(id).value_or(false);
    if (session.id.isEmpty())
        finish(false, tr("That session has ended."));
    else if (place.sight() == Sight::Front)
        finish(true, {});
    else if (place.sight() != Sight::Unknown || !isAlone || (place.wasNamed && !isInFront))
        finish(false, tr("The window is raised, but its terminal did not select %1. Choose it there.").arg(tab));
    else
        finish(true, isInFront ? QString() : tr("If another tab is in front, choose %1.").arg(tab));
}

void Jumper::finish(bool worked, const QString &message)
{
    qCDebug(logTerminals) << "jump to" << logId(m_jumps.front().id) << "worked" << worked;
    m_jumps.front().done(worked, message);
    m_jumps.pop_front();
    if (!m_jumps.empty())
        QTimer::singleShot(0, this, &Jumper::begin);
}

} // namespace wai
