#include "core/story.h"

#include "core/session_view.h"
#include "text/clip.h"
#include "text/prose.h"

#include <QCoreApplication>

namespace wai {
namespace {

/// Of a session that is not saved.
constexpr qsizetype turnsInMemory = 30;
constexpr qsizetype mostItems = 100;
constexpr int longestCommand = 200;
/// A longer time without news is a break, such as a night or a closed lid, and counts as neither work nor waiting.
constexpr auto longestSilence = 1h;

enum class Occupation { None, Work, Wait };

Occupation occupationOf(const Session &session)
{
    const Turn &turn = session.turn;
    if (session.ended || session.isSuspended)
        return Occupation::None;
    if (!session.calls.shown().isEmpty())
        return Occupation::Wait;
    if (turn.phase == Phase::Running)
        return Occupation::Work;
    const bool asks =
        turn.phase == Phase::Ended && turn.modelRecap != ModelRecap::Awaited && !session.recap.waiting.isEmpty();
    const bool hasFailed = turn.phase == Phase::Failed && turn.limitWait == LimitWait::None;
    if (session.question || ((asks || hasFailed) && !turn.dismissed))
        return Occupation::Wait;
    return session.background.agents > 0 ? Occupation::Work : Occupation::None;
}

void keepTime(TurnRecord &record, Occupation occupation, Time now)
{
    QList<Span> &spans = record.spans;
    // The clock was set back.
    if (now < record.startedAt)
        now = spans.isEmpty() ? record.startedAt : spans.last().to;
    // An event that the app missed is learnt of after later ones.
    spans.removeIf([now](const Span &span) { return span.from > now; });
    const bool isWait = occupation == Occupation::Wait;
    if (!spans.isEmpty()) {
        Span &last = spans.last();
        last.to = std::min(now, last.isOpen ? last.to + longestSilence : last.to);
        last.isOpen = last.isOpen && last.to == now && occupation != Occupation::None && last.isWait == isWait;
        if (last.isOpen)
            return;
        if (last.to == last.from)
            spans.removeLast();
    }
    if (occupation != Occupation::None)
        spans.append({now, now, isWait, true});
}

void addItem(QStringList &items, const QString &item)
{
    if (!item.isEmpty() && items.size() < mostItems && !items.contains(item))
        items.append(item);
}

void beginRecord(Session &session, Time at, int queuedPrompts)
{
    Story &story = session.story;
    TurnRecord record{.number = session.turn.number, .startedAt = at, .endedAt = at};
    if (!story.isEmpty()) {
        TurnRecord &last = story.last();
        keepTime(last, Occupation::None, at);
        last.isOver = true;
        for (; queuedPrompts > 0 && last.requests.size() > 1; --queuedPrompts)
            record.requests.prepend(last.requests.takeLast());
    }
    keepTime(record, Occupation::Work, at);
    story.append(record);
    story.remove(0, std::max<qsizetype>(0, story.size() - turnsInMemory));
}

void noteEvent(TurnRecord &record, const Event &event, const QString &folder)
{
    if (const auto *submitted = std::get_if<PromptSubmitted>(&event); submitted && submitted->fromUser)
        addItem(record.requests, submitted->request.words);
    if (const auto *queued = std::get_if<PromptQueued>(&event))
        addItem(record.requests, queued->prompt.request.words);
    if (const auto *finished = std::get_if<ToolFinished>(&event)) {
        const QString &path = finished->tool.editedPath;
        if (finished->failed)
            addItem(record.failed, cut(finished->tool.command, longestCommand));
        else
            addItem(record.edited, path.startsWith(folder + u'/') ? path.mid(folder.size() + 1) : path);
    }
}

/// The band has no use for a recap that the next prompt has overtaken, but its turn has.
void noteLateRecap(Story &story, const Event &event)
{
    const auto *written = std::get_if<RecapWritten>(&event);
    if (!written || story.size() < 2 || written->recap.now.isEmpty())
        return;
    if (TurnRecord &record = story[story.size() - 2]; record.number == written->turn)
        record.outcome = withoutMarkdown(written->recap.now);
}

} // namespace

QString unrecordedEnd()
{
    return QCoreApplication::translate("Story", "its end was not recorded");
}

void recordInStory(Session &session, const Event &event, Time now, int turnBefore, int queuedBefore)
{
    const Turn &turn = session.turn;
    const bool runs = turn.phase == Phase::Running;
    if (session.story.isEmpty() || session.story.last().number != turn.number) {
        // A turn that was taken over from another session is in that one's story so far.
        const bool isNew = turn.number != turnBefore && !std::holds_alternative<Continued>(event);
        if (!isNew && !runs)
            return;
        beginRecord(session, isNew ? turn.startedAt : now,
                    std::holds_alternative<PromptSubmitted>(event) ? 0 : queuedBefore);
    }
    noteLateRecap(session.story, event);
    TurnRecord &record = session.story.last();
    const bool diedInIt = !turn.leftOpen.isEmpty();
    // Resuming a session that ended in the middle of a turn is no news of that turn.
    if (record.isOver && (diedInIt || (runs && !std::holds_alternative<ToolStarted>(event))))
        return;
    noteEvent(record, event, session.cwd);
    if (diedInIt)
        now = record.endedAt;
    keepTime(record, occupationOf(session), now);
    record.endedAt = std::max(record.startedAt, runs || diedInIt ? now : turn.since);
    record.isOver = !runs || session.ended;
    // A prompt that waits for a turn of its own has already changed the goal.
    if (!session.queuedPrompt || record.goal.isEmpty())
        record.goal = savedGoal(session);
    const Ending ending = record.isOver ? endingOf(session) : Ending();
    const auto *stop = std::get_if<Interrupted>(&event);
    record.outcome = stop && stop->isPresumed ? unrecordedEnd() : ending.outcome;
    record.question = ending.question;
}

Story merged(Story earlier, const Story &later)
{
    const auto place = [](const TurnRecord &record) { return std::pair(record.startedAt, record.number); };
    for (const TurnRecord &record : later) {
        const auto at = std::partition_point(earlier.begin(), earlier.end(),
                                             [&](const TurnRecord &one) { return place(one) < place(record); });
        if (at != earlier.end() && place(*at) == place(record))
            *at = record;
        else
            earlier.insert(at, record);
    }
    return earlier;
}

void carryOn(Story &story, Time now)
{
    if (story.isEmpty() || story.last().spans.isEmpty())
        return;
    if (Span &last = story.last().spans.last(); last.isOpen)
        last.to = std::clamp(now, last.to, last.to + longestSilence);
}

} // namespace wai
