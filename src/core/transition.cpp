#include "core/transition.h"

#include "core/session_view.h"
#include "text/clip.h"

namespace wai {
namespace {

constexpr qsizetype longestHistory = 200;
constexpr qsizetype mostFolders = 100;
constexpr qsizetype mostRequests = 4;
constexpr qsizetype mostHelpers = 50;
constexpr qsizetype promptExcerpt = 1500;
constexpr qsizetype replyOpening = 2500;
constexpr qsizetype replyEnding = 500;
/// A tool's label stays this long after its end, so that a quick one can be read.
constexpr auto labelLinger = 2s;
constexpr auto limitNoticeLag = 3s;
/// A session that is only passed on the way to another stays unread.
constexpr auto shortestLook = 1s;

std::optional<Time> readAt(const Session &session)
{
    return session.unread && session.gaze.isOn() == true ? std::optional(session.gaze.since + shortestLook)
                                                         : std::nullopt;
}

/// What decides the state, besides the turn's phase.
auto circumstances(const Session &session)
{
    const BackgroundWork &work = session.background;
    const bool rests = session.turn.phase != Phase::Running;
    return std::tuple(session.calls.shown().isEmpty(), session.isSuspended, session.question.has_value(),
                      rests && session.isCompacting, rests && (work.agents + work.shells > 0 || work.isScheduled),
                      session.turn.phase == Phase::Ended && session.turn.dismissed,
                      session.turn.limitWait == LimitWait::None);
}

/// When a schedule that has not woken the session counts as cancelled.
std::optional<Time> missedWakeUp(const Session &session)
{
    if (!session.background.wakesAt || session.turn.phase == Phase::Running)
        return std::nullopt;
    return std::max(*session.background.wakesAt, session.turn.since) + 30min;
}

QString excerpt(const QString &reply)
{
    if (reply.size() <= replyOpening + replyEnding)
        return reply;
    return head(reply, replyOpening) + u"\n[…]\n"_s + tail(reply, replyEnding);
}

struct Transition {
    Session &session;
    Time now;

    void operator()(const Located &event) const
    {
        session.agent = event.agent;
        session.origin = event.origin;
        // A folder can be made private after the session has left it.
        session.folders = event.folders + session.folders.mid(0, mostFolders);
        session.folders.removeDuplicates();
        if (session.cwd.isEmpty())
            session.cwd = event.startFolder;
        if (!event.repository.isEmpty())
            session.repository = event.repository;
        if (!event.terminal.isEmpty())
            session.terminal = event.terminal;
        session.ended = false;
    }

    void operator()(const BranchSeen &event) const { session.branch = event.branch; }

    void operator()(const Continued &event) const
    {
        const Session &from = *event.from;
        session.parent = from.id;
        if (session.goal.hold <= Goal::Hold::Prompt && !from.goal.text.isEmpty())
            session.goal = from.goal;
        session.hasDataRules = session.hasDataRules || from.hasDataRules;
        session.muted = session.muted || from.muted;
        session.note = session.note.isEmpty() ? from.note : session.note;
        if (session.turn.phase != Phase::Fresh)
            return;
        session.turn = from.turn;
        session.turn.modelRecap = ModelRecap::Settled;
        session.prompt = from.prompt;
        session.requests = from.requests;
        session.tasks = from.tasks;
        session.question = from.question;
        session.recap = from.recap;
        session.source = from.source;
        session.history = from.history;
        session.lookedAt = from.lookedAt;
        session.unread = from.unread;
        session.live = session.turn.phase != Phase::Fresh;
        if (!event.takesTurn && running())
            endTurn(Phase::Stopped);
    }

    void operator()(const ParentMissed &event) const { session.isParentMissed = event.isMissed; }

    void operator()(const TranscriptFound &event) const { session.transcript = event.path; }

    void operator()(const SessionStarted &event) const
    {
        if (!event.resumed) {
            session.startSeen = true;
            return;
        }
        endWithItsProcess();
        session.live = !session.goal.text.isEmpty();
        session.closed = false;
        session.unread = false;
    }

