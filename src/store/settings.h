#pragma once

#include "platform/background.h"
#include "platform/debouncer.h"
#include "platform/file_watch.h"
#include "store/settings_file.h"
#include "text/pattern.h"

namespace wai {

/// The settings in force. Only the constructor waits for the disk.
class Settings : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const QString &error)>;

    /// See `readSettings` for `isExpected`.
    explicit Settings(QString path, bool isExpected = false);

    QString text(const Option &option) const { return m_current.text(option); }
    int number(const Option &option) const { return text(option).toInt(); }
    QStringList names(const Option &option) const { return text(option).split(u',', Qt::SkipEmptyParts); }
    bool isOn(const Option &option) const { return text(option) == u"true"; }
    const Pattern &privatePaths() const { return m_current.privatePaths; }
    QString doubt() const { return m_current.doubt; }
    bool protect() const { return m_current.protect(); }
    QStringList problems() const { return m_current.problems; }

    /// Both call `done` once the file's values are in force.
    void set(const Option &option, const QString &value, const Done &done);
    void reload(const Done &done = {});
    /// Reloads whenever the file changes.
    void watch();

signals:
    void changed();

private:
    void readAfter(const std::function<QString()> &change, const Done &done);

    QString m_path;
    bool m_isExpected;
    SettingValues m_current;
    int m_unfinished = 0;
    QList<std::function<void()>> m_waiting;
    SerialQueue m_disk;
    Debouncer m_settled{[this] { reload(); }};
    FileWatch m_watch;
};

} // namespace wai
