#pragma once

#include "ipc/connection.h"

#include <QLocalSocket>

namespace wai {

/// The command line's end of the socket. It blocks, so the app itself never uses it.
class Client {
public:
    /// False when no app of this user listens.
    bool send(const QJsonObject &request);
    /// Nothing when the app leaves or stays silent. A negative timeout waits for ever.
    std::optional<QJsonObject> receive(std::chrono::milliseconds timeout);

private:
    QLocalSocket m_socket;
    FrameReader m_reader;
};

} // namespace wai
