#include "remote/protocol.h"

#include "store/session_format.h"
#include "text/clip.h"
#include "text/redact.h"

namespace wai {

NLOHMANN_JSON_SERIALIZE_ENUM(
    Need, {{Need::None, "none"}, {Need::Question, "question"}, {Need::Error, "error"}, {Need::Dialog, "dialog"}})
WAI_JSON_FIELDS(Field, text, full)
WAI_JSON_FIELDS(Gaze, isFocused)
WAI_JSON_FIELDS(Neighbours, surveyOpen, nextStepsShown)
WAI_JSON_FIELDS(SessionView, id, agent, project, name, cwd, title, farTerminal, state, need, since, goal, now, step,
                progress, next, waiting, drift, asked, note, pinned, earlierGoals, source, problem, awaitsRecap, muted,
                neighbours, gaze, unread, isBusy, activeAt, toolSince, turnSince)

namespace protocol {
namespace {

constexpr qsizetype longestText = 4000;
constexpr std::size_t longestList = 2000;
constexpr int deepest = 12;

// NOLINTNEXTLINE(misc-no-recursion): its depth is bounded.
Json bounded(const Json &json, int depth)
{
    if (json.is_string())
        return withoutControls(head(json.get<QString>(), longestText));
    if (!json.is_structured())
        return json;
    Json result = json.is_array() ? Json::array() : Json::object();
    for (auto item = json.begin(); item != json.end() && result.size() < longestList && depth < deepest; ++item) {
        if (json.is_array())
            result.push_back(bounded(*item, depth + 1));
        else
            result[item.key()] = bounded(*item, depth + 1);
    }
    return result;
}

} // namespace

Json encodeView(const SessionView &view)
{
    Json json = view;
    if (view.turnLength)
        json["turnLength"] = view.turnLength->count();
    return json;
}

std::optional<SessionView> decodeView(const Json &json, const QString &host, std::chrono::milliseconds behind)
{
    constexpr int longestLine = 200;
    constexpr int mostEarlierGoals = 5;
    auto view = convert<SessionView>(json);
    if (!isSessionId(view.id))
        return std::nullopt;
    view.id = farId(host, view.id);
    for (QString *line : {&view.agent, &view.project, &view.name, &view.title, &view.progress})
        *line = cut(*line, longestLine / 2);
    for (Field *field : {&view.goal, &view.now, &view.step, &view.next, &view.waiting, &view.drift, &view.asked})
        field->text = cut(field->text, longestLine);
    view.name = withHost(view.name, view.id);
    view.note = view.note.simplified();
    view.earlierGoals = view.earlierGoals.mid(0, mostEarlierGoals);
    for (Time *time : {&view.since, &view.activeAt, view.toolSince ? &*view.toolSince : nullptr,
                       view.turnSince ? &*view.turnSince : nullptr}) {
        if (time)
            *time += behind;
    }
    std::optional<int> turnLength;
    readField(json, "turnLength", turnLength);
    if (turnLength)
        view.turnLength = *turnLength * 1ms;
    return view;
}

std::optional<Session> decodeFarSession(const Json &json, const QString &host, Time now)
{
    std::variant<Session, Unusable> content = decodeSession(toBytes(json));
    auto *session = std::get_if<Session>(&content);
    if (!session || !isSessionId(session->id))
        return std::nullopt;
    if (json.contains("encodedCwd"))
        session->cwd =
            QString::fromUtf8(QByteArray::fromPercentEncoding(convert<QString>(json["encodedCwd"]).toUtf8()));
    session->id = farId(host, session->id);
    session->parent = session->parent.isEmpty() ? QString() : farId(host, session->parent);
    // Its process and files are not this machine's.
    session->origin = {.configDir = session->origin.configDir};
    session->folders = {farId(host, session->cwd)};
    session->transcript.clear();
    session->terminal.clear();
    // The days of a turn are walked one by one.
    session->story.removeIf(
        [now](const TurnRecord &turn) { return turn.endedAt > now + 48h || turn.endedAt - turn.startedAt > 30 * 24h; });
    return *session;
}

ForeignJson parseUntrusted(const QByteArray &line)
{
    return ForeignJson(std::make_shared<const Json>(bounded(ForeignJson::parse(line).value(), 0)));
}

} // namespace protocol
} // namespace wai
