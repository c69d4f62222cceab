#include "claude/status_watch.h"

#include <QFileInfo>

namespace wai::claude {

StatusWatch::StatusWatch()
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString &path) {
        if (m_wanted.contains(path))
            arm(path);
        emit written(path);
    });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        for (const QString &path : m_wanted.values()) {
            if (arm(path))
                emit written(path);
        }
    });
}

void StatusWatch::add(const QString &path)
{
    m_wanted.insert(path);
    arm(path);
}

void StatusWatch::remove(const QString &path)
{
    m_wanted.remove(path);
    if (m_watcher.files().contains(path))
        m_watcher.removePath(path);
    if (m_wanted.isEmpty() && !m_watcher.directories().isEmpty())
        m_watcher.removePaths(m_watcher.directories());
}

bool StatusWatch::arm(const QString &path)
{
    if (m_watcher.files().contains(path))
        return false;
    const QString sessions = QFileInfo(path).path();
    const QString folder = QFileInfo::exists(sessions) ? sessions : QFileInfo(sessions).path();
    if (QFileInfo::exists(folder) && !m_watcher.directories().contains(folder))
        m_watcher.addPath(folder);
    return QFileInfo(path).isFile() && m_watcher.addPath(path);
}

} // namespace wai::claude
