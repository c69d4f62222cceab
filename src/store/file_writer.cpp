#include "store/file_writer.h"

#include "platform/heap.h"
#include "platform/log.h"
#include "platform/private_file.h"
#include "text/literals.h"

namespace wai {
namespace {

constexpr auto writeDelay = 300ms;

} // namespace

void FileWriter::finish()
{
    start();
    m_thread.waitForDone();
}

void FileWriter::write(const QString &path, const Content &content)
{
    perform(path, [path, content] { return writePrivateFile(path, content()); });
}

void FileWriter::perform(const QString &name, const Job &job)
{
    m_pending.insert(name, job);
    m_delay.within(writeDelay);
}

void FileWriter::startUnlessBusy()
{
    // On a slow disk, batches would pile up.
    if (m_thread.activeThreadCount() > 0)
        m_delay.within(writeDelay);
    else
        start();
}

void FileWriter::start()
{
    m_delay.cancel();
    m_thread.start([this, batch = std::exchange(m_pending, {})]() mutable {
        for (auto failed = m_failed.cbegin(); failed != m_failed.cend(); ++failed) {
            if (!batch.contains(failed.key()))
                batch.insert(failed.key(), failed->job);
        }
        m_failed.clear();
        qCDebug(logStore) << "writing" << batch.size() << "files";
        for (auto job = batch.cbegin(); job != batch.cend(); ++job) {
            if (const QString error = job.value()(); !error.isEmpty())
                m_failed.insert(job.key(), {job.value(), error});
        }
        noteProblem();
        // Any burst of work ends in a write. The jobs' owners free what was written when they hear of it on the
        // main thread, so the trim queues behind them.
        QMetaObject::invokeMethod(this, [this] { m_thread.start(heap::trim); });
    });
}

void FileWriter::abandon(const QStringList &names)
{
    m_thread.start(
        [this, names] { m_failed.removeIf([&](const auto &failed) { return names.contains(failed.key()); }); });
}

void FileWriter::noteProblem()
{
    const QList<QString> paths = m_failed.keys();
    const QString problem = paths.isEmpty() ? QString() : m_failed[*std::min_element(paths.begin(), paths.end())].error;
    QMetaObject::invokeMethod(this, [this, problem] {
        m_retryDelay = problem.isEmpty() ? 0ms : std::clamp<std::chrono::milliseconds>(2 * m_retryDelay, 1s, 15s);
        if (!problem.isEmpty())
            m_delay.within(m_retryDelay);
        if (m_problem.isEmpty() && !problem.isEmpty())
            qCWarning(logStore).noquote() << problem;
        if (std::exchange(m_problem, problem) != problem)
            emit problemChanged();
    });
}

} // namespace wai
