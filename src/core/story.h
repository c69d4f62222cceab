#pragma once

#include "core/event.h"

namespace wai {

/// A stretch of time in which the agent worked, or waited for the user.
struct Span {
    Time from;
    Time to;
    bool isWait = false;
    /// It was still going on at `to`.
    bool isOpen = false;

    bool operator==(const Span &) const = default;
};

/// What is remembered of one turn.
struct TurnRecord {
    int number = 0;
    Time startedAt;
    /// Until it is over, the time of its latest news.
    Time endedAt;
    bool isOver = false;
    /// What the user typed to start it, and into it.
    QStringList requests;
    QString outcome;
    QString question;
    QString goal;
    /// From the session's folder, where they are in it.
    QStringList edited;
    QStringList failed;
    /// Its wait for the next prompt is one of them.
    QList<Span> spans;

    bool operator==(const TurnRecord &) const = default;
};

/// Oldest first.
using Story = QList<TurnRecord>;

/// No event changes a turn before the last so many.
constexpr qsizetype changeableTurns = 2;

/// Brings a session's story up to date with an event that the session has just taken. The other two tell how the
/// session was before that.
void recordInStory(Session &session, const Event &event, Time now, int turnBefore, int queuedBefore);

/// The outcome of a turn that ended while the app was not running.
QString unrecordedEnd();

/// The turns of both. Where they have the same turn, `later` counts.
Story merged(Story earlier, const Story &later);

/// Lets what a live session was last known to be doing go on until `now`.
void carryOn(Story &story, Time now);

} // namespace wai
