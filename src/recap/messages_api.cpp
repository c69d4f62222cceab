#include "recap/messages_api.h"

#include "recap/answers.h"
#include "text/clip.h"
#include "text/json.h"
#include "text/pattern.h"
#include "text/redact.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRandomGenerator>

namespace wai::api {
namespace {

using Fault = HttpResponse::Fault;
using std::chrono::milliseconds;

constexpr int mostRetries = 2;
/// A recap that comes later than this is of no use.
constexpr auto longestWait = 30s;

struct Api {
    Q_DECLARE_TR_FUNCTIONS(Api)
};

ForeignJson errorIn(const HttpResponse &response)
{
    return ForeignJson::parse(response.body)["error"];
}

bool reachedSpendLimit(const HttpResponse &response)
{
    return errorIn(response)["details"]["error_code"].text().endsWith(u"spend_limit_reached");
}

QString cureFor(const HttpResponse &response)
{
    switch (response.status) {
    case 400:
        return Api::tr("Check the model's name and the account's credit.");
    case 401:
        return Api::tr("The key was refused. Enter a valid one in Preferences, or in ANTHROPIC_API_KEY.");
    case 402:
        return Api::tr("Check the account's billing and credit.");
    case 403:
        return Api::tr("This key may not use that model. Change the key or the model.");
    case 404:
        return Api::tr("Check the model's name and the base URL.");
    case 413:
        return Api::tr("The request was too large. Lower tool-log.");
    case 429:
        return reachedSpendLimit(response) ? Api::tr("The spend limit is reached. Raise it, or use another provider.")
                                           : Api::tr("The rate limit is reached. A later turn tries again.");
    default:
        return response.status / 100 == 3 ? Api::tr("Redirects are not followed. Set base-url to the final address.")
                                          : Api::tr("The server is in trouble. The next turn tries again.");
    }
}

QString stopProblem(const QString &reason)
{
    if (reason == u"refusal")
        return Api::tr("The model declined to recap this turn (refusal). The next turn tries again.");
    if (reason.isEmpty())
        return Api::tr("The server's answer is not from a Messages API. Check the base URL.");
    return Api::tr("The model's answer was cut short (%1). If that goes on, choose another model.")
        .arg(cut(sanitize(reason), 40));
}

std::optional<milliseconds> requestedWait(const HttpResponse &response, Time now)
{
    bool isNumber = false;
    const auto bounded = [](double value) { return milliseconds(qint64(qBound(0.0, value, 1e9))); };
    if (const double value = response.headers.value("retry-after-ms").toDouble(&isNumber); isNumber)
        return bounded(value);
    const QByteArray after = response.headers.value("retry-after");
    if (const double seconds = after.toDouble(&isNumber); isNumber)
        return bounded(seconds * 1000);
    const QDateTime date =
        QDateTime::fromString(QString::fromLatin1(after).replace(u"GMT"_s, u"+0000"_s), Qt::RFC2822Date);
    if (date.isValid())
        return bounded(double(date.toMSecsSinceEpoch() - now.time_since_epoch().count()));
    return std::nullopt;
}

} // namespace

QString baseUrl(const QString &typed)
{
    static const Pattern ending(uR"((?:/+v1)?/*$)"_s);
    return typed.trimmed().isEmpty() ? u"https://api.anthropic.com"_s : typed.trimmed().remove(ending);
}

bool isAnthropic(const QString &baseUrl)
{
    return QUrl(baseUrl).host() == u"api.anthropic.com";
}

QByteArray requestBody(const QString &model, const ModelRequest &question, bool extras)
{
    const QString id = model == u"haiku" ? u"claude-haiku-5-5"_s : model;
    Json body{{"model", id},
              {"max_tokens", answerTokens},
              {"system", question.system},
              {"messages", Json::array({{{"role", "user"}, {"content", question.prompt}}})}};
    const bool takesEffort = id.startsWith(u"claude-haiku-5-5");
    if (extras && takesEffort)
        body["output_config"]["effort"] = "low";
    if (extras && question.wantsJson && (takesEffort || id.startsWith(u"claude-haiku-4-5")))
        body["output_config"]["format"] = {{"type", "json_schema"}, {"schema", recapSchema()}};
    return toBytes(body);
}

QString problemOf(const HttpResponse &response)
{
    switch (response.fault) {
    case Fault::TimedOut:
        return Api::tr("The API did not answer in time. Check the connection, or raise timeout.");
    case Fault::TooLarge:
        return Api::tr("The server's answer was far too large. Check the base URL.");
    case Fault::Unreachable:
        return Api::tr("Cannot reach the API (%1). Check the connection and the base URL.")
            .arg(cut(sanitize(response.faultText), 120));
    case Fault::None:
        break;
    }
    if (response.status / 100 == 2)
        return {};
    const QString said = cut(sanitize(errorIn(response)["message"].text()), 160);
    const QString status = QString::number(response.status) + (said.isEmpty() ? QString() : u" (%1)"_s.arg(said));
    return Api::tr("The API answered %1. %2").arg(status, cureFor(response));
}

ModelReply readAnswer(const HttpResponse &response)
{
    if (const QString problem = problemOf(response); !problem.isEmpty())
        return {.problem = problem};
    const ForeignJson json = ForeignJson::parse(response.body);
    const auto tokens = [&](std::string_view name) { return qint64(json["usage"][name].smallInteger()); };
    ModelReply answer{.inputTokens = tokens("input_tokens") + tokens("cache_creation_input_tokens") +
                                     tokens("cache_read_input_tokens"),
                      .outputTokens = tokens("output_tokens")};
    if (const QString reason = json["stop_reason"].text(); reason != u"end_turn") {
        answer.problem = stopProblem(reason);
        return answer;
    }
    for (const ForeignJson &block : json["content"].items()) {
        if (block["type"].text() == u"text")
            answer.text += block["text"].text();
    }
    return answer;
}

std::optional<milliseconds> retryDelay(const HttpResponse &response, int retries, Time now)
{
    const int status = response.status;
    const QByteArray advice = response.headers.value("x-should-retry");
    const bool passing = response.fault == Fault::Unreachable || status == 408 || status == 409 || status >= 500 ||
                         (status == 429 && !reachedSpendLimit(response));
    if (retries >= mostRetries || problemOf(response).isEmpty() || advice == "false" || (!passing && advice != "true"))
        return std::nullopt;
    const double jitter = 1 - QRandomGenerator::global()->bounded(0.25);
    const milliseconds wait = requestedWait(response, now).value_or(milliseconds(qint64((500 << retries) * jitter)));
    return wait <= longestWait ? std::optional(wait) : std::nullopt;
}

std::optional<milliseconds> pauseAfter(const HttpResponse &response, Time now)
{
    if ((response.status >= 401 && response.status <= 404) || (response.status == 429 && reachedSpendLimit(response)))
        return 15min;
    const std::optional<milliseconds> wait = response.status >= 400 ? requestedWait(response, now) : std::nullopt;
    return wait > longestWait ? std::optional(std::min<milliseconds>(*wait, 24h)) : std::nullopt;
}

} // namespace wai::api
