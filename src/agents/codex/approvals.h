#pragma once

#include "agents/codex/title.h"
#include "core/session.h"

#include <QHash>

namespace wai::codex {

/// A `PermissionRequest`. No hook tells whether anybody is asked, or when they agree.
struct Approval {
    /// Its fingerprint is the id of the call.
    DialogOpened dialog;
    bool startsProcess = false;
    /// A model decides, unless it hands the question on.
    bool isReviewed = false;
    /// In the ticks of a process's start time.
    quint64 askedAt = 0;
    bool wasInTitle = false;
    bool hadInput = false;
};

/// One look at what Codex does not report.
struct Glimpse {
    Sign title = Sign::Unknown;
    /// When the oldest process of each call started, by the call's id. Nothing where processes cannot be seen.
    std::optional<QHash<QString, quint64>> calls;
    /// Any input in its terminal is noticed.
    bool seesInput = false;
};

/// Decides which of a session's approvals wait for the user.
class Approvals {
public:
    void add(const Approval &approval);
    void noteInput();
    /// Forgets those whose calls are over.
    void sweep(const Session &session);
    QList<Event> review(const Glimpse &glimpse, const Session &session);

    /// There is no approval or plan to settle, and no question in mid-turn.
    bool isEmpty() const { return m_open.isEmpty() && !m_hasQuestion && !m_hasPlan; }
    /// One could come on screen with no input.
    bool mayStillAsk(const Session &session) const;

private:
    QList<Approval> m_open;
    bool m_hasQuestion = false;
    bool m_wasQuestionInTitle = false;
    /// A plan's dialog is known to be on screen. The title does not show it.
    bool m_hasPlan = false;
    bool m_hadInputSincePlan = false;
};

} // namespace wai::codex
