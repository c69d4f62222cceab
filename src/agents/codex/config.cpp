#include "agents/codex/config.h"

#include "agents/codex/inline_tables.h"
#include "agents/codex/toml.h"
#include "text/literals.h"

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

QStringList statementsIn(const QByteArray &config)
{
    // Latin-1 keeps every byte as it is.
    return toml::statementsOf(QString::fromLatin1(config.mid(markLength(config))));
}

QByteArray digestOf(const QByteArray &config)
{
    return QCryptographicHash::hash(config, QCryptographicHash::Sha256).toHex();
}

QByteArray withStatements(const QByteArray &config, const QString &statements)
{
    return config.first(markLength(config)) + statements.toLatin1();
}

/// The statements of the first table whose name matches, with its header.
QStringList tableIn(const QStringList &statements, const QString &name)
{
    const qsizetype header = statements.indexOf(QRegularExpression(uR"(\s*\[%1\].*\n?)"_s.arg(name)));
    if (header < 0)
        return {};
    const auto first = statements.begin() + header;
    return {first, std::find_if(first + 1, statements.end(), toml::isHeader)};
}

bool sets(const QStringList &table, const QString &key, const QString &value = {})
{
    return !table.filter(QRegularExpression(uR"(\A\s*%1\s*=\s*%2)"_s.arg(key, value))).isEmpty();
}

/// A line added to the file's end lands in the plugin's last table. As a comment, it stays without effect.
QString usersPartOf(QString statement)
{
    static const QRegularExpression byCodex(
        uR"(\A\s*(?:\[|(?:enabled|trusted_\w+|source|source_type|last_updated)\s*=))"_s);
    static const QRegularExpression line(uR"(^(?=[ \t]*[^#\s]))"_s, QRegularExpression::MultilineOption);
    return statement.contains(byCodex) ? toml::commentOn(statement) : statement.replace(line, u"# "_s);
}

bool isEmptyLine(const QString &statement)
{
    return statement == u"\n" || statement == u"\r\n";
}

/// Codex adds the table for its first trust.
void dropEmptiedTrust(QStringList &statements)
{
    const QStringList table = tableIn(statements, uR"(hooks\.state)"_s);
    if (table.isEmpty() || sets(table, uR"([^#\s][^=]*)"_s) || !tableIn(statements, uR"(hooks\.state\..*)"_s).isEmpty())
        return;
    const qsizetype at = statements.indexOf(table.first());
    statements[at] = toml::commentOn(table.first());
    if (isEmptyLine(statements.value(at - 1)))
        statements.removeAt(at - 1);
    statements.removeAll(QString());
}

/// With the model's byte order mark and line ends, unless it has been saved with its own since Codex dropped them.
QByteArray inFormOf(const QByteArray &model, QByteArray config)
{
    const auto endsInReturn = [](const QString &statement) { return statement.endsWith(u"\r\n"); };
    if (markLength(config) > 0 || std::ranges::any_of(statementsIn(config), endsInReturn))
        return config;
    if (2 * model.count("\r\n") > model.count('\n'))
        config.replace("\r\n", "\n").replace('\n', "\r\n");
    return model.first(markLength(model)) + config;
}

} // namespace

PluginState pluginStateIn(const QByteArray &config)
{
    const QStringList statements = statementsIn(config);
    const QStringList plugin = tableIn(statements, uR"(plugins\."where-am-i@where-am-i")"_s);
    return {.isListed = !plugin.isEmpty(),
            .isEnabled = !plugin.isEmpty() && !sets(plugin, u"enabled"_s, u"false"_s),
            .isTrusted = sets(tableIn(statements, uR"(hooks\.state\."where-am-i@where-am-i:.*")"_s), u"trusted_hash"_s),
            .areHooksOn = !sets(tableIn(statements, u"features"_s), u"hooks"_s, u"false"_s)};
}

QByteArray withoutPlugin(const QByteArray &config)
{
    static const QRegularExpression ours(
        uR"(\A\s*\[(?:marketplaces\.where-am-i|(?:plugins|hooks\.state)\."where-am-i@where-am-i(?::.*)?")\])"_s);
    const QStringList whole = statementsIn(config);
    QStringList kept;
    bool isOurs = false;
    for (const QString &statement : whole) {
        const bool opensOurs = statement.contains(ours);
        isOurs = toml::isHeader(statement) ? opensOurs : isOurs;
        // Each table goes with the empty line before it.
        if (opensOurs && !kept.isEmpty() && isEmptyLine(kept.last()))
            kept.removeLast();
        kept.append(isOurs ? usersPartOf(statement) : statement);
    }
    kept.removeAll(QString());
    if (kept != whole)
        dropEmptiedTrust(kept);
    return whole.isEmpty() ? config : withStatements(config, withTablesPutBack(kept).join(QString()));
}

QByteArray withoutInlineTables(const QByteArray &config)
{
    const QStringList statements = statementsIn(config);
    return statements.isEmpty() ? config : withStatements(config, withTablesSpelledOut(statements).join(QString()));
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

QByteArray originalOf(const QByteArray &rewritten, const QByteArray &way)
{
    const QByteArray digest = digestOf(rewritten);
    const QByteArray outline = way.mid(digest.size() + 1);
    if (!way.startsWith(digest + '\n'))
        return inFormOf(outline, rewritten);
    const QByteArrayList kept = rewritten.split('\n');
    QByteArrayList parts = outline.split(aroundNumber);
    for (qsizetype at = 1; at < parts.size(); at += 2)
        parts[at] = kept.value(parts[at].toInt());
    return parts.join();
}

} // namespace wai::codex
