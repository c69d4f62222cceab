#include "engine/request_handler.h"

#include "agents/origins.h"
#include "agents/registry.h"
#include "engine/report.h"
#include "engine/session_choice.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "platform/process.h"
#include "sessions/demo_session.h"
#include "store/session_format.h"

namespace wai {
namespace {

QList<Entry> entriesOf(const QList<const Session *> &sessions)
{
    QList<Entry> entries;
    for (const Session *session : sessions)
        entries.append(entryOf(*session));
    return entries;
}

} // namespace

RequestHandler::RequestHandler(Engine &engine, WindowActions windows) : m_engine(engine), m_windows(std::move(windows))
{
    connect(&engine.server, &Server::requestReceived, this, &RequestHandler::dispatch);
}

void RequestHandler::dispatch(const Frame &frame, Connection *connection)
{
    const Origin origin = senderOf(frame);
    const QString unknown = tr("The running app does not know this command. Restart it.");
    const ForeignJson json = ForeignJson::parse(frame.content);
    if (!json.has("command"))
        return PlainCaller{origin, connection}.finish(unknown);
    // Whoever sent a hook and then asks must find that hook taken in.
    m_engine.listeners.afterPending([this, origin, frame, json, unknown, connection = QPointer(connection)] {
        const std::optional<request::Any> any = request::decode(json);
        if (!any) {
            const bool isTaken = m_engine.listeners.takeReport(json);
            return PlainCaller{origin, connection}.finish(isTaken ? QString() : unknown);
        }
        std::visit(
            [&]<typename Request>(const Request &typed) {
                qCDebug(logIpc) << "request" << Request::command.data();
                if constexpr (std::is_base_of_v<request::AboutSession, Request>) {
                    if (handledAfar(*any, typed, {origin, connection}))
                        return;
                }
                handle(typed, Caller<typename Request::Reply>{origin, connection, frame.environment});
            },
            *any);
    });
}

request::Report RequestHandler::status() const
{
    return reportOf(m_engine.roster.views());
}

template <typename Reply>
const Session *RequestHandler::sessionFor(const request::AboutSession &about, Caller<Reply> &caller) const
{
    QList<const Session *> live = m_engine.sessions.live();
    const QString &name = about.session;
    // The id of one that has had no prompt yet must not be taken for the start of another.
    if (!name.isEmpty() && !m_engine.sessions.find(name)) {
        const auto [id, refusal] = sessionNamed(name, entriesOf(live));
        if (refusal.code != Done)
            caller.send({refusal});
        else if (id.isEmpty())
            caller.send(
                {request::Outcome{isSessionId(name) ? Failed : BadUsage,
                                  tr("No live session has that id or project. “where-am-i status” lists them.")}});
        return m_engine.sessions.find(id);
    }
    QList<Origin> callers;
    for (const Process &process : caller.origin.isLocal() ? ancestry(caller.origin.pid) : QList<Process>())
        callers.append(Origin{.pid = process.pid});
    for (const Adapter *adapter : agents::all())
        callers.append({adapter->processNamedBy(caller.environment), caller.origin.foreignNamespace});
    live.removeIf([&](const Session *session) { return !name.isEmpty() && session->id != name; });
    const auto [best, isGuess] = chooseSession(live, callers, about.cwd);
    if (isGuess && name.isEmpty()) {
        const SessionView view = m_engine.roster.find(best->id).value_or(SessionView());
        caller.note =
            tr("This is the latest session, %1: “%2”. Choose another with --session.").arg(view.name, view.goal.text);
    }
    if (!best)
        caller.finish(tr("There is nothing to go on yet. Send a prompt to your agent first."));
    return best;
}

void RequestHandler::handle(request::Status /*request*/, const ReportCaller &caller)
{
    m_engine.suspensions.look();
    // With no session, no row can say so.
    const request::Report report = status();
    caller.send({{.note = report.sessions.isEmpty() ? m_engine.roster.problem() : QString()},
                 report,
                 headlinesOf(m_engine.roster.views(), m_engine.roster.now())});
}

void RequestHandler::handle(request::Watch /*request*/, const ReportCaller &caller)
{
    if (!caller.connection)
        return;
    const auto sendIfNew = [this, caller, sent = std::optional<request::Report>()]() mutable {
        if (const request::Report report = status(); std::exchange(sent, report) != report)
            caller.send({{}, report});
    };
    auto *stream = new Debouncer(sendIfNew, caller.connection);
    stream->follow(m_engine.roster, &Roster::changed, 20ms);
    stream->within(0ms);
}

void RequestHandler::handle(request::Loops /*request*/, const ReportCaller &caller)
{
    // Thousands of them take too long to encode on this thread.
    const auto encoded = [length = m_engine.settings.number(option::clipLength)](History &history) {
        const request::Report report = reportOf(loopsIn(history, length));
        return toBytes(request::ReportReply{
            {.note = (history.notes() << history.findings().failure).join(u'\n').trimmed()}, report});
    };
    m_engine.past.readWith(Query{.onlyUnfinished = true}, this, encoded,
                           [caller](const QByteArray &reply) { caller.sendEncoded(reply); });
}

void RequestHandler::handle(const request::Unwritten &request, const Caller<request::UnsavedReply> &caller)
{
    m_engine.past.gather(
        request.far, request.withHidden, [this, caller, withHidden = request.withHidden](const Unsaved &far) {
            const auto encoded = [unsaved = m_engine.past.unsaved(withHidden, far)] {
                request::UnsavedReply reply{{.note = unsaved.notes.join(u'\n')}, {}, unsaved.erased, unsaved.open};
                for (const Session &session : unsaved.sessions)
                    reply.sessions.append(QString::fromUtf8(encodeSession(session)));
                return toBytes(reply);
            };
            inBackground(this, encoded, [caller](const QByteArray &reply) { caller.sendEncoded(reply); });
        });
}

void RequestHandler::handle(request::TendHistory request, const PlainCaller &caller)
{
    if (request.isDamaged)
        return m_engine.archive.check(
            [this, caller] { caller.send({.note = m_engine.archive.problems().join(u'\n')}); });
    m_engine.archive.import();
    caller.send();
}

void RequestHandler::handle(const request::Recap &request, Caller<request::RecapReply> caller)
{
    const QString &name = request.session;
    const NamedSession live = sessionNamed(name, entriesOf(m_engine.sessions.live()));
    if (!name.isEmpty() && !m_engine.sessions.find(name) && live.id.isEmpty() && live.refusal.code == Done)
        return recapSaved(request, false, caller);
    if (const Session *session = sessionFor(request, caller)) {
        const QString id = session->id;
        m_engine.actions.longRecap(id, caller.connection, recapSender(*session, caller));
    }
}

// NOLINTNEXTLINE(misc-no-recursion): it runs once more, from a callback.
void RequestHandler::recapSaved(const request::Recap &request, bool asksRemotes,
                                const Caller<request::RecapReply> &caller)
{
    const QString &name = request.session;
    const auto find = [name](History &history) {
        const NamedSession named = savedSessionNamed(name, history);
        std::optional<PastSession> past = named.id.isEmpty() ? std::nullopt : pastSession(history, named.id);
        if (past && hostOf(named.id).isEmpty())
            past->session.folders = paths::spellings(past->session.cwd);
        return std::tuple(named.refusal, past, history.entries({.name = name, .limit = 1}).isEmpty());
    };
    m_engine.past.readWith(
        asksRemotes ? std::optional(Query{.name = name, .limit = 20}) : std::nullopt, this, find,
        [=, this](const auto &found) {
            const auto &[refusal, past, isUnknown] = found;
            // The remotes hear of a name only when it is none of this machine's.
            if (isUnknown && !asksRemotes && !request.isFromAfar)
                return recapSaved(request, true, caller);
            if (!past)
                return caller.send(
                    {refusal.code == Done ? request::Outcome{Failed, tr("That session cannot be read.")} : refusal});
            if (!hostOf(past->entry.id).isEmpty())
                return forward(past->entry.id, request::Recap{}, {caller.origin, caller.connection});
            m_engine.longRecaps.request(
                past->session, this,
                [this, id = past->entry.id, send = recapSender(past->session, caller)](const LongRecap &recap) {
                    // It would outlive a `forget`, and pass for the recap of a later turn.
                    m_engine.longRecaps.drop(id);
                    send(recap);
                });
        });
}

LongRecaps::Done RequestHandler::recapSender(const Session &session, const Caller<request::RecapReply> &caller) const
{
    const SessionView view = viewOf(session, m_engine.settings.number(option::clipLength));
    QStringList heading;
    if (!view.asked.text.isEmpty())
        heading.append(tr("You asked: %1").arg(view.asked.text));
    if (!view.note.isEmpty())
        heading.append(tr("Your note: %1").arg(view.note));
    return [caller, heading, news = m_engine.actions.sinceLastLook(session.id)](const LongRecap &recap) {
        request::RecapReply reply;
        if (!recap.problem.isEmpty())
            reply = {{Failed, LongRecaps::failureHeading() + u". "_s + recap.problem}};
        reply.heading = heading;
        reply.author = recap.author;
        reply.sinceLastLook = news;
        reply.problem = recap.problem;
        for (const QString &bullet : recap.bullets)
            reply.lines.append(u"- "_s + bullet);
        caller.send(reply);
    };
}

void RequestHandler::handle(const request::Goal &request, PlainCaller caller)
{
    const Session *session = sessionFor(request, caller);
    if (!session)
        return;
    m_engine.actions.pinGoal(session->id, request.text);
    caller.send();
}

void RequestHandler::handle(const request::Note &request, PlainCaller caller)
{
    const Session *session = sessionFor(request, caller);
    if (!session)
        return;
    const QString refusal = m_engine.actions.setNote(session->id, request.text);
    caller.send({refusal.isEmpty() ? Done : BadUsage, refusal});
}

void RequestHandler::handle(const request::Jump &request, PlainCaller caller)
{
    if (!request.session.isEmpty()) {
        if (const Session *session = sessionFor(request, caller))
            jumpTo(session->id, caller);
        return;
    }
    const QString id = m_round.next(m_engine.roster.views(), m_windows.reachOf);
    if (id.isEmpty())
        return caller.finish(tr("No session is waiting on you."));
    jumpTo(id, caller);
}

void RequestHandler::jumpTo(const QString &id, const PlainCaller &caller) const
{
    if (!m_windows.jump)
        return caller.finish(tr("That session's window is not known, so it cannot be raised."));
    m_windows.jump(id, [caller](bool worked, const QString &message) {
        caller.send(worked ? request::Outcome{.note = message} : request::Outcome{Failed, message});
    });
}

void RequestHandler::handle(const request::Forget &request, const PlainCaller &caller)
{
    m_engine.past.forget(request.session, this, [caller](const request::Outcome &outcome) { caller.send(outcome); });
}

void RequestHandler::handle(request::Pause request, const PlainCaller &caller)
{
    m_engine.pause.set(request.on);
    caller.send();
}

void RequestHandler::handle(const request::Reload &request, const PlainCaller &caller)
{
    m_engine.settings.reload([this, caller, remote = request.remote](const QString &) {
        m_engine.remotes.reload(remote, [caller] { caller.send(); });
    });
}

void RequestHandler::handle(request::Show /*request*/, const PlainCaller &caller)
{
    if (!m_windows.showList)
        return caller.finish(tr("Where Am I is already running, without windows."));
    m_windows.showList();
    caller.send();
}

void RequestHandler::handle(request::Diagnose /*request*/, const Caller<request::Diagnosis> &caller)
{
    request::Diagnosis facts;
    for (const Session *session : m_engine.sessions.all()) {
        if (session->origin.attended && session->agent.lendsModel && !isDemoSession(session->id)) {
            ++facts.sessions;
            facts.linked += m_engine.links.find(session->origin) ? 1 : 0;
        }
    }
    QStringList storage = m_engine.archive.problems() << m_engine.writer.problem();
    storage.removeAll(QString());
    facts.storage = storage.join(u' ');
    if (const std::optional<Time> last = m_engine.listeners.lastEvent())
        facts.secondsSinceEvent = (m_engine.sessions.now() - *last) / 1s;
    if (m_windows.describe)
        facts.desktop = m_windows.describe();
    m_engine.actions.testModel([this, caller, facts](bool works, const QString &verdict) mutable {
        facts.providerWorks = works;
        facts.provider = verdict;
        facts.usage = m_engine.models.usageToday();
        caller.send(facts);
    });
}

void RequestHandler::handle(const request::Answer &request, const PlainCaller &caller)
{
    m_engine.sessionProvider.receive(request.id, request.result);
    caller.send();
}

void RequestHandler::handle(request::Neighbours request, const PlainCaller &caller)
{
    m_engine.inlineBands.setNeighbours(caller.origin, {request.survey, request.nextSteps});
    caller.send();
}

void RequestHandler::handle(request::Focus request, const PlainCaller &caller)
{
    m_engine.inlineBands.setFocus(caller.origin, request.focused);
    caller.send();
}

} // namespace wai
