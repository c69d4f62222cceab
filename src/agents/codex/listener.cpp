#include "agents/codex/listener.h"

#include "agents/codex/agent.h"
#include "agents/origins.h"
#include "agents/registry.h"

#include <QDateTime>

namespace wai::codex {
namespace {

constexpr auto longestDelivery = 5s;
constexpr auto readingPatience = 1s;

void examineProcess(Origin &origin)
{
    const std::optional<Process> process = findProcess(origin.visiblePid());
    if (process && isDaemon(process->pid)) {
        // Its environment is that of whichever terminal started it.
        origin.job = u"daemon"_s;
        origin.takeTerminalOf({});
    } else if (process) {
        origin.attended = isInteractive(*process) && !agents::haveStarted(process->pid);
    }
}

Origin originOf(const Frame &frame)
{
    Origin origin = terminalOrigin(frame.environment);
    // A hook runs in a shell.
    origin.pid = frame.environment.value(u"GRANDPARENT_PID"_s).toInt();
    origin.configDir = homeFrom(frame.environment.value(u"CODEX_HOME"_s), frame.environment.value(u"HOME"_s));
    return origin;
}

std::optional<Time> missedAtOf(const ForeignJson &row, Time now)
{
    const QDateTime stamp = QDateTime::fromString(row["timestamp"].text(), Qt::ISODateWithMs);
    const Time at{std::chrono::milliseconds(stamp.toMSecsSinceEpoch())};
    return stamp.isValid() && now - at > longestDelivery ? std::optional(at) : std::nullopt;
}

} // namespace

Listener::Listener(const Host &host) : m_host(host), m_keeper(host, agent(), examineProcess), m_lookout(host, m_keeper)
{
    connect(&host.sessions, &Sessions::ended, this, [this](const QString &id) {
        if (const auto track = m_tracks.extract(id))
            m_files.remove(track.mapped().rollout);
    });
    connect(&m_files, &FileWatch::changed, this, [this](const QString &path) {
        QStringList ids;
        for (auto &[id, track] : m_tracks) {
            if (track.rollout == path && !std::exchange(track.isReadingDue, true))
                ids.append(id);
        }
        for (const QString &id : std::as_const(ids))
            m_host.inbox.post(id, [this, id] { catchUp(id, {}, [] {}); });
    });
}

void Listener::restore(const QList<Session> &unended)
{
    for (const Session &saved : unended) {
        const auto rejoin = [this, id = saved.id] {
            if (const Session *session = m_host.sessions.find(id))
                m_lookout.rejoin(*session);
        };
        m_keeper.restore(
            saved, [this, rejoin, id = saved.id, path = saved.transcript] { catchUp(id, path, rejoin); }, missedEvents);
    }
}

void Listener::receive(const Frame &frame)
{
    const ForeignJson hook = ForeignJson::parse(frame.content);
    const QString id = hook["session_id"].text();
    if (!isSessionId(id) || !hook["cwd"].text().startsWith(u'/'))
        return;
    const quint64 sentAt = frame.environment.value(u"PARENT_STARTED"_s).toULongLong();
    m_host.inbox.post(id, [this, id, hook, sentAt, origin = originOf(frame)] {
        const Session *open = m_host.sessions.find(id);
        const bool isEnd = hook["hook_event_name"].text() == u"SessionEnd";
        const auto take = [this, id, hook, sentAt] {
            // The hooks of a subagent and of a review name a rollout of their own.
            const QString named = hook["transcript_path"].text();
            const QString path = named.contains(id) ? named : QString();
            catchUp(id, pathHere(m_host.sessions.find(id)->origin, path), [=, this] { takeHook(id, hook, sentAt); });
        };
        // The daemon reports an end late, when the session may have gone on elsewhere.
        if (!isEnd || (open && open->origin.sameProcess(origin)))
            m_keeper.enter(id, origin, hook["cwd"].text(), take);
    });
}

void Listener::afterWatches(const std::function<void()> &done)
{
    m_files.afterPending([this, done] { m_host.inbox.whenEmpty([this, done] { m_lookout.afterLooks(done); }); });
}

Listener::Track &Listener::trackOf(const Session &session)
{
    return m_tracks.try_emplace(session.id, Track{Interpreter(session)}).first->second;
}

void Listener::follow(const QString &id, const QString &path)
{
    Track &track = m_tracks.at(id);
    if (path.isEmpty() || path == track.rollout)
        return;
    m_files.remove(std::exchange(track.rollout, path));
    m_files.add(path);
    track.offset.reset();
    m_keeper.apply(id, {TranscriptFound{path}});
}

void Listener::catchUp(const QString &id, const QString &path, const std::function<void()> &then)
{
    const Session *session = m_host.sessions.find(id);
    if (!session)
        return;
    Track &track = trackOf(*session);
    follow(id, path);
    track.isReadingDue = false;
    m_host.inbox.hold(id);
    const auto goOn = atTheLatest(m_host.clock, readingPatience, this, [this, id, then] {
        then();
        m_subagents.follow(id);
        m_host.inbox.release(id);
    });
    inBackground(
        this,
        [id, file = track.rollout, from = track.offset, home = pathHere(session->origin, session->origin.configDir),
         seeks = track.rollout.isEmpty() && session->turn.phase != Phase::Running] {
            return readRollout(seeks ? findRollout(home, id) : file, from, home);
        },
        [this, id, goOn, from = track.offset](const Reading &reading) {
            // On a slow disk, readings can overlap.
            if (const auto found = m_tracks.find(id); found != m_tracks.end() && found->second.offset == from)
                takeRows(id, reading);
            goOn();
        });
}

void Listener::takeRows(const QString &id, const Reading &reading)
{
    if (m_tracks.at(id).rollout.isEmpty())
        follow(id, reading.path);
    const bool isFirst = !std::exchange(m_tracks.at(id).offset, reading.end);
    if (isFirst && reading.end)
        takeOpening(*m_host.sessions.find(id), reading);
    for (const ForeignJson &row : reading.rows) {
        if (const Session *session = m_host.sessions.find(id))
            apply(id, trackOf(*session).interpreter.read(row, *session, isFirst), missedAtOf(row, m_host.clock.now()));
    }
}

void Listener::takeOpening(const Session &session, const Reading &reading)
{
    Lookout::Opening &opening = m_lookout.openingOf(session.id);
    if (!reading.firstPrompt.isEmpty())
        opening.firstPrompt = reading.firstPrompt;
    // An editor or another agent starts a server of its own, and gives its name.
    static const QStringList ownNames{u""_s, u"codex-tui"_s, u"codex_exec"_s};
    Origin origin = session.origin;
    opening.isFromTerminal = !reading.isAside && (origin.job.isEmpty() || ownNames.contains(reading.originator));
    const bool isScripted = origin.visiblePid() == 0
                                ? reading.originator == u"codex_exec"
                                : !opening.isFromTerminal && agents::haveStarted(origin.visiblePid());
    origin.attended = origin.attended && !isScripted && !reading.isAside;
    m_keeper.apply(session.id, {Located{.agent = agent(), .origin = origin, .folders = reading.folders}});
    if (!reading.ancestors.isEmpty())
        inherit(session, reading.ancestors);
}

void Listener::inherit(const Session &session, const QStringList &ancestors)
{
    const QString id = session.id;
    if (std::ranges::any_of(ancestors, std::bind_front(&Privacy::coversId, &m_host.privacy)))
        m_keeper.apply(id, {MadePrivate{}});
    m_keeper.apply(id, {ParentMissed{false}});
    m_lookout.openingOf(id).parent = ancestors.first();
    const auto carryOn = [this, id](const std::optional<Session> &parent) {
        if (parent)
            m_keeper.apply(id, {Continued{std::make_shared<const Session>(*parent)}});
    };
    if (!session.parent.isEmpty())
        return;
    if (const Session *parent = m_host.sessions.find(ancestors.first()))
        carryOn(*parent);
    else
        m_host.archive.recall(ancestors.first(), this, carryOn);
}

void Listener::takePlanOver(const Session &session)
{
    QStringList planners;
    bool mayBePrivate = false;
    for (const Session *other : m_host.sessions.all()) {
        if (other->agent.key != agent().key || other->cwd != session.cwd)
            continue;
        mayBePrivate = mayBePrivate || m_host.privacy.covers(*other);
        if (!other->turn.plan.title.isEmpty() || (other->question && other->question->isDialog))
            planners.append(other->id);
    }
    if (mayBePrivate)
        m_keeper.apply(session.id, {MadePrivate{}});
    // Codex does not say whose plan it is.
    if (planners.size() == 1)
        inherit(session, planners);
    else
        m_keeper.apply(session.id, {ParentMissed{}});
}

void Listener::takeHook(const QString &id, const ForeignJson &hook, quint64 sentAt)
{
    const Session *session = m_host.sessions.find(id);
    if (!session)
        return;
    const QString name = hook["hook_event_name"].text();
    if (hook["source"].text() == u"clear")
        m_lookout.openingOf(id).followsClear = true;
    if (hook["source"].text() == u"fork" && m_lookout.openingOf(id).parent.isEmpty())
        m_keeper.apply(id, {ParentMissed{}});
    apply(id, trackOf(*session).interpreter.hear(hook, *session));
    if (name != u"PermissionRequest" || !(session = m_host.sessions.find(id)))
        return;
    if (std::optional<Approval> approval = trackOf(*session).interpreter.approvalIn(hook, *session)) {
        approval->askedAt = sentAt;
        m_lookout.noteApproval(id, *approval);
    }
}

void Listener::apply(const QString &id, const QList<Event> &events, std::optional<Time> missedAt)
{
    const auto isHandover = [](const Event &event) {
        const auto *proposed = std::get_if<PromptProposed>(&event);
        return proposed && handsPlanOver(proposed->prompt.text);
    };
    if (const Session *session = m_host.sessions.find(id);
        session && session->turn.phase == Phase::Fresh && std::ranges::any_of(events, isHandover))
        takePlanOver(*session);
    m_keeper.apply(id, events, missedAt);
    for (const Event &event : m_host.sessions.find(id) ? events : QList<Event>()) {
        if (const auto *proposed = std::get_if<PromptProposed>(&event); proposed && !missedAt) {
            QString &first = m_lookout.openingOf(id).firstPrompt;
            first = first.isEmpty() ? proposed->prompt.text.left(longestName) : first;
            m_lookout.notePrompt(id);
        } else if (std::holds_alternative<TurnEnded>(event) || std::holds_alternative<QuestionAsked>(event)) {
            m_lookout.stir(id);
        }
    }
}

} // namespace wai::codex
