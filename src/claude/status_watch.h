#pragma once

#include <QFileSystemWatcher>
#include <QSet>

namespace wai::claude {

/// Reports writes to status files, also to one that does not exist yet or was replaced.
class StatusWatch : public QObject {
    Q_OBJECT

public:
    StatusWatch();

    void add(const QString &path);
    void remove(const QString &path);

signals:
    void written(const QString &path);

private:
    /// True when the file was not watched and now is.
    bool arm(const QString &path);

    QFileSystemWatcher m_watcher;
    QSet<QString> m_wanted;
};

} // namespace wai::claude
