#include "store/database.h"

#include "platform/private_file.h"
#include "store/search_text.h"
#include "store/session_format.h"

#include <QFileInfo>
#include <QUrl>

namespace wai {
namespace {

constexpr int databaseVersion = 2;

constexpr QStringView schema = uR"(
    CREATE TABLE sessions (key INTEGER PRIMARY KEY, id TEXT UNIQUE, project TEXT, folded_project TEXT, cwd TEXT,
        goal TEXT, started_at INTEGER, active_at INTEGER, updated_at INTEGER, turn_count INTEGER, ended INTEGER,
        unfinished INTEGER, pid INTEGER, process_start INTEGER, folders TEXT, parent TEXT, last_turn INTEGER,
        text_digest INTEGER);
    CREATE INDEX sessions_by_activity ON sessions (active_at);
    CREATE INDEX sessions_unended ON sessions (active_at) WHERE NOT ended;
    CREATE TABLE states (session INTEGER PRIMARY KEY, json TEXT);
    CREATE TABLE turns (session INTEGER, started_at INTEGER, number INTEGER, ended_at INTEGER, is_over INTEGER,
        requests TEXT, outcome TEXT, question TEXT, goal TEXT, edited TEXT, failed TEXT, spans TEXT,
        PRIMARY KEY (session, started_at, number)) WITHOUT ROWID;
    CREATE VIRTUAL TABLE search USING fts5(words, tokenize = 'trigram case_sensitive 1', columnsize = 0);
    CREATE TABLE chores (name TEXT PRIMARY KEY))";

const QString ofSession = u" WHERE session = (SELECT key FROM sessions WHERE id = ?)"_s;

qint64 number(Time time)
{
    return time.time_since_epoch().count();
}

Time timeAt(const QSqlQuery &row, int column)
{
    return Time(row.value(column).toLongLong() * 1ms);
}

/// No text holds it, because control characters are removed on the way in.
constexpr QChar listSeparator(0x1f);

QStringList listAt(const QSqlQuery &row, int column)
{
    return row.value(column).toString().split(listSeparator, Qt::SkipEmptyParts);
}

} // namespace

Database::Database(QString path, Access access) : m_path(std::move(path)), m_access(access)
{
    // Also before writing: a connection that may write would change a newer database just by closing.
    openToRead();
    if (access == Access::Write && m_trouble.kind != Trouble::Kind::Newer)
        openToWrite();
}

void Database::openToRead()
{
    if (!QFileInfo::exists(m_path))
        return;
    const auto open = [this](const QString &parameters) {
        m_sql = std::make_unique<Sql>(QUrl::fromLocalFile(m_path).toString(QUrl::FullyEncoded) + parameters,
                                      u"QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI"_s);
        return value(u"PRAGMA user_version"_s).toInt();
    };
    int version = open({});
    // A full or read-only disk has no room for the log's index, which is not needed while there is no log.
    if (trouble().kind == Trouble::Kind::Failed && QFileInfo(m_path + u"-wal"_s).size() == 0)
        version = open(u"?immutable=1"_s);
    if (version > databaseVersion)
        m_trouble = {Trouble::Kind::Newer};
    if (version != databaseVersion && !m_sql->trouble())
        m_sql.reset();
}

void Database::openToWrite()
{
    m_sql.reset();
    // SQLite would let others read the file. It gives its log the same permissions.
    if (const QString error = QFileInfo::exists(m_path) ? QString() : writePrivateFile(m_path, {}); !error.isEmpty()) {
        m_trouble = {Trouble::Kind::Failed, error.section(u": "_s, -1)};
        return;
    }
    m_sql = std::make_unique<Sql>(m_path, u"QSQLITE_BUSY_TIMEOUT=10000"_s);
    for (const char *setting : {"journal_mode = WAL", "synchronous = FULL", "secure_delete = ON", "cache_size = -256",
                                "journal_size_limit = 4194304"})
        run(u"PRAGMA "_s + QLatin1String(setting));
    if (value(u"PRAGMA user_version"_s).toInt() == databaseVersion)
        return;
    transact([this] {
        for (const QStringView statement : schema.split(u';'))
            run(statement.toString());
        run(u"PRAGMA user_version = %1"_s.arg(databaseVersion));
    });
}

QString Database::problem() const
{
    const auto [kind, reason] = trouble();
    if (kind == Trouble::Kind::None)
        return {};
    if (kind == Trouble::Kind::Newer)
        return tr("%1 is from a newer version of Where Am I and is left as it is.").arg(m_path);
    return (m_access == Access::Write ? tr("Cannot write %1: %2") : tr("Cannot read %1: %2")).arg(m_path, reason);
}

