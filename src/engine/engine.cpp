#include "engine/engine.h"

#include "agents/registry.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "recap/local_recap.h"

namespace wai {

Engine::Engine(Server &listening, Clock &time)
    : server(listening), clock(time), appState(paths::stateDir(), writer),
      settings(paths::settingsFile(), appState.notes().settingsProtect), archive(paths::stateDir(), writer),
      savedKey(settings), privacy(settings, appState),
      savedSessions(archive, appState, settings, privacy, clock, agents::describe),
      api(settings, savedKey, QProcessEnvironment::systemEnvironment(), clock), sessionProvider(settings, links, clock),
      usage(appState), models(settings, clock, api, sessionProvider, usage,
                              [this](const Session &session) { return privacy.maySend(session); }),
      shortRecaps(models, settings, clock,
                  [this](const QString &id, const Event &event) { sessions.apply(id, event); }),
      longRecaps(models, settings,
                 [](const Session &session, int count) {
                     const Adapter *adapter = agents::find(session.agent.key);
                     return adapter ? adapter->history(session, count) : QList<Message>();
                 }),
      sessions(clock, settings, privacy, savedSessions, shortRecaps), remotes(clock),
      past(archive, sessions, savedSessions, privacy, remotes), roster(sessions, remotes, settings, privacy, writer),
      actions(sessions, remotes, models, longRecaps), pause(appState, clock),
      inlineBands(sessions, remotes, roster, links, settings, pause), audience(sessions, roster, inlineBands),
      listeners({server, clock, inbox, sessions, archive, savedSessions, privacy, links}), suspensions(sessions, clock)
{
    // The workers mostly wait for disks, and one that hangs must not hold up the other sessions.
    QThreadPool::globalInstance()->setMaxThreadCount(16);
    const auto logProblems = [this] {
        for (const QString &problem : settings.problems())
            qCWarning(logStore).noquote() << problem;
    };
    logProblems();
    QObject::connect(&settings, &Settings::changed, &settings, logProblems);
    settings.watch();
    savedKey.readAhead();
    QThreadPool::globalInstance()->start(prepareLocalRecap);

    QObject::connect(&sessions, &Sessions::ended, &longRecaps, &LongRecaps::drop);
}

} // namespace wai
