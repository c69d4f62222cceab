#include "agents/codex/inline_tables.h"

#include <QCryptographicHash>

namespace wai::codex {
namespace {

using namespace toml;

bool isExtendedByCodex(const Statement &statement)
{
    static const QList<Path> extended{{u"plugins"_s}, {u"marketplaces"_s}, {u"hooks"_s}};
    // To save one trust, it gives all the others a header.
    const bool isTrust = statement.isWithin(trustTable) && statement.path.size() <= trustTable.size() + 1;
    return statement.isInlineTable() && (isTrust || extended.contains(statement.path));
}

/// Of a setting, only the key counts. It is too short to tell a secret in a comment.
QString shortDigestOf(const Statement &statement)
{
    const QString text = statement.path.isEmpty() ? statement.text.trimmed() : statement.path.join(u'.');
    return QString::fromLatin1(QCryptographicHash::hash(text.toLatin1(), QCryptographicHash::Sha256).first(3).toHex());
}

/// After the statement that it followed, or else last in its table. Negative if it can no longer stand there.
qsizetype placeOf(const InlineTable &table, const Statements &statements)
{
    qsizetype known = table.predecessor.isEmpty() ? 0 : -1;
    qsizetype last = table.parent.isEmpty() ? 0 : -1;
    for (qsizetype at = 0, seen = 0; at < statements.size(); ++at) {
        const Statement &one = statements[at];
        // A dotted key may not lead through a table that has a header.
        if (one.isHeader() && one.path.size() > table.parent.size() && isWithin(table.path, one.path))
            return -1;
        if (one.table == table.parent && shortDigestOf(one) == table.predecessor && seen++ <= table.repeat)
            known = at + 1;
        if (one.table == table.parent && !one.path.isEmpty())
            last = at + 1;
    }
    return known < 0 ? last : known;
}

QString withLineEnd(const QString &text)
{
    return text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n';
}

} // namespace

QList<InlineTable> inlineTablesIn(const Statements &statements)
{
    QList<InlineTable> tables;
    for (qsizetype at = 0; at < statements.size(); ++at) {
        const Statement &table = statements[at];
        if (!isExtendedByCodex(table))
            continue;
        const QString predecessor = at == 0 ? QString() : shortDigestOf(statements[at - 1]);
        const auto alike = std::ranges::count_if(statements.first(at), [&](const Statement &one) {
            return one.table == table.table && shortDigestOf(one) == predecessor;
        });
        tables.append({table.text, table.path, table.table, predecessor, int(alike) - 1});
    }
    return tables;
}

QString withHeaders(const Statements &statements)
{
    Statements result = statements;
    // One at a time, because one can hold another.
    for (auto found = result.begin(); (found = std::ranges::find_if(result, isExtendedByCodex)) != result.end();) {
        const Statement table = result.takeAt(found - result.begin());
        result = statementsOf(withLineEnd(textOf(result)) + u'\n' + underHeader(table));
    }
    return textOf(result);
}

QString withInlineTable(const Statements &statements, const InlineTable &table)
{
    const QString header = table.parent.isEmpty() ? QString() : u"[%1]\n"_s.arg(table.parent.join(u'.'));
    const Statements given = statementsOf(withHeaders(statementsOf(header + table.text)));
    const Statements rest = statementsOf(rewritten(statements, [&](const Statement &one) -> std::optional<QString> {
        if (!one.isWithin(table.path))
            return std::nullopt;
        // The comments that were moved beside a header come back with the table.
        const auto hasComment = [&](const Statement &other) {
            return other.comment().trimmed() == one.comment().trimmed();
        };
        return std::ranges::any_of(given, hasComment) ? QString() : one.comment();
    }));
    const qsizetype place = placeOf(table, rest);
    const bool isDeleted =
        std::ranges::none_of(statements, [&](const Statement &one) { return one.isWithin(table.path); });
    if (place < 0 || isDeleted || settingsWithin(statements, table.path) != settingsWithin(given, table.path))
        return textOf(statements);
    return withLineEnd(textOf(rest.first(place))) + withLineEnd(table.text).replace(u"\r\n"_s, u"\n"_s) +
           textOf(rest.sliced(place));
}

} // namespace wai::codex
