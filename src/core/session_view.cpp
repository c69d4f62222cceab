#include "core/session_view.h"

#include "core/failure.h"
#include "core/transition.h"
#include "text/clip.h"
#include "text/command.h"
#include "text/prose.h"
#include "text/redact.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

namespace wai {
namespace {

constexpr int shortestErrand = 16;

class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    Wording(const Session &session, int clipLength) : m_session(session), m_length(clipLength) {}

    SessionView view() const
    {
        const Turn &turn = m_session.turn;
        const bool held = turn.modelRecap == ModelRecap::Awaited;
        SessionView view = facts();
        view.goal = goal();
        view.asked = literal(m_session.requests.value(m_session.requests.size() - 1));
        view.drift = prose(m_session.goal.drift);
        if (!m_session.neighbours.nextStepsShown && !held)
            view.next = prose(nextStep());

        if (m_session.isSuspended || m_session.isCompacting) {
            view.state = m_session.isSuspended ? State::Idle : State::Working;
            view.now = literal(m_session.isSuspended ? tr("suspended") : tr("compacting"));
            view.toolSince.reset();
            view.turnLength.reset();
            view.isBusy = !m_session.isSuspended;
            if (m_session.isSuspended || m_session.calls.shown().isEmpty())
                return view;
        }
        describeStep(view);
        if (const QList<Dialog> dialogs = m_session.calls.shown(); !dialogs.isEmpty())
            describeDialogs(view, dialogs);
        else if (turn.phase == Phase::Failed)
            describeFailure(view);
        else if (turn.phase == Phase::Running || held)
            describeWork(view);
        else
            describeRest(view);
        // One that this turn put in so many words comes before what is read from its reply.
        if (const auto &asked = m_session.question;
            asked && (!view.waits() || (view.need == Need::Question && asked->since > turn.startedAt)))
            describeQuestion(view, *asked);
        return view;
    }

    SessionView lastView() const
    {
        SessionView last = facts();
        last.goal = goal();
        last.asked = literal(m_session.requests.value(m_session.requests.size() - 1));
        last.drift = prose(m_session.goal.drift);
        last.state = m_session.turn.phase == Phase::Failed ? State::Error : State::Idle;
        last.now = m_session.turn.phase == Phase::Ended ? prose(m_session.recap.now) : literal(ending().outcome);
        last.next = prose(nextStep());
        last.unread = false;
        last.isBusy = false;
        last.toolSince.reset();
        last.turnSince.reset();
        return last;
    }

    Field goal() const
    {
        return m_session.goal.hold == Goal::Hold::Pinned ? literal(m_session.goal.text) : prose(m_session.goalText());
    }

    std::optional<QString> unfinished() const
    {
        if (m_session.closed)
            return std::nullopt;
        const SessionView last = view();
        if (last.need == Need::Error || m_session.turn.limitWait != LimitWait::None)
            return last.now.text;
        if (last.need != Need::None)
            return last.waiting.text;
        if (last.state == State::Working)
            return cut(tr("ended while %1").arg(last.now.full), m_length);
        if (!m_session.turn.leftOpen.isEmpty())
            return cut(m_session.turn.leftOpen, m_length);
        if (last.pinned)
            return last.next.text.isEmpty() ? tr("the pinned goal is not marked done") : last.next.text;
        return std::nullopt;
    }

    Ending ending() const
    {
        const Turn &turn = m_session.turn;
        if (turn.phase == Phase::Ended)
            return {withoutMarkdown(m_session.recap.now), withoutMarkdown(m_session.recap.waiting)};
        if (turn.phase == Phase::Failed)
            return {wordFailure(turn, m_session.agent).what};
        if (turn.phase == Phase::Stopped)
            return {turn.leftOpen.isEmpty() ? stopText() : turn.leftOpen};
        SessionView last = facts();
        describeWork(last);
        if (const QList<Dialog> dialogs = m_session.calls.shown(); !dialogs.isEmpty()) {
            describeDialogs(last, dialogs);
            // What the call is for can be any sentence.
            last.now = literal(tr("paused for your answer"));
        }
        return {tr("ended while %1").arg(last.now.full), last.waiting.full};
    }

private:
    QString stopText() const
    {
        return m_session.turn.stoppedBy == Stopper::User ? tr("stopped by you") : tr("stopped");
    }

