#include "core/activity.h"
#include "core/summary.h"
#include "core/transition.h"

#include <QTest>

#include <random>

using namespace wai;

namespace {

const Tool build{.label = u"running make"_s, .ask = {u"allow make?"_s}, .command = u"make"_s};

Session after(const QList<Event> &events, Session session = {}, Time now = Time(1h))
{
    for (const Event &event : events)
        session = advance(session, event, now);
    return session;
}

/// A busy session's events, then shuffled, duplicated and dropped.
Session battered(unsigned seed)
{
    QList<Event> events{SessionStarted{},
                        PromptSubmitted{u"Goal"_s, u"a"_s},
                        StatusChanged{Status::Busy, 1},
                        ToolStarted{build, u"a"_s},
                        DialogOpened{{}, build.ask},
                        StatusChanged{Status::Waiting, 2},
                        StatusChanged{Status::Busy, 3},
                        ToolFinished{build},
                        ToolBatchFinished{},
                        PromptSubmitted{u"Queued"_s, u"a"_s},
                        DialogOpened{u"agent"_s, {u"allow ls?"_s}},
                        TurnEnded{u"Done. Which one?"_s, {.agents = 1}},
                        RecapRequested{1},
                        RecapOverdue{1},
                        RecapWritten{1, {.waiting = u"Pick one"_s}},
                        StatusChanged{Status::Idle, 4},
                        AgentStopped{u"agent"_s},
                        PromptSubmitted{{}, u"b"_s, false},
                        TurnFailed{},
                        Interrupted{},
                        RecapWritten{2, {.waiting = u"Pick two"_s}},
                        WentIdle{},
                        SessionStarted{true}};
    std::mt19937 random(seed);
    for (unsigned copies = random() % 10; copies > 0; --copies)
        events.append(Event(events[qsizetype(random() % events.size())]));
    for (unsigned swaps = random() % 40; swaps > 0; --swaps)
        events.swapItemsAt(qsizetype(random() % events.size()), qsizetype(random() % events.size()));
    Session session;
    Time now;
    for (const Event &event : events) {
        if (random() % 4 != 0)
            session = advance(session, event, now += random() % 1500 * 1ms);
    }
    return session;
}

} // namespace

class StateTest : public QObject {
    Q_OBJECT

private slots:
    void yellow_neverOutlastsTheNextPromptOrTheEnd()
    {
        int yellow = 0;
        for (unsigned seed = 0; seed < 3000; ++seed) {
            const Session before = battered(seed);
            const Summary summary = summarize(before, 70);
            yellow += summary.need != Need::None ? 1 : 0;
            QCOMPARE(summary.waiting.text.isEmpty(), summary.need == Need::None);
            const Session prompted =
                after({PromptSubmitted{u"Next"_s, u"z"_s}, RecapWritten{before.turn.number, {.waiting = u"Late?"_s}}},
                      before);
            QVERIFY2(summarize(prompted, 70).state == State::Working, qPrintable(QString::number(seed)));
            QVERIFY(!after({SessionEnded{}}, before).live);
        }
        QVERIFY(yellow > 300);
    }

    void idleThatTrailsTheLastTurn_stopsNothing()
    {
        const Session session = after({PromptSubmitted{u"One"_s, u"a"_s}, StatusChanged{Status::Busy, 1}, TurnEnded{},
                                       PromptSubmitted{u"Two"_s, u"b"_s}, StatusChanged{Status::Idle, 2}});
        QCOMPARE(summarize(session, 70).state, State::Working);
    }

    void missedWaitingStatus_stillEndsTheDialog()
    {
        const Session session = after({PromptSubmitted{u"Go"_s}, StatusChanged{Status::Busy, 1},
                                       DialogOpened{{}, build.ask}, StatusChanged{Status::Busy, 1}});
        QCOMPARE(summarize(session, 70).state, State::Waiting);
        QCOMPARE(summarize(after({StatusChanged{Status::Busy, 3}}, session), 70).state, State::Working);
    }

    void parallelTool_doesNotCloseAnothersDialog()
    {
        const Tool read{.label = u"reading a"_s, .ask = {u"allow reading a?"_s}};
        const Session session = after({PromptSubmitted{u"Go"_s}, DialogOpened{{}, build.ask}, ToolFinished{read}});
        QCOMPARE(summarize(session, 70).waiting.text, u"allow make?"_s);
    }

    void agents_doNotCloseOrRewordEachOthersDialogs()
    {
        Tool other = build;
        other.agent = u"b"_s;
        Session session = after({PromptSubmitted{u"Go"_s}, DialogOpened{u"a"_s, build.ask}, ToolFinished{other}});
        QCOMPARE(summarize(session, 70).state, State::Waiting);
        session = after({StatusChanged{Status::Waiting, 1}, DialogOpened{u"b"_s, {u"allow ls?"_s}},
                         ToolStarted{{.agent = u"c"_s, .ask = {u"allow reading?"_s}}}, StatusChanged{Status::Busy, 2},
                         StatusChanged{Status::Waiting, 3}},
                        session);
        QCOMPARE(summarize(session, 70).waiting.text, u"allow ls?"_s);
    }

    void mainGoal_survivesManySideQuests()
    {
        Session session;
        for (int turn = 1; turn <= 12; ++turn)
            session =
                after({PromptSubmitted{u"Go"_s}, TurnEnded{}, RecapWritten{turn, {u"Goal %1"_s.arg(turn)}}}, session);
        QCOMPARE(session.goal.earlier.first(), u"Goal 11"_s);
        QCOMPARE(session.goal.earlier.last(), u"Goal 1"_s);
    }

    void sinceLastLook_countsFromWhenTheFocusLeft()
    {
        const auto edit = [](const QString &file) { return ToolFinished{{.editedFile = file}}; };
        Session session = after({PromptSubmitted{u"Go"_s}, edit(u"src/seen.py"_s)});
        session = after({LookedAway{}}, session, Time(2h));
        session =
            after({edit(u"src/a.py"_s), edit(u"src/a.py"_s), edit(u"b.py"_s), ToolFinished{build, true}, TurnEnded{}},
                  session, Time(2h + 1min));
        QCOMPARE(sinceLastLook(session, Time(2h + 25min)),
                 u"Since you last looked, 25 min ago: 1 turn, edited a.py and b.py, make failed"_s);
    }
};

QTEST_GUILESS_MAIN(StateTest)
#include "state_test.moc"
