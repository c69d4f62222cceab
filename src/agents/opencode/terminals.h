#pragma once

#include "agents/keeper.h"

// An OpenCode that listens on a port also runs the sessions of each `opencode attach`. No event says whose one is.

namespace wai::opencode {

/// Notes whether someone attends a session that has just been prompted, and in which terminal: the one that had input.
void examinePrompted(Origin &origin);
/// Keeps the `viewer` that was saved. Unattended sessions are not.
void examineSaved(Origin &origin);

/// Takes a session from an attached terminal when that closes.
class Attachments : public QObject {
public:
    Attachments(const Sessions &sessions, Keeper &keeper);

    void follow(const QString &id);

private:
    void look(const Origin &server);
    void watch(qint64 terminal, const Origin &server);

    const Sessions &m_sessions;
    Keeper &m_keeper;
    QSet<qint64> m_watched;
};

} // namespace wai::opencode
