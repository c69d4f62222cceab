#include "engine/audience.h"

#include "agents/registry.h"
#include "store/session_format.h"
#include "text/redact.h"

#include <QElapsedTimer>

namespace wai {

void Audience::add(const QString &viewer, Connection *connection)
{
    constexpr auto betweenMessages = 15ms;
    m_sights.insert(viewer, {});
    connect(connection, &QObject::destroyed, this, [this, viewer] {
        for (const QString &id : m_sights.take(viewer).keys())
            apply(id);
    });
    const auto sentAt = std::make_shared<QElapsedTimer>();
    const auto send = [this, connection, sentAt] {
        sentAt->start();
        connection->send(snapshot());
    };
    auto *pending = new Debouncer(send, connection);
    const auto sendSoon = [=] {
        pending->within(std::max<std::chrono::milliseconds>(0ms, betweenMessages - sentAt->elapsed() * 1ms));
    };
    connect(&m_roster, &Roster::changed, pending, sendSoon);
    connect(&m_inlineBands, &InlineBands::linksChanged, pending, sendSoon);
    connect(&m_roster, &Roster::prompted, pending, [=](const QString &id) {
        if (!hostOf(id).isEmpty())
            return;
        send();
        connection->send(toBytes({{"type", "prompted"}, {"id", id}}));
    });
    // From here, so that an engine that hangs goes silent too.
    auto *beat = new QTimer(connection);
    beat->callOnTimeout([connection] { connection->send(toBytes({{"type", "beat"}})); });
    beat->start(protocol::beat);
    send();
}

QByteArray Audience::snapshot()
{
    Json sessions = Json::array();
    const QList<SessionView> views = m_roster.views();
    for (SessionView view : views) {
        if (!hostOf(view.id).isEmpty())
            continue;
        view.farTerminal.hasInlineBand = m_inlineBands.isDrawn(view);
        sessions.push_back({{"view", protocol::encodeView(view)}, {"pid", view.origin.terminalPid()}});
    }
    return toBytes({{"type", "views"}, {"sessions", sessions}});
}

void Audience::take(const request::FarSight &sight)
{
    if (!m_sights.contains(sight.viewer))
        return;
    QHash<QString, request::FarSight> &sights = m_sights[sight.viewer];
    sights.insert(sight.session, sight);
    sights.removeIf([this](const auto &one) { return !m_sessions.find(one.key()); });
    apply(sight.session);
}

void Audience::apply(const QString &id)
{
    std::optional<bool> isInFront;
    bool hasOverlay = false;
    for (const auto &sights : std::as_const(m_sights)) {
        const request::FarSight sight = sights.value(id);
        isInFront = std::max(isInFront, sight.isInFront);
        hasOverlay = hasOverlay || !sight.wantsInline;
    }
    m_inlineBands.setShownAfar(id, hasOverlay);
    m_sessions.apply(id, SightChanged{isInFront, true});
}

QByteArray storiesIn(History &history, Query query)
{
    constexpr qsizetype mostTurns = 1000;
    constexpr int mostSessions = 1000;
    query.limit = std::clamp(query.limit, 0, mostSessions + 1);
    Json reply{{"code", Done}, {"sessions", Json::array()}, {"open", Json::array()}};
    qsizetype room = protocol::longestLine / 2;
    for (const Entry &entry : history.entries(query)) {
        std::optional<Session> session = history.session(entry.id);
        if (!session)
            continue;
        session->story = history.story(entry.id);
        session->story = session->story.last(std::min(session->story.size(), mostTurns));
        session->history.clear();
        // Only here is it known to be the usual one, which the command that resumes it must not name.
        if (const Adapter *adapter = agents::find(session->agent.key);
            adapter && adapter->isUsualConfigDir(session->origin.configDir))
            session->origin.configDir.clear();
        const QByteArray bytes = encodeSession(*session);
        if ((room -= bytes.size()) < 0 || reply["sessions"].size() == mostSessions) {
            reply["isCut"] = true;
            break;
        }
        Json json = Json::parse(bytes);
        // The desktop takes the controls out of every text, and a resume needs this one as it is.
        if (withoutControls(session->cwd) != session->cwd)
            json["encodedCwd"] = QString::fromLatin1(session->cwd.toUtf8().toPercentEncoding("/"));
        reply["sessions"].push_back(json);
        if (history.isOpen(entry))
            reply["open"].push_back(entry.id);
    }
    if (const QString failure = history.findings().failure; !failure.isEmpty())
        reply.update({{"code", Failed}, {"error", failure}});
    return toBytes(reply);
}

} // namespace wai
