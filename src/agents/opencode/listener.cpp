#include "agents/opencode/listener.h"

#include "agents/opencode/agent.h"
#include "agents/opencode/history.h"
#include "agents/origins.h"

namespace wai::opencode {
namespace {

constexpr qsizetype mostEarly = 40;
constexpr int deepestSubagent = 10;
constexpr auto longestDelivery = 1500ms;

QString databaseOf(const Environment &environment)
{
    const QString data = environment.value(u"XDG_DATA_HOME"_s);
    return (data.isEmpty() ? environment.value(u"HOME"_s) + u"/.local/share"_s : data) + u"/opencode/opencode.db"_s;
}

} // namespace

Listener::Listener(const Host &host)
    : m_host(host), m_keeper(host, agent(), examineSaved), m_attachments(host.sessions, m_keeper)
{
    connect(&host.sessions, &Sessions::ended, this, [this](const QString &id) { m_interpreters.remove(id); });
}

void Listener::restore(const QList<Session> &unended)
{
    for (const Session &saved : unended) {
        m_heard.insert(saved.id, new Heard{saved.cwd});
        for (const Helper &helper : saved.background.helpers)
            m_heard.insert(helper.id, new Heard{saved.cwd, saved.id});
        if (saved.origin.isLocal() && isRunning(saved.origin.pid, saved.origin.startTime))
            m_entering.insert(saved.id);
        const auto goOn = [this, id = saved.id] {
            m_entering.remove(id);
            m_attachments.look(m_host.sessions.find(id)->origin);
        };
        // The forwarder of a process that still runs has kept what the app missed.
        m_keeper.restore(saved, goOn, missedEvents);
    }
}

QString Listener::mainOf(QString id) const
{
    for (int depth = 0; depth < deepestSubagent; ++depth) {
        const Heard *heard = m_heard[id];
        if (!heard || heard->folder.isEmpty())
            return m_host.sessions.find(id) ? id : QString();
        if (heard->parent.isEmpty())
            return id;
        id = heard->parent;
    }
    return {};
}

void Listener::receive(const Frame &frame)
{
    const Origin origin = senderOf(frame);
    if (frame.content.isEmpty())
        return m_keeper.endSessionsOf(origin);
    const ForeignJson event = ForeignJson::parse(frame.content);
    const ForeignJson fields = event["properties"];
    const QString id = fields["sessionID"].text();
    if (!isSessionId(id))
        return;
    const std::chrono::milliseconds age(frame.environment.value(u"AGE"_s).toInt());
    const Arrival arrival{event, age > longestDelivery ? std::optional(m_host.clock.now() - age) : std::nullopt};

    if (!m_heard.contains(id))
        m_heard.insert(id, new Heard);
    Heard &heard = *m_heard[id];
    if (const QString folder = fields["info"]["directory"].text(); folder.startsWith(u'/')) {
        heard.folder = folder;
        heard.parent = fields["info"]["parentID"].text();
    }
    const QString status = fields["status"]["type"].text();
    const bool wasBusy = std::exchange(heard.isBusy, status.isEmpty() ? heard.isBusy : status != u"idle");
    const QString main = mainOf(id);
    const bool isOpen = m_host.sessions.find(main) || m_entering.contains(main);
    // Steps and calls are not kept, because a fork repeats all its parent's.
    if (isOpen || !fields.has("part") || fields["part"]["type"].text() == u"text")
        heard.early = heard.early.mid(heard.early.size() + 1 - mostEarly) << arrival;
    if (!isOpen && status == u"idle")
        heard.early.clear();

    if (main == id && heard.isBusy && !heard.folder.isEmpty() && (!isOpen || !wasBusy)) {
        if (!isOpen)
            m_entering.insert(id);
        const auto lateness = arrival.missedAt ? std::chrono::ceil<std::chrono::seconds>(age) : 0s;
        const Keeper::Examine examine = [lateness](Origin &prompted) { examinePrompted(prompted, lateness); };
        m_host.inbox.post(id, [=, this, folder = heard.folder, database = databaseOf(frame.environment)] {
            const auto goOn = [=, this] {
                m_entering.remove(id);
                m_keeper.apply(id, {TranscriptFound{pathHere(m_host.sessions.find(id)->origin, database)}});
                m_keeper.bringForward(id);
                m_attachments.follow(id, isOpen ? examine : nullptr);
            };
            m_keeper.enter(id, origin, folder, goOn, examine);
        });
    } else if (!isOpen) {
        return;
    }
    for (const Arrival &one : std::exchange(heard.early, {}))
        m_host.inbox.post(main, [this, main, id, one] { take(main, id, one); });
}

void Listener::take(const QString &main, const QString &id, const Arrival &arrival)
{
    if (const Session *session = m_host.sessions.find(main))
        m_keeper.apply(main, m_interpreters[main].hear(arrival.event, id == main ? QString() : id, *session),
                       arrival.missedAt);
}

} // namespace wai::opencode
