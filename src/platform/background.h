#pragma once

#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>

namespace wai {

/// One thread, for work that must keep its order. Destroying it waits for that work.
class SerialQueue : public QThreadPool {
public:
    SerialQueue()
    {
        setMaxThreadCount(1);
        // An expiring thread would be a wake-up at rest.
        setExpiryTimeout(-1);
    }
};

/// `inBackground` for work with no result. Qt's futures would add several kilobytes of code for each kind of result.
void runThen(QThreadPool &pool, QObject *context, std::function<void()> work, std::function<void()> done);

/// Runs `work` on one of `pool`'s threads, then `done` with its result on `context`'s thread, unless `context` is gone.
template <typename Work, typename Done>
void inBackground(QThreadPool &pool, QObject *context, Work work, Done done)
{
    const auto result = std::make_shared<std::optional<decltype(work())>>();
    runThen(
        pool, context, [result, work = std::move(work)]() mutable { result->emplace(work()); },
        [result, done = std::move(done)] { done(std::move(**result)); });
}

template <typename Work, typename Done>
void inBackground(QObject *context, Work work, Done done)
{
    inBackground(*QThreadPool::globalInstance(), context, std::move(work), std::move(done));
}

} // namespace wai