    void operator()(const PromptProposed &event) const
    {
        session.proposal = event.prompt;
        session.proposedAt = now;
        noteTyping(event.prompt);
        ++session.revision;
    }

    void operator()(const PromptWithdrawn & /*event*/) const { session.proposal.reset(); }

    void operator()(const PromptSubmitted &event) const
    {
        const bool wasProposed = std::exchange(session.proposal, std::nullopt).has_value();
        if (!wasProposed)
            noteTyping(event);
        if (event.fromUser) {
            session.prompt = head(event.text, promptExcerpt);
            noteWhatIsLeft();
            // The user has seen the work through, and asks for more.
            if (session.turn.phase == Phase::Ended && session.recap.waiting.isEmpty() && session.background.agents == 0)
                session.goal.isUnderWay = false;
            if (event.approvesPlan && !session.goal.text.isEmpty())
                session.goal.takeFromPlan(session.turn.plan.title);
            else
                takeRequest(event.request);
            session.question.reset();
            session.tasks.isCurrent = false;
        } else {
            keepQuestion();
        }
        // A dialog that opened since the proposal belongs to this turn.
        const QList<Dialog> dialogs = session.calls.dialogs;
        startTurn(event.promptId, wasProposed ? session.proposedAt : now);
        session.turn.isTyped = event.fromUser;
        if (wasProposed)
            session.calls.dialogs = dialogs;
    }

    void operator()(const PromptQueued &event) const
    {
        session.queueLength = session.queuedPrompt ? session.queueLength + 1 : 1;
        session.queuedPrompt = head(event.prompt.text, promptExcerpt);
        takeRequest(event.prompt.request);
        session.turn.next.clear();
        ++session.revision;
        session.question.reset();
        session.lookedAt = now;
        session.unread = false;
    }

    void operator()(const EarlierPromptFound &event) const { session.goal.takeFromRequest(event.request, false); }

    void operator()(const QueuedPromptTaken & /*event*/) const
    {
        session.question.reset();
        if (!running())
            startUnannouncedTurn();
    }

    void operator()(const ToolStarted &event) const
    {
        const bool isMain = event.tool.agent.isEmpty();
        if (isMain && !running())
            startUnannouncedTurn();
        session.calls.start(event.tool);
        if (!isMain)
            return;
        Turn &turn = session.turn;
        session.live = true;
        if (!event.promptId.isEmpty())
            turn.promptId = event.promptId;
        turn.narration.noteCall();
        turn.isRetrying = false;
        session.isCompacting = false;
        ++session.revision;
        if (event.tool.task)
            session.tasks.change(*event.tool.task, now);
        if (event.tool.tasks) {
            session.tasks.leftBehind.clear();
            session.tasks.replace(*event.tool.tasks, now);
        }
        if (event.tool.label.isEmpty())
            return;
        turn.toolSince = now;
        turn.toolEndedAt.reset();
        turn.isThinking = false;
        turn.plan = event.tool.plan.value_or(turn.plan);
        turn.labels.append(event.tool.label);
        if (turn.labels.size() > longestToolLog)
            turn.labels.removeFirst();
    }

    void operator()(const ToolFinished &event) const
    {
        const Tool &tool = event.tool;
        session.calls.finish(tool);
        if (tool.agent.isEmpty())
            noteToolEnd();
        if (!event.failed && tool.plan && tool.agent.isEmpty())
            session.goal.takeFromPlan(session.turn.plan.title);
        if (!event.failed && !tool.editedFile.isEmpty())
            record(HistoryEntry::Kind::Edit, tool.editedFile);
        if (event.failed)
            session.background.helpers.removeIf([&](const Helper &helper) { return helper.errand == tool.errand; });
        if (event.failed && !tool.command.isEmpty())
            record(HistoryEntry::Kind::FailedCommand, tool.command);
    }

    void operator()(const Replied & /*event*/) const { session.turn.narration.end(); }

