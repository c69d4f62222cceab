#include "agents/codex/plugin.h"

#include "text/json.h"
#include "text/literals.h"
#include "text/shell.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace wai::codex {
namespace {

constexpr auto byteOrderMark = "\xef\xbb\xbf";
/// No TOML file holds it.
constexpr char aroundNumber = '\0';

qsizetype markLength(const QByteArray &config)
{
    return config.startsWith(byteOrderMark) ? qsizetype(qstrlen(byteOrderMark)) : 0;
}

QByteArray digestOf(const QByteArray &config)
{
    return QCryptographicHash::hash(config, QCryptographicHash::Sha256).toHex();
}

/// The lines of a table, up to the next one.
QString tableIn(const QString &config, const QString &header)
{
    const QRegularExpression table(uR"(^\[%1\].*\n(?:(?!\s*\[).*(?:\n|$))*)"_s.arg(header),
                                   QRegularExpression::MultilineOption);
    return table.match(config).captured();
}

bool turnsOff(const QString &table, const QString &key)
{
    return table.contains(QRegularExpression(uR"(\n\s*%1\s*=\s*false)"_s.arg(key)));
}

/// A line added to the file's end lands in the plugin's last table. As a comment, it stays without effect.
QString usersLinesIn(QString table)
{
    static const QRegularExpression codexs(
        uR"(^[ \t]*(?:enabled|trusted_\w+|source|source_type|last_updated)[ \t]*=.*\n?)"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression other(uR"(^(?=[ \t]*[^#\s]))"_s, QRegularExpression::MultilineOption);
    return table.remove(codexs).replace(other, u"# "_s);
}

} // namespace

QMap<QString, QByteArray> pluginFiles(const QString &forwarder)
{
    // Output would reach the model, and a failure the screen.
    const Json hook{{"type", "command"},
                    {"command", u"%1 --agent codex >/dev/null 2>&1 || true"_s.arg(shellWord(forwarder))},
                    {"timeout", 2}};
    Json hooks;
    for (const char *name : {"Interrupt", "PermissionRequest", "PostCompact", "PostToolUse", "PreCompact", "PreToolUse",
                             "SessionEnd", "SessionStart", "Stop", "SubagentStart", "SubagentStop", "UserPromptSubmit"})
        hooks["hooks"][name][0]["hooks"][0] = hook;
    return {
        {u".agents/plugins/marketplace.json"_s,
         R"({"name":"where-am-i","plugins":[{"name":"where-am-i","source":{"source":"local","path":"./plugin"}}]})"},
        {u"plugin/.codex-plugin/plugin.json"_s,
         R"({"name":"where-am-i","version":"1.0.0","description":"Tells the Where Am I app what a session does."})"},
        {u"plugin/hooks/hooks.json"_s, toBytes(hooks)}};
}

PluginState pluginStateIn(const QByteArray &config)
{
    const QString text = QString::fromUtf8(config);
    const QString plugin = tableIn(text, uR"(plugins\."where-am-i@where-am-i")"_s);
    return {.isListed = !plugin.isEmpty(),
            .isEnabled = !plugin.isEmpty() && !turnsOff(plugin, u"enabled"_s),
            .isTrusted = tableIn(text, uR"(hooks\.state\."where-am-i@where-am-i:.*")"_s).contains(u"trusted_hash"),
            .areHooksOn = !turnsOff(tableIn(text, u"features"_s), u"hooks"_s)};
}

QByteArray withoutPlugin(const QByteArray &config)
{
    // Each goes with the empty line before it.
    static const QRegularExpression ours(
        uR"((?:^\r?\n)?^\[(?:marketplaces\.where-am-i|(?:plugins|hooks\.state)\."where-am-i@where-am-i(?::.*)?")\])"
        uR"(.*\n((?:(?![ \t]*\[).*\n?)*))"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression emptied(uR"((?:^\r?\n)?^\[hooks\.state\]\r?\n(?=\s*(?:\z|#|\[(?!hooks\.state))))"_s,
                                            QRegularExpression::MultilineOption);
    // Latin-1 keeps every byte as it is.
    QString text = QString::fromLatin1(config.mid(markLength(config)));
    if (!text.contains(ours))
        return config;
    for (QRegularExpressionMatch table; (table = ours.match(text)).hasMatch();)
        text.replace(table.capturedStart(), table.capturedLength(), usersLinesIn(table.captured(1)));
    return config.first(markLength(config)) + text.remove(emptied).toLatin1();
}

QByteArray mended(const QByteArray &rewritten, const QByteArray &original)
{
    static const QRegularExpression header(
        uR"(^\[((?:[ \t]*(?:#.*)?\n)*)[ \t]*(["']?(?:plugins|marketplaces)["']?[ \t]*\]))"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression comment(uR"(^(?:[^#"'\n]|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')*+(#[^\r\n]*))"_s,
                                            QRegularExpression::MultilineOption);
    QString text = QString::fromLatin1(rewritten).replace(header, uR"(\1[\2)"_s);
    for (const QRegularExpressionMatch &line : comment.globalMatch(QString::fromLatin1(original))) {
        if (const qsizetype table = text.indexOf(header); table >= 0 && !text.contains(line.captured(1)))
            text.insert(table, line.captured(1) + u'\n');
    }
    return text.toLatin1();
}

QByteArray wayBack(const std::optional<QByteArray> &original, const QByteArray &rewritten)
{
    if (!original)
        return digestOf(rewritten);
    const QByteArrayList kept = rewritten.split('\n');
    QByteArrayList lines = original->split('\n');
    for (QByteArray &line : lines) {
        const qsizetype from = markLength(line);
        const qsizetype length = line.size() - from - (line.endsWith('\r') ? 1 : 0);
        if (const qsizetype number = kept.indexOf(line.mid(from, length)); number >= 0)
            line.replace(from, length, aroundNumber + QByteArray::number(number) + aroundNumber);
    }
    return digestOf(rewritten) + lines.join('\n').prepend('\n');
}

std::optional<QByteArray> originalOf(const QByteArray &rewritten, const QByteArray &way)
{
    const QByteArray start = digestOf(rewritten) + '\n';
    if (!way.startsWith(start))
        return std::nullopt;
    const QByteArrayList kept = rewritten.split('\n');
    QByteArrayList parts = way.mid(start.size()).split(aroundNumber);
    for (qsizetype at = 1; at < parts.size(); at += 2)
        parts[at] = kept.value(parts[at].toInt());
    return parts.join();
}

} // namespace wai::codex
