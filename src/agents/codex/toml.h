#pragma once

#include <QStringList>

/// Just enough of TOML to change a file and leave the rest of it as it was typed.
namespace wai::codex::toml {

/// The text's lines with their ends, where a string, array or table that goes on over several counts as one.
/// Empty if a value is too long for the matching.
QStringList statementsOf(const QString &text);

bool isHeader(const QString &statement);

/// Whether any of a file's statements gives the table of that name, or something in it.
bool defines(const QStringList &statements, const QString &name);

/// With its line's end. Empty if it has none.
QString commentOn(const QString &statement);

/// Turns `name = { a = 1 }` into `name.a = 1`, which means the same. It keeps the comments.
QString withDottedKeys(const QString &statement);

} // namespace wai::codex::toml
