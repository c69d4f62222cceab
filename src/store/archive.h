#pragma once

#include "store/database_writer.h"
#include "store/file_writer.h"
#include "store/history.h"

namespace wai {

/// The saved sessions, for the app's main thread. A change shows in every read from then on, also before it is on disk.
class Archive : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const QString &error)>;

    /// Starts to import any files of format 1.
    Archive(QString stateDir, FileWriter &writer);
    /// Waits for the disk.
    ~Archive() override;

    /// Calls `look` with a `History` on a worker, and then `done` with its result, unless `context` is gone by then.
    /// Results come in the order in which they were asked for. `more` adds to what the archive knows to be unsaved.
    template <typename Lookup, typename Receiver>
    void read(QObject *context, Lookup look, Receiver done, const Unsaved &more = {})
    {
        read(m_reader, context, std::move(look), std::move(done), more);
    }
    /// As `read`, for what must not wait behind a long search.
    template <typename Lookup, typename Receiver>
    void readAtOnce(QObject *context, Lookup look, Receiver done, const Unsaved &more = {})
    {
        read(*QThreadPool::globalInstance(), context, std::move(look), std::move(done), more);
    }
    /// Gives a session as it was last saved.
    void recall(const QString &id, QObject *context, const std::function<void(const std::optional<Session> &)> &done);
    /// Those in the database whose end was not seen. It waits for the disk.
    QList<Session> unended() const;
    Unsaved unsaved(const Unsaved &more = {}) const;

    void save(const Session &session);
    /// Erases sessions that have been kept long enough.
    void expire(const QStringList &ids) { noteErasures(ids, false); }
    /// Erases sessions, and leaves their text in no file.
    void erase(const QStringList &ids) { noteErasures(ids, true); }
    /// As `erase`, for one session or for all with an empty id. It tells when it is done.
    void forget(const QString &id, const Done &done);
    /// Grows with each erasure.
    qint64 lastErasure() const { return m_lastErasure; }
    /// Looks for damage, and sets the database aside if there is any.
    void check(const std::function<void()> &done = [] {});

    /// Moves any files of format 1 into the database.
    void import();
    bool isImporting() const { return m_isImporting; }
    /// What could not be used, each with its reason.
    QStringList problems() const { return m_problems; }

signals:
    void changed();
    /// The saved sessions that are over have changed.
    void endedChanged();
    /// The last file of format 1 has been moved into the database.
    void imported();

private:
    struct Saving {
        qint64 serial = 0;
        std::shared_ptr<const Session> session;
    };
    struct Erasure {
        qint64 serial = 0;
        bool leavesNoTrace = false;
    };
    /// By id. The erasures come first.
    struct Changes {
        QHash<QString, Erasure> erasures;
        QHash<QString, Saving> savings;
    };

    template <typename Lookup, typename Receiver>
    void read(QThreadPool &pool, QObject *context, Lookup look, Receiver done, const Unsaved &more)
    {
        inBackground(
            pool, context,
            [stateDir = m_stateDir, known = unsaved(more), look = std::move(look)] {
                History history(stateDir, known);
                auto result = look(history);
                return std::pair(std::move(result), history.findings());
            },
            [this, done = std::move(done)](const auto &outcome) {
                follow(outcome.second);
                done(outcome.first);
            });
    }

    void follow(const History::Findings &findings);
    void note(const QStringList &problems);
    void noteErasures(const QStringList &ids, bool leavesNoTrace);
    void write();
    static QString eraseFrom(DatabaseWriter &database, const Changes &changes);
    /// Drops what is on disk by now.
    void confirm(const Changes &written);
    void importSome();

    QString m_stateDir;
    FileWriter &m_writer;
    /// Used only on the writer's thread.
    std::shared_ptr<DatabaseWriter> m_database;
    Changes m_unwritten;
    qint64 m_serial = 0;
    qint64 m_lastErasure = 0;
    bool m_isImporting = false;
    bool m_isChecking = false;
    QStringList m_problems;
    SerialQueue m_reader;
};

} // namespace wai
