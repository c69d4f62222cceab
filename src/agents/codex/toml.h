#pragma once

#include <QMap>
#include <QStringList>

#include <functional>
#include <optional>

/// Just enough of TOML to change a file and leave the rest of it as it was typed.
namespace wai::codex::toml {

/// Keys from the file's root on, without their quotes.
using Path = QStringList;

inline bool isWithin(const Path &path, const Path &outer)
{
    return path.mid(0, outer.size()) == outer;
}

/// A line with its end, or all the lines of a value that goes on over several.
struct Statement {
    QString text;
    /// The table that it stands in, or opens.
    Path table;
    /// Empty for a comment or an empty line.
    Path path;
    /// These two as they were typed. Empty for a header.
    QString key;
    QString value;

    bool isHeader() const { return !path.isEmpty() && value.isEmpty(); }
    bool isInlineTable() const { return value.startsWith(u'{') && value.endsWith(u'}'); }
    bool isWithin(const Path &outer) const { return toml::isWithin(path, outer); }
    bool isEmptyLine() const { return text == u"\n" || text == u"\r\n"; }
    /// With its line's end. Empty if it has none.
    QString comment() const;
};

using Statements = QList<Statement>;

/// Empty if a value is too long for the matching.
Statements statementsOf(const QString &text);
QString textOf(const Statements &statements);

/// The values by their paths, whichever of the tables are inline.
QMap<Path, QString> settingsWithin(Statements statements, const Path &outer);

/// Turns `name = { a = 1 }` into `[name]` and `a = 1`, which means the same. Its comments go beside the header.
QString underHeader(const Statement &inlineTable);

/// Replaces each statement that `rewrite` has a text for. A header takes the empty line before it along.
QString rewritten(const Statements &statements,
                  const std::function<std::optional<QString>(const Statement &)> &rewrite);

} // namespace wai::codex::toml
