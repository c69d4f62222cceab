#include "agents/claude/transcript_rows.h"

#include "agents/claude/failure.h"
#include "text/clip.h"
#include "text/pattern.h"
#include "text/redact.h"

namespace wai::claude {
namespace {

QString withoutTag(QString text, const QString &tag)
{
    const QString closing = u"</%1>"_s.arg(tag);
    for (qsizetype at = 0; (at = text.indexOf(u"<%1>"_s.arg(tag), at)) >= 0;) {
        const qsizetype end = text.indexOf(closing, at);
        text.remove(at, end < 0 ? text.size() : end + closing.size() - at);
    }
    return text;
}

QString usersWords(QString text, bool typed)
{
    // A typed slash command is the user's message; the echo of a local one is not.
    static const Pattern command(uR"(<command-name>([^<]*+)</command-name>(?:.*?<command-args>(.*)</command-args>)?)"_s,
                                 Pattern::DotMatchesEverythingOption);
    if (text.startsWith(u"<command-")) {
        const QRegularExpressionMatch match = command.match(text);
        // Versions that name no origin put the message first only for a command that goes to the model.
        return typed || text.startsWith(u"<command-message>") ? (match.captured(1) + u' ' + match.captured(2)).trimmed()
                                                              : QString();
    }
    for (const char *tag : {"system-reminder", "local-command-stdout", "local-command-stderr", "local-command-caveat",
                            "bash-input", "bash-stdout", "bash-stderr", "task-notification"})
        text = withoutTag(text, QString::fromLatin1(tag));
    return text.trimmed();
}

/// Most of a transcript's bytes are in rows that are no conversation, and not worth parsing.
bool mayBeConversation(const QByteArray &line)
{
    constexpr QByteArrayView key = "\"type\"";
    for (qsizetype at = 0; (at = line.indexOf(key, at)) >= 0; at += key.size()) {
        const QByteArray value = line.mid(at + key.size(), 24);
        if (value.contains("\"user\"") || value.contains("\"assistant\"") || value.contains("\"queued_command\""))
            return true;
    }
    return false;
}

} // namespace

Row parseRow(const QByteArray &line)
{
    if (!mayBeConversation(line))
        return {};
    const ForeignJson json = ForeignJson::parse(line);
    const ForeignJson attached = json["attachment"];
    const bool isQueued =
        attached["type"].text() == u"queued_command" && attached["commandMode"].text(u"prompt"_s) == u"prompt";
    const QString type = isQueued ? u"user"_s : json["type"].text();
    const QString origin = (isQueued ? attached : json)["origin"]["kind"].text();
    if ((type != u"user" && type != u"assistant") || json["isMeta"].flag() || attached["isMeta"].flag() ||
        json["isSidechain"].flag() || json["isCompactSummary"].flag() || (!origin.isEmpty() && origin != u"human"))
        return {};
    if (json["isApiErrorMessage"].flag())
        return {.failure =
                    readFailure(json["error"].text(), json["message"]["content"].items().value(0)["text"].text())};

    if (json["message"]["model"].text() == u"<synthetic>")
        return {};

    Row row{.kind = Row::Kind::Assistant,
            .uuid = json["uuid"].text(),
            .messageId = json["message"]["id"].text(),
            .isQueued = isQueued};
    const ForeignJson content = isQueued ? attached["prompt"] : json["message"]["content"];
    QStringList texts{content.text()};
    for (const ForeignJson &block : content.items()) {
        if (block["type"].text() == u"text")
            texts.append(block["text"].text());
        else if (block["type"].text() == u"tool_use")
            row.toolUses.prepend(block);
        else if (block["type"].text() == u"tool_result")
            row.resultIds.append(block["tool_use_id"].text());
    }
    row.text = texts.join(u'\n').trimmed();
    if (row.text.size() > 2 * longestText)
        row.text = head(row.text, longestText) + u"\n\n"_s + tail(row.text, longestText);
    if (type == u"user") {
        row.kind = row.text.startsWith(u"[Request interrupted by user") ? Row::Kind::Interruption : Row::Kind::User;
        row.text = row.kind == Row::Kind::User ? usersWords(row.text, !origin.isEmpty()) : QString();
    }
    row.text = sanitize(row.text);
    if (row.kind == Row::Kind::User && !row.text.isEmpty() && !isQueued && json.has("parentUuid"))
        row.parent = json["parentUuid"].text().toUtf8();
    return row;
}

} // namespace wai::claude