    SessionView facts() const
    {
        const Turn &turn = m_session.turn;
        const QString project = m_session.project();
        return {.id = m_session.id,
                .agent = m_session.agent.key,
                .project = project,
                .name = project,
                .cwd = withoutControls(m_session.cwd),
                .title = m_session.title,
                .origin = m_session.origin,
                .since = std::max(turn.since, m_session.stateSince),
                .note = m_session.note,
                .pinned = m_session.goal.hold == Goal::Hold::Pinned,
                .earlierGoals = m_session.goal.earlier,
                .source = m_session.source,
                .problem = m_session.problem,
                .awaitsRecap = turn.modelRecap != ModelRecap::Settled,
                .muted = m_session.muted,
                .neighbours = m_session.neighbours,
                .gaze = m_session.gaze,
                .unread = m_session.unread && turn.phase != Phase::Running,
                .isBusy = turn.phase == Phase::Running || m_session.background.agents > 0 ||
                          turn.limitWait != LimitWait::None,
                .activeAt = turn.since,
                .toolSince = turn.toolSince,
                .turnSince = turn.phase == Phase::Running && !m_session.isSuspended ? std::optional(turn.startedAt)
                                                                                    : std::nullopt,
                .turnLength = turn.phase == Phase::Ended ? std::optional(turn.since - turn.startedAt) : std::nullopt};
    }

    Field literal(const QString &text) const { return {cut(text, m_length), text}; }
    Field prose(const QString &text) const { return {clip(text, m_length), withoutMarkdown(text)}; }
    Field question(const QString &text) const { return {clipQuestion(text, m_length), withoutMarkdown(text)}; }
    int backgroundCount() const { return m_session.background.agents + m_session.background.shells; }
    State restingState() const
    {
        return backgroundCount() > 0 || m_session.background.isScheduled ? State::Background : State::Idle;
    }

    QString nextStep() const
    {
        if (m_session.turn.phase == Phase::Running)
            return m_session.tasks.next().isEmpty() ? m_session.turn.next : m_session.tasks.next();
        const QString stated = m_session.turn.phase == Phase::Ended ? m_session.recap.next : QString();
        return stated.isEmpty() ? m_session.tasks.firstOpen() : stated;
    }

    QString ownAccount() const
    {
        const QString task = m_session.tasks.step();
        return task.isEmpty() ? m_session.turn.narration.shown : task;
    }

    /// What the subagents do, each shortened so that all can be seen.
    Field errands(int room) const
    {
        QStringList all;
        for (const Tool &call : m_session.calls.running)
            all.append(call.agent.isEmpty() ? call.errand : QString());
        for (const Helper &helper : m_session.background.helpers)
            all.append(helper.errand);
        all.removeAll(QString());
        all.removeDuplicates();
        const QString whole = cut(all.join(u", "), fullFieldLength);
        for (QString &one : all)
            one = whole.size() <= room ? one : cut(one, std::max(shortestErrand, room / int(all.size()) - 2));
        return {cut(all.join(u", "), room), whole};
    }

    Field withErrands(const QString &pattern) const
    {
        const Field names = errands(std::max(2, m_length - int(pattern.size()) + 2));
        return {cut(pattern.arg(names.text), m_length), pattern.arg(names.full)};
    }

    void describeStep(SessionView &view) const
    {
        if (m_session.turn.phase != Phase::Running) {
            view.step = errands(m_length);
        } else if (!m_session.turn.isRetrying) {
            view.step = prose(ownAccount());
            view.progress = m_session.tasks.progress();
        }
    }

    void describeDialogs(SessionView &view, const QList<Dialog> &dialogs) const
    {
        QStringList asked;
        for (const Dialog &dialog : dialogs)
            asked.append(dialog.wording.text.isEmpty() ? tr("answer in the terminal") : dialog.wording.text);
        asked.removeDuplicates();
        view.state = State::Waiting;
        view.need = Need::Dialog;
        const DialogWording &first = dialogs.first().wording;
        view.now = literal(asked.size() > 1 || first.purpose.isEmpty() ? tr("paused for your answer") : first.purpose);
        view.since = dialogs.first().since;
        // Nothing tells which of several is the one on screen.
        if (asked.size() > 1)
            view.waiting = literal(
                cut(tr("one of %1: %2").arg(QString::number(asked.size()), asked.join(u" · ")), fullFieldLength));
        else if (!first.command.isEmpty())
            view.waiting = {permission(first.command), first.text};
        else
            view.waiting = first.isProse ? question(asked[0]) : literal(asked[0]);
        if (std::ranges::all_of(dialogs, &Dialog::isDoubted))
            describeDoubt(view);
    }

    void describeDoubt(SessionView &view) const
    {
        view.now = literal(tr("%1 does not say whether you have answered").arg(m_session.agent.name));
        view.waiting = literal(tr("unless you have answered: %1").arg(view.waiting.full));
    }

    QString permission(const QString &command) const
    {
        const QString pattern = tr("allow %1?");
        return pattern.arg(fitCommand(command, m_length - int(pattern.arg(QString()).size())));
    }

    void describeQuestion(SessionView &view, const Question &asked) const
    {
        view.waiting = question(asked.text);
        if (view.waiting.text.isEmpty())
            return;
        view.state = State::Waiting;
        view.need = Need::Question;
        view.since = asked.since;
        if (asked.isDoubted)
            describeDoubt(view);
    }

