#include "recap/usage.h"

#include <QDateTime>
#include <QJsonArray>
#include <QLocale>

namespace wai {
namespace {

qint64 stampOf(Time time)
{
    return time.time_since_epoch().count();
}

QVariantList callsInHourBefore(const Notebook &notebook, Time now)
{
    QVariantList calls = notebook.value(u"recentCalls").toArray().toVariantList();
    calls.removeIf([&](const QVariant &call) {
        return call.toLongLong() <= stampOf(now - 1h) || call.toLongLong() > stampOf(now);
    });
    return calls;
}

} // namespace

QJsonObject Usage::day(Time now) const
{
    const QString date = QDateTime::fromMSecsSinceEpoch(stampOf(now)).date().toString(Qt::ISODate);
    const QJsonObject noted = m_notebook.value(u"usage").toObject();
    return noted[u"date"].toString() == date ? noted : QJsonObject{{u"date"_s, date}};
}

void Usage::add(Time at, int calls, const Answer &answer)
{
    QJsonObject counts = day(at);
    const auto raise = [&](QStringView key, qint64 by) { counts[key] = counts.value(key).toInteger() + by; };
    raise(u"calls", calls);
    raise(u"inputTokens", answer.inputTokens);
    raise(u"outputTokens", answer.outputTokens);
    m_notebook.set(u"usage", counts);
}

void Usage::begin(Time at)
{
    m_notebook.set(u"recentCalls", QJsonArray::fromVariantList(callsInHourBefore(m_notebook, at) << stampOf(at)));
    add(at, 1, {});
}

void Usage::finish(Time begunAt, const Answer &answer)
{
    if (!answer.wasSent) {
        QVariantList calls = m_notebook.value(u"recentCalls").toArray().toVariantList();
        calls.removeOne(stampOf(begunAt));
        m_notebook.set(u"recentCalls", QJsonArray::fromVariantList(calls));
    }
    add(begunAt, answer.wasSent ? 0 : -1, answer);
}

int Usage::callsInLastHour(Time now) const
{
    return int(callsInHourBefore(m_notebook, now).size());
}

QString Usage::today(Time now) const
{
    const QJsonObject counts = day(now);
    const auto number = [&](QStringView key) { return QLocale().toString(counts[key].toInteger()); };
    const QString calls = counts[u"calls"].toInteger() == 1 ? tr("1 call") : tr("%1 calls").arg(number(u"calls"));
    return tr("Today: %1, %2 tokens in, %3 out").arg(calls, number(u"inputTokens"), number(u"outputTokens"));
}

} // namespace wai
