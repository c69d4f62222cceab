// The requests that concern other machines: those passed on to a remote, and those of a far desktop.

#include "engine/request_handler.h"

#include "engine/session_choice.h"
#include "text/clip.h"
#include "text/redact.h"

namespace wai {

bool RequestHandler::handledAfar(const request::Any &request, const request::AboutSession &about,
                                 const PlainCaller &caller)
{
    const QString &name = about.session;
    const bool isJump = std::holds_alternative<request::Jump>(request);
    const QList<SessionView> far = m_engine.remotes.views();
    if (about.isFromAfar || (far.isEmpty() && hostOf(name).isEmpty()) || m_engine.sessions.find(name))
        return false;
    if (name.isEmpty()) {
        if (isJump || !m_engine.sessions.live().isEmpty())
            return false;
        const SessionView latest = *std::ranges::max_element(far, {}, &SessionView::activeAt);
        PlainCaller noted = caller;
        noted.note = tr("This is the latest session, %1: “%2”. Choose another with --session.")
                         .arg(latest.name, latest.goal.text);
        forward(latest.id, request, noted);
        return true;
    }
    QList<Entry> live;
    const QList<SessionView> views = m_engine.roster.views();
    for (const SessionView &view : views)
        live.append({view.id, view.project, view.cwd, view.goal.text});
    const NamedSession named = sessionNamed(name, live);
    const QString id = named.id.isEmpty() ? name : named.id;
    if (named.refusal.code != Done)
        caller.send(named.refusal);
    else if (hostOf(id).isEmpty())
        return false;
    else if (isJump)
        jumpTo(id, caller);
    else
        forward(id, request, caller);
    return true;
}

void RequestHandler::forward(const QString &id, const request::Any &request, const PlainCaller &caller)
{
    m_engine.remotes.ask(id, request::toJson(request), [caller](const ForeignJson &json) {
        auto reply = convert<request::RecapReply>(json.value());
        reply.code = reply.code == Done || reply.code == BadUsage ? reply.code : Failed;
        reply.note = caller.note;
        caller.sendEncoded(toBytes(reply));
    });
}

void RequestHandler::handle(request::RemoteStates /*request*/, const Caller<request::RemotesReply> &caller)
{
    request::RemotesReply reply;
    for (const RemoteLink *link : m_engine.remotes.links())
        reply.remotes.append({link->remote().name, link->describe()});
    caller.send(reply);
}

void RequestHandler::handle(const request::Stream &request, const PlainCaller &caller)
{
    if (caller.connection)
        m_engine.audience.add(request.viewer, caller.connection);
}

void RequestHandler::handle(const request::FarSight &request, const PlainCaller &caller)
{
    m_engine.audience.take(request);
    caller.send();
}

void RequestHandler::handle(const request::Act &request, const PlainCaller &caller)
{
    const auto &[id, action, text] = request;
    if (action == u"dismiss")
        m_engine.actions.dismiss(id);
    else if (action == u"mute" || action == u"unmute")
        m_engine.actions.mute(id, action == u"mute");
    else if (action == u"restore-goal")
        m_engine.actions.restoreGoal(id, cut(sanitize(text), fullFieldLength));
    else if (action == u"close-loop")
        m_engine.past.closeLoop(id);
    else
        return caller.finish(tr("The running app does not know this command. Restart it."));
    caller.send();
}

void RequestHandler::handle(const request::Stories &request, const PlainCaller &caller)
{
    m_engine.past.readHere(
        request.withHidden, this, [query = request.query](History &history) { return storiesIn(history, query); },
        [caller](const QByteArray &reply) { caller.sendEncoded(reply); });
}

} // namespace wai
