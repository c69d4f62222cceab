#pragma once

#include <QHash>
#include <QNetworkRequest>
#include <QThread>

#include <functional>

class QNetworkAccessManager;

namespace wai {

struct HttpResponse {
    enum class Fault { None, Unreachable, TimedOut, TooLarge };
    Fault fault = Fault::None;
    QString faultText;
    int status = 0;
    /// With names in lower case.
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;
};

/// QNetworkAccessManager on a thread of its own, because it loads certificates and looks up proxies on the thread
/// that calls it. Follows no redirect, so that a key cannot travel to another host.
class Http : public QObject {
public:
    using Done = std::function<void(const HttpResponse &)>;

    Http();
    ~Http() override;

    /// A GET when `body` is empty, else a POST. `timeout` covers the whole exchange, so a slow drip ends too.
    void send(const QNetworkRequest &request, const QByteArray &body, std::chrono::milliseconds timeout,
              const Done &done);

private:
    void exchange(QNetworkRequest request, const QByteArray &body, std::chrono::milliseconds timeout, const Done &done);

    QThread m_thread;
    /// These two live on `m_thread`.
    QObject *m_worker = nullptr;
    QNetworkAccessManager *m_network = nullptr;
};

} // namespace wai