void Database::run(const QString &statement, const QVariantList &values, const Sql::Row &eachRow)
{
    if (m_sql)
        m_sql->run(statement, values, eachRow);
}

QVariant Database::value(const QString &statement, const QVariantList &values)
{
    return m_sql ? m_sql->value(statement, values) : QVariant();
}

int Database::count()
{
    return value(u"SELECT count(*) FROM sessions"_s).toInt();
}

QList<Entry> Database::entries(const Query &query)
{
    QString statement =
        u"SELECT id, project, cwd, goal, started_at, active_at, updated_at, turn_count, ended, "
        u"unfinished, pid, process_start, folders, parent FROM sessions WHERE active_at >= ? AND started_at < ?"_s;
    QVariantList values{number(query.since), number(query.before)};
    const auto narrow = [&](bool applies, QStringView condition, const QVariantList &more = {}) {
        if (!applies)
            return;
        statement.append(u" AND ").append(condition);
        values += more;
    };
    narrow(!query.name.isEmpty(), u"(instr(id, ?) = 1 OR folded_project = ?)",
           {query.name, search::folded(query.name)});
    narrow(!query.project.isEmpty(), u"folded_project = ?", {search::folded(query.project)});
    // The plus keeps SQLite from fetching and sorting all that match, when the newest few are wanted.
    narrow(!query.words.isEmpty(), u"+key IN (SELECT rowid FROM search WHERE search MATCH ?)",
           {search::match(query.words)});
    narrow(query.onlyUnfinished, u"unfinished");
    narrow(query.onlyUnended, u"NOT ended");
    QList<Entry> found;
    run(statement + u" ORDER BY active_at DESC, key DESC LIMIT ?"_s, values << query.limit, [&](const QSqlQuery &row) {
        found.append({row.value(0).toString(), row.value(1).toString(), row.value(2).toString(),
                      row.value(3).toString(), timeAt(row, 4), timeAt(row, 5), timeAt(row, 6), row.value(7).toInt(),
                      row.value(8).toBool(), row.value(9).toBool(), row.value(10).toLongLong(),
                      row.value(11).toULongLong(), listAt(row, 12), row.value(13).toString()});
    });
    return found;
}

std::optional<Session> Database::session(const QString &id)
{
    std::variant<Session, Unusable> content =
        decodeSession(value(u"SELECT json FROM states"_s + ofSession, {id}).toString().toUtf8());
    auto *found = std::get_if<Session>(&content);
    if (!found)
        return std::nullopt;
    found->story = story(id, 1);
    return std::move(*found);
}

Story Database::story(const QString &id, int latest)
{
    Story turns;
    eachTurn(id, latest, [&](const TurnRecord &turn) { turns.prepend(turn); });
    return turns;
}

void Database::eachTurn(const QString &id, int latest, const std::function<void(const TurnRecord &)> &take)
{
    run(u"SELECT number, started_at, ended_at, is_over, requests, outcome, question, goal, edited, failed, spans "
        u"FROM turns"_s +
            ofSession + u" ORDER BY started_at DESC, number DESC LIMIT ?"_s,
        {id, latest}, [&](const QSqlQuery &row) {
            take({row.value(0).toInt(), timeAt(row, 1), timeAt(row, 2), row.value(3).toBool(), listAt(row, 4),
                  row.value(5).toString(), row.value(6).toString(), row.value(7).toString(), listAt(row, 8),
                  listAt(row, 9), decodeSpans(row.value(10).toString().toUtf8())});
        });
}

QList<Span> Database::turnTimes(const QString &id)
{
    QList<Span> times;
    run(u"SELECT started_at, ended_at FROM turns"_s + ofSession + u" ORDER BY started_at"_s, {id},
        [&](const QSqlQuery &row) {
            times.append({timeAt(row, 0), timeAt(row, 1)});
        });
    return times;
}

void Database::transact(const std::function<void()> &changes)
{
    run(u"BEGIN IMMEDIATE"_s);
    changes();
    run(u"COMMIT"_s);
    // The next write may be hours away, and the system caches the file anyway.
    if (m_sql)
        m_sql->freeMemory();
}

