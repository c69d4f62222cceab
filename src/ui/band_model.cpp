#include "ui/band_model.h"

#include "core/activity.h"

namespace wai {

void BandModel::showLines(const QList<SessionView> &sessions, Time now)
{
    const SessionView &view = sessions.first();
    m_ids = {view.id};
    m_clocks = {view.ageSince()};
    const QString age = glance::age(view, now);
    QString toolTime;
    if (view.toolSince && !view.waits()) {
        m_clocks.append(*view.toolSince);
        toolTime = elapsedText(now - *view.toolSince);
    }
    // A tool's own time is worth saying where it is not the turn's.
    const auto timed = [&](const Field &field) {
        return &field == &view.now && !toolTime.isEmpty() && toolTime != age ? u"%1 (%2)"_s.arg(field.text, toolTime)
                                                                             : field.text;
    };
    const glance::Part ahead = glance::ahead(view);
    const glance::Part remark = glance::remark(view);
    show({.standing = int(view.standing()),
          .project = view.name,
          .projectHint = view.cwd,
          .goal = view.goal.text,
          .goalHint = view.goal.full,
          .flags = glance::flags(view),
          .flagsHint = view.problem.isEmpty() ? view.drift.full : view.problem,
          .now = timed(view.lead()),
          .nowHint = view.lead().full,
          .progress = view.progress,
          .aside = timed(view.aside()),
          .asideHint = view.aside().full,
          .nextCaption = ahead.caption,
          .next = ahead.field.text,
          .nextHint = ahead.field.full,
          .waiting = view.waiting.text,
          .waitingHint = view.waiting.full,
          .remarkCaption = remark.caption,
          .remark = remark.field.text,
          .remarkHint = remark.field.full,
          .age = age,
          .more = sessions.size() > 1 ? tr("+%1 more").arg(sessions.size() - 1) : QString()},
         {}, view.waits());
}

void BandModel::showRows(QList<SessionView> sessions, Time now)
{
    const qsizetype total = sessions.size();
    const QList<SessionView> urgent = byUrgency(sessions, placement::mostRows - 1);
    // Otherwise rows keep their order, so that none moves under the pointer.
    if (total > placement::mostRows)
        sessions = urgent;
    m_ids.clear();
    m_clocks.clear();
    QList<BandRow> rows;
    QStringList names;
    for (const SessionView &view : std::as_const(sessions)) {
        // Isolated, so that it keeps its own direction after the caption.
        const QString request =
            view.waiting.text.isRightToLeft() ? u"\u2067%1\u2069"_s.arg(view.waiting.text) : view.waiting.text;
        const QString text = view.waits() ? tr("waiting on you: %1").arg(request) : view.doing();
        rows.append({view.name, text, tr("Goal: %1").arg(view.goal.full), glance::age(view, now), int(view.standing()),
                     view.waits()});
        names.append(view.name);
        m_ids.append(view.id);
        m_clocks.append(view.ageSince());
    }
    if (total > sessions.size())
        rows.append({.project = tr("+%1 more").arg(total - sessions.size())});
    show({.standing = int(urgent.first().standing()),
          .project = total == 1 ? sessions[0].name : tr("%n sessions", nullptr, int(total)),
          .goal = names.join(u", ")},
         rows, urgent.first().waits());
}

void BandModel::showCall(const QList<SessionView> &everyone, Time now)
{
    // One line has no room for rows.
    const bool saysOwnWaits = !isLine() || rowCount() == 0;
    const glance::Call before = std::exchange(
        m_call, glance::call(everyone, saysOwnWaits ? m_ids : QStringList(), now).value_or(glance::Call()));
    if (before.text != m_call.text || before.request != m_call.request)
        emit callChanged();
}

void BandModel::show(const BandLines &lines, const QList<BandRow> &rows, bool yellow)
{
    if (std::exchange(m_lines, lines) != lines)
        emit linesChanged();
    m_rows.setRows(rows);
    setShape({int(rows.size()), m_shape.form, yellow});
}

void BandModel::setForm(placement::Form form)
{
    setShape({m_shape.rowCount, form, m_shape.yellow});
}

void BandModel::setShape(const Shape &shape)
{
    if (std::exchange(m_shape, shape) != shape)
        emit formChanged();
}

} // namespace wai