    void describeFailure(SessionView &view) const
    {
        const auto [what, cure] = wordFailure(m_session.turn, m_session.agent);
        const bool goesOn = m_session.turn.limitWait != LimitWait::None;
        view.state = goesOn ? State::Background : State::Error;
        view.now = literal(m_session.turn.limitWait == LimitWait::Announced
                               ? tr("usage limit reached, continues at %1").arg(m_session.turn.resetsAt)
                               : what);
        if (goesOn || m_session.turn.dismissed)
            return;
        view.need = Need::Error;
        view.waiting = literal(cure);
    }

    void describeWork(SessionView &view) const
    {
        const QStringList &labels = m_session.turn.labels;
        view.state = m_session.turn.phase == Phase::Running ? State::Working : restingState();
        const Tool *tool = m_session.calls.current();
        if (tool)
            view.now = tool->errand.isEmpty() ? literal(tool->label) : withErrands(tr("delegating: %1"));
        else if (m_session.turn.isRetrying)
            view.now = literal(tr("retrying"));
        // While the recap is awaited, what led the line stays.
        else if (m_session.turn.phase != Phase::Running && !ownAccount().isEmpty())
            view.now = prose(ownAccount());
        else if (m_session.turn.isThinking && view.turnSince && !m_session.background.helpers.isEmpty())
            view.now = withErrands(tr("delegating: %1"));
        else if (m_session.turn.isThinking)
            view.now = literal(tr("thinking"));
        else if (labels.isEmpty())
            view.now = literal(m_session.turn.isTyped && view.step.text.isEmpty() ? tr("reading your message")
                                                                                  : tr("thinking"));
        else
            view.now = literal(labels.last());
    }

    void describeRest(SessionView &view) const
    {
        const Recap &recap = m_session.recap;
        const bool stopped = m_session.turn.phase == Phase::Stopped;
        view.state = restingState();
        const bool asks = !recap.waiting.isEmpty() && !m_session.turn.dismissed;
        const QString unsaid = asks ? tr("paused for your answer") : tr("finished");
        view.now = stopped ? literal(stopText()) : prose(recap.now.isEmpty() ? unsaid : recap.now);
        if (!stopped && !m_session.turn.dismissed)
            describeQuestion(view,
                             {recap.waiting, m_session.question ? m_session.question->since : m_session.turn.since});
        if (view.state == State::Background) {
            const QString remains = u" (%1)"_s.arg(backgroundText());
            view.now = {cut(view.now.text, std::max(2, m_length - int(remains.size()))) + remains,
                        view.now.full + remains};
        }
    }

    QString backgroundText() const
    {
        const std::optional<Time> wakesAt = m_session.background.wakesAt;
        if (backgroundCount() > 0)
            return tr("%1 running").arg(backgroundCount());
        if (!wakesAt)
            return tr("scheduled");
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(wakesAt->time_since_epoch().count());
        return tr("wakes at %1")
            .arg(QLocale().toString(time, *wakesAt - m_session.turn.since < 20h ? u"HH:mm" : u"HH:mm, d MMM"));
    }

    const Session &m_session;
    int m_length;
};

} // namespace

Standing SessionView::standing() const
{
    return waits() ? Standing::Needs : isBusy ? Standing::Working : unread ? Standing::Unread : Standing::Idle;
}

QString SessionView::doing() const
{
    const QString first = progress.isEmpty() ? lead().text : lead().text + u' ' + progress;
    return aside().text.isEmpty() ? first : first + u" · "_s + aside().text;
}

SessionView viewOf(const Session &session, int clipLength)
{
    return Wording(withProposal(session), clipLength).view();
}

SessionView lastViewOf(const Session &session, int clipLength)
{
    return Wording(session, clipLength).lastView();
}

std::optional<QString> unfinished(const Session &session, int clipLength)
{
    return Wording(session, clipLength).unfinished();
}

QString savedGoal(const Session &session)
{
    constexpr int goalLength = 200;
    return Wording(session, goalLength).goal().text;
}

Ending endingOf(const Session &session)
{
    return Wording(session, fullFieldLength).ending();
}

QList<SessionView> byUrgency(const QList<SessionView> &views, qsizetype most)
{
    const auto rank = [](const SessionView &view) {
        const Standing standing = view.standing();
        return std::tuple(standing, view.need == Need::Question,
                          standing <= Standing::Unread ? view.ageSince() : Time());
    };
    // A view is too large to be moved about in a sort.
    QList<const SessionView *> order;
    for (const SessionView &view : views)
        order.append(&view);
    std::ranges::stable_sort(order, {}, [&](const SessionView *view) { return rank(*view); });
    order = order.mid(0, most);
    QList<SessionView> sorted;
    sorted.reserve(order.size());
    for (const SessionView *view : std::as_const(order))
        sorted.append(*view);
    return sorted;
}

} // namespace wai