void Database::put(const Session &session)
{
    qint64 key = 0;
    int lastTurn = 0;
    qint64 oldDigest = 0;
    run(u"INSERT OR IGNORE INTO sessions (id) VALUES (?)"_s, {session.id});
    run(u"SELECT key, last_turn, text_digest FROM sessions WHERE id = ?"_s, {session.id}, [&](const QSqlQuery &row) {
        key = row.value(0).toLongLong();
        lastTurn = row.value(1).toInt();
        oldDigest = row.value(2).toLongLong();
    });
    const TurnRecord last = session.story.value(session.story.size() - 1);
    for (const TurnRecord &turn : session.story) {
        // Only the last two that were written can have changed since.
        if (turn.number < lastTurn - 1 && last.number >= lastTurn)
            continue;
        run(u"REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
            {key, number(turn.startedAt), turn.number, number(turn.endedAt), turn.isOver,
             turn.requests.join(listSeparator), turn.outcome, turn.question, turn.goal, turn.edited.join(listSeparator),
             turn.failed.join(listSeparator), QString::fromUtf8(encodeSpans(turn.spans))});
    }
    Session state = session;
    state.story.clear();
    run(u"REPLACE INTO states VALUES (?, ?)"_s, {key, QString::fromUtf8(encodeSession(state))});

    const Entry entry = entryOf(session);
    const auto digest = qint64(qHashMulti(0, search::textOf(session), search::textOf(last),
                                          session.story.value(session.story.size() - 2).outcome, last.number));
    run(u"UPDATE sessions SET (started_at, active_at, turn_count) = (SELECT coalesce(min(turns.started_at), ?), "
        u"coalesce(max(ended_at), ?), count(*) FROM turns WHERE session = key), project = ?, folded_project = ?, "
        u"cwd = ?, goal = ?, updated_at = ?, ended = ?, unfinished = ?, pid = ?, process_start = ?, last_turn = ?, "
        u"folders = ?, parent = ?, text_digest = ? WHERE key = ?"_s,
        {number(entry.startedAt), number(entry.activeAt), entry.project, search::folded(entry.project), entry.cwd,
         entry.goal, number(entry.updatedAt), entry.ended, entry.isUnfinished, entry.pid, qint64(entry.processStart),
         last.number, entry.folders.join(listSeparator), entry.parent, digest, key});
    if (digest != oldDigest)
        index(key, session);
}

void Database::index(qint64 key, const Session &session)
{
    search::Document document;
    document.add(search::textOf(session));
    eachTurn(session.id, -1, [&](const TurnRecord &turn) { document.add(search::textOf(turn)); });
    run(u"REPLACE INTO search (rowid, words) VALUES (?, ?)"_s, {key, document.text()});
}

void Database::import(Session session)
{
    bool isOutdated = false;
    run(u"SELECT updated_at, active_at FROM sessions WHERE id = ?"_s, {session.id}, [&](const QSqlQuery &row) {
        isOutdated = timeAt(row, 0) >= session.updatedAt;
        session.story.removeIf([&](const TurnRecord &turn) { return turn.endedAt <= timeAt(row, 1); });
    });
    if (isOutdated)
        return;
    // The program that wrote it has counted the turns anew.
    run(u"UPDATE sessions SET last_turn = 0 WHERE id = ?"_s, {session.id});
    put(session);
}

void Database::erase(const QString &id, bool leavesNoTrace)
{
    const QVariant key = value(u"DELETE FROM sessions WHERE id = ? RETURNING key"_s, {id});
    if (key.isNull())
        return;
    run(u"DELETE FROM states WHERE session = ?"_s, {key});
    run(u"DELETE FROM turns WHERE session = ?"_s, {key});
    run(u"DELETE FROM search WHERE rowid = ?"_s, {key});
    // Noted with the erasure, so that it is still done after a crash.
    run(u"REPLACE INTO chores VALUES (?)"_s, {leavesNoTrace ? u"rewrite"_s : u"empty-log"_s});
}

void Database::scrub()
{
    QStringList chores;
    run(u"SELECT name FROM chores"_s, {}, [&](const QSqlQuery &row) { chores.append(row.value(0).toString()); });
    if (chores.isEmpty())
        return;
    // The index keeps a deleted entry until it is merged, and secure_delete misses old copies of rows that moved.
    if (chores.contains(u"rewrite")) {
        run(u"INSERT INTO search (search) VALUES ('optimize')"_s);
        run(u"VACUUM"_s);
    }
    if (value(u"PRAGMA wal_checkpoint(TRUNCATE)"_s).toBool())
        m_sql->fail({Trouble::Kind::Failed, tr("another program is reading it")});
    run(u"DELETE FROM chores"_s);
}

void Database::check()
{
    if (const QVariant verdict = value(u"PRAGMA quick_check(1)"_s); verdict.isValid() && verdict != u"ok"_s)
        m_sql->fail({Trouble::Kind::Damaged, verdict.toString()});
    run(u"INSERT INTO search (search) VALUES ('integrity-check')"_s);
}

} // namespace wai
