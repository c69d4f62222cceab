#pragma once

#include "core/session_view.h"
#include "terminals/drivers/pane_driver.h"

namespace wai {

/// Where a session shows.
struct TerminalPlace {
    /// Zero when unknown.
    WindowId window = 0;
    bool inEditor = false;
    /// Of the terminal's own tab.
    Sight tab = Sight::Unknown;
    /// Of its pane in the multiplexer that runs in that tab, if one does.
    std::optional<Sight> pane;
    /// That multiplexer's client.
    qint64 client = 0;
    /// The session's, which its tab carries.
    QString title;
    /// The window has had that title, so its terminal does pass titles on.
    bool wasNamed = false;
    /// Whether it is the part of its window that last had the keyboard, by the agent's account.
    std::optional<bool> holdsFocus;

    Sight sight() const { return std::min(tab, pane.value_or(Sight::Front)); }
};

/// By session id.
using TerminalPlaces = QHash<QString, TerminalPlace>;

/// Says which tab is on show where no driver has: by the agent's focus, else by the window's title.
TerminalPlaces tellTabsApart(const TerminalPlaces &places, const Scene &scene);

/// Whether the user is looking at that session; nothing where that cannot be known.
std::optional<bool> isInFront(const QString &id, const TerminalPlaces &places, const Scene &scene);

} // namespace wai