    void operator()(const Narrated &event) const
    {
        if (!running())
            return;
        session.turn.narration.hear(event.step, now);
        if (event.precedesCall)
            session.turn.narration.noteCall();
        else
            session.turn.isRetrying = false;
        session.revision += event.step.isEmpty() ? 0 : 1;
    }

    void operator()(const Retrying & /*event*/) const { session.turn.isRetrying = running(); }
    void operator()(const TaskChanged &event) const { session.tasks.change(event.task, now); }
    void operator()(const TasksListed &event) const { session.tasks.replace(event.tasks, now); }

    void operator()(const HelperFound &event) const
    {
        QList<Helper> &helpers = session.background.helpers;
        if (!helpers.contains(event.helper) && helpers.size() < mostHelpers)
            helpers.append(event.helper);
    }

    void operator()(const Summarised &event) const
    {
        Recap &recap = session.recap;
        const bool isLocal = session.source == Source::Local;
        if (session.turn.phase != Phase::Ended)
            return;
        if (isLocal && !event.recap.now.isEmpty())
            recap.now = event.recap.now;
        // Beside a question, its next step is only to answer that.
        if ((isLocal || recap.next.isEmpty()) && !event.recap.next.isEmpty() && recap.waiting.isEmpty())
            recap.next = event.recap.next;
    }

    void operator()(const PlanApproved &event) const { session.goal.takeFromPlan(event.title); }

    void operator()(const ToolBatchFinished &event) const
    {
        const QList<Tool> refused = session.calls.endAllOf(event.agent);
        if (!event.agent.isEmpty())
            return;
        noteToolEnd();
        session.tasks.dropNameless();
        // A call that never finished was denied or invalid, and so is no step of the work.
        for (const Tool &tool : refused) {
            if (const qsizetype index = session.turn.labels.lastIndexOf(tool.label); index >= 0)
                session.turn.labels.removeAt(index);
            session.turn.isThinking = true;
        }
        // A prompt typed meanwhile goes to the model with these results.
        if (session.queuedPrompt)
            session.prompt = *std::exchange(session.queuedPrompt, std::nullopt);
    }

    void operator()(const DialogOpened &event) const
    {
        session.calls.open(event, now);
        session.live = session.live || !session.startSeen;
    }

    void operator()(const ApproverSought &event) const { session.calls.hasApprover = event.isFound; }
    void operator()(const DialogClosed &event) const { session.calls.closeDialogsOf(event.agent); }
    void operator()(const DialogEnded &event) const
    {
        const auto isIt = [&](const Dialog &dialog) { return dialog.fingerprint == event.fingerprint; };
        if (session.calls.dialogs.removeIf(isIt) > 0 && session.turn.toolSince)
            session.turn.toolSince = now;
    }

    void operator()(const DialogDoubted &event) const
    {
        for (Dialog &dialog : session.calls.dialogs) {
            if (dialog.fingerprint == event.fingerprint)
                dialog.isDoubted = event.isDoubted;
        }
    }

    void operator()(const QuestionAsked &event) const
    {
        session.question =
            event.text.isEmpty() ? std::nullopt : std::optional(Question{event.text, now, event.isDialog});
        session.turn.plan = event.plan.value_or(session.turn.plan);
    }

    void operator()(const QuestionDoubted & /*event*/) const
    {
        if (session.question)
            session.question->isDoubted = true;
    }

    void operator()(const DialogSeen &event) const { session.calls.guess(event.wording, now); }

    void operator()(const DialogAnswered & /*event*/) const
    {
        if (!std::exchange(session.calls.dialogs, {}).isEmpty() && session.turn.toolSince)
            session.turn.toolSince = now;
    }

    void operator()(const AllDialogsClosed & /*event*/) const { session.calls.dialogs.clear(); }

    void operator()(const BackgroundEnded &event) const
    {
        session.calls.running.removeIf([](const Tool &call) { return !call.agent.isEmpty(); });
        session.background.agents = 0;
        session.background.helpers.clear();
        if (event.shellsToo)
            session.background.shells = 0;
    }

