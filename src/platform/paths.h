#pragma once

#include <QStringList>

/// Where the app's files and programs are.
namespace wai::paths {

QString configHome();
QString settingsFile();
QString dataDir();
QString stateDir();

QString commandProgram();
QString desktopProgram();
QString forwarderProgram();
/// This very build, also after an upgrade has replaced its file.
QString runningProgram();
/// One that came with the programs, under `share/where-am-i`. Any thread may ask.
QString installedFile(const QString &name);

/// The folder as written and as its links resolve, each with a closing slash. Can wait for a disk.
QStringList spellings(const QString &folder);

} // namespace wai::paths
