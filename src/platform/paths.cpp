#include "platform/paths.h"

#include "text/literals.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace wai::paths {
namespace {

/// The XDG specification says to ignore a relative path, which Qt 6.4 does not.
QString absolute(const QString &chosen, const QString &underHome)
{
    return QDir::cleanPath(chosen.startsWith(u'/') ? chosen : QDir::homePath() + underHome);
}

} // namespace

QString configHome()
{
    return absolute(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation), u"/.config"_s);
}

QString settingsFile()
{
    return configHome() + u"/where-am-i/where-am-i.conf"_s;
}

QString dataDir()
{
    return absolute(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation), u"/.local/share"_s) +
           u"/where-am-i"_s;
}

QString stateDir()
{
    // QStandardPaths has no state location before Qt 6.7.
    return absolute(qEnvironmentVariable("XDG_STATE_HOME"), u"/.local/state"_s) + u"/where-am-i"_s;
}

QString commandProgram()
{
    return QCoreApplication::applicationDirPath() + u"/where-am-i"_s;
}

QString desktopProgram()
{
    return QCoreApplication::applicationDirPath() + u"/where-am-i-desktop"_s;
}

QString forwarderProgram()
{
    return QCoreApplication::applicationDirPath() + u"/where-am-i-hook"_s;
}

QString runningProgram()
{
    return u"/proc/self/exe"_s;
}

QString installedFile(const QString &name)
{
    return QDir::cleanPath(QFile::symLinkTarget(runningProgram()) + u"/../../share/where-am-i/"_s + name);
}

QStringList spellings(const QString &folder)
{
    QStringList both{QDir::cleanPath(folder), QFileInfo(folder).canonicalFilePath()};
    both.removeAll(QString());
    for (QString &path : both) {
        if (!path.endsWith(u'/'))
            path += u'/';
    }
    return both;
}

} // namespace wai::paths
