#pragma once

#include "agents/keeper.h"

#include <map>

// An OpenCode that listens on a port also runs the sessions of scripts and of each `opencode attach`. No event says
// whose one is. So a session there has a terminal only while there is one alone.

namespace wai::opencode {

/// Notes whether someone attends a session that has been prompted, and in which terminal. A prompt that waited for the
/// app has a `lateness`, and gets no terminal among those that share the process.
void examinePrompted(Origin &origin, std::chrono::seconds lateness);
/// Keeps the `viewer` that was saved. Unattended sessions are not saved.
void examineSaved(Origin &origin);

/// Keeps the sessions of such a process in step with the terminals that come and go.
class Attachments : public QObject {
public:
    Attachments(const Sessions &sessions, Keeper &keeper);

    /// Call it after a prompt. With `examine`, a session that floats may get its terminal.
    void follow(const QString &id, const Keeper::Examine &examine);
    void look(const Origin &server, const QString &prompted = {}, const Keeper::Examine &examine = nullptr);

private:
    /// `promptedIn` is the terminal of a prompt that has just come, or zero if that may have been any.
    void settle(const Origin &server, const QList<qint64> &terminals, std::optional<qint64> promptedIn);
    void watch(qint64 terminal, const Origin &server);

    const Sessions &m_sessions;
    Keeper &m_keeper;
    std::map<qint64, std::unique_ptr<ExitWatch>> m_watched;
};

} // namespace wai::opencode
