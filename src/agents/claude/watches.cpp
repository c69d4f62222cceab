#include "agents/claude/watches.h"

#include "agents/claude/failure.h"

namespace wai::claude {

Watches::Watches()
{
    connect(&m_files, &FileWatch::changed, this, [this](const QString &path, const QByteArray &content) {
        if (const QString id = m_transcripts.key(path); !id.isEmpty()) {
            if (const std::optional<LimitWaitChanged> wait = readLimitWait(content))
                emit limitWaitRead(id, wait->goesOn);
        } else if (const std::optional<StatusFile> file = parseStatusFile(content)) {
            for (const QString &id : idsWatching(path))
                emit statusRead(id, *file);
        }
    });
}

QStringList Watches::idsWatching(const QString &path) const
{
    QStringList ids;
    for (auto watch = m_watches.begin(); watch != m_watches.end(); ++watch) {
        if (watch->statusPath == path)
            ids.append(watch.key());
    }
    return ids;
}

void Watches::follow(const QString &id, const Origin &origin)
{
    drop(id);
    if (origin.pid <= 0)
        return;
    Watch &watch = m_watches[id] = {statusPath(origin)};
    m_files.add(watch.statusPath);
    if (origin.visiblePid() <= 0)
        return;
    const auto tell = [this, origin] { emit exited(origin); };
    watch.exit = new ExitWatch(origin.visiblePid(), tell, this);
}

void Watches::followLimit(const QString &id, const QString &transcript)
{
    if (m_transcripts.value(id) == transcript)
        return;
    if (m_transcripts.contains(id))
        m_files.remove(m_transcripts.take(id));
    if (!transcript.isEmpty())
        m_files.add(m_transcripts[id] = transcript);
}

void Watches::drop(const QString &id)
{
    followLimit(id, {});
    const Watch watch = m_watches.take(id);
    if (watch.exit)
        watch.exit->deleteLater();
    if (!watch.statusPath.isEmpty() && idsWatching(watch.statusPath).isEmpty())
        m_files.remove(watch.statusPath);
}

} // namespace wai::claude
