#include "terminals/drivers/calls.h"
#include "terminals/drivers/pane_driver.h"

#include <mutex>

namespace wai {
namespace {

class GnuScreen : public PaneDriver {
public:
    explicit GnuScreen(const TerminalDevice &tty)
        : m_server(tty.provider), m_screen(tty, u"screen"_s, {u"-S"_s, tty.variable("STY")}, {"SCREENDIR", "HOME"})
    {
    }

    bool isMultiplexer() const override { return true; }

    std::optional<QList<Showing>> ask() const override
    {
        // The server holds each client's terminal device open.
        const QStringList files = filesOf(m_server.pid);
        const QList<Process> clients =
            drivers::clientsOf(m_server, [&](const Process &client) { return files.contains(client.device()); });
        if (clients.isEmpty())
            return QList<Showing>();
        const std::optional<QString> window = current();
        if (!window)
            return std::nullopt;
        // With several clients, it does not say for which it answers.
        return QList{Showing{clients.first(), {{*window, Sight::Front}}}};
    }

    /// Goes round the regions first, because `select` would show the window a second time, in place of another.
    void select(const Selection &selection) const override
    {
        constexpr int mostRegions = 16;
        const std::optional<QString> start = current();
        std::optional<QString> window = start;
        for (int steps = 0; window != selection.pane && steps < mostRegions && (steps == 0 || window != start);
             ++steps) {
            m_screen({u"-X"_s, u"focus"_s});
            window = current();
        }
        if (window != selection.pane)
            m_screen({u"-X"_s, u"select"_s, selection.pane});
    }

private:
    std::optional<QString> current() const
    {
        // Two questions at once can take the same socket for their answers, and then one fails.
        static std::mutex oneAtATime;
        const std::lock_guard lock(oneAtATime);
        // Without the @, the answer would also show on the user's screen.
        const std::optional<QString> answer = m_screen({u"-Q"_s, u"@number"_s});
        return answer ? std::optional(answer->section(u' ', 0, 0)) : std::nullopt;
    }

    Process m_server;
    drivers::Command m_screen;
};

} // namespace

Pane screenPane(const TerminalDevice &tty)
{
    return {std::make_shared<GnuScreen>(tty), tty.variable("WINDOW")};
}

} // namespace wai
