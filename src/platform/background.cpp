#include "platform/background.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace wai {

void runThen(QThreadPool &pool, QObject *context, std::function<void()> work, std::function<void()> done)
{
    auto *watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done();
    });
    watcher->setFuture(QtConcurrent::run(&pool, std::move(work)));
}

} // namespace wai
