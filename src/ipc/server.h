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

    /// Runs `action` once the frames that have already been sent are delivered, so that it comes after them.
    void afterWaitingClients(std::function<void()> action);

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

    struct Deferred {
        std::function<void()> action;
        /// The count of accepted clients at which it runs regardless, so that a flood cannot hold it back.
        qint64 latest = 0;
    };

    void runDeferred();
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
    std::list<Deferred> m_deferred;
    qint64 m_accepted = 0;
    bool m_reading = false;
};

} // namespace wai
