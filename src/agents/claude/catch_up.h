#pragma once

#include "agents/claude/intake.h"
#include "agents/claude/missed_events.h"

namespace wai::claude {

/// Makes up for hooks that the app never got, from status files and transcripts. It calls no model.
class CatchUp : public QObject {
    Q_OBJECT

public:
    CatchUp(Intake &intake, Inbox &inbox, Sessions &sessions, Archive &archive, SavedSessions &saved, Clock &clock);

    /// Brings back the sessions that ran on while the app did not, and settles those that ended meanwhile. It lists
    /// them before it returns, so that no hook comes first.
    void restore(const QList<Session> &unended);
    /// Finds the live sessions of one config folder.
    void discover(const QString &configDir);

private:
    /// A look at a transcript that may still be growing.
    struct Attempt {
        int count = 0;
        qint64 size = -1;
        int revision = 0;
    };

    /// Brings back or settles the saved sessions whose end was not seen, except those that run with a status file.
    void restoreSaved(const QList<Session> &unended);
    void revive(const StatusFile &status, const QString &configDir);
    void settle(const QString &id);
    void look(const QString &id, const Attempt &last);
    void makeUp(const QString &id, const Records &records);
    void lookAgainSoon(const QString &id, const Attempt &last);

    Intake &m_intake;
    Inbox &m_inbox;
    Sessions &m_sessions;
    Archive &m_archive;
    SavedSessions &m_saved;
    Clock &m_clock;
    QSet<QString> m_ranAtStart;
};

} // namespace wai::claude
