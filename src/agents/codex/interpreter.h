#pragma once

#include "agents/codex/approvals.h"
#include "text/foreign_json.h"

namespace wai::codex {

/// Turns one session's hooks and the rows of its rollout into the app's own events. A row can be read before the hook
/// of the same moment, or after it. The rollout has the last word on prompts and on the end of a turn, because a hook
/// of the user's can block the one and put off the other.
class Interpreter {
public:
    explicit Interpreter(const Session &saved) : m_savedTurn(saved.turn.promptId) {}

    QList<Event> hear(const ForeignJson &hook, const Session &session);
    /// `mayRepeat` is for the rows that were there before the app looked.
    QList<Event> read(const ForeignJson &row, const Session &session, bool mayRepeat);
    /// For a `PermissionRequest` that was heard. Nothing when its call is over.
    std::optional<Approval> approvalIn(const ForeignJson &hook, const Session &session);

private:
    QList<Event> hearPrompt(const ForeignJson &hook, const Session &session);
    QList<Event> hearCall(const ForeignJson &hook, const Session &session);
    QList<Event> hearSubagent(const ForeignJson &hook, const Session &session);
    QList<Event> readItem(const ForeignJson &item, const QString &turn, const Session &session);
    QList<Event> confirmPrompt(const Session &session);
    QList<Event> endTurn(const QString &turn, const std::optional<Event> &ending, const Session &session);

    QString m_savedTurn;
    bool m_hasRollout = false;
    /// The latest turn whose start the rollout has told, and the latest few that are over.
    QString m_recordedTurn;
    QStringList m_endedTurns;
    /// A hook has settled the turn's prompt, and its row is still to come.
    bool m_awaitsPromptRow = false;
    /// A model decides on approvals, not the user.
    bool m_isReviewed = false;
    QString m_lastSaid;
    /// What the turn will ask when it ends.
    QuestionAsked m_planQuestion;
    /// Of the running calls for which nothing has been asked, by their ids.
    QHash<QString, QString> m_digests;
};

/// The prompt with which Codex starts a new session to carry out another's plan.
bool handsPlanOver(const QString &prompt);

/// What the rollout says that a saved session has not heard of. It waits for the disk.
QList<Event> missedEvents(const Session &saved);

} // namespace wai::codex
