#include "store/sql.h"

#include <QSqlError>

#include <mutex>

namespace wai {
namespace {

QSqlDatabase addConnection(const QString &name)
{
    // Qt sets up its drivers without a lock. If two threads do so at once, its clean-up at the exit never ends.
    static std::once_flag firstUse;
    std::call_once(firstUse, &QSqlDatabase::drivers);
    return QSqlDatabase::addDatabase(u"QSQLITE"_s, name);
}

} // namespace

Sql::Sql(const QString &name, const QString &options) : m_database(addConnection(QString::number(quintptr(this))))
{
    m_database.setDatabaseName(name);
    m_database.setConnectOptions(options);
    if (!m_database.open())
        check(m_database.lastError());
}

Sql::~Sql()
{
    m_prepared.clear();
    m_database = {};
    QSqlDatabase::removeDatabase(QString::number(quintptr(this)));
}

void Sql::run(const QString &statement, const QVariantList &values, const Row &eachRow)
{
    if (m_trouble)
        return;
    const auto [found, isNew] = m_prepared.try_emplace(statement, m_database);
    QSqlQuery &query = found->second;
    query.setForwardOnly(true);
    if (isNew && !query.prepare(statement))
        return check(query.lastError());
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    query.exec();
    while (eachRow && query.next())
        eachRow(query);
    check(query.lastError());
    query.finish();
}

QVariant Sql::value(const QString &statement, const QVariantList &values)
{
    QVariant result;
    run(statement, values, [&](const QSqlQuery &row) { result = row.value(0); });
    return result;
}

void Sql::freeMemory()
{
    run(u"PRAGMA shrink_memory"_s);
    m_prepared.clear();
}

void Sql::check(const QSqlError &error)
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (error.isValid())
        fail({code == corrupt || code == notADatabase ? Trouble::Kind::Damaged : Trouble::Kind::Failed,
              error.databaseText().isEmpty() ? error.text() : error.databaseText()});
}

} // namespace wai
