#pragma once

#include <QLoggingCategory>

/// One category for each area. Debug lines are off by default, and no line may hold text from a conversation, a
/// window's title or a folder's name.
namespace wai {

/// Turns the debug lines on.
constexpr QStringView debugLogSetting = u"QT_LOGGING_RULES='where-am-i.*.debug=true'";

Q_DECLARE_LOGGING_CATEGORY(logIpc)
Q_DECLARE_LOGGING_CATEGORY(logIntake)
Q_DECLARE_LOGGING_CATEGORY(logSessions)
Q_DECLARE_LOGGING_CATEGORY(logRecap)
Q_DECLARE_LOGGING_CATEGORY(logRemote)
Q_DECLARE_LOGGING_CATEGORY(logStore)
Q_DECLARE_LOGGING_CATEGORY(logTerminals)
Q_DECLARE_LOGGING_CATEGORY(logUi)

/// Enough of a session's id to follow it through the log.
inline QByteArray logId(const QString &id)
{
    return id.left(8).toLatin1();
}

} // namespace wai
