#pragma once

#include "ipc/connection.h"

#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QLocalServer>
#include <QLockFile>
#include <QTimer>

#include <list>
#include <memory>

namespace wai {

/// Owns the user's socket and hands over each client's first frame, in the order in which the clients came.
class Server : public QObject {
    Q_OBJECT

public:
    enum class Start { Listening, AlreadyRunning, Failed };

    Server();
    ~Server() override;

    Start listen();
    QString error() const { return m_error; }

    /// Delivers what has already arrived, so that a caller can put its own news after it.
    void drain();

signals:
    void hookReceived(const wai::Frame &frame);
    void linkOpened(const wai::Frame &frame, wai::Connection *connection);
    void requestReceived(const wai::Frame &frame, wai::Connection *connection);

private:
    struct Arrival {
        QLocalSocket *socket;
        FrameReader reader;
        QDeadlineTimer deadline;
    };

    bool prepareFolder();
    bool bind();
    void restoreSocket();
    void accept();
    void readArrivals();
    /// True when the arrival is dealt with, one way or another.
    bool settle(Arrival &arrival);

    QString m_path;
    QString m_error;
    std::unique_ptr<QLockFile> m_lock;
    QLocalServer m_server;
    QFileSystemWatcher m_watcher;
    QTimer m_expiry;
    std::list<Arrival> m_arrivals;
    bool m_reading = false;
};

} // namespace wai
