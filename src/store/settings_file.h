#pragma once

#include "store/options.h"
#include "text/pattern.h"

#include <QHash>

/// Reading and writing the settings file. Both block.
namespace wai {

struct SettingValues {
    /// Only those that the file sets.
    QHash<const Option *, QString> values;
    /// The lines that were passed over, each with its reason.
    QStringList problems;
    /// The first problem that leaves it open what may be sent, saved or erased.
    QString doubt;
    Pattern privatePaths{u"(?!)"_s};

    QString text(const Option &option) const { return values.value(&option, QString::fromLatin1(option.fallback)); }
    /// True when the defaults would send, save or erase otherwise.
    bool protect() const;
    bool operator==(const SettingValues &) const = default;
};

/// A file that cannot be read keeps the values from `before`, in doubt. So does one that is gone, when it held
/// protections: those in `before`, or any that make it `isExpected`.
SettingValues readSettings(const QString &path, const SettingValues &before = {}, bool isExpected = false);

/// Why `value` is not allowed; empty when it is.
QString refusal(const Option &option, const QString &value);

/// Saves one value. Returns an error, or nothing. Only `provider` starts anew a file that `isExpected` and gone.
QString writeSetting(const QString &path, const Option &option, const QString &value, bool isExpected = false);

} // namespace wai
