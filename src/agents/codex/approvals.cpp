#include "agents/codex/approvals.h"

namespace wai::codex {
namespace {

const Dialog *dialogOf(const Approval &approval, const Session &session)
{
    const auto found = std::ranges::find(session.calls.dialogs, approval.dialog.fingerprint, &Dialog::fingerprint);
    return found == session.calls.dialogs.end() ? nullptr : &*found;
}

bool waits(const Approval &approval, Sign title, bool isShown)
{
    if (title == Sign::Asks)
        return true;
    if (approval.wasInTitle)
        return title == Sign::Unknown && isShown;
    // While the title spins, a reviewer or a hook of the user's is deciding, or has agreed.
    return title != Sign::Works && !approval.isReviewed;
}

} // namespace

void Approvals::add(const Approval &approval)
{
    m_open.removeIf([&](const Approval &other) { return other.dialog.fingerprint == approval.dialog.fingerprint; });
    m_open.append(approval);
}

void Approvals::noteInput()
{
    for (Approval &approval : m_open)
        approval.hadInput = true;
    m_hadInputSincePlan = m_hasPlan;
}

void Approvals::sweep(const Session &session)
{
    m_hasQuestion = session.question && session.turn.phase == Phase::Running;
    m_hasPlan = session.question && session.question->isDialog && !session.question->isDoubted;
    m_hadInputSincePlan = m_hadInputSincePlan && m_hasPlan;
    m_open.removeIf([&](const Approval &approval) {
        // Codex can ask for the next of several after a moment's work, but not for one that a newer has overtaken.
        const bool isOvertaken = approval.wasInTitle && !dialogOf(approval, session) && !m_open.last().wasInTitle;
        return isOvertaken || (std::ranges::count(session.calls.running, approval.dialog.fingerprint, &Tool::id) == 0 &&
                               !dialogOf(approval, session));
    });
}

QList<Event> Approvals::review(const Glimpse &glimpse, const Session &session)
{
    QList<Event> events;
    sweep(session);
    // A question in mid-turn keeps the title asking. The answer itself is reported only when the model takes it.
    m_wasQuestionInTitle = m_hasQuestion && (m_wasQuestionInTitle || glimpse.title == Sign::Asks);
    if (m_wasQuestionInTitle && glimpse.title == Sign::Works)
        events.append(QuestionAsked{});
    if (m_hasPlan && (m_hadInputSincePlan || !glimpse.seesInput))
        events.append(QuestionDoubted{});
    const Sign title = m_hasQuestion && glimpse.title == Sign::Asks ? Sign::Unknown : glimpse.title;
    for (Approval approval : std::exchange(m_open, {})) {
        const QString &call = approval.dialog.fingerprint;
        const Dialog *dialog = dialogOf(approval, session);
        // A command that already ran is asking for the network.
        const bool hasProcess = glimpse.calls && glimpse.calls->contains(call);
        const bool hasStarted = hasProcess && glimpse.calls->value(call) >= approval.askedAt;
        const bool isShown = !hasStarted && waits(approval, title, dialog);
        approval.wasInTitle = approval.wasInTitle || title == Sign::Asks;
        approval.hadInput = approval.hadInput && title != Sign::Asks;
        if (isShown != bool(dialog))
            events.append(isShown ? Event(approval.dialog) : DialogEnded{call});
        const bool wouldBeSeen = title != Sign::Unknown || (approval.startsProcess && glimpse.calls && !hasProcess);
        const bool isDoubted = !wouldBeSeen && (approval.hadInput || !glimpse.seesInput);
        if (isShown && isDoubted != (dialog && dialog->isDoubted))
            events.append(DialogDoubted{call, isDoubted});
        if (!hasStarted)
            m_open.append(approval);
    }
    return events;
}

bool Approvals::mayStillAsk(const Session &session) const
{
    return std::ranges::any_of(m_open, [&](const Approval &one) { return !one.wasInTitle && !dialogOf(one, session); });
}

} // namespace wai::codex
