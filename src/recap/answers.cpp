#include "recap/answers.h"

#include "text/clip.h"
#include "text/json.h"
#include "text/pattern.h"
#include "text/prose.h"
#include "text/redact.h"

namespace wai {
namespace {

constexpr int mostBullets = 6;
constexpr qsizetype longestAnswer = 20'000;

/// One past the brace that closes the one at `start`, or -1.
qsizetype objectEnd(const QString &text, qsizetype start)
{
    int depth = 0;
    bool inString = false;
    for (qsizetype i = start; i < text.size(); ++i) {
        if (inString && text[i] == u'\\')
            ++i;
        else if (text[i] == u'"')
            inString = !inString;
        else if (!inString && text[i] == u'{')
            ++depth;
        else if (!inString && text[i] == u'}' && --depth == 0)
            return i + 1;
    }
    return -1;
}

QString field(const ForeignJson &value)
{
    // Models write these where they were asked for an empty string.
    static const Pattern nothing(uR"(^(?:none|nothing|n/a|null|-+)\.?$)"_s, Pattern::CaseInsensitiveOption);
    return cut(sanitize(value.text()), fullFieldLength).remove(nothing);
}

} // namespace

Json recapSchema()
{
    const std::array<std::string, 4> names{"goal", "now", "waiting", "next"};
    Json properties;
    for (const std::string &name : names)
        properties[name]["type"] = "string";
    return {{"type", "object"}, {"properties", properties}, {"required", names}, {"additionalProperties", false}};
}

std::optional<Recap> parseShortAnswer(const QString &text)
{
    const QString answer = head(text, longestAnswer);
    qsizetype start = -1;
    for (int tries = 0; tries < 50 && (start = answer.indexOf(u'{', start + 1)) >= 0; ++tries) {
        const qsizetype end = objectEnd(answer, start);
        const ForeignJson json =
            ForeignJson::parse(end < 0 ? QByteArray() : answer.sliced(start, end - start).toUtf8());
        if (json.has("goal") || json.has("now") || json.has("next") || json.has("waiting"))
            return Recap{field(json["goal"]), field(json["now"]), field(json["next"]), field(json["waiting"])};
    }
    return std::nullopt;
}

QStringList parseLongAnswer(const QString &text)
{
    static const Pattern bullet(uR"(^\s*+(?:[-*•]|\d{1,2}[.)])\s+\S)"_s);
    QStringList bullets;
    for (const QString &line : head(sanitize(text), longestAnswer).split(u'\n')) {
        if (bullets.size() < mostBullets && bullet.match(line).hasMatch())
            bullets.append(cut(withoutMarkdown(line), fullFieldLength));
    }
    return bullets;
}

} // namespace wai
