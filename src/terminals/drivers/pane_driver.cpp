#include "terminals/drivers/pane_driver.h"

namespace wai {

Pane paneAt(const TerminalDevice &tty)
{
    // The kernel keeps fifteen characters of a name.
    const std::array drivers{std::pair(u"tmux", &tmuxPane),       std::pair(u"screen", &screenPane),
                             std::pair(u"zellij", &zellijPane),   std::pair(u"kitty", &kittyPane),
                             std::pair(u"konsole", &konsolePane), std::pair(u"gnome-terminal", &gnomeTerminalPane)};
    for (const auto &[name, paneOf] : drivers) {
        if (tty.provider.name.startsWith(QStringView(name), Qt::CaseInsensitive))
            return paneOf(tty);
    }
    return {};
}

} // namespace wai
