#pragma once

#include <QStringList>

/// From an inline table that it adds to, Codex drops the comments, or moves them into a header's brackets and then
/// cannot read the file. So those tables are spelled out as dotted keys, for as long as the plugin is there.
namespace wai::codex {

/// Each table stays above its keys, as a comment.
QStringList withTablesSpelledOut(QStringList statements);
/// Takes those comments away. A table whose keys have changed or grown in number stays spelled out.
QStringList withTablesPutBack(QStringList statements);

} // namespace wai::codex
