#pragma once

#include <QStringList>

namespace wai {

/// The other ends of that process's local sockets, named as `filesOf` names them.
QStringList socketPeersOf(qint64 pid);
/// The same for the TCP connections that it has accepted from other processes. One on another machine has no name.
QStringList visitorsOf(qint64 pid);

} // namespace wai
