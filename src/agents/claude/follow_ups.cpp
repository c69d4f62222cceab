#include "agents/claude/follow_ups.h"

#include "agents/branch.h"
#include "agents/claude/side_files.h"
#include "agents/claude/transcript.h"
#include "agents/claude/user_settings.h"

namespace wai::claude {
namespace {

/// The transcript usually holds a row this long after its hook.
constexpr auto rowLag = 500ms;
constexpr int rowTries = 4;
/// A long call would keep the step before it all along.
constexpr int callTries = 20;
constexpr auto longestHold = 500ms;

std::optional<Event> listedTasks(const Session &session)
{
    const QList<Task> tasks = readTasks(session);
    return tasks.isEmpty() ? std::nullopt : std::optional<Event>(TasksListed{tasks});
}

} // namespace

FollowUps::FollowUps(Intake &intake, Inbox &inbox, Sessions &sessions, Clock &clock)
    : m_intake(intake), m_inbox(inbox), m_sessions(sessions), m_clock(clock)
{
    connect(&intake, &Intake::heard, this, &FollowUps::follow);
    connect(&sessions, &Sessions::ended, this, [this](const QString &id) { m_notes.remove(id); });
}

void FollowUps::narrate(const QString &id, const QString &text, std::optional<Time> writtenAt, bool isCalled)
{
    const Session *session = m_sessions.find(id);
    const Time at = writtenAt.value_or(m_clock.now());
    if (!session || at < session->turn.startedAt)
        return;
    m_notes[id].narratedTurn = session->turn.number;
    m_intake.report(id, Narrated{text, isCalled || m_notes[id].calledAt > at});
}

void FollowUps::follow(const Hook &hook)
{
    const Session *session = m_sessions.find(hook.sessionId);
    if (!session)
        return;
    Notes &notes = m_notes[session->id];
    if (!hook.sideAnswer.isEmpty() && session->turn.phase == Phase::Ended && !session->isCompacting)
        seekSummary(*session, hook.sideAnswer, rowTries);
    if (!hook.event)
        return;
    if (const auto *started = std::get_if<ToolStarted>(&*hook.event))
        followCall(*session, started->tool);
    if (const auto *stopped = std::get_if<AgentStopped>(&*hook.event))
        notes.agents.remove(stopped->agent);
    if (hook.is<PromptSubmitted, TurnEnded>())
        seekBranch(m_sessions, *session);
    // The user's own hook can refuse a change of a task.
    if (hook.is<ToolBatchFinished>() && std::exchange(notes.tasksChanged, false))
        readFirst(*session, listedTasks);
    if (const auto *finished = std::get_if<ToolFinished>(&*hook.event);
        finished && hook.isMain && finished->tool.plan && !finished->failed)
        readFirst(*session, [](const Session &planned) { return PlanApproved{readPlanTitle(planned)}; });
}

void FollowUps::followCall(const Session &session, const Tool &tool)
{
    Notes &notes = m_notes[session.id];
    notes.tasksChanged = notes.tasksChanged || tool.task;
    if (std::exchange(notes.callsTurn, session.turn.number) != session.turn.number) {
        notes.calls.clear();
        seekApprover(session);
    }
    if (tool.agent.isEmpty())
        notes.calledAt = m_clock.now();
    if (tool.agent.isEmpty() && notes.narratedTurn != session.turn.number) {
        notes.calls.append(tool.id);
        if (!std::exchange(notes.isReading, true))
            seekNarration(session.id, callTries);
    } else if (!tool.agent.isEmpty() && !notes.agents.contains(tool.agent)) {
        notes.agents.insert(tool.agent);
        readFirst(session, [agent = tool.agent](const Session &parent) -> std::optional<Event> {
            const QString errand = readErrand(parent, agent);
            return errand.isEmpty() ? std::nullopt : std::optional<Event>(HelperFound{{agent, errand}});
        });
    }
}

void FollowUps::readFirst(const Session &session, const std::function<std::optional<Event>(const Session &)> &read)
{
    m_inbox.hold(session.id);
    const auto found = std::make_shared<std::optional<Event>>();
    const auto goOn = atTheLatest(m_clock, longestHold, this, [this, id = session.id, found] {
        if (*found)
            m_sessions.apply(id, **found);
        m_inbox.release(id);
    });
    inBackground(
        this, [read, session] { return read(session); },
        [found, goOn](const std::optional<Event> &event) {
            *found = event;
            goOn();
        });
}

void FollowUps::seekApprover(const Session &session)
{
    inBackground(
        this,
        [origin = session.origin, project = session.cwd] {
            return hasPermissionHook(pathHere(origin, origin.configDir), pathHere(origin, project));
        },
        [this, id = session.id](bool isFound) {
            if (const Session *current = m_sessions.find(id); current && current->calls.hasApprover != isFound)
                m_sessions.apply(id, ApproverSought{isFound});
        });
}

void FollowUps::seekNarration(const QString &id, int triesLeft)
{
    m_clock.after(rowLag, this, [=, this] {
        const Session *session = m_sessions.find(id);
        if (!session)
            return;
        const QStringList calls = std::exchange(m_notes[id].calls, {});
        const auto take = [=, this, turn = m_notes[id].callsTurn](const std::pair<QString, bool> &found) {
            const auto &[text, isLastWritten] = found;
            const Session *current = m_sessions.find(id);
            if (!current)
                return;
            Notes &notes = m_notes[id];
            const bool isWanted = current->turn.number == turn && notes.narratedTurn != turn;
            if (!isLastWritten && isWanted && triesLeft > 1)
                notes.calls = (text.isEmpty() ? calls : calls.mid(calls.size() - 1)) + notes.calls;
            notes.isReading = !notes.calls.isEmpty();
            if (notes.isReading)
                seekNarration(id, isLastWritten || triesLeft == 1 ? callTries : triesLeft - 1);
            if (isWanted && !text.isEmpty())
                m_sessions.apply(id, Narrated{text, true});
        };
        inBackground(
            this,
            [path = session->transcript, calls] {
                return std::pair(readNarration(path, calls).value_or(QString()),
                                 readNarration(path, calls.mid(calls.size() - 1)).has_value());
            },
            take);
    });
}

void FollowUps::seekSummary(const Session &session, const QString &text, int triesLeft)
{
    // Claude Code's other helpers stop in the same way, so the transcript decides where there is one.
    inBackground(
        this, [path = session.transcript, text] { return holdsSummary(path, text); },
        [=, this](std::optional<bool> isSummary) {
            const Session *current = m_sessions.find(session.id);
            if (!current || current->turn.number != session.turn.number)
                return;
            if (isSummary.value_or(true))
                m_sessions.apply(session.id, Summarised{text});
            else if (triesLeft > 1)
                m_clock.after(rowLag, this, [=, this] { seekSummary(session, text, triesLeft - 1); });
        });
}

} // namespace wai::claude
