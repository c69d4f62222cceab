#include "recap/short_recaps.h"

#include "recap/prompts.h"

#include <QTimer>

namespace wai {
namespace {

/// How long the model has before the local wording shows.
constexpr auto grace = 3s;

} // namespace

ShortRecaps::ShortRecaps(Sessions &sessions, Models &models, const Settings &settings)
    : m_sessions(sessions), m_models(models), m_settings(settings)
{
    connect(&sessions, &Sessions::applied, this, [this](const Session &session, const Event &event) {
        if (std::holds_alternative<TurnEnded>(event))
            turnEnded(session);
    });
}

void ShortRecaps::turnEnded(const Session &session)
{
    if (!m_sessions.hasBand(session) || m_models.sourceFor(session) == Source::Local)
        return;
    const int turn = session.turn.number;
    m_sessions.apply(session.id, RecapRequested{turn});
    QTimer::singleShot(grace, this, [this, id = session.id, turn] { m_sessions.apply(id, RecapOverdue{turn}); });
    if (!m_inFlight.contains(session.id))
        request(session);
}

void ShortRecaps::request(const Session &session)
{
    const Source source = m_models.sourceFor(session);
    const int turn = session.turn.number;
    if (source == Source::Local)
        return m_sessions.apply(session.id, RecapFailed{turn, {}});
    m_inFlight.insert(session.id);
    m_models.ask(source, session.origin, shortQuestion(session, m_settings),
                 [this, id = session.id, turn, source](const Answer &answer) { answered(id, turn, source, answer); });
}

void ShortRecaps::answered(const QString &id, int turn, Source source, const Answer &answer)
{
    m_inFlight.remove(id);
    const Session *session = m_sessions.find(id);
    if (session && session->turn.number != turn && session->turn.modelSay != ModelSay::Settled)
        return request(*session);
    if (!answer.problem.isEmpty())
        m_sessions.apply(id, RecapFailed{turn, answer.problem});
    else if (const std::optional<Recap> recap = parseShortAnswer(answer.text))
        m_sessions.apply(id, RecapWritten{turn, *recap, source});
    else
        m_sessions.apply(id, RecapFailed{turn, tr("The model's answer held no usable JSON. If that goes on, choose "
                                                  "another model.")});
}

} // namespace wai
