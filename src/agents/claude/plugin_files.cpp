#include "agents/claude/plugin_files.h"

#include "agents/own_files.h"
#include "platform/paths.h"
#include "text/json.h"
#include "text/literals.h"

#include <QDirIterator>

namespace wai::claude {
namespace {

const QString hooksFile = u"hooks/hooks.json"_s;

QByteArray wantedContent(const QString &source, bool withInterrupt)
{
    const QByteArray content = contentOf(source);
    if (!withInterrupt || !source.endsWith(hooksFile) || content.isEmpty())
        return content;
    const ForeignJson found = ForeignJson::parse(content);
    if (!found["hooks"].isObject())
        return {};
    Json file = found.value();
    file["hooks"]["Interrupt"] = found["hooks"]["Stop"].value();
    return toBytes(file, 2) + '\n';
}

bool isCopy(const QString &source, const QString &destination, bool withInterrupt)
{
    return wantedContent(source, withInterrupt) == contentOf(destination) &&
           QFileInfo(source).isExecutable() == QFileInfo(destination).isExecutable();
}

} // namespace

PluginFiles::PluginFiles(const QString &dataDir) : m_folder(dataDir + u"/plugin"_s) {}

QList<std::pair<QString, QString>> PluginFiles::files() const
{
    // Not in the plugin's `bin`, which Claude Code puts on the session's PATH.
    QList<std::pair<QString, QString>> files{{paths::forwarderProgram(), m_folder + u"/libexec/where-am-i-hook"_s}};
    const QDir source(paths::installedFile(u"claude-plugin"_s));
    const auto add = [&](const QString &name) { files.append({source.filePath(name), m_folder + u'/' + name}); };
    for (QDirIterator entry(source.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entry.hasNext();) {
        if (const QString name = source.relativeFilePath(entry.next()); name != hooksFile)
            add(name);
    }
    // Named even when it is missing, so that an incomplete installation is an error.
    add(hooksFile);
    return files;
}

bool PluginFiles::exist() const
{
    return QFileInfo::exists(m_folder);
}

bool PluginFiles::areCurrent() const
{
    const auto all = files();
    return std::all_of(all.begin(), all.end(),
                       [this](const auto &file) { return isCopy(file.first, file.second, hasInterrupt()); });
}

bool PluginFiles::hasInterrupt() const
{
    return contentOf(m_folder + u'/' + hooksFile).contains("\"Interrupt\"");
}

QString PluginFiles::refresh(bool withInterrupt) const
{
    for (const auto &[source, destination] : files()) {
        const QByteArray content = wantedContent(source, withInterrupt);
        if (content.isEmpty())
            return missingFile(source);
        if (QString error = placeFile(destination, content, QFile::permissions(source)); !error.isEmpty())
            return error;
    }
    return {};
}

} // namespace wai::claude
