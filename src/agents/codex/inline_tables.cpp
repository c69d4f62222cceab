#include "agents/codex/inline_tables.h"

#include "agents/codex/toml.h"
#include "text/literals.h"

#include <QRegularExpression>

namespace wai::codex {
namespace {

const QString label = u"# Until where-am-i uninstall: "_s;

/// Empty unless the statement is an inline table that Codex adds to.
QString nameOf(const QString &statement)
{
    static const QRegularExpression extended(uR"(\A\s*["']?(plugins|marketplaces|hooks)["']?\s*=\s*\{)"_s);
    return extended.match(statement).captured(1);
}

qsizetype firstHeader(const QStringList &statements)
{
    return std::ranges::find_if(statements, toml::isHeader) - statements.begin();
}

QString asComment(QString statement)
{
    if (statement.endsWith(u'\n'))
        statement.chop(1);
    return label + statement.replace(u'\n', u'\n' + label) + u'\n';
}

/// Removes the comment that starts there, and gives the statement in it.
QString takeFromComment(QStringList &statements, qsizetype at)
{
    QString text;
    for (qsizetype next = at; statements.value(next).startsWith(label); ++next)
        text += statements[next].sliced(label.size());
    // The next table's comment can follow at once.
    const QString statement = toml::statementsOf(text).value(0);
    statements.remove(at, statement.trimmed().count(u'\n') + 1);
    return statement;
}

/// But for their line ends.
bool areAlike(const QStringList &some, const QStringList &others)
{
    return some.join(QString()).remove(u'\r') == others.join(QString()).remove(u'\r');
}

} // namespace

QStringList withTablesSpelledOut(QStringList statements)
{
    for (qsizetype at = firstHeader(statements) - 1; at >= 0; --at) {
        if (!nameOf(statements[at]).isEmpty())
            statements[at] = asComment(statements[at]) + toml::withDottedKeys(statements[at]);
    }
    return statements;
}

QStringList withTablesPutBack(QStringList statements)
{
    static const QRegularExpression comment(label + u".*\n?"_s);
    for (qsizetype at = 0; (at = statements.indexOf(comment, at)) >= 0;) {
        const QString table = takeFromComment(statements, at);
        const QStringList keys = toml::statementsOf(toml::withDottedKeys(table));
        const QStringList rest = statements.first(at) + statements.mid(at + keys.size());
        if (const QString name = nameOf(table);
            name.isEmpty() || !areAlike(statements.mid(at, keys.size()), keys) || toml::defines(rest, name))
            continue;
        statements = rest;
        // Codex puts its new tables before a comment at the file's end.
        statements.insert(std::min(at, firstHeader(rest)), table);
    }
    return statements;
}

} // namespace wai::codex
