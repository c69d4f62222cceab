#pragma once

#include "terminals/terminal_finder.h"

#include <QHash>

namespace wai {

/// Whether a tab or pane is on show. `Beside` is a visible one without the keyboard.
enum class Sight { Hidden, Unknown, Beside, Front };

/// What a terminal shows, or one client of a multiplexer.
struct Showing {
    /// A multiplexer's only.
    Process client;
    /// By pane; any other is hidden.
    QHash<QString, Sight> panes;

    bool operator==(const Showing &other) const { return client.pid == other.client.pid && panes == other.panes; }
};

struct Selection {
    QString pane;
    /// The multiplexer's client that is to show it.
    Process client;
    Window window;
    /// Waits a moment, and says whether the session has come to the front by other signs than the driver's.
    std::function<bool()> hasArrived = [] { return false; };
    /// No further tab should be tried.
    std::function<bool()> isCalledOff = [] { return false; };
};

/// Talks to one running terminal or multiplexer. It only asks and selects: it attaches no client and sets no hook.
/// Its calls block, so they run on workers.
class PaneDriver {
public:
    virtual ~PaneDriver() = default;

    /// It has no window, and shows in the terminals of its clients.
    virtual bool isMultiplexer() const { return false; }
    /// A file whose mode changes when a client comes or goes.
    virtual QString doorbell() const { return {}; }
    /// A multiplexer's clients, the last used first, or one entry for a terminal. Nothing when it does not say.
    virtual std::optional<QList<Showing>> ask() const = 0;
    /// The title that the program in a pane has set. Nothing when it does not say.
    virtual std::optional<QString> titleOf(const QString & /*pane*/) const { return std::nullopt; }
    virtual void select(const Selection &selection) const = 0;
};

struct Pane {
    /// Null where the terminal has no driver.
    std::shared_ptr<const PaneDriver> driver;
    QString id;
};

/// Goes by the program that provides the device, because a terminal hands on the variables of the one that started it.
Pane paneAt(const TerminalDevice &tty);

Pane tmuxPane(const TerminalDevice &tty);
Pane screenPane(const TerminalDevice &tty);
Pane zellijPane(const TerminalDevice &tty);
Pane kittyPane(const TerminalDevice &tty);
Pane konsolePane(const TerminalDevice &tty);
Pane gnomeTerminalPane(const TerminalDevice &tty);

} // namespace wai
