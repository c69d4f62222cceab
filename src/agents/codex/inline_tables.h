#pragma once

#include "agents/codex/toml.h"
#include "text/literals.h"

/// From an inline table that it adds to, Codex drops the comments, or moves them into a header's brackets and then
/// cannot read the file. It does the same to dotted keys. So those tables get headers for as long as the plugin is
/// there.
namespace wai::codex {

inline const toml::Path trustTable{u"hooks"_s, u"state"_s};

/// An inline table as it was typed, and where.
struct InlineTable {
    QString text;
    toml::Path path;
    /// The table that it stood in.
    toml::Path parent;
    /// The statement before it, by a digest, and how many of that text came first.
    QString predecessor;
    int repeat = 0;
};

QList<InlineTable> inlineTablesIn(const toml::Statements &statements);
/// They move to the file's end.
QString withHeaders(const toml::Statements &statements);
/// A table whose settings have changed keeps its header.
QString withInlineTable(const toml::Statements &statements, const InlineTable &table);

} // namespace wai::codex
