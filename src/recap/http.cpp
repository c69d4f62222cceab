#include "recap/http.h"

#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

namespace wai {
namespace {

constexpr qint64 largestBody = 1 << 20;

} // namespace

Http::Http() = default;

Http::~Http()
{
    m_thread.quit();
    m_thread.wait();
}

void Http::send(const QNetworkRequest &request, const QByteArray &body, std::chrono::milliseconds timeout,
                const Done &done)
{
    if (!m_worker) {
        m_worker = new QObject;
        m_worker->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
        m_thread.start();
    }
    QMetaObject::invokeMethod(m_worker, [=, this] { exchange(request, body, timeout, done); });
}

void Http::exchange(QNetworkRequest request, const QByteArray &body, std::chrono::milliseconds timeout,
                    const Done &done)
{
    if (!m_network) {
        QNetworkProxyFactory::setUseSystemConfiguration(true);
        m_network = new QNetworkAccessManager(m_worker);
    }
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply *reply = body.isEmpty() ? m_network->get(request) : m_network->post(request, body);
    reply->setReadBufferSize(largestBody);

    const auto response = std::make_shared<HttpResponse>();
    const auto abort = [reply, response](HttpResponse::Fault fault) {
        response->fault = fault;
        reply->abort();
    };
    QTimer::singleShot(timeout, reply, [abort] { abort(HttpResponse::Fault::TimedOut); });
    connect(reply, &QNetworkReply::readyRead, reply, [reply, response, abort] {
        if (response->fault != HttpResponse::Fault::None)
            return;
        response->body += reply->readAll();
        if (response->body.size() > largestBody) {
            // Qt's own read loop does not expect an abort from within.
            response->fault = HttpResponse::Fault::TooLarge;
            QTimer::singleShot(0, reply, [abort] { abort(HttpResponse::Fault::TooLarge); });
        }
    });
    connect(reply, &QNetworkReply::finished, reply, [this, reply, response, done] {
        reply->deleteLater();
        response->status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        for (const auto &[name, value] : reply->rawHeaderPairs())
            response->headers.insert(name.toLower(), value);
        const bool cutOff = response->status < 300 && reply->error() != QNetworkReply::NoError;
        if (response->fault == HttpResponse::Fault::None && cutOff) {
            response->fault = HttpResponse::Fault::Unreachable;
            response->faultText = reply->errorString();
        }
        QMetaObject::invokeMethod(this, [done, result = *response] { done(result); });
    });
}

} // namespace wai
