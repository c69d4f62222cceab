#pragma once

#include <QHash>
#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace wai {

/// Replaces a file atomically with one that only this user can read. Returns an error, or nothing.
QString writePrivateFile(const QString &path, const QByteArray &content);

/// Writes files on a thread of its own, a moment after they change and only their latest content.
class FileWriter : public QObject {
    Q_OBJECT

public:
    /// Called on the writer's thread, so it must own all that it uses.
    using Content = std::function<QByteArray()>;

    FileWriter();
    ~FileWriter() override;

    void write(const QString &path, const Content &content);
    void remove(const QString &path);
    /// Blocks until everything asked for so far is on disk.
    void flush();

    /// Why the last write failed; empty when it did not.
    QString problem() const { return m_problem; }

private:
    void start();

    QHash<QString, Content> m_pending;
    QTimer m_delay;
    QThreadPool m_thread;
    QString m_problem;
};

} // namespace wai
