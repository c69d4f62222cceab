#pragma once

#include "agents/listener.h"
#include "platform/process.h"

#include <map>

namespace wai {

/// Opens and ends the sessions of an agent whose one process can hold many.
class Keeper : public QObject {
public:
    /// Adds what the process itself tells, such as that nobody attends it. It runs on a worker.
    using Examine = std::function<void(Origin &origin)>;
    using Then = std::function<void()>;

    Keeper(const Host &host, Agent agent, Examine examine);

    /// Makes sure that the session is open, as it was saved if it was, in that process and folder. Then calls `then`,
    /// before its later news. `instead` takes the place of the usual `examine`.
    void enter(const QString &id, const Origin &origin, const QString &folder, const Then &then,
               const Examine &instead = nullptr);
    /// Enters a saved session whose process still runs. Otherwise ends it, after the events that it `missed`.
    void restore(const Session &saved, const Then &then, const std::function<QList<Event>(const Session &)> &missed);
    void apply(const QString &id, const QList<Event> &events, std::optional<Time> missedAt = {});
    /// Its terminal shows this session now. The others of that terminal end once they are at rest.
    void bringForward(const QString &id, bool clearsOthers = false);
    void endSessionsOf(const Origin &process);

    static bool isAtRest(const Session &session);

private:
    void locate(const Session &session, const Origin &origin, const QString &folder, const Then &then,
                const Examine &examine);
    void settleIn(const Session &session, Located located);
    void endIfDue(const Session &session);

    const Host &m_host;
    Agent m_agent;
    Examine m_examine;
    Alarms m_expiry;
    QHash<QString, ExitWatch *> m_exits;
    /// Those that another session has taken the terminal from.
    QHash<QString, SessionEnded> m_behind;
};

} // namespace wai
