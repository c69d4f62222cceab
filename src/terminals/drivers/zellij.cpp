#include "platform/socket_peers.h"
#include "terminals/drivers/calls.h"
#include "terminals/drivers/pane_driver.h"

namespace wai {
namespace {

class Zellij : public PaneDriver {
public:
    explicit Zellij(const TerminalDevice &tty)
        : m_server(tty.provider),
          m_action(tty, u"zellij"_s, {u"-s"_s, tty.variable("ZELLIJ_SESSION_NAME"), u"action"_s},
                   {"ZELLIJ_SOCKET_DIR", "XDG_RUNTIME_DIR", "TMPDIR"})
    {
    }

    bool isMultiplexer() const override { return true; }

    std::optional<QList<Showing>> ask() const override
    {
        const QStringList peers = socketPeersOf(m_server.pid);
        const QList<Process> clients = drivers::clientsOf(m_server, [&](const Process &client) {
            return !argumentsOf(client.pid).contains(u"action") &&
                   std::ranges::any_of(filesOf(client.pid), [&](const QString &file) { return peers.contains(file); });
        });
        if (clients.isEmpty())
            return QList<Showing>();
        const std::optional<QString> pane = current();
        if (!pane)
            return std::nullopt;
        return QList{Showing{clients.first(), {{*pane, Sight::Front}}}};
    }

    /// 0.43 cannot focus a pane by its id, so this goes round the tabs, and then round each tab's panes. A round that
    /// finds nothing ends where it began.
    void select(const Selection &selection) const override
    {
        const QString nextTab = u"go-to-next-tab"_s;
        const auto isThere = [&] { return current() == selection.pane; };
        if (!goRound(nextTab, isThere))
            goRound(nextTab, [&] { return goRound(u"focus-next-pane"_s, isThere); });
    }

private:
    std::optional<QString> current() const
    {
        const QString pane = m_action({u"list-clients"_s})
                                 .value_or(QString())
                                 .trimmed()
                                 .section(u'\n', 1)
                                 .section(u'\n', -1)
                                 .simplified()
                                 .section(u' ', 1, 1);
        return pane.isEmpty() ? std::nullopt : std::optional(pane);
    }

    bool goRound(const QString &step, const std::function<bool()> &finds) const
    {
        constexpr int mostSteps = 40;
        const std::optional<QString> start = current();
        for (int steps = 0; start && steps < mostSteps; ++steps) {
            if (finds())
                return true;
            if (!m_action({step}) || current().value_or(*start) == *start)
                break;
        }
        return false;
    }

    Process m_server;
    drivers::Command m_action;
};

} // namespace

Pane zellijPane(const TerminalDevice &tty)
{
    return {std::make_shared<Zellij>(tty), u"terminal_"_s + tty.variable("ZELLIJ_PANE_ID")};
}

} // namespace wai
