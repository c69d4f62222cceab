#pragma once

#include "core/session_view.h"
#include "remote/remotes.h"
#include "sessions/sessions.h"
#include "store/settings.h"

namespace wai {

/// The sessions that have a band, as every display sees them.
class Roster : public QObject {
    Q_OBJECT

public:
    Roster(const Sessions &sessions, const Remotes &remotes, const Settings &settings, const Privacy &privacy,
           const FileWriter &writer);

    /// Oldest first, and those of remotes last.
    QList<SessionView> views();
    std::optional<SessionView> find(const QString &id);
    /// What is wrong for all sessions at once, if anything.
    QString problem() const { return m_privacy.halt().isEmpty() ? m_writer.problem() : m_privacy.halt(); }
    Time now() const { return m_sessions.now(); }

signals:
    void changed();
    /// A session came or went, or has another title or process.
    void membersChanged();
    /// The user typed a prompt there.
    void prompted(const QString &id);

private:
    struct Member {
        QString title;
        Origin origin;
        bool viewIsCurrent = false;
        QString branch;
        bool branchIsCurrent = false;
    };

    void follow(const Session &session);
    void updateViews();
    void nameViews();
    QString distinction(const Session &session);

    const Sessions &m_sessions;
    const Remotes &m_remotes;
    const Settings &m_settings;
    const Privacy &m_privacy;
    const FileWriter &m_writer;
    QHash<QString, Member> m_members;
    /// Of the members. They are brought up to date when asked for, because many events can come between two looks.
    QList<SessionView> m_views;
};

} // namespace wai
