#pragma once

#include "text/pattern.h"

#include <QStringList>

/// The value of `private-folders`.
namespace wai::folder_list {

/// The entries, however they are separated, quoted or bracketed. `$HOME` becomes `~`.
QStringList split(const QString &text);

bool isFolder(const QString &entry);
/// True for an entry that names no folder as it stands, and looks like a shell's pattern or several folders. Can wait
/// for a disk.
bool isAmbiguous(const QString &entry);

/// Matches the paths in these folders, which end in a slash, by any spelling. Can wait for a disk.
Pattern patternFor(const QStringList &entries);
/// Whether a session that has worked in these folders has been in a listed one.
inline bool covers(const Pattern &pattern, const QStringList &folders)
{
    return !folders.filter(pattern).isEmpty();
}

} // namespace wai::folder_list
