#pragma once

#include "terminals/terminal_device.h"
#include "terminals/window_tracker.h"

namespace wai {

struct TerminalClues {
    /// Of the process that sits on the terminal: the agent, or the multiplexer's client that shows it.
    QList<Process> ancestry;
    /// From WINDOWID, which can be inherited and stale.
    WindowId claimed = 0;
    /// Had the focus when the user last typed a prompt there.
    WindowId typedIn = 0;
    QString title;
};

/// All those of the terminal that a process runs in. Nothing with no terminal among its ancestors, as in a container.
std::optional<QList<const Window *>> windowsOfTerminal(const QList<Process> &ancestry, const Scene &scene);

/// The window that a process shows in. Null when unsure.
const Window *findTerminal(const TerminalClues &clues, const Scene &scene);

/// Whether the window is named after a session with that title.
bool carriesTitle(const Window &window, const QString &title);

bool isEditor(const Window &window);
/// True unless the terminal is known to have no tabs.
bool mayHaveTabs(const Window &window);

} // namespace wai
