#pragma once

#include "terminals/terminal_finder.h"

namespace wai {

/// A process of this machine through which a terminal shows another machine, such as ssh.
struct Login {
    Process process;
    /// Its LC_WHERE_AM_I.
    QString mark;
    /// Several where its terminal has more windows, and nothing tells which.
    QList<WindowId> windows;
    /// Nothing has just been typed into it, or its tab or pane does not have the keyboard.
    bool isAside = false;
    /// What a far terminal has just got may have been typed into this one.
    bool mayHaveTyped = false;
    /// It has started so lately that it may have opened a new far terminal.
    bool isNew = false;
};

/// All of this user's, without their windows. `programs` are further names of such programs.
QList<Login> findLogins(const QStringList &programs);

struct FarClues {
    /// The far login's LC_WHERE_AM_I.
    QString mark;
    /// Had the focus when a prompt was sent there, or when the session said that it had got the focus.
    WindowId typedIn = 0;
    bool saidFocused = false;
    /// The far terminal has just had input, or has just been opened.
    bool hadInput = false;
    bool isNew = false;
    QString title;
};

struct FarPlace {
    /// Zero when unsure.
    WindowId window = 0;
    /// The login, where only one fits.
    Process process;
};

FarPlace findFarTerminal(QList<Login> logins, const FarClues &clues, const Scene &scene);

} // namespace wai
