#include "agents/codex/toml.h"

#include "text/literals.h"

#include <QRegularExpression>

namespace wai::codex::toml {
namespace {

/// In the pattern, `(?&whole)` is a string, or all that a pair of brackets or braces holds.
QRegularExpression knowingValues(const QString &pattern)
{
    return QRegularExpression(
        pattern +
        uR"re((?(DEFINE)(?<whole>"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')re"
        uR"re(|[\[{](?:(?&whole)|#.*+|[^\[\]{}"'#]++)*+[\]}])))re"_s);
}

} // namespace

QStringList statementsOf(const QString &text)
{
    static const QRegularExpression statement = knowingValues(uR"((?=[\s\S])(?:(?&whole)|#.*+|.)*+\n?)"_s);
    QStringList statements;
    for (const QRegularExpressionMatch &match : statement.globalMatch(text))
        statements.append(match.captured());
    return statements.join(QString()) == text ? statements : QStringList();
}

bool isHeader(const QString &statement)
{
    return statement.trimmed().startsWith(u'[');
}

bool defines(const QStringList &statements, const QString &name)
{
    const QRegularExpression opening(uR"(\A[\s\[]*["']?%1["']?\s*[.=\]])"_s.arg(QRegularExpression::escape(name)));
    bool isInTable = false;
    return std::ranges::any_of(statements, [&](const QString &statement) {
        isInTable |= isHeader(statement);
        return (!isInTable || isHeader(statement)) && statement.contains(opening);
    });
}

QString commentOn(const QString &statement)
{
    static const QRegularExpression comment = knowingValues(uR"(\A(?:(?&whole)|[^#])*+(#.*\n?))"_s);
    return comment.match(statement).captured(1);
}

QString withDottedKeys(const QString &statement)
{
    static const QRegularExpression table = knowingValues(uR"(\A\s*(\S+?)\s*=\s*(?=\{)((?&whole)))"_s);
    static const QRegularExpression entry = knowingValues(uR"(#.*|(?![\s,])(?:(?&whole)|[^,#\n])++)"_s);
    const QRegularExpressionMatch found = table.match(statement);
    if (!found.hasMatch())
        return statement;
    QString lines;
    for (const QRegularExpressionMatch &match : entry.globalMatch(found.captured(2).sliced(1).chopped(1))) {
        const QString text = match.captured().trimmed();
        lines += (text.startsWith(u'#') ? text : found.captured(1) + u'.' + text) + u'\n';
    }
    const QString comment = commentOn(statement).trimmed();
    return comment.isEmpty() ? lines : comment + u'\n' + lines;
}

} // namespace wai::codex::toml
