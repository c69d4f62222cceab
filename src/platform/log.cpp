#include "platform/log.h"

namespace wai {

Q_LOGGING_CATEGORY(logIpc, "where-am-i.ipc", QtInfoMsg)
Q_LOGGING_CATEGORY(logIntake, "where-am-i.intake", QtInfoMsg)
Q_LOGGING_CATEGORY(logSessions, "where-am-i.sessions", QtInfoMsg)
Q_LOGGING_CATEGORY(logRecap, "where-am-i.recap", QtInfoMsg)
Q_LOGGING_CATEGORY(logRemote, "where-am-i.remote", QtInfoMsg)
Q_LOGGING_CATEGORY(logStore, "where-am-i.store", QtInfoMsg)
Q_LOGGING_CATEGORY(logTerminals, "where-am-i.terminals", QtInfoMsg)
Q_LOGGING_CATEGORY(logUi, "where-am-i.ui", QtInfoMsg)

} // namespace wai
