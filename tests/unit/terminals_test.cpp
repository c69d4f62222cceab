#include "terminals/far_finder.h"
#include "terminals/terminal_finder.h"
#include "terminals/terminal_place.h"

#include <QTest>

using namespace wai;

namespace {

/// Window 1 is an xterm's, 2 and 3 are of one tabbed terminal, and 4 is a file manager's.
Scene desktop()
{
    return {.windows = {{.id = 1, .pid = 10, .appClass = u"xterm"_s},
                        {.id = 2, .pid = 20, .appClass = u"konsole"_s, .title = u"✳ Fix login"_s},
                        {.id = 3, .pid = 20, .appClass = u"konsole"_s, .title = u"bash"_s},
                        {.id = 4, .pid = 40}},
            .active = 2,
            .knowsFocus = true};
}

/// Claude Code and its shell on one terminal device, then these.
QList<Process> below(const QList<Process> &outer)
{
    return QList<Process>{{.pid = 100, .tty = 7}, {.pid = 99, .tty = 7}} + outer;
}

} // namespace

class TerminalsTest : public QObject {
    Q_OBJECT

private slots:
    void window_isFound_orNoneIsGuessed_data()
    {
        QTest::addColumn<TerminalClues>("clues");
        QTest::addColumn<int>("window");
        const QList<Process> tabbed = below({{.pid = 20}});
        const QString title = u"Fix login"_s;
        QTest::newRow("the nearest ancestor's") << TerminalClues{below({{.pid = 10}, {.pid = 40}})} << 1;
        QTest::newRow("an inherited WINDOWID") << TerminalClues{below({{.pid = 10}}), 4} << 1;
        QTest::newRow("through sudo") << TerminalClues{below({{.pid = 98, .name = u"sudo"_s, .tty = 5}, {.pid = 10}})}
                                      << 1;
        QTest::newRow("not through screen")
            << TerminalClues{below({{.pid = 98, .name = u"screen"_s}, {.pid = 10}}), 1} << 0;
        QTest::newRow("a container, by WINDOWID") << TerminalClues{below({}), 3} << 3;
        QTest::newRow("a container, with none") << TerminalClues{below({})} << 0;
        QTest::newRow("two windows, no clue") << TerminalClues{tabbed} << 0;
        QTest::newRow("by WINDOWID") << TerminalClues{tabbed, 3} << 3;
        QTest::newRow("by title") << TerminalClues{tabbed, 0, 0, title} << 2;
        QTest::newRow("by where the user typed") << TerminalClues{tabbed, 0, 3} << 3;
        QTest::newRow("the title before the typing") << TerminalClues{tabbed, 0, 3, title} << 2;
        QTest::newRow("WINDOWID before the title") << TerminalClues{tabbed, 3, 0, title} << 3;
        QTest::newRow("a tab that was dragged out") << TerminalClues{tabbed, 3, 2, title} << 2;
    }

    void window_isFound_orNoneIsGuessed()
    {
        QFETCH(TerminalClues, clues);
        const Scene scene = desktop();
        const Window *found = findTerminal(clues, scene);
        QTEST(found ? int(found->id) : 0, "window");
    }

    void sessionInFront_isKnownOnlyWhenItsTabIs_data()
    {
        QTest::addColumn<int>("window");
        QTest::addColumn<QStringList>("titles");
        QTest::addColumn<QString>("answers");
        QTest::newRow("its title is the window's") << 2 << QStringList{u"Fix login"_s} << u"yes"_s;
        QTest::newRow("a tab without a session may show") << 2 << QStringList{u"Other"_s} << u"unknown"_s;
        QTest::newRow("two tabs") << 2 << QStringList{u"Other"_s, u"Fix login"_s} << u"no yes"_s;
        QTest::newRow("two of one title") << 2 << QStringList(2, u"Fix login"_s) << u"unknown unknown"_s;
        QTest::newRow("another window") << 1 << QStringList{u"Fix login"_s} << u"no"_s;
        QTest::newRow("no window") << 0 << QStringList{u"Fix login"_s} << u"unknown"_s;
    }

    void sessionInFront_isKnownOnlyWhenItsTabIs()
    {
        QFETCH(int, window);
        QFETCH(QStringList, titles);
        TerminalPlaces places;
        for (const QString &title : titles)
            places.insert(QString::number(places.size()), {.window = WindowId(window), .title = title});
        places = tellTabsApart(places, desktop());
        QStringList answers;
        while (answers.size() < titles.size()) {
            const std::optional<bool> inFront = isInFront(QString::number(answers.size()), places, desktop());
            answers.append(!inFront ? u"unknown"_s : *inFront ? u"yes"_s : u"no"_s);
        }
        QTEST(answers.join(u' '), "answers");
    }

