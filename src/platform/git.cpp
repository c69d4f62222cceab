#include "platform/git.h"

#include "platform/file_watch.h"
#include "text/pattern.h"
#include "text/redact.h"

#include <QDir>

namespace wai {
namespace {

QString firstLine(const QString &path)
{
    return QString::fromUtf8(readRegularFile(path, 4096)).section(u'\n', 0, 0).trimmed();
}

} // namespace

QString branchOf(const QString &folder)
{
    // In a worktree, .git is a file that names the real folder.
    const QString pointer = firstLine(folder + u"/.git"_s);
    const QString git = QDir(folder).filePath(pointer.startsWith(u"gitdir: ") ? pointer.sliced(8) : u".git"_s);
    return withoutControls(firstLine(git + u"/HEAD"_s).section(u"refs/heads/"_s, 1));
}

QString repositoryOfWorktree(const QString &folder)
{
    static const Pattern pointer(uR"((?<![^/])([^/]+?)(?:/\.git|\.git|/\.bare)?/worktrees/[^/]+/?$)"_s);
    const QString line = firstLine(folder + u"/.git"_s);
    return line.startsWith(u"gitdir: ")
               ? pointer.match(QDir::cleanPath(QDir(folder).filePath(line.sliced(8)))).captured(1)
               : QString();
}

} // namespace wai
