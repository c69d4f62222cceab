#include "core/session.h"

#include "text/clip.h"
#include "text/pattern.h"
#include "text/redact.h"

#include <QCoreApplication>

namespace wai {

QString Session::project() const
{
    const QString folder = repository.isEmpty() ? cwd.section(u'/', -1, -1, QString::SectionSkipEmpty) : repository;
    return cut(withoutControls(folder.isEmpty() ? cwd : folder), 60);
}

QString Session::goalText() const
{
    const bool saysLittle = goal.text.isEmpty() || goal.hold == Goal::Hold::Vague ||
                            (goal.hold == Goal::Hold::Placeholder && goal.text.size() < title.size());
    return saysLittle && !title.isEmpty() && title != outlivedTitle ? title : goal.text;
}

bool Session::hasHelper(const QString &helperId) const
{
    return std::ranges::count(background.helpers, helperId, &Helper::id) > 0;
}

bool isSessionId(const QString &id)
{
    static const Pattern shape(uR"(\A[A-Za-z0-9][A-Za-z0-9_.-]{0,127}\z)"_s);
    return shape.match(id).hasMatch();
}

QString withHost(const QString &name, const QString &id)
{
    return hostOf(id).isEmpty() ? name : QCoreApplication::translate("Session", "%1 · on %2").arg(name, hostOf(id));
}

} // namespace wai
