#pragma once

#include "terminals/far_finder.h"
#include "terminals/panes.h"
#include "terminals/terminal_place.h"

#include <QDeadlineTimer>
#include <QMap>

namespace wai {

/// Keeps each live session matched with its terminal window, tab and pane.
class Terminals : public QObject {
    Q_OBJECT

public:
    /// One step on the way from a session out to its window.
    struct Hop {
        qint64 host = 0;
        Pane pane;
        Process client;
    };

    /// What is kept of a session's view.
    struct Occupant {
        QString id;
        QString name;
        QString project;
        QString title;
        Origin origin;
        FarTerminal farTerminal;
        std::optional<bool> isFocused;
        State state = State::Idle;
        Need need = Need::None;
    };

    explicit Terminals(WindowTracker &windows);

    void setSessions(const QList<SessionView> &sessions);
    /// The programs through which the user's remotes are reached.
    void setTransports(const QStringList &programs) { m_transports = programs; }
    /// The window with the focus is a clue to where that session is.
    void notePrompt(const QString &id);
    /// Asks all that lie on the session's way, and then calls `done`.
    void lookAfresh(const QString &id, const std::function<void()> &done);

    /// Those in which a process may show. Their titles are kept fresh for a few seconds from now on.
    QList<const Window *> windowsAround(qint64 pid);

    const Scene &scene() const { return m_windows.scene(); }
    const TerminalPlaces &places() const { return m_places; }
    /// The innermost first.
    QList<Hop> routeOf(const QString &id) const { return m_routes.value(id); }
    Occupant session(const QString &id) const { return m_sessions.value(id); }
    std::optional<bool> isInFront(const QString &id) const { return wai::isInFront(id, m_places, scene()); }
    bool canJump(const QString &id) const { return m_places.value(id).window != 0; }

signals:
    void changed();

private:
    struct Way {
        TerminalPlace place;
        QList<Hop> route;
    };

    /// What is known of where a far session shows.
    struct Far {
        QString login;
        FarPlace place;
        WindowId typedIn = 0;
        bool saidFocused = false;
        /// Until then, a multiplexer here or there may still say what it shows.
        QDeadlineTimer typedInHolds;
        bool claimsFocus = false;
    };

    void noteFarInput(const QString &id, bool saidFocused);
    QList<Login> logins();
    Way farWay(const Occupant &session);
    void followScene();
    void update();
    Way wayFrom(qint64 pid, WindowId claimed, const Occupant &session, int depth);
    const Window *windowOf(qint64 pid, WindowId claimed, const Occupant &session);
    void askAbout(const QString &id);
    void noteFocus(const Occupant &session);
    void settleFocus();
    void poll();

    WindowTracker &m_windows;
    Panes m_panes;
    QMap<QString, Occupant> m_sessions;
    TerminalPlaces m_places;
    QHash<QString, QList<Hop>> m_routes;
    /// By the pid of the process on the terminal, for as long as a session shows through it.
    QHash<qint64, TerminalClues> m_clues;
    QSet<qint64> m_cluesInUse;
    /// The window that had the focus at each session's latest prompt, until its terminal process is known.
    QHash<QString, WindowId> m_typedIn;
    QHash<QString, bool> m_holdsFocus;
    /// For a moment after the window with the focus has lost a session's title.
    QHash<QString, QDeadlineTimer> m_titleJustWent;
    QHash<QString, Far> m_far;
    QStringList m_transports;
    /// Nothing when they may have changed.
    std::optional<QList<Login>> m_logins;
    Scene m_lastScene;
    QSet<WindowId> m_lookedAt;
    Debouncer m_update{[this] { update(); }};
    Debouncer m_lookEnds{[this] {
        m_lookedAt.clear();
        update();
    }};
    /// A session hears that it has lost the focus before the desktop says whether its whole window has.
    Debouncer m_focusSettles{[this] { settleFocus(); }};
    Debouncer m_poll{[this] { poll(); }};
    std::chrono::milliseconds m_pollInterval{};
};

} // namespace wai
