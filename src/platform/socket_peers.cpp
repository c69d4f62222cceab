#include "platform/socket_peers.h"

#include "platform/process.h"
#include "text/literals.h"

#include <QScopeGuard>

#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <linux/unix_diag.h>
#include <sys/socket.h>
#include <unistd.h>

namespace wai {
namespace {

/// Zero for a socket that is not local, or not connected.
quint32 peerOf(int kernel, quint32 inode)
{
    struct Question {
        nlmsghdr header;
        unix_diag_req body;
    };
    const Question question{
        {.nlmsg_len = sizeof question, .nlmsg_type = SOCK_DIAG_BY_FAMILY, .nlmsg_flags = NLM_F_REQUEST},
        {.sdiag_family = AF_UNIX,
         .udiag_states = ~0U,
         .udiag_ino = inode,
         .udiag_show = UDIAG_SHOW_PEER,
         .udiag_cookie = {~0U, ~0U}}};
    struct {
        nlmsghdr header;
        unix_diag_msg body;
        nlattr attribute;
        quint32 peer;
    } answer{};
    const bool answered = send(kernel, &question, sizeof question, 0) > 0 &&
                          recv(kernel, &answer, sizeof answer, MSG_DONTWAIT) == sizeof answer;
    return answered && answer.header.nlmsg_type == SOCK_DIAG_BY_FAMILY && answer.attribute.nla_type == UNIX_DIAG_PEER
               ? answer.peer
               : 0;
}

struct TcpSocket {
    QByteArray port;
    QByteArray otherPort;
    bool listens = false;
    bool isConnected = false;
    QString name;
};

/// All that are open in the network of that process.
QList<TcpSocket> tcpSocketsAround(qint64 pid)
{
    QList<TcpSocket> sockets;
    for (const QString &table : {u"net/tcp"_s, u"net/tcp6"_s}) {
        for (const QByteArray &line : procFile(pid, table).split('\n')) {
            // Each address ends in its port. The fourth field is the state, and the tenth the inode.
            const QByteArrayList fields = line.simplified().split(' ');
            if (const quint64 inode = fields.value(9).toULongLong())
                sockets.append({fields[1].right(4), fields[2].right(4), fields[3] == "0A", fields[3] == "01",
                                u"socket:[%1]"_s.arg(inode)});
        }
    }
    return sockets;
}

} // namespace

QStringList socketPeersOf(qint64 pid)
{
    const int kernel = socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    if (kernel < 0)
        return {};
    const auto closing = qScopeGuard([kernel] { close(kernel); });
    const QString lead = u"socket:["_s;
    QStringList peers;
    for (const QString &file : filesOf(pid)) {
        if (const quint32 peer =
                file.startsWith(lead) ? peerOf(kernel, file.sliced(lead.size()).chopped(1).toUInt()) : 0)
            peers.append(lead + QString::number(peer) + u']');
    }
    return peers;
}

std::optional<QStringList> visitorsOf(qint64 pid)
{
    const QStringList files = filesOf(pid);
    const QList<TcpSocket> all = tcpSocketsAround(pid);
    QList<TcpSocket> own = all;
    own.removeIf([&](const TcpSocket &one) { return !files.contains(one.name); });
    if (std::ranges::none_of(own, &TcpSocket::listens))
        return std::nullopt;
    QStringList visitors;
    for (const TcpSocket &accepted : std::as_const(own)) {
        const auto isItsDoor = [&](const TcpSocket &one) { return one.listens && one.port == accepted.port; };
        if (!accepted.isConnected || std::ranges::none_of(own, isItsDoor))
            continue;
        const auto other = std::ranges::find_if(all, [&](const TcpSocket &one) {
            return one.port == accepted.otherPort && one.otherPort == accepted.port;
        });
        if (other == all.end())
            visitors.append(accepted.name);
        else if (!files.contains(other->name))
            visitors.append(other->name);
    }
    return visitors;
}

} // namespace wai
