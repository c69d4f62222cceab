#pragma once

#include "agents/codex/interpreter.h"
#include "agents/codex/lookout.h"
#include "agents/codex/rollout.h"
#include "agents/codex/subagents.h"

namespace wai::codex {

/// Takes each session's hooks and the new rows of its rollout in order.
class Listener : public wai::Listener {
public:
    explicit Listener(const Host &host);

    void restore(const QList<Session> &unended) override;
    void receive(const Frame &frame) override;
    void afterWatches(const std::function<void()> &done) override;

private:
    struct Track {
        Interpreter interpreter;
        QString rollout;
        std::optional<qint64> offset;
        bool isReadingDue = false;
    };

    Track &trackOf(const Session &session);
    void follow(const QString &id, const QString &path);
    /// Takes in the new rows of the rollout, which is at `path` if that is given, and then calls `then`.
    void catchUp(const QString &id, const QString &path, const std::function<void()> &then);
    void takeRows(const QString &id, const Reading &reading);
    void takeOpening(const Session &session, const Reading &reading);
    void inherit(const Session &session, const QStringList &ancestors);
    void takePlanOver(const Session &session);
    void takeHook(const QString &id, const ForeignJson &hook, quint64 sentAt);
    void apply(const QString &id, const QList<Event> &events, std::optional<Time> missedAt = {});

    const Host &m_host;
    Keeper m_keeper;
    Lookout m_lookout;
    FileWatch m_files;
    Subagents m_subagents{m_host, m_keeper, m_files};
    std::map<QString, Track> m_tracks;
};

} // namespace wai::codex
