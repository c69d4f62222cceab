#include "reports/calendar.h"

#include "text/literals.h"
#include "text/pattern.h"

#include <QCoreApplication>
#include <QLocale>

namespace wai::calendar {
namespace {

struct Calendar {
    Q_DECLARE_TR_FUNCTIONS(Calendar)
};

QDateTime localTime(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

} // namespace

QDate dateOf(Time time)
{
    return localTime(time).date();
}

Time startOf(QDate date)
{
    return Time(date.startOfDay().toMSecsSinceEpoch() * 1ms);
}

QDate parse(const QString &typed, QDate today)
{
    static const Pattern numbers(uR"(^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$)"_s);
    const QString word = typed.normalized(QString::NormalizationForm_KC).trimmed();
    for (int back = 0; back < 7; ++back) {
        const QDate date = today.addDays(-back);
        QStringList names{name(date, today), QStringList{u"today"_s, u"yesterday"_s}.value(back)};
        for (const QLocale &locale : {QLocale::c(), QLocale()}) {
            const QString full = locale.dayName(date.dayOfWeek());
            names << full << full.section(u'-', 0, 0)
                  << locale.dayName(date.dayOfWeek(), QLocale::ShortFormat).remove(u'.');
        }
        if (!word.isEmpty() && names.contains(word, Qt::CaseInsensitive))
            return date;
    }
    const QRegularExpressionMatch match = numbers.match(word);
    return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
}

QString name(QDate date, QDate today)
{
    const qint64 back = date.daysTo(today);
    if (back == 0 || back == 1)
        return back == 0 ? Calendar::tr("Today") : Calendar::tr("Yesterday");
    if (date.year() != today.year())
        return fullName(date);
    return QLocale().toString(date, back > 0 && back < 7 ? u"dddd"_s : Calendar::tr("dddd, d MMMM"));
}

QString fullName(QDate date)
{
    return QLocale().toString(date, Calendar::tr("dddd, d MMMM yyyy"));
}

QString clock(Time time)
{
    return localTime(time).toString(u"H:mm");
}

QString period(Time from, Time to)
{
    return clock(from) == clock(to) && to - from < 1h ? clock(from)
                                                      : Calendar::tr("%1 to %2").arg(clock(from), clock(to));
}

QString length(std::chrono::milliseconds span)
{
    QStringList parts;
    if (span >= 1h)
        parts.append(Calendar::tr("%1 h").arg(span / 1h));
    if (span % 1h >= 1min)
        parts.append(Calendar::tr("%1 min").arg(span % 1h / 1min));
    return parts.join(u' ');
}

QString iso(Time time)
{
    return localTime(time).toUTC().toString(Qt::ISODate);
}

} // namespace wai::calendar
