#include "store/folder_list.h"

#include "platform/paths.h"
#include "text/literals.h"

#include <QDir>

namespace wai::folder_list {
namespace {

QString absolute(const QString &entry)
{
    return QDir::cleanPath(entry.startsWith(u'~') ? QDir::homePath() + entry.sliced(1) : entry);
}

} // namespace

QStringList split(const QString &text)
{
    // A comma or a space can be part of a name, so these separate only before the start of another folder.
    static const Pattern separator(uR"(:|[,;\s]++(*SKIP)(?=["'“]?(?:/|~(?:/|$)|\$\{?HOME\b)))"_s);
    static const Pattern around(uR"(^\s+|[\s,;]++(*SKIP)$)"_s);
    static const Pattern quoted(uR"(^["'“](.*)["'”]$)"_s);
    static const Pattern home(uR"(^\$(?:HOME|\{HOME\})(?=/|$))"_s);
    static const Pattern bracketed(uR"(^[\[(](.*)[\])]$)"_s);
    QStringList entries = QString(text).replace(bracketed, u"\\1"_s).split(separator);
    for (QString &entry : entries)
        entry.remove(around).replace(quoted, u"\\1"_s).replace(home, u"~"_s);
    entries.removeAll(QString());
    entries.removeDuplicates();
    return entries;
}

bool isFolder(const QString &entry)
{
    return entry.startsWith(u'/') || entry.startsWith(u"~/") || entry == u"~";
}

bool isAmbiguous(const QString &entry)
{
    static const Pattern shellMark(uR"([|{}$\\"\[])"_s);
    static const Pattern listMark(u"[,;]"_s);
    const QString path = absolute(entry);
    const qsizetype mark = path.indexOf(listMark);
    return (path.contains(shellMark) || (mark >= 0 && QFileInfo::exists(path.left(mark)))) && !QFileInfo::exists(path);
}

Pattern patternFor(const QStringList &entries)
{
    static const Pattern firstWildPart(uR"(/[^/]*[*?])"_s);
    QStringList choices{u"(?!)"_s};
    for (const QString &entry : entries) {
        const QString path = absolute(entry) + u'/';
        const qsizetype wild = path.indexOf(firstWildPart);
        QString rest = wild < 0 ? QString() : Pattern::escape(path.mid(wild + 1));
        rest.replace(uR"(\*\*\/)"_s, u"(?:.+/|)"_s).replace(uR"(\*)"_s, u"[^/]*"_s).replace(uR"(\?)"_s, u"[^/]"_s);
        for (const QString &fixed : paths::spellings(wild < 0 ? path : path.left(wild + 1)))
            choices.append(Pattern::escape(fixed) + rest);
    }
    return Pattern(u"^(?:"_s + choices.join(u'|') + u')', Pattern::DotMatchesEverythingOption);
}

} // namespace wai::folder_list
