#include "agents/codex/toml.h"

#include "text/literals.h"
#include "text/pattern.h"

namespace wai::codex::toml {
namespace {

/// In the pattern, `(?&whole)` is a string, or all that a pair of brackets or braces holds.
Pattern knowingValues(const QString &pattern)
{
    return Pattern(
        pattern +
        uR"re((?(DEFINE)(?<whole>"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')re"
        uR"re(|[\[{](?:(?&whole)|#.*+|[^\[\]{}"'#]++)*+[\]}])))re"_s);
}

Path pathOf(const QString &key)
{
    static const Pattern part(uR"re((?|"((?:\\.|[^"\\])*+)"|'([^']*+)'|([\w-]++)))re"_s);
    Path path;
    for (const QRegularExpressionMatch &match : part.globalMatch(key))
        path.append(match.captured(1));
    return path;
}

Statement read(const QString &text, const Path &table)
{
    static const Pattern parts = knowingValues(
        uR"(\A[ \t\[]*+(?<key>(?:(?&whole)|[\w .\t-])++)(?:\]|=[ \t]*+(?<value>(?:(?&whole)|[^#\r\n])++)))"_s);
    const QRegularExpressionMatch match = parts.match(text);
    if (!match.hasMatch())
        return {text, table};
    const Path key = pathOf(match.captured(u"key"));
    const QString value = match.captured(u"value").trimmed();
    return value.isEmpty() ? Statement{text, key, key}
                           : Statement{text, table, table + key, match.captured(u"key").trimmed(), value};
}

/// Its settings, each on a line of its own, and the comments in and beside it.
Statements entriesOf(const Statement &inlineTable)
{
    static const Pattern entry = knowingValues(uR"(#[^\r\n]*|(?![\s,])(?:(?&whole)|[^,#\n])++)"_s);
    Statements entries;
    const QString inside = inlineTable.value.sliced(1).chopped(1) + u'\n' + inlineTable.comment();
    for (const QRegularExpressionMatch &match : entry.globalMatch(inside)) {
        const QString text = match.captured();
        entries.append(read(text.startsWith(u'#') ? text : text.trimmed() + u'\n', inlineTable.path));
    }
    return entries;
}

} // namespace

QString Statement::comment() const
{
    static const Pattern comment = knowingValues(uR"(\A(?:(?&whole)|[^#])*+(#.*\n?))"_s);
    return comment.match(text).captured(1);
}

Statements statementsOf(const QString &text)
{
    static const Pattern statement = knowingValues(uR"((?=[\s\S])(?:(?&whole)|#.*+|.)*+\n?)"_s);
    Statements statements;
    for (const QRegularExpressionMatch &match : statement.globalMatch(text))
        statements.append(read(match.captured(), statements.value(statements.size() - 1).table));
    return textOf(statements) == text ? statements : Statements();
}

QString textOf(const Statements &statements)
{
    QString text;
    for (const Statement &statement : statements)
        text += statement.text;
    return text;
}

QMap<Path, QString> settingsWithin(Statements statements, const Path &outer)
{
    QMap<Path, QString> settings;
    while (!statements.isEmpty()) {
        Statement statement = statements.takeLast();
        if (statement.isInlineTable())
            statements += entriesOf(statement);
        else if (!statement.value.isEmpty() && statement.isWithin(outer))
            settings.insert(statement.path, statement.value.remove(u'\r'));
    }
    return settings;
}

QString underHeader(const Statement &inlineTable)
{
    QString header = u'[' + (inlineTable.table + Path{inlineTable.key}).join(u'.') + u']';
    QString settings;
    for (const Statement &entry : entriesOf(inlineTable)) {
        if (entry.text.startsWith(u'#'))
            header += u' ' + entry.text;
        else
            settings += entry.text;
    }
    return header + u'\n' + settings;
}

QString rewritten(const Statements &statements, const std::function<std::optional<QString>(const Statement &)> &rewrite)
{
    Statements result;
    for (const Statement &statement : statements) {
        const std::optional<QString> text = rewrite(statement);
        if (text && statement.isHeader() && result.value(result.size() - 1).isEmptyLine())
            result.removeLast();
        result.append({text.value_or(statement.text)});
    }
    return textOf(result);
}

} // namespace wai::codex::toml
