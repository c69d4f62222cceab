#pragma once

#include <QStringList>

#include <optional>

namespace wai {

/// The other ends of that process's local sockets, named as `filesOf` names them.
QStringList socketPeersOf(qint64 pid);
/// The same for the TCP connections that it has accepted from other processes. For another machine, it is its own end.
/// Nothing if it listens on no port.
std::optional<QStringList> visitorsOf(qint64 pid);

} // namespace wai
