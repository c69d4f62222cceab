#include "agents/codex/interpreter.h"

#include "agents/codex/rollout.h"
#include "agents/codex/tool.h"
#include "agents/http_failure.h"
#include "core/transition.h"
#include "text/json.h"
#include "text/redact.h"

namespace wai::codex {
namespace {

constexpr qsizetype mostEndedTurns = 16;

bool runs(const Session &session, const QString &turn = {})
{
    return session.turn.phase == Phase::Running && (turn.isEmpty() || turn == session.turn.promptId);
}

QList<Event> helperChange(const Helper &helper, bool isRunning, const Session &session)
{
    const bool isKnown = session.hasHelper(helper.id);
    if (isRunning)
        return isKnown ? QList<Event>() : QList<Event>{HelperFound{helper}};
    return {isKnown ? Event(AgentStopped{helper.id}) : ToolBatchFinished{helper.id}};
}

Failure failureOf(const ForeignJson &error)
{
    static const QHash<QString, Failure> known{{u"rate_limit_exceeded"_s, Failure::RateLimit},
                                               {u"usage_limit_exceeded"_s, Failure::RateLimit},
                                               {u"server_overloaded"_s, Failure::Server},
                                               {u"internal_server_error"_s, Failure::Server},
                                               {u"model_not_found"_s, Failure::NoSuchModel},
                                               {u"context_window_exceeded"_s, Failure::ContextFull},
                                               {u"bad_request"_s, Failure::Rejected},
                                               {u"invalid_prompt"_s, Failure::Rejected},
                                               {u"unauthorized"_s, Failure::Login}};
    const ForeignJson info = error["codex_error_info"];
    if (info.isObject() && !info.value().empty())
        return failureOfStatus(info[info.value().begin().key()]["http_status_code"].smallInteger());
    return info.text().endsWith(u"spend_limit_exceeded") ? Failure::Billing : known.value(info.text(), Failure::Other);
}

/// Nothing for a turn that was none of the conversation's, such as a compaction or the user's own command.
std::optional<Event> replyEnding(const QString &reply, const Session &session)
{
    if (!runs(session) && reply.isEmpty())
        return std::nullopt;
    const QList<Helper> &helpers = session.background.helpers;
    return TurnEnded{sanitize(reply), {.agents = int(helpers.size()), .helpers = helpers}};
}

PromptSubmitted promptOf(const QString &text, const QString &turn)
{
    return {.text = text, .promptId = turn, .approvesPlan = text == u"Implement the plan." || handsPlanOver(text)};
}

/// Codex announces one as it hands it to the model.
QList<Event> promptInMidTurn(const QString &text)
{
    return {PromptQueued{{text}}, ToolBatchFinished{}};
}

} // namespace

bool handsPlanOver(const QString &prompt)
{
    return prompt.startsWith(u"Read the approved plan at ") && prompt.contains(u"/approved-plan.md");
}

QList<Event> Interpreter::hear(const ForeignJson &hook, const Session &session)
{
    const QString name = hook["hook_event_name"].text();
    const QString turn = hook["turn_id"].text().left(longestId);
    if (!hook["agent_id"].text().isEmpty())
        return hearSubagent(hook, session);
    if (name == u"SessionEnd")
        return {SessionEnded{}};
    if (m_endedTurns.contains(turn))
        return {};
    if (name == u"UserPromptSubmit")
        return hearPrompt(hook, session);
    if (name == u"PreCompact" || name == u"PostCompact")
        return {Compacting{name == u"PreCompact"}};
    if (name == u"Interrupt")
        return confirmPrompt(session) + endTurn(turn, Interrupted{Stopper::User}, withProposal(session));
    if (name == u"Stop" && turn != m_recordedTurn) {
        const Session prompted = withProposal(session);
        return confirmPrompt(session) +
               endTurn(turn, replyEnding(hook["last_assistant_message"].text(), prompted), prompted);
    }
    return name == u"Stop" || hook.has("tool_name") ? confirmPrompt(session) + hearCall(hook, session) : QList<Event>();
}

QList<Event> Interpreter::hearPrompt(const ForeignJson &hook, const Session &session)
{
    const PromptSubmitted prompt = promptOf(sanitize(hook["prompt"].text()), hook["turn_id"].text().left(longestId));
    if (runs(session, prompt.promptId))
        return m_hasRollout ? QList<Event>() : promptInMidTurn(prompt.text);
    m_awaitsPromptRow = !m_hasRollout;
    return m_hasRollout ? QList<Event>{PromptProposed{prompt}} : QList<Event>{PromptProposed{prompt}, prompt};
}

QList<Event> Interpreter::confirmPrompt(const Session &session)
{
    if (!session.proposal)
        return {};
    m_awaitsPromptRow = true;
    return {*session.proposal};
}

QList<Event> Interpreter::hearCall(const ForeignJson &hook, const Session &session)
{
    const QString name = hook["hook_event_name"].text();
    const QString toolName = hook["tool_name"].text();
    const QList<Tool> &running = session.calls.running;
    Tool tool = describeCall(hook);
    const QString digest = digestOfCall(hook);
    const ToolStarted start{tool, hook["turn_id"].text().left(longestId)};
    m_digests.removeIf([&](const auto &call) { return std::ranges::count(running, call.key(), &Tool::id) == 0; });

    // The app has missed the start of the call, which then goes by its digest.
    if (name == u"PermissionRequest" && std::ranges::count(running, tool.agent, &Tool::agent) == 0)
        return {start};
    if (name == u"PostToolUse") {
        // Only the rollout says whether an edit was made.
        if (m_hasRollout && tool.agent.isEmpty())
            tool.editedFile = tool.editedPath = QString();
        return {ToolFinished{tool}, ToolFinished{{.agent = tool.agent, .id = digest, .fingerprint = digest}}};
    }
    if (name != u"PreToolUse")
        return {};
    m_digests.insert(tool.id, digest);
    if (toolName == u"request_user_input")
        return {start, DialogOpened{tool.agent, tool.wording, tool.id}};
    if (toolName == u"request_user_input_async" && !m_hasRollout)
        return {start, QuestionAsked{tool.wording.text}};
    return {start};
}

QList<Event> Interpreter::hearSubagent(const ForeignJson &hook, const Session &session)
{
    const QString name = hook["hook_event_name"].text();
    const Helper helper{hook["agent_id"].text().left(longestId), errandOf(hook["agent_type"].text(u"default"_s))};
    if (name == u"SubagentStart" || name == u"SubagentStop" || name == u"Interrupt")
        return helperChange(helper, name == u"SubagentStart", session);
    return hearCall(hook, session);
}

std::optional<Approval> Interpreter::approvalIn(const ForeignJson &hook, const Session &session)
{
    const Tool asked = describeCall(hook);
    const Tool *best = nullptr;
    // A hook of the user's can change the input, and a call can ask twice.
    const auto rank = [this, digest = digestOfCall(hook)](const Tool &call) {
        return m_digests.value(call.id) == digest ? 2 : m_digests.contains(call.id) ? 1 : 0;
    };
    for (const Tool &call : session.calls.running) {
        if (call.agent == asked.agent && (!best || rank(call) >= rank(*best)))
            best = &call;
    }
    if (!best || m_endedTurns.contains(hook["turn_id"].text()))
        return std::nullopt;
    m_digests.remove(best->id);
    return Approval{.dialog = {asked.agent, asked.wording, best->id},
                    .startsProcess = !asked.command.isEmpty() && best->id != asked.id,
                    .isReviewed = m_isReviewed};
}

QList<Event> Interpreter::read(const ForeignJson &row, const Session &session, bool mayRepeat)
{
    const ForeignJson payload = row["payload"];
    const ForeignJson item = payload["item"];
    const QString type = payload["type"].text();
    const QString turn = payload["turn_id"].text().left(longestId);
    m_hasRollout = true;
    if (row["type"].text() == u"turn_context")
        m_isReviewed = payload["approvals_reviewer"].text(u"user"_s) != u"user";
    if (type == u"task_started") {
        m_recordedTurn = turn;
        return runs(session) && !runs(session, turn) ? QList<Event>{Interrupted{.isPresumed = true}} : QList<Event>();
    }
    if (item["type"].text() == u"Plan") {
        const Tool proposal = ToolWording::proposing(item["text"].text(), {});
        m_planQuestion = {.text = proposal.wording.text, .isDialog = true, .plan = proposal.plan};
    }
    if (type == u"item_completed") {
        // The saved session has heard this turn up to some point. Only an answer must not be missed.
        if (mayRepeat && turn == m_savedTurn)
            return {DialogEnded{item["id"].text()}};
        return readItem(item, turn, session);
    }
    if (type != u"task_complete" && type != u"turn_aborted")
        return {};
    if (m_endedTurns.contains(turn))
        return {};
    if (mayRepeat && !runs(session))
        return endTurn(turn, std::nullopt, session);
    if (type == u"turn_aborted")
        return endTurn(turn, Interrupted{payload["reason"].text() == u"interrupted" ? Stopper::User : Stopper::Other},
                       session);
    if (payload["error"].isObject())
        return confirmPrompt(session) + endTurn(turn, TurnFailed{failureOf(payload["error"])}, withProposal(session));
    // A review's verdict is only a message of the turn.
    return endTurn(turn, replyEnding(payload["last_agent_message"].text(m_lastSaid), session), session);
}

QList<Event> Interpreter::readItem(const ForeignJson &item, const QString &turn, const Session &session)
{
    const QString type = item["type"].text();
    if (type == u"SubAgentActivity") {
        const QString kind = item["kind"].text();
        const Helper helper{item["agent_thread_id"].text().left(longestId),
                            errandOf(item["agent_path"].text().section(u'/', -1))};
        return kind == u"interacted" || helper.id.isEmpty() ? QList<Event>()
                                                            : helperChange(helper, kind == u"started", session);
    }
    if (m_endedTurns.contains(turn))
        return {};
    if (type == u"UserMessage") {
        const PromptSubmitted prompt = promptOf(textOfItem(item), turn);
        if (std::exchange(m_awaitsPromptRow, false) && runs(session, turn))
            return {};
        if (runs(session, turn))
            return promptInMidTurn(prompt.text);
        return session.proposal ? QList<Event>{prompt} : QList<Event>{PromptProposed{prompt}, prompt};
    }
    if (!runs(session))
        return {};
    if (type == u"AgentMessage" && !item["questions"].items().isEmpty())
        return {QuestionAsked{ToolWording::asking(item["questions"], "title").wording.text}};
    if (type == u"AgentMessage")
        return {Narrated{m_lastSaid = textOfItem(item)}};
    return item.has("status") ? outcomesOf(item) : QList<Event>();
}

QList<Event> Interpreter::endTurn(const QString &turn, const std::optional<Event> &ending, const Session &session)
{
    // A review starts under one id, and ends under another.
    m_endedTurns = m_endedTurns.mid(m_endedTurns.size() + 2 - mostEndedTurns) << turn;
    if (ending)
        m_endedTurns << session.turn.promptId;
    m_endedTurns.removeAll(QString());
    m_lastSaid.clear();
    const QuestionAsked question = std::exchange(m_planQuestion, {});
    QList<Event> events{Compacting{false}};
    // A hook of the user's has blocked it.
    if (session.proposal && session.proposal->promptId == turn)
        events << PromptWithdrawn{};
    if (!ending)
        return events;
    events << *ending;
    if (!std::holds_alternative<TurnEnded>(*ending))
        events << QuestionAsked{};
    else if (question.plan)
        events << question;
    return events;
}

QList<Event> missedEvents(const Session &saved)
{
    Interpreter interpreter(saved);
    Session session = saved;
    QList<Event> missed;
    for (const ForeignJson &row : readRollout(saved.transcript, std::nullopt).rows) {
        for (const Event &event : interpreter.read(row, session, true)) {
            session = advance(std::move(session), event, saved.updatedAt);
            missed.append(event);
        }
    }
    return missed;
}

} // namespace wai::codex
