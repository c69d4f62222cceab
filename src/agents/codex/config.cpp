#include "agents/codex/config.h"

#include "agents/codex/inline_tables.h"
#include "agents/codex/plugin.h"
#include "text/json.h"
#include "text/literals.h"
#include "text/pattern.h"

#include <QCryptographicHash>

namespace wai::codex {

WAI_JSON_FIELDS(InlineTable, text, path, parent, predecessor, repeat)

namespace {

using toml::Path;
using toml::Statement;
using toml::Statements;

/// In Latin-1, as all texts here, which keeps every byte as it is.
constexpr QStringView byteOrderMark = u"\u00ef\u00bb\u00bf";
/// No TOML file holds it.
constexpr QChar aroundNumber = QChar::Null;
const QString commentMark = u"# "_s;

struct Way {
    /// Of the text that it starts from.
    QString digest;
    /// The original, with a number for each line that is kept. Nothing if there was no file.
    std::optional<QString> outline;
    QList<InlineTable> tables;
    bool hasTrustHeader = false;
};
WAI_JSON_FIELDS(Way, digest, outline, tables, hasTrustHeader)

Way wayIn(const QByteArray &noted)
{
    return convert<Way>(ForeignJson::parse(noted).value());
}

QString markOf(const QString &text)
{
    return text.startsWith(byteOrderMark) ? byteOrderMark.toString() : QString();
}

Statements statementsIn(const QByteArray &config)
{
    const QString text = QString::fromLatin1(config);
    return toml::statementsOf(text.sliced(markOf(text).size()));
}

/// Leaves a file alone that cannot be split.
QByteArray changed(const QByteArray &config, const std::function<QString(const Statements &)> &change)
{
    const Statements statements = statementsIn(config);
    if (statements.isEmpty() && config.size() > byteOrderMark.size())
        return config;
    return (markOf(QString::fromLatin1(config)) + change(statements)).toLatin1();
}

QString digestOf(const QByteArray &config)
{
    return QString::fromLatin1(QCryptographicHash::hash(config, QCryptographicHash::Sha256).toHex());
}

bool isTrustHeader(const Statement &statement)
{
    return statement.isHeader() && statement.path == trustTable;
}

bool isOurTrust(const Path &path)
{
    return toml::isWithin(path, trustTable) && path.value(trustTable.size()).startsWith(pluginId + u':');
}

/// A pattern for the keys that Codex writes in the plugin's table that holds the path, if one does.
QString keysAround(const Path &path)
{
    if (toml::isWithin(path, {u"plugins"_s, pluginId}))
        return u"enabled"_s;
    if (toml::isWithin(path, {u"marketplaces"_s, marketplaceName}))
        return u"source|source_type|last_updated"_s;
    return isOurTrust(path) ? uR"(enabled|trusted_\w+)"_s : QString();
}

/// One of the tables that Codex makes for the plugin, and none within those.
bool isOurTable(const Path &path)
{
    return !keysAround(path).isEmpty() && keysAround(path.first(path.size() - 1)).isEmpty();
}

/// Codex writes it when the user turns that one hook off, but the user's own lands there too.
bool isLoneSwitchOfLastTrust(const Statement &statement, const Statements &all)
{
    const auto isSwitch = [](const Statement &one) {
        return isOurTrust(one.path) && one.path.mid(trustTable.size() + 1) == Path{u"enabled"_s};
    };
    const auto last = std::find_if(all.rbegin(), all.rend(), [](const Statement &one) { return isOurTrust(one.path); });
    return isSwitch(statement) && last->table == statement.table && std::ranges::count_if(all, isSwitch) == 1;
}

/// What is left of a statement in the plugin's tables, which is one of `all`. A stray is a setting of the user's that
/// has landed there, as one added at the file's end does. Its lines get `strayMark`.
std::optional<QString> usersPartOf(const Statement &statement, const Statements &all, const QString &strayMark)
{
    static const Pattern line(uR"(^(?=[ \t]*[^#\s]))"_s, Pattern::MultilineOption);
    const Path &path = statement.path;
    const QString keys = keysAround(path);
    if (keys.isEmpty())
        return std::nullopt;
    const bool isCodexKey = isOurTable(path.first(path.size() - 1)) &&
                            path.last().contains(Pattern(Pattern::anchoredPattern(keys))) &&
                            &*std::ranges::find(all, path, &Statement::path) == &statement;
    if (statement.isHeader() || (isCodexKey && !isLoneSwitchOfLastTrust(statement, all)))
        return statement.comment();
    return QString(statement.text).replace(line, !isCodexKey && isOurTable(statement.table) ? strayMark : commentMark);
}

QByteArray stripped(const QByteArray &config, const Way &way, const QString &strayMark)
{
    return changed(config, [&](const Statements &statements) {
        const auto isEntry = [](const Statement &one) {
            return one.table == trustTable && !one.value.isEmpty() && !isOurTrust(one.path);
        };
        // Codex adds that header whenever it saves a trust.
        const bool isByCodex = !way.hasTrustHeader && std::ranges::any_of(statements, isOurTrust, &Statement::path) &&
                               std::ranges::none_of(statements, isEntry);
        return toml::rewritten(statements, [&](const Statement &one) {
            return isByCodex && isTrustHeader(one) && one.comment().isEmpty() ? QString()
                                                                              : usersPartOf(one, statements, strayMark);
        });
    });
}

/// With the model's byte order mark and line ends, unless it has been saved with its own since Codex dropped them.
QByteArray inFormOf(const QString &model, QByteArray config)
{
    const auto endsInReturn = [](const Statement &statement) { return statement.text.endsWith(u"\r\n"); };
    if (config.startsWith(byteOrderMark.toLatin1()) || std::ranges::any_of(statementsIn(config), endsInReturn))
        return config;
    if (2 * model.count(u"\r\n") > model.count(u'\n'))
        config.replace("\r\n", "\n").replace('\n', "\r\n");
    return markOf(model).toLatin1() + config;
}

} // namespace

PluginState pluginStateIn(const QByteArray &config)
{
    const Statements statements = statementsIn(config);
    const QMap<Path, QString> settings = toml::settingsWithin(statements, {});
    const Path plugin{u"plugins"_s, pluginId};
    const QString enabled = settings.value(plugin + Path{u"enabled"_s});
    const bool isListed = !enabled.isEmpty() ||
                          std::ranges::any_of(statements, [&](const Statement &one) { return one.isWithin(plugin); });
    const auto isTrust = [](const Path &path) { return isOurTrust(path) && path.last() == u"trusted_hash"; };
    const auto isSwitch = [](const Path &path) { return isOurTrust(path) && path.last() == u"enabled"; };
    return {.isListed = isListed,
            .isEnabled = isListed && enabled != u"false",
            .trustedHooks = std::count_if(settings.keyBegin(), settings.keyEnd(), isTrust),
            .hasHookOff = std::ranges::any_of(settings.keys(u"false"_s), isSwitch)};
}

QByteArray withoutInlineTables(const QByteArray &config)
{
    return changed(config, withHeaders);
}

QByteArray withoutPlugin(const QByteArray &config, const QByteArray &noted)
{
    return stripped(config, wayIn(noted), commentMark);
}

QByteArray wayBack(const std::optional<QByteArray> &original, const QByteArray &rewritten)
{
    if (!original)
        return toBytes(Way{digestOf(rewritten)});
    const QStringList kept = QString::fromLatin1(rewritten).split(u'\n');
    QStringList lines = QString::fromLatin1(*original).split(u'\n');
    for (QString &line : lines) {
        const qsizetype from = markOf(line).size();
        const qsizetype length = line.size() - from - (line.endsWith(u'\r') ? 1 : 0);
        if (const qsizetype number = kept.indexOf(line.mid(from, length)); number >= 0)
            line.replace(from, length, aroundNumber + QString::number(number) + aroundNumber);
    }
    return toBytes(Way{digestOf(rewritten), lines.join(u'\n'), inlineTablesIn(statementsIn(*original)),
                       std::ranges::any_of(statementsIn(rewritten), isTrustHeader)});
}

QByteArray originalOf(QByteArray rewritten, const QByteArray &noted, bool heldPlugin)
{
    const Way way = wayIn(noted);
    if (!way.outline)
        return rewritten;
    if (way.digest != digestOf(rewritten)) {
        for (const InlineTable &table : way.tables)
            rewritten = changed(rewritten, [&](const Statements &now) { return withInlineTable(now, table); });
        return heldPlugin ? inFormOf(*way.outline, rewritten) : rewritten;
    }
    const QStringList kept = QString::fromLatin1(rewritten).split(u'\n');
    QStringList parts = way.outline->split(aroundNumber);
    for (qsizetype at = 1; at < parts.size(); at += 2)
        parts[at] = kept.value(parts[at].toInt());
    return parts.join(QString()).toLatin1();
}

QByteArray originalWithStrays(const QByteArray &config, const QByteArray &noted)
{
    // They are comments until the inline tables are back, or they would count as settings of those.
    const QString mark = u"#\x01"_s;
    return originalOf(stripped(config, wayIn(noted), mark), noted).replace(mark.toLatin1(), "");
}

} // namespace wai::codex
