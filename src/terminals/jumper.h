#pragma once

#include "platform/background.h"
#include "terminals/terminals.h"

#include <atomic>
#include <deque>

namespace wai {

/// Brings a session's window, tab and pane to the front, and checks that they came.
class Jumper : public QObject {
    Q_OBJECT

public:
    /// `message` says which tab it is, also after a jump that may well have worked.
    using Done = std::function<void(bool worked, const QString &message)>;

    Jumper(Terminals &terminals, WindowTracker &windows);
    ~Jumper() override { m_isCalledOff = true; }

    /// Waits for any jump before it.
    void jump(const QString &id, const Done &done);

private:
    struct Jump {
        QString id;
        Done done;
        /// The session has been seen in front since it began.
        bool hasHadSign = false;
        bool isPatient = false;
        bool wasRaised = false;
        /// For the search of its tab.
        QDeadlineTimer deadline;
    };

    /// How a terminal fared that has to try its tabs.
    struct Search {
        bool hasMissed = false;
        bool hasGivenUp = false;
    };

    void follow();
    void begin();
    void select();
    void verify(Search search);
    void judge();
    void finish(bool worked, const QString &message);
    bool isThere() const;
    /// The session had the keyboard when its window last did, and has given no sign since.
    bool isOnlyRemembered() const;

    Terminals &m_terminals;
    WindowTracker &m_windows;
    std::deque<Jump> m_jumps;
    /// `isThere`, for the worker.
    std::atomic<bool> m_isThere = false;
    /// The user has gone to another window, the session has ended, or the app quits.
    std::atomic<bool> m_isCalledOff = false;
    SerialQueue m_worker;
};

} // namespace wai
