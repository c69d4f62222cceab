#include "agents/own_files.h"

#include "agents/lines.h"
#include "platform/paths.h"
#include "text/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

namespace wai {
namespace {

struct OwnFiles {
    Q_DECLARE_TR_FUNCTIONS(OwnFiles)
};

} // namespace

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return openRegular(file) ? file.readAll() : QByteArray();
}

QString placeFile(const QString &path, const QByteArray &content, QFile::Permissions permissions)
{
    if (contentOf(path) == content && (!(permissions & QFile::ExeOwner) || QFileInfo(path).isExecutable()))
        return {};
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile copy(path);
    // A link can lead to a file in a folder that may not be written.
    copy.setDirectWriteFallback(true);
    if (!copy.open(QIODevice::WriteOnly) || (permissions && !copy.setPermissions(permissions | QFile::WriteOwner)) ||
        copy.write(content) < 0 || !copy.flush() || !copy.commit())
        return OwnFiles::tr("Cannot write %1: %2").arg(path, copy.errorString());
    return {};
}

QString forwarderIn(const QString &folder)
{
    return folder + u"/where-am-i-hook"_s;
}

bool hasCurrentForwarder(const QString &folder)
{
    return QFileInfo(forwarderIn(folder)).isExecutable() &&
           contentOf(forwarderIn(folder)) == contentOf(paths::forwarderProgram());
}

QString placeForwarder(const QString &folder)
{
    const QString source = paths::forwarderProgram();
    const QByteArray content = contentOf(source);
    return content.isEmpty() ? missingFile(source)
                             : placeFile(forwarderIn(folder), content, QFile::permissions(source));
}

Check checkOfPlugin(const Agent &agent, bool isCurrent, const QString &place)
{
    const QString subject = OwnFiles::tr("%1's plugin").arg(agent.name);
    if (isCurrent)
        return {Check::Result::Passed, subject, OwnFiles::tr("installed from this build (%1)").arg(place)};
    return {Check::Result::Failed, subject,
            OwnFiles::tr("It is not the one from this build. Run “where-am-i install --agent %1”.").arg(agent.key)};
}

QString missingFile(const QString &path)
{
    return OwnFiles::tr("%1 is missing. Install Where Am I again.").arg(path);
}

} // namespace wai