    void operator()(const AgentStopped &event) const
    {
        session.calls.endAllOf(event.agent);
        session.background.agents = std::max(0, session.background.agents - 1);
        session.background.helpers.removeIf([&](const Helper &helper) { return helper.id == event.agent; });
    }

    void operator()(const TurnEnded &event) const
    {
        // A reply without a prompt, such as to the user's own shell command, opens no band.
        const bool live = session.live || !session.startSeen;
        if (!running()) {
            session.question.reset();
            startUnannouncedTurn();
        }
        session.live = live;
        endTurn(Phase::Ended);
        session.turn.reply = excerpt(event.reply);
        session.background = event.background;
        session.previousRecap = std::exchange(session.recap, event.recap);
        session.source = Source::Local;
        session.problem.clear();
        session.unread = session.gaze.isOn() != true;
        record(HistoryEntry::Kind::Turn, {});
    }

    void operator()(const TurnFailed &event) const
    {
        endTurn(Phase::Failed);
        session.turn.failure = event.failure;
        session.turn.resetsAt = event.resetsAt;
        session.turn.limitWait = event.resetsAt.isEmpty() ? LimitWait::None : LimitWait::Presumed;
        session.turn.dismissed = false;
    }

    void operator()(const LimitWaitChanged &event) const
    {
        if (session.turn.phase == Phase::Failed)
            session.turn.limitWait = event.goesOn ? LimitWait::Announced : LimitWait::None;
    }

    void operator()(const Compacting &event) const { session.isCompacting = event.isOn; }
    void operator()(const Suspended &event) const { session.isSuspended = event.isOn; }

    void operator()(const Interrupted &event) const
    {
        session.isCompacting = false;
        session.calls.endAllOf({});
        if (running())
            endTurn(Phase::Stopped);
        // Who did it can become known later.
        if (session.turn.phase == Phase::Stopped && session.turn.stoppedBy == Stopper::Unknown)
            session.turn.stoppedBy = event.by;
    }

    void operator()(const TimePassed & /*event*/) const
    {
        Turn &turn = session.turn;
        turn.isThinking = turn.isThinking || (turn.toolEndedAt && now - *turn.toolEndedAt >= labelLinger);
        if (turn.limitWait == LimitWait::Presumed && now - turn.since >= limitNoticeLag)
            turn.limitWait = LimitWait::None;
        if (missedWakeUp(session).value_or(Time::max()) <= now) {
            session.background.isScheduled = false;
            session.background.wakesAt.reset();
        }
        if (readAt(session).value_or(Time::max()) <= now)
            session.unread = false;
    }

    void operator()(const StatusNoted &event) const
    {
        session.statusStamp = event.stamp;
        if (!event.title.isEmpty())
            session.title = event.title;
    }

    void operator()(const Rejoined & /*event*/) const { session.live = session.turn.phase != Phase::Fresh; }

    void operator()(const TitleOutlived &event) const { session.outlivedTitle = event.title; }

    void operator()(const SessionEnded &event) const
    {
        session.live = false;
        session.proposal.reset();
        session.isCompacting = false;
        session.isSuspended = false;
        session.ended = true;
        session.moved = event.moved;
        session.closed = event.moved || (event.cleared && session.goal.hold != Goal::Hold::Pinned);
        session.turn.modelRecap = ModelRecap::Settled;
    }

    void operator()(const RecapRequested &event) const
    {
        if (isCurrent(event.turn))
            session.turn.modelRecap = ModelRecap::Awaited;
    }

    void operator()(const RecapOverdue &event) const
    {
        if (isCurrent(event.turn) && session.turn.modelRecap == ModelRecap::Awaited)
            session.turn.modelRecap = ModelRecap::Overdue;
    }

