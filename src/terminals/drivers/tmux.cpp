#include "terminals/drivers/calls.h"
#include "terminals/drivers/pane_driver.h"

namespace wai {
namespace {

class Tmux : public PaneDriver {
public:
    Tmux(const TerminalDevice &tty, const QString &socket) : m_socket(socket), m_tmux(tty, u"tmux"_s, {u"-S"_s, socket})
    {
    }

    bool isMultiplexer() const override { return true; }
    QString doorbell() const override { return m_socket; }

    std::optional<QList<Showing>> ask() const override
    {
        const std::optional<QString> output =
            m_tmux({u"list-panes"_s, u"-a"_s, u"-F"_s,
                    u"pane #{session_id} #{pane_id} #{window_active} #{pane_active} #{window_zoomed_flag}"_s, u";"_s,
                    u"list-clients"_s, u"-F"_s, u"client #{session_id} #{client_pid} #{client_activity}"_s});
        if (!output)
            return std::nullopt;
        QHash<QString, QHash<QString, Sight>> sessions;
        QList<QStringList> clients;
        for (const QString &line : output->split(u'\n')) {
            const QStringList fields = line.split(u' ');
            if (fields[0] == u"client" && fields.size() == 4)
                clients.append(fields);
            if (fields[0] != u"pane" || fields.size() != 6)
                continue;
            const Sight inItsWindow = fields[4] == u"1"   ? Sight::Front
                                      : fields[5] == u"1" ? Sight::Hidden
                                                          : Sight::Beside;
            sessions[fields[1]].insert(fields[2], fields[3] == u"1" ? inItsWindow : Sight::Hidden);
        }
        std::ranges::stable_sort(clients, std::greater(), [](const QStringList &one) { return one[3].toLongLong(); });
        QList<Showing> showings;
        for (const QStringList &fields : std::as_const(clients)) {
            if (const std::optional<Process> client = findProcess(fields[2].toLongLong()))
                showings.append({*client, sessions.value(fields[1])});
        }
        return showings;
    }

    std::optional<QString> titleOf(const QString &pane) const override
    {
        // Without -u, it hides all but ASCII from a client in another locale.
        return m_tmux({u"-u"_s, u"display-message"_s, u"-p"_s, u"-t"_s, pane, u"#{pane_title}"_s});
    }

    void select(const Selection &selection) const override
    {
        m_tmux({u"select-window"_s, u"-t"_s, selection.pane, u";"_s, u"select-pane"_s, u"-t"_s, selection.pane});
        // The client may be attached to another of tmux's sessions.
        for (const Showing &showing : ask().value_or(QList<Showing>())) {
            if (showing.client.pid == selection.client.pid && showing.panes.value(selection.pane) != Sight::Front)
                m_tmux({u"switch-client"_s, u"-c"_s, showing.client.device(), u"-t"_s, selection.pane});
        }
    }

private:
    QString m_socket;
    drivers::Command m_tmux;
};

} // namespace

Pane tmuxPane(const TerminalDevice &tty)
{
    return {std::make_shared<Tmux>(tty, tty.variable("TMUX").section(u',', 0, -3)), tty.variable("TMUX_PANE")};
}

} // namespace wai
