#pragma once

#include "agents/claude/intake.h"

namespace wai::claude {

/// Reads from Claude Code's files what a hook only hints at: the text before a call, the task list, a subagent's
/// errand, an edited plan, the session's summary, the branch, and whether a hook may answer a dialog.
class FollowUps : public QObject {
    Q_OBJECT

public:
    FollowUps(Intake &intake, Inbox &inbox, Sessions &sessions, Clock &clock);

    /// Takes a text from the mod, which spares the rest of that turn the reading of its transcript.
    /// `isCalled` says that the mod has seen a tool call follow it.
    void narrate(const QString &id, const QString &text, std::optional<Time> writtenAt = {}, bool isCalled = false);

private:
    struct Notes {
        Time calledAt;
        int narratedTurn = 0;
        /// The turn of the last call.
        std::optional<int> callsTurn;
        /// The calls whose text is still to be read.
        QStringList calls;
        bool isReading = false;
        bool tasksChanged = false;
        QSet<QString> agents;
    };

    void follow(const Hook &hook);
    void followCall(const Session &session, const Tool &tool);
    /// Applies what `read` finds before that session's later news.
    void readFirst(const Session &session, const std::function<std::optional<Event>(const Session &)> &read);
    void seekApprover(const Session &session);
    void seekNarration(const QString &id, int triesLeft);
    void seekSummary(const Session &session, const QString &text, int triesLeft);

    Intake &m_intake;
    Inbox &m_inbox;
    Sessions &m_sessions;
    Clock &m_clock;
    QHash<QString, Notes> m_notes;
};

} // namespace wai::claude
