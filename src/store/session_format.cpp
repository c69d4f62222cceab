#include "store/session_format.h"

#include "core/json_names.h"
#include "text/clip.h"
#include "text/command.h"

namespace wai {

// Files hold these names, so the enums can change. An unknown name reads as the first.
NLOHMANN_JSON_SERIALIZE_ENUM(Phase, {{Phase::Fresh, "fresh"},
                                     {Phase::Running, "running"},
                                     {Phase::Ended, "ended"},
                                     {Phase::Stopped, "stopped"},
                                     {Phase::Failed, "failed"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Failure, {{Failure::Other, "other"},
                                       {Failure::Login, "login"},
                                       {Failure::CloudLogin, "cloud-login"},
                                       {Failure::Organisation, "organisation"},
                                       {Failure::AccountOnHold, "on-hold"},
                                       {Failure::Verification, "verification"},
                                       {Failure::Billing, "billing"},
                                       {Failure::RateLimit, "rate-limit"},
                                       {Failure::Server, "server"},
                                       {Failure::ContextFull, "context-full"},
                                       {Failure::NoSuchModel, "no-such-model"},
                                       {Failure::Rejected, "rejected"},
                                       {Failure::OutputLimit, "output-limit"}})
NLOHMANN_JSON_SERIALIZE_ENUM(LimitWait, {{LimitWait::None, "none"},
                                         {LimitWait::Presumed, "presumed"},
                                         {LimitWait::Announced, "announced"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Goal::Hold, {{Goal::Hold::Placeholder, "placeholder"},
                                          {Goal::Hold::Vague, "vague"},
                                          {Goal::Hold::Prompt, "prompt"},
                                          {Goal::Hold::Written, "written"},
                                          {Goal::Hold::Plan, "plan"},
                                          {Goal::Hold::Command, "command"},
                                          {Goal::Hold::Pinned, "pinned"}})
NLOHMANN_JSON_SERIALIZE_ENUM(HistoryEntry::Kind, {{HistoryEntry::Kind::Turn, "turn"},
                                                  {HistoryEntry::Kind::Edit, "edit"},
                                                  {HistoryEntry::Kind::FailedCommand, "failed-command"}})

NLOHMANN_JSON_SERIALIZE_ENUM(Stopper,
                             {{Stopper::Unknown, "unknown"}, {Stopper::User, "user"}, {Stopper::Other, "other"}})

NLOHMANN_JSON_SERIALIZE_ENUM(Task::Status, {{Task::Status::Pending, "pending"},
                                            {Task::Status::Active, "active"},
                                            {Task::Status::Done, "done"}})

WAI_JSON_FIELDS(Task, id, subject, doing, status)
WAI_JSON_FIELDS(Helper, id, errand)
WAI_JSON_FIELDS(Plan, title, file)
WAI_JSON_FIELDS(Question, text, since, isDialog, isDoubted)
WAI_JSON_FIELDS(HistoryEntry, kind, at, text)
WAI_JSON_FIELDS(Span, from, to, isWait, isOpen)
WAI_JSON_FIELDS(TurnRecord, number, startedAt, endedAt, isOver, requests, outcome, question, goal, edited, failed,
                spans)

/// One that left nothing to do is only its text.
void to_json(Json &json, const EarlierGoal &goal)
{
    json = goal.next.isEmpty() ? Json(goal.text) : Json{{"text", goal.text}, {"next", goal.next}};
}

void from_json(const Json &json, EarlierGoal &goal)
{
    goal.text = convert<QString>(json);
    readField(json, "text", goal.text);
    readField(json, "next", goal.next);
}

void to_json(Json &json, const Dialog &dialog)
{
    json = {{"agent", dialog.agent}, {"ask", dialog.wording.text}, {"isProse", dialog.wording.isProse},
            {"since", dialog.since}, {"call", dialog.callId},      {"fingerprint", dialog.fingerprint}};
    if (!dialog.wording.command.isEmpty())
        json.update(
            {{"purpose", dialog.wording.purpose}, {"command", fitCommand(dialog.wording.command, fullFieldLength)}});
}

void from_json(const Json &json, Dialog &dialog)
{
    readField(json, "agent", dialog.agent);
    readField(json, "ask", dialog.wording.text);
    readField(json, "isProse", dialog.wording.isProse);
    readField(json, "purpose", dialog.wording.purpose);
    readField(json, "command", dialog.wording.command);
    readField(json, "since", dialog.since);
    readField(json, "call", dialog.callId);
    readField(json, "fingerprint", dialog.fingerprint);
}

namespace {

/// Names each saved member once, for both reading and writing.
void forEachField(auto &session, auto field)
{
    field("id", session.id);
    field("agent", session.agent.key);
    field("cwd", session.cwd);
    field("folders", session.folders);
    field("parent", session.parent);
    field("repository", session.repository);
    field("branch", session.branch);
    field("terminal", session.terminal);
    field("transcript", session.transcript);
    field("title", session.title);
    field("outlivedTitle", session.outlivedTitle);
    field("configDir", session.origin.configDir);
    field("pid", session.origin.pid);
    field("pidNamespace", session.origin.foreignNamespace);
    field("processStart", session.origin.startTime);
    field("viewer", session.origin.viewer);
    field("ownCloud", session.origin.usesOwnCloud);
    field("ended", session.ended);
    field("closed", session.closed);
    field("dataRules", session.hasDataRules);
    field("muted", session.muted);
    field("updatedAt", session.updatedAt);
    field("lookedAt", session.lookedAt);
    field("unread", session.unread);
    field("stateSince", session.stateSince);
    field("statusStamp", session.statusStamp);

    field("goal", session.goal.text);
    field("goalHold", session.goal.hold);
    field("drift", session.goal.drift);
    field("goalUnderWay", session.goal.isUnderWay);
    field("goalNext", session.goal.next);
    field("newTopic", session.goal.newTopic);
    field("earlierGoals", session.goal.earlier);
    field("note", session.note);
    field("now", session.recap.now);
    field("next", session.recap.next);
    field("waiting", session.recap.waiting);
    field("source", session.source);

    field("turn", session.turn.number);
    field("phase", session.turn.phase);
    field("phaseSince", session.turn.since);
    field("turnStartedAt", session.turn.startedAt);
    field("promptId", session.turn.promptId);
    field("prompt", session.prompt);
    field("requests", session.requests);
    field("plan", session.turn.plan);
    field("reply", session.turn.reply);
    field("labels", session.turn.labels);
    field("steps", session.turn.narration.steps);
    field("step", session.turn.narration.shown);
    field("tasks", session.tasks.all);
    field("tasksLeftBehind", session.tasks.leftBehind);
    field("tasksAreCurrent", session.tasks.isCurrent);
    field("task", session.tasks.shownId);
    field("failure", session.turn.failure);
    field("resetsAt", session.turn.resetsAt);
    field("limitWait", session.turn.limitWait);
    field("scheduled", session.background.isScheduled);
    field("wakesAt", session.background.wakesAt);
    field("stoppedBy", session.turn.stoppedBy);
    field("leftOpen", session.turn.leftOpen);
    field("question", session.question);
    field("dismissed", session.turn.dismissed);
    field("agents", session.background.agents);
    field("helpers", session.background.helpers);
    field("shells", session.background.shells);
    field("dialogs", session.calls.dialogs);
    field("history", session.history);
    field("story", session.story);
}

} // namespace

QByteArray encodeSession(const Session &session)
{
    Json json{{"version", formatVersion}};
    forEachField(session, [&](const char *key, const auto &value) { writeField(json, key, value); });
    return toBytes(json) + '\n';
}

std::variant<Session, Unusable> decodeSession(const QByteArray &bytes)
{
    const ForeignJson json = ForeignJson::parse(bytes);
    const qint64 version = json["version"].integer();
    if (version > formatVersion)
        return Unusable::Newer;
    if (version < 1 || json["id"].text().isEmpty() || !json["goal"].isText())
        return Unusable::Damaged;
    Session session;
    forEachField(session, [&](const char *key, auto &value) { readField(json.value(), key, value); });
    if (!json.has("requests") && !session.prompt.isEmpty())
        session.requests = {session.prompt};
    return session;
}

QByteArray encodeSpans(const QList<Span> &spans)
{
    return toBytes(spans);
}

QList<Span> decodeSpans(const QByteArray &bytes)
{
    return convert<QList<Span>>(ForeignJson::parse(bytes).value());
}

} // namespace wai
