#include "core/glance.h"

#include "core/activity.h"
#include "text/clip.h"

#include <QCoreApplication>

namespace wai::glance {
namespace {

constexpr int longestNote = 120;

struct Glance {
    Q_DECLARE_TR_FUNCTIONS(Glance)
};

Part note(const SessionView &view)
{
    return {Glance::tr("note:"), {cut(view.note, longestNote), view.note}};
}

} // namespace

QString mark(Standing standing)
{
    return u"▲✔◆◇"_s.at(int(standing));
}

QString name(Standing standing)
{
    return QStringList{Glance::tr("needs you"), Glance::tr("done, not seen"), Glance::tr("working"), Glance::tr("idle")}
        .at(int(standing));
}

QString age(const SessionView &view, Time now)
{
    const QString elapsed = elapsedText(now - view.ageSince());
    if (view.standing() == Standing::Unread)
        return elapsed.isEmpty() ? Glance::tr("done") : Glance::tr("done %1 ago").arg(elapsed);
    return view.standing() == Standing::Idle && !elapsed.isEmpty() ? Glance::tr("idle %1").arg(elapsed) : elapsed;
}

QString flags(const SessionView &view)
{
    QStringList words;
    if (view.pinned)
        words.append(Glance::tr("pinned"));
    if (!view.drift.text.isEmpty())
        words.append(Glance::tr("drifted"));
    if (!view.problem.isEmpty())
        words.append(u"⚠"_s);
    return words.join(u" · ");
}

Part ahead(const SessionView &view)
{
    return view.waits() && !view.note.isEmpty() ? note(view) : Part{Glance::tr("next:"), view.next};
}

Part remark(const SessionView &view)
{
    return view.note.isEmpty() ? Part{Glance::tr("drifted to:"), view.drift} : note(view);
}

std::optional<Call> call(const QList<SessionView> &views, const QStringList &except, Time now)
{
    const SessionView *longest = nullptr;
    int count = 0;
    for (const SessionView &view : views) {
        if (!view.waits() || view.muted || except.contains(view.id))
            continue;
        ++count;
        if (!longest || view.since < longest->since)
            longest = &view;
    }
    if (!longest)
        return std::nullopt;
    QStringList parts{Glance::tr("%1 needs you").arg(longest->name), age(*longest, now),
                      count > 1 ? u"+%1"_s.arg(count - 1) : QString()};
    parts.removeAll(QString());
    return Call{longest->id, longest->name, parts.join(u" · "), longest->waiting.full, longest->since};
}

} // namespace wai::glance
