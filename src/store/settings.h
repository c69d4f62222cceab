#pragma once

#include "store/options.h"

#include <QHash>
#include <QObject>

namespace wai {

class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(QString path);

    QString text(const Option &option) const;
    int number(const Option &option) const { return text(option).toInt(); }
    bool isOn(const Option &option) const { return text(option) == u"true"; }
    /// True when `folder` is in one of `private-folders`.
    bool isPrivate(const QString &folder) const;

    /// Lines of the file that were passed over, each with its reason.
    QStringList problems() const { return m_problems; }

    /// Why `value` is not allowed; empty when it is.
    static QString refusal(const Option &option, const QString &value);
    /// Saves one value. Returns an error, or nothing.
    QString set(const Option &option, const QString &value);

    void reload();
    /// Reloads whenever the file changes.
    void watch();

signals:
    void changed();

private:
    QString m_path;
    QHash<const Option *, QString> m_values;
    QStringList m_privateFolders;
    QStringList m_problems;
};

} // namespace wai
