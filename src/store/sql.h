#pragma once

#include "text/literals.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>

namespace wai {

/// Why a database cannot be used.
struct Trouble {
    enum class Kind { None, Failed, Damaged, Newer };
    Kind kind = Kind::None;
    /// In SQLite's words.
    QString reason;

    explicit operator bool() const { return kind != Kind::None; }
};

/// One connection to SQLite, for the thread that made it. After the first failure, nothing more is run.
class Sql {
    Q_DISABLE_COPY_MOVE(Sql)

public:
    using Row = std::function<void(const QSqlQuery &)>;

    Sql(const QString &name, const QString &options);
    ~Sql();

    void run(const QString &statement, const QVariantList &values = {}, const Row &eachRow = {});
    /// The first column of the last row.
    QVariant value(const QString &statement, const QVariantList &values = {});
    /// Lets go of the prepared statements and the cached pages.
    void freeMemory();

    const Trouble &trouble() const { return m_trouble; }
    void fail(const Trouble &trouble) { m_trouble = m_trouble ? m_trouble : trouble; }

private:
    void check(const QSqlError &error);

    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_prepared;
    Trouble m_trouble;
};

} // namespace wai
