#pragma once

#include "agents/opencode/interpreter.h"
#include "agents/opencode/terminals.h"

#include <QCache>

namespace wai::opencode {

/// Sorts the plugin's stream by session, and opens a main session once it works.
class Listener : public wai::Listener {
public:
    explicit Listener(const Host &host);

    void restore(const QList<Session> &unended) override;
    void receive(const Frame &frame) override;

private:
    struct Arrival {
        ForeignJson event;
        /// Set for one that waited for the app.
        std::optional<Time> missedAt;
    };
    /// What has been heard of one of OpenCode's sessions.
    struct Heard {
        QString folder;
        QString parent;
        bool isBusy = false;
        /// Until it is known whose these are.
        QList<Arrival> early;
    };

    /// The main session that this one is or works for; empty while that is unknown.
    QString mainOf(QString id) const;
    void take(const QString &main, const QString &id, const Arrival &arrival);

    const Host &m_host;
    Keeper m_keeper;
    Attachments m_attachments;
    QCache<QString, Heard> m_heard{500};
    QHash<QString, Interpreter> m_interpreters;
    /// Those that are being opened.
    QSet<QString> m_entering;
};

} // namespace wai::opencode
