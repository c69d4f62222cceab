#pragma once

#include "core/session_view.h"

/// The few words with which every display says how a session stands.
namespace wai::glance {

struct Part {
    QString caption;
    Field field;
};

/// For where only text can be drawn.
QString mark(Standing standing);
QString name(Standing standing);
/// Such as "6 min", "done 1 h ago" or "idle 3 h"; can be empty under a minute.
QString age(const SessionView &view, Time now);
/// What goes beside the goal: that it is pinned, has drifted, or that something has a problem.
QString flags(const SessionView &view);

/// What ends the second line: the next step, or the note where a request has taken the third.
Part ahead(const SessionView &view);
/// The third line while nothing waits: the note, or where the work has drifted.
Part remark(const SessionView &view);

/// A session that needs the user, as the bands of others name it.
struct Call {
    QString id;
    QString name;
    /// Such as "webapp needs you · 12 min".
    QString text;
    QString request;
    Time since;
};

/// The one that has waited longest, of those that are neither muted nor among `except`.
std::optional<Call> call(const QList<SessionView> &views, const QStringList &except, Time now);

} // namespace wai::glance
