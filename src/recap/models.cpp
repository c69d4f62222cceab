#include "recap/models.h"

namespace wai {

Models::Models(const Settings &settings, const Sessions &sessions, ApiProvider &api, SessionProvider &session,
               Usage &usage)
    : m_settings(settings), m_sessions(sessions), m_api(api), m_session(session), m_usage(usage)
{
}

Source Models::choose(bool linked) const
{
    const QString provider = m_settings.text(option::provider);
    for (const Source source : {Source::Local, Source::Api, Source::Session}) {
        if (provider == name(source))
            return source;
    }
    // A key that merely lies in the environment comes last, so that it is not billed by surprise.
    if (m_api.isSetUp())
        return Source::Api;
    if (linked)
        return Source::Session;
    return m_api.hasEnvironmentKey() ? Source::Api : Source::Local;
}

Source Models::sourceFor(const Session &session) const
{
    if (session.isPrivate || session.isDemo || m_settings.isPrivate(session.cwd))
        return Source::Local;
    return choose(m_session.reaches(session.origin));
}

QString Models::describe(Source source) const
{
    const QString model = m_settings.text(option::model);
    if (source == Source::Api)
        return tr("%1, through %2").arg(model, m_api.account());
    return source == Source::Session ? tr("%1, through the session's own Claude login").arg(model)
                                     : tr("local recap, no model");
}

QString Models::describeChoice() const
{
    if (choose(true) == choose(false))
        return describe(choose(true));
    return tr("%1; for a session that is not linked: %2").arg(describe(choose(true)), describe(choose(false)));
}

void Models::ask(Source source, const Origin &origin, const Question &question, const Provider::Done &done)
{
    const Time now = m_sessions.now();
    if (const int cap = m_settings.number(option::callsPerHour); m_usage.callsInLastHour(now) >= cap) {
        return done({.problem = tr("The cap of %1 model calls an hour is reached, so recaps are local for now. "
                                   "Raise calls-per-hour to allow more.")
                                    .arg(cap),
                     .wasSent = false});
    }
    m_usage.begin(now);
    Provider &provider = source == Source::Api ? static_cast<Provider &>(m_api) : m_session;
    provider.ask(origin, question, [this, now, done](const Answer &answer) {
        m_usage.finish(now, answer);
        done(answer);
    });
}

void Models::test(const std::function<void(bool, const QString &)> &done)
{
    const QList<const Session *> all = m_sessions.all();
    const auto linked = std::find_if(all.begin(), all.end(), [this](const Session *session) {
        return !session->isPrivate && m_session.reaches(session->origin);
    });
    // With no session open, the next one is expected to link.
    const Source source = choose(linked != all.end() || all.isEmpty());
    if (source == Source::Local)
        return done(true, tr("Recaps are local, so there is no model to test."));
    if (source == Source::Session && all.isEmpty())
        return done(true, tr("Not tested: recaps will use each session's own Claude login, and no session is open."));
    m_api.resume();
    ask(source, linked == all.end() ? Origin() : (*linked)->origin,
        {.system = u"This is a connection test."_s, .prompt = u"Answer with the word OK."_s},
        [this, source, done](const Answer &answer) {
            const bool works = answer.problem.isEmpty();
            done(works, works ? tr("Works: %1.").arg(describe(source)) : answer.problem);
        });
}

} // namespace wai
