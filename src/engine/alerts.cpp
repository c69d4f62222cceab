#include "engine/alerts.h"

namespace wai {
namespace {

/// Where the focus is unknown, a wait this long shows that the user is elsewhere.
constexpr auto unanswered = 20s;
/// A slow hook of the user's, or the user, may still answer a dialog.
constexpr auto dialogPatience = 3s;
/// Long enough to look something up for the answer.
constexpr auto shortAbsence = 10s;
/// The desktop may not have said yet where the session is.
constexpr auto settling = 50ms;

} // namespace

Alerts::Alerts(Roster &roster, const Settings &settings, const Pause &pause, Clock &clock)
    : m_roster(roster), m_settings(settings), m_pause(pause), m_alarm(clock, [this](const QString &) { refresh(); })
{
    const auto refreshSoon = [this] {
        if (!std::exchange(m_isStale, true))
            m_alarm.set({}, m_roster.now() + settling);
    };
    connect(&roster, &Roster::changed, this, refreshSoon);
    connect(&pause, &Pause::changed, this, refreshSoon);
    refreshSoon();
}

bool Alerts::endedLongTurn(const SessionView &view) const
{
    const int seconds = m_settings.number(option::notifyAfter);
    return seconds > 0 && !view.isBusy && view.turnLength >= seconds * 1s;
}

void Alerts::refresh()
{
    m_isStale = false;
    QHash<QString, Occasion> current;
    std::optional<Time> next;
    const QList<SessionView> views = m_roster.views();
    for (const SessionView &view : views) {
        // The same wait is no news when the link is back.
        if (view.isOutOfReach && m_occasions.contains(view.id)) {
            current.insert(view.id, m_occasions.take(view.id));
            emit over(view.id);
        }
        if (!view.waits() && !(view.unread && endedLongTurn(view)))
            continue;
        const Time since = view.waits() ? view.since : view.activeAt;
        Occasion occasion = m_occasions.take(view.id);
        if (occasion.since != since || occasion.need != view.need) {
            if (occasion.toldAt)
                emit over(view.id);
            occasion = {since, view.need};
        }
        next = earliest({next, consider(view, occasion)});
        current.insert(view.id, occasion);
    }
    for (const QString &id : std::exchange(m_occasions, current).keys())
        emit over(id);
    m_alarm.set({}, next);
}

std::optional<Time> Alerts::consider(const SessionView &view, Occasion &occasion)
{
    const Time now = m_roster.now();
    const std::optional<bool> looks = view.gaze.isOn();
    if (std::exchange(occasion.isInSight, looks == true) != (looks == true)) {
        if (occasion.isInSight)
            emit over(view.id);
        else
            occasion.leftAt = now;
    }
    if (view.muted || m_pause.isOn() || !m_settings.isOn(option::notify)) {
        emit over(view.id);
        // A pause only puts it off.
        occasion.toldAt = m_pause.isOn() ? std::nullopt : std::optional(occasion.toldAt.value_or(now));
        return std::nullopt;
    }
    if (occasion.need != Need::Dialog && view.awaitsRecap)
        return std::nullopt;

    // A clock that was set back must not put it off.
    const Time since = occasion.since > now ? Time() : occasion.since;
    const auto patience = !looks ? unanswered : occasion.need == Need::Dialog ? dialogPatience : 0s;
    const Time first = occasion.leftAt ? *occasion.leftAt + shortAbsence : since + patience;
    const bool isOwed = !occasion.toldAt && !occasion.isInSight;
    if (isOwed && first <= now) {
        occasion.toldAt = now;
        emit due(view, false);
    } else if (isOwed) {
        return first;
    }

    // Also for one in front: the user may have left the desk.
    const auto interval = m_settings.number(option::remindAfter) * 1s;
    if (!view.waits() || occasion.isReminded || interval == 0s)
        return std::nullopt;
    if (const Time reminder = occasion.toldAt.value_or(occasion.since) + interval; reminder > now)
        return reminder;
    occasion.isReminded = true;
    occasion.toldAt = now;
    emit due(view, true);
    return std::nullopt;
}

} // namespace wai
