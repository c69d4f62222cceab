#pragma once

#include "agents/codex/approvals.h"
#include "agents/codex/clients.h"
#include "agents/keeper.h"
#include "platform/input_watch.h"

namespace wai::codex {

/// Looks at processes and titles for what Codex does not report: which terminal shows a session, whether that is
/// still open, and whether an approval waits. It looks after an event or input, ever more rarely, and stops
/// unless a call is under review or no terminal could tell of an answer.
class Lookout : public QObject {
public:
    /// What is known of a session's beginning.
    struct Opening {
        QString firstPrompt;
        QString parent;
        bool isFromTerminal = true;
        bool followsClear = false;
    };

    Lookout(const Host &host, Keeper &keeper);

    Opening &openingOf(const QString &id) { return m_posts[id].opening; }
    /// For one that ran on while the app did not.
    void rejoin(const Session &session);
    void notePrompt(const QString &id);
    void noteApproval(const QString &id, const Approval &approval);
    void stir(const QString &id);
    /// Calls `done` once no look is under way.
    void afterLooks(const std::function<void()> &done);

private:
    struct Post {
        Opening opening;
        Approvals approvals;
        Time stirredAt;
        Time promptedAt;
        bool isRejoined = false;
        bool isLooking = false;
        /// The window whose title it last had.
        quint64 window = 0;
        Process viewer;
        /// Its viewer, or else all that may be that: their terminal devices, and by pid their exits.
        QSet<QString> devices;
        std::map<qint64, std::unique_ptr<ExitWatch>> exits;
    };

    struct Findings {
        QString name;
        QList<Client> clients;
        std::optional<QHash<QString, quint64>> calls;
    };

    void look(const QString &id);
    void take(const QString &id, Findings findings);
    Sign follow(const Session &session, Post &post, const QList<Client> &clients);
    void moveTo(const Session &session, Post &post, const Sighting &sighting);
    void watchClients(const QString &id, Post &post, const QList<Client> &clients);
    void plan(const Session &session, Post &post);
    Shown shownOf(const Session &session) const;
    void watchInput();

    const Host &m_host;
    Keeper &m_keeper;
    Alarms m_alarms;
    std::map<QString, Post> m_posts;
    /// Only from the first approval on, since a user has few inotify instances.
    std::unique_ptr<InputWatch> m_input;
    int m_looksUnderWay = 0;
    QList<std::function<void()>> m_afterLooks;
};

} // namespace wai::codex
