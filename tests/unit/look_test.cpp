#include "core/transition.h"
#include "store/options.h"
#include "ui/band_content.h"

#include <QColor>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QTest>

#include <cmath>

using namespace wai;

namespace {

/// WCAG 2's relative luminance of `colour` laid over a grey of that brightness.
double luminance(const QColor &colour, double backdrop = 0)
{
    const auto linear = [&](double channel) {
        const double value = channel * colour.alphaF() + backdrop * (1 - colour.alphaF());
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void text_hasContrastOverWhiteAndBlack()
    {
        QQmlEngine engine;
        QQmlComponent component(&engine, QUrl(u"qrc:/qml/Theme.qml"_s));
        const std::unique_ptr<QObject> theme(component.create());
        QVERIFY2(theme, qPrintable(component.errorString()));
        theme->setProperty("opacity", QByteArray(option::opacity.fallback).toInt() / 100.0);
        const auto contrast = [&](const char *text, const char *ground, double backdrop) {
            const double one = luminance(theme->property(text).value<QColor>()) + 0.05;
            const double other = luminance(theme->property(ground).value<QColor>(), backdrop) + 0.05;
            return std::max(one, other) / std::min(one, other);
        };
        for (const bool dark : {true, false}) {
            theme->setProperty("dark", dark);
            for (const char *text : {"text", "quiet", "accent", "attention"})
                QVERIFY2(contrast(text, "surface", 0) >= 4.5 && contrast(text, "surface", 1) >= 4.5, text);
            QVERIFY(contrast("text", "raised", 0) >= 4.5 && contrast("text", "hovered", 0) >= 4.5);
        }
    }

    void longTool_showsItsTimeAfterAMinute()
    {
        const Session session = advance({}, ToolStarted{{.label = u"running make"_s}}, Time(1h));
        const Entry entry{&session, {}, summarize(session, 70)};
        QCOMPARE(linesFor(entry, {}, Time(1h + 59s)).properties[u"toolTime"_s].toString(), QString());
        QCOMPARE(linesFor(entry, {}, Time(1h + 130s)).properties[u"toolTime"_s].toString(), u"2 min"_s);
    }

    void ticks_comeOnceAMinuteForAllBands()
    {
        QVERIFY(!nextTick({}, Time(1h)));
        QCOMPARE(nextTick({Time(10min), Time(20min + 5s), Time(30min + 9s)}, Time(1h)), std::optional(60'020ms));
        QCOMPARE(nextTick({Time(10min), Time(1h - 50s)}, Time(1h)), std::optional(10'020ms));
    }
};

QTEST_GUILESS_MAIN(LookTest)
#include "look_test.moc"
