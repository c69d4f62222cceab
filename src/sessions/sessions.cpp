#include "sessions/sessions.h"

#include "core/json_names.h"
#include "core/transition.h"
#include "platform/log.h"
#include "recap/local_recap.h"
#include "text/clip.h"

namespace wai {
namespace {

template <typename... Types>
bool isAnyOf(const Event &event)
{
    return (std::holds_alternative<Types>(event) || ...);
}

QByteArray typeOf(const Event &event)
{
    const QByteArray name =
        std::visit([]<typename Type>(const Type &) { return QMetaType::fromType<Type>().name(); }, event);
    return name.sliced(name.lastIndexOf(':') + 1);
}

} // namespace

Sessions::Sessions(Clock &clock, const Settings &settings, Privacy &privacy, SavedSessions &saved, ShortRecaps &recaps)
    : m_clock(clock), m_settings(settings), m_privacy(privacy), m_saved(saved), m_recaps(recaps),
      m_alarms(clock, [this](const QString &id) { apply(id, TimePassed{}); })
{
    connect(&settings, &Settings::changed, this, [this] {
        for (const Session *session : all()) {
            if (!session->isPrivate && m_privacy.covers(*session))
                apply(session->id, MadePrivate{});
            else
                m_saved.follow(*session, false);
        }
    });
    connect(&saved, &SavedSessions::forgotten, this, [this](const QString &id) { apply(id, StoryForgotten{}); });
}

const Session *Sessions::find(const QString &id) const
{
    const auto found = m_sessions.find(id);
    return found == m_sessions.end() ? nullptr : &found->second;
}

QList<const Session *> Sessions::all() const
{
    QList<const Session *> result;
    for (const QString &id : m_order) {
        if (const Session *session = find(id))
            result.append(session);
    }
    return result;
}

QList<const Session *> Sessions::live() const
{
    QList<const Session *> result = all();
    result.removeIf([this](const Session *session) { return !hasBand(*session); });
    return result;
}

bool Sessions::hasBand(const Session &session) const
{
    return (session.live || session.proposal) && (session.origin.attended || m_settings.isOn(option::showUnattended));
}

void Sessions::expect(const QString &id)
{
    if (!m_order.contains(id))
        m_order.append(id);
}

void Sessions::open(const Session &session)
{
    expect(session.id);
    m_sessions.emplace(session.id, session);
}

void Sessions::apply(const QString &id, const Event &event, std::optional<Time> missedAt)
{
    m_queue.push_back({id, event, missedAt});
    if (m_queue.size() > 1)
        return;
    for (; !m_queue.empty(); m_queue.pop_front())
        pass(m_queue.front());
}

void Sessions::pass(const Arrival &arrival)
{
    const auto &[id, event, missedAt] = arrival;
    const auto found = m_sessions.find(id);
    if (found == m_sessions.end())
        return;
    Session &session = found->second;
    const Time at = missedAt.value_or(now());

    const Event worded = withLocalWording(event, session);
    session = advance(std::move(session), worded, at);
    if (m_privacy.covers(session)) {
        session = advance(std::move(session), MadePrivate{}, at);
        m_privacy.remember(session);
    }
    if (std::holds_alternative<TurnEnded>(event) && !missedAt && hasBand(session) && m_recaps.hasModelFor(session))
        session = advance(session, RecapRequested{session.turn.number}, at);
    qCDebug(logSessions).noquote() << logId(id) << typeOf(event) << "turn" << session.turn.number
                                   << nameOf(viewOf(session, fullFieldLength).state) << "dialogs"
                                   << session.calls.dialogs.size() << "band" << hasBand(session) << "private"
                                   << session.isPrivate;
    const bool goesOn = !missedAt && isAnyOf<PromptSubmitted, PromptQueued, ToolStarted, TurnEnded>(event);
    if (goesOn && hasBand(session))
        m_recaps.noteNews(session);
    m_recaps.follow(session);
    if (m_saved.follow(session, goesOn) && session.story.size() > changeableTurns)
        session = advance(std::move(session), StorySaved{}, at);
    m_alarms.set(id, session.ended ? std::nullopt : nextDeadline(session));

    if (session.ended) {
        const Session last = std::move(session);
        m_sessions.erase(found);
        m_order.removeOne(id);
        emit changed(last);
        emit ended(id);
        return;
    }
    emit changed(session);
    if (const auto *proposed = std::get_if<PromptProposed>(&event); proposed && proposed->prompt.fromUser)
        emit prompted(id);
}

} // namespace wai