    void operator()(const RecapWritten &event) const
    {
        if (!isCurrent(event.turn))
            return;
        const Recap &written = event.recap;
        session.turn.modelRecap = ModelRecap::Settled;
        session.recap = {.now = written.now.isEmpty() ? session.recap.now : written.now,
                         .next = written.next,
                         .waiting = written.waiting};
        session.source = event.source;
        session.problem.clear();
        session.goal.takeFromModel(written.goal);
    }

    void operator()(const MidTurnRecapped &event) const
    {
        if (event.turn != session.turn.number)
            return;
        if (!event.recap)
            return session.goal.doWithoutModel();
        session.goal.takeFromModel(event.recap->goal);
        session.turn.next = event.recap->next;
    }

    void operator()(const RecapFailed &event) const
    {
        if (!isCurrent(event.turn))
            return;
        session.turn.modelRecap = ModelRecap::Settled;
        session.problem = event.problem;
        session.goal.doWithoutModel();
    }

    void operator()(const QuestionDismissed & /*event*/) const
    {
        session.turn.dismissed = !running();
        session.unread = false;
        session.question.reset();
    }

    void operator()(const GoalPinned &event) const
    {
        noteWhatIsLeft();
        session.goal.pin(event.goal);
        ++session.revision;
    }

    void operator()(const GoalUnpinned & /*event*/) const { session.goal.unpin(); }

    void operator()(const GoalRestored &event) const
    {
        for (const EarlierGoal &earlier : QList(session.goal.earlier)) {
            if (earlier.text != event.goal)
                continue;
            noteWhatIsLeft();
            session.goal.restore(earlier);
            session.recap.next = earlier.next;
            ++session.revision;
        }
    }

    void operator()(const Noted &event) const { session.note = event.text; }
    void operator()(const SightChanged &event) const
    {
        look(event.isFromAfar ? &Gaze::isInFrontAfar : &Gaze::isInFront, event.isInFront);
    }
    void operator()(const FocusChanged &event) const { look(&Gaze::isFocused, event.isFocused); }
    void operator()(const RecapOpened & /*event*/) const { session.unread = false; }
    void operator()(const LoopClosed & /*event*/) const { session.ended = session.closed = true; }
    void operator()(const StoryForgotten & /*event*/) const
    {
        session.story.clear();
        session.history.clear();
        session.requests.clear();
        session.prompt.clear();
        session.goal.earlier.clear();
    }
    void operator()(const StorySaved & /*event*/) const
    {
        session.story = session.story.last(std::min(session.story.size(), changeableTurns));
    }
    void operator()(const MadePrivate & /*event*/) const { session.isPrivate = true; }
    void operator()(const DataRulesSeen & /*event*/) const { session.hasDataRules = true; }
    void operator()(const Muted &event) const { session.muted = event.muted; }
    void operator()(const NeighboursChanged &event) const { session.neighbours = event.neighbours; }

private:
    bool running() const { return session.turn.phase == Phase::Running; }
    bool isCurrent(int turn) const { return turn == session.turn.number && session.turn.phase == Phase::Ended; }

    void noteTyping(const PromptSubmitted &prompt) const
    {
        if (!prompt.fromUser)
            return;
        // Nobody can type a prompt while a dialog is open.
        session.calls.dialogs.clear();
        session.lookedAt = now;
        session.unread = false;
    }

    void look(std::optional<bool> Gaze::*account, std::optional<bool> value) const
    {
        const std::optional<bool> before = session.gaze.isOn();
        session.gaze.*account = value;
        if (session.gaze.isOn() == before)
            return;
        session.gaze.since = now;
        if (before == true)
            session.lookedAt = now;
    }

    void takeRequest(const Request &request) const
    {
        if (!request.words.isEmpty())
            session.requests = session.requests.mid(session.requests.size() + 1 - mostRequests) << request.words;
        if (request.turnsAway || (request.weight == Request::Weight::Topic && session.turn.phase == Phase::Stopped))
            session.goal.isUnderWay = false;
        session.goal.takeFromRequest(request, session.source != Source::Local);
    }

