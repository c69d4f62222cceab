#pragma once

#include "engine/requests.h"
#include "remote/remotes.h"
#include "sessions/sessions.h"

namespace wai {

/// The history as the user sees it: the saved sessions, and the live ones that are not saved as they stand.
class Past {
public:
    Past(Archive &archive, const Sessions &sessions, SavedSessions &saved, const Privacy &privacy, Remotes &remotes);

    /// As `Archive::read`. Private and forgotten sessions are not in it.
    template <typename Lookup, typename Done>
    void read(QObject *context, Lookup look, Done done)
    {
        m_archive.read(context, std::move(look), std::move(done), live(false));
    }
    /// The same, side by side with other reads, and with those sessions of the remotes that fit `far`.
    template <typename Lookup, typename Done>
    void readWith(const std::optional<Query> &far, QObject *context, Lookup look, Done done)
    {
        gather(far, false, [=, this, context = QPointer(context)](const Unsaved &more) {
            if (context)
                m_archive.readAtOnce(context, look, done, live(false, more));
        });
    }
    /// The same for this machine alone. `withHidden` is as for `unsaved`.
    template <typename Lookup, typename Done>
    void readHere(bool withHidden, QObject *context, Lookup look, Done done)
    {
        m_archive.readAtOnce(context, look, done, live(withHidden));
    }
    void gather(const std::optional<Query> &far, bool withHidden, const Remotes::Gathered &done);
    /// What `readWith` needs to find the session with that whole id.
    static std::optional<Query> farQuery(const QString &id);

    /// Both also take a far session, as "host:id". `forget` takes what `--session` does, or nothing for all here.
    void forget(const QString &name, QObject *context, const std::function<void(const request::Outcome &)> &done);
    void closeLoop(const QString &id);
    /// For a command that reads the disk itself. `withHidden` adds the live sessions that are private or forgotten.
    Unsaved unsaved(bool withHidden, const Unsaved &more = {}) const
    {
        return m_archive.unsaved(live(withHidden, more));
    }
    const Remotes &remotes() const { return m_remotes; }
    const Archive &archive() const { return m_archive; }

private:
    Unsaved live(bool withHidden, Unsaved known = {}) const;

    Archive &m_archive;
    const Sessions &m_sessions;
    SavedSessions &m_saved;
    const Privacy &m_privacy;
    Remotes &m_remotes;
};

} // namespace wai
