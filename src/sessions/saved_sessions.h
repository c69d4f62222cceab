#pragma once

#include "sessions/privacy.h"
#include "sessions/retention.h"

namespace wai {

/// Decides what the archive holds: sessions as they change, unless they are private, forgotten, too old or too many.
class SavedSessions : public QObject {
    Q_OBJECT

public:
    /// Gives all of an agent, of which only the key is saved.
    using Describe = Agent (*)(const QString &key);

    SavedSessions(Archive &archive, AppState &appState, const Settings &settings, const Privacy &privacy, Clock &clock,
                  Describe describe);

    /// Takes each change of an open session. `goesOn` is true for a change that is news of its conversation.
    /// True if the archive has taken it.
    bool follow(const Session &session, bool goesOn);
    /// Applies events to a saved session that is not open. `events` runs on a worker thread.
    void amend(const QString &id, const std::function<QList<Event>(const Session &)> &events);
    /// As `Archive::forget`. An open session is saved again only once its conversation goes on.
    void forget(const QString &id, const Archive::Done &done);

    void noteConfigDir(const QString &folder) { m_appState.add(&Notes::configDirs, folder); }
    QStringList configDirs() const { return m_appState.notes().configDirs; }
    bool isForgotten(const QString &id) const;
    void closeLoop(const QString &id);

signals:
    /// What that open session has done so far is not to be saved.
    void forgotten(const QString &id);

private:
    bool save(const Session &session);
    /// Beyond doubt.
    bool isRememberOff() const;
    /// What was saved before `remember` was turned off must not stay behind as a false open loop.
    void settleEarlierCopy(const Session &session);
    void erasePrivate();

    Archive &m_archive;
    AppState &m_appState;
    const Settings &m_settings;
    const Privacy &m_privacy;
    Describe m_describe;
    Retention m_retention;
    bool m_wasRememberOff = false;
    QSet<QString> m_open;
    /// Those of them of which nothing may stay, and nothing is saved any more.
    QSet<QString> m_erased;
    /// Those that ended while the settings were in doubt.
    QHash<QString, Session> m_withheld;
};

} // namespace wai