    void noteWhatIsLeft() const
    {
        const Recap &recap = session.recap;
        QStringList left{session.tasks.firstOpen()};
        if (session.turn.phase == Phase::Ended)
            left = QStringList{recap.next} + left << recap.waiting;
        left.removeAll(QString());
        if (session.turn.phase == Phase::Ended || !left.isEmpty())
            session.goal.next = left.value(0);
    }

    void noteToolEnd() const
    {
        if (session.calls.current() || !running())
            return;
        session.turn.toolSince.reset();
        session.turn.toolEndedAt = session.turn.toolEndedAt.value_or(now);
    }

    void keepQuestion() const
    {
        if (session.turn.phase == Phase::Ended && !session.turn.dismissed && !session.recap.waiting.isEmpty())
            session.question =
                Question{session.recap.waiting, session.question ? session.question->since : session.turn.since};
    }

    void startTurn(const QString &promptId, Time at) const
    {
        // Local wording that was never shown must not surface in the next turn.
        if (session.turn.modelRecap == ModelRecap::Awaited)
            session.recap = session.previousRecap;
        session.turn = {.number = session.turn.number + 1,
                        .phase = Phase::Running,
                        .since = at,
                        .startedAt = at,
                        .promptId = promptId};
        session.queuedPrompt.reset();
        session.live = true;
        session.closed = false;
        session.calls.endAllOf({});
        ++session.revision;
    }

    /// A prompt typed into the last turn is not announced again when it gets its own.
    void startUnannouncedTurn() const
    {
        session.prompt = session.queuedPrompt.value_or(session.prompt);
        startTurn({}, now);
    }

    void endTurn(Phase phase) const
    {
        session.turn.phase = phase;
        session.turn.since = now;
        session.turn.narration.end();
        session.turn.isRetrying = false;
        session.turn.toolSince.reset();
        session.turn.toolEndedAt.reset();
        session.isCompacting = false;
        session.calls.endAllOf({});
        ++session.revision;
    }

    /// What was running is gone, and stays a loop until the conversation goes on.
    void endWithItsProcess() const
    {
        session.proposal.reset();
        session.turn.modelRecap = ModelRecap::Settled;
        if (running()) {
            session.turn.leftOpen = unfinished(session, fullFieldLength).value_or(QString());
            session.turn.stoppedBy = Stopper::Other;
            endTurn(Phase::Stopped);
        }
        session.calls = {};
        session.isCompacting = false;
        session.turn.limitWait = LimitWait::None;
        session.background = {};
    }

    void record(HistoryEntry::Kind kind, const QString &text) const
    {
        session.history.append({kind, now, text});
        if (session.history.size() > longestHistory)
            session.history.removeFirst();
    }
};

} // namespace

Session advance(Session session, const Event &event, Time now)
{
    const auto before = circumstances(session);
    const int turnBefore = session.turn.number;
    const int queuedBefore = session.queuedPrompt ? session.queueLength : 0;
    std::visit(Transition{session, now}, event);
    session.calls.showWhatIsDue(now);
    session.turn.narration.showWhatIsDue(now);
    session.tasks.showWhatIsDue(now);
    session.updatedAt = now;
    if (circumstances(session) != before)
        session.stateSince = now;
    recordInStory(session, event, now, turnBefore, queuedBefore);
    return session;
}

std::optional<Time> nextDeadline(const Session &session)
{
    const Turn &turn = session.turn;
    return earliest(
        {session.calls.nextDue(), turn.narration.due, session.tasks.shownUntil,
         turn.toolEndedAt && !turn.isThinking ? std::optional(*turn.toolEndedAt + labelLinger) : std::nullopt,
         turn.limitWait == LimitWait::Presumed ? std::optional(turn.since + limitNoticeLag) : std::nullopt,
         missedWakeUp(session), readAt(session)});
}

Session withProposal(const Session &session)
{
    return session.proposal ? advance(session, *session.proposal, session.proposedAt) : session;
}

} // namespace wai
