#pragma once

#include <QString>

namespace wai {

/// The process behind a session, and what its environment says about its terminal.
struct Origin {
    qint64 pid = 0;
    /// Zero for the app's own pid namespace. In any other, `pid` names no process here.
    quint64 foreignNamespace = 0;
    /// In clock ticks since boot; tells the process from a later one with its pid.
    quint64 startTime = 0;
    QString configDir;
    quint64 windowId = 0;
    bool inTmux = false;
    bool inEditor = false;
    bool attended = true;
    /// Its model runs in the user's own cloud account.
    bool usesOwnCloud = false;
    /// Set for a session in the background, which has no terminal of its own.
    QString job;
    /// The process in whose terminal that session shows, if any. The terminal's fields above are then that one's.
    qint64 viewer = 0;
    /// The pid under which a process of another namespace is known here; zero when it cannot be seen.
    qint64 translatedPid = 0;

    bool isLocal() const { return pid > 0 && foreignNamespace == 0; }
    /// Zero when the process cannot be seen from here.
    qint64 visiblePid() const { return isLocal() ? pid : translatedPid; }
    /// The process that sits on its terminal; zero when unknown.
    qint64 terminalPid() const { return job.isEmpty() ? (isLocal() ? pid : 0) : viewer; }
    /// Takes what that one's environment says about its terminal.
    void takeTerminalOf(const Origin &other)
    {
        windowId = other.windowId;
        inTmux = other.inTmux;
        inEditor = other.inEditor;
    }
    bool sameProcess(const Origin &other) const
    {
        return pid > 0 && pid == other.pid && foreignNamespace == other.foreignNamespace;
    }
    bool operator==(const Origin &) const = default;
};

} // namespace wai