    void tab_isToldByItsDriver_thenTheFocus_thenTheTitle_data()
    {
        using enum Sight;
        QTest::addColumn<QList<TerminalPlace>>("places");
        QTest::addColumn<QList<Sight>>("sights");
        const QString title = u"Fix login"_s;
        const auto row = [](const char *name, const QList<TerminalPlace> &places, const QList<Sight> &sights) {
            QTest::newRow(name) << places << sights;
        };
        row("the driver", {{.tab = Hidden, .title = title, .holdsFocus = true}}, {Hidden});
        row("the focus", {{.title = title}, {.holdsFocus = true}}, {Hidden, Front});
        row("a plain tab has the focus", {{.title = title, .holdsFocus = false}}, {Hidden});
        row("two panes of one client",
            {{.pane = Beside, .client = 5, .holdsFocus = false}, {.pane = Front, .client = 5}}, {Beside, Front});
        row("that client's tab is left",
            {{.pane = Beside, .client = 5}, {.pane = Front, .client = 5, .holdsFocus = false}}, {Hidden, Hidden});
        row("two clients", {{.pane = Front, .client = 5}, {.pane = Front, .client = 6}, {.pane = Hidden, .client = 6}},
            {Unknown, Unknown, Hidden});
    }

    void tab_isToldByItsDriver_thenTheFocus_thenTheTitle()
    {
        QFETCH(QList<TerminalPlace>, places);
        TerminalPlaces byId;
        for (TerminalPlace &place : places) {
            place.window = 2;
            byId.insert(QString::number(byId.size()), place);
        }
        QList<Sight> sights;
        while (sights.size() < places.size())
            sights.append(tellTabsApart(byId, desktop())[QString::number(sights.size())].sight());
        QTEST(sights, "sights");
    }

    void terminalStartedFromAPane_isNotThatPane()
    {
        const Process tmux{.pid = 50, .name = u"tmux: server"_s};
        const Process xterm{.pid = 10, .name = u"xterm"_s, .tty = 3};
        QVERIFY(paneAt(terminalDeviceOf(below({tmux})).value_or(TerminalDevice())).driver);
        QVERIFY(
            !paneAt(terminalDeviceOf(below({xterm, {.pid = 9, .tty = 3}, tmux})).value_or(TerminalDevice())).driver);
    }

    void editors_areKnownByTheirClass()
    {
        for (const char *editor : {"code", "jetbrains-idea", "dev.zed.zed", "org.kde.kate"})
            QVERIFY2(isEditor({.appClass = QString::fromUtf8(editor)}), editor);
        QVERIFY(!isEditor({.appClass = u"qrcode"_s}) && !isEditor({.appClass = u"konsole"_s}));
    }

    void farSession_docksOnlyWhereAClueIsSure()
    {
        const Scene scene{.windows = {{.id = 1, .title = u"✳ Fix login"_s},
                                      {.id = 2, .title = u"Ship it"_s},
                                      {.id = 3, .title = u"Ship it"_s},
                                      {.id = 4, .title = u"Notes"_s}}};
        QList<Login> logins{
            {{.pid = 11}, u"a"_s, {1}}, {{.pid = 12}, u"b"_s, {2}, false, true}, {{.pid = 13}, u"b"_s, {3}, true}};
        const auto found = [&](const FarClues &clues) { return int(findFarTerminal(logins, clues, scene).window); };
        QCOMPARE(found({.typedIn = 2, .hadInput = true, .title = u"Fix login"_s}), 2);
        QCOMPARE(found({.typedIn = 2, .title = u"Fix login"_s}), 1);
        QCOMPARE(found({.mark = u"a"_s, .typedIn = 2}), 1);
        QCOMPARE(found({.typedIn = 4, .title = u"Fix login"_s}), 1);
        for (const FarClues &unsure : QList<FarClues>{{},
                                                      {.typedIn = 2},
                                                      {.typedIn = 3, .hadInput = true},
                                                      {.typedIn = 4, .saidFocused = true},
                                                      {.mark = u"b"_s},
                                                      {.title = u"Ship it"_s},
                                                      {.title = u"Notes"_s},
                                                      {.mark = u"c"_s, .typedIn = 1}})
            QCOMPARE(found(unsure), 0);

        // A far terminal that has only just been opened is not that of an old login.
        QCOMPARE(found({.typedIn = 2, .isNew = true}), 0);
        logins[1].isNew = true;
        QCOMPARE(found({.typedIn = 2, .isNew = true}), 2);

        logins.append({.process = {.pid = 14}, .mayHaveTyped = true});
        QCOMPARE(found({.typedIn = 2, .hadInput = true}), 0);
        QCOMPARE(found({.typedIn = 2, .saidFocused = true}), 2);
        QCOMPARE(found({.typedIn = 2, .title = u"Ship it"_s}), 2);
    }
};

QTEST_GUILESS_MAIN(TerminalsTest)
#include "terminals_test.moc"
