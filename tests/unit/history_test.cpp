#include "reports/timeline.h"
#include "rig/stand_in.h"
#include "rig/suites.h"
#include "store/search_text.h"

#include <QTest>

using namespace wai;

/// What is recorded of each turn, how it is found again, and that it can be erased.
class HistoryTest : public QObject {
    Q_OBJECT

    static Story storyOf(TestApp &app, const StandIn &claude)
    {
        return app.read([&](History &history) { return history.story(claude.id); });
    }

    static qsizetype matches(TestApp &app, const QString &typed)
    {
        return app.read([&](History &history) { return history.entries({.words = search::wordsOf(typed)}).size(); });
    }

private slots:
    void turn_isRecordedWithItsWordsFilesAndTimes()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.begin("Shrink the Docker image");
        app.wait(5min);
        claude.tool("PostToolUse", "Edit", {{"file_path", claude.cwd + u"/Dockerfile"_s}});
        claude.tool("PostToolUseFailure", "Bash", {{"command", "make image"}}).ask("docker build .");
        app.wait(2min + 1s);
        claude.tool("PostToolUse", "Bash", {{"command", "docker build ."}});
        app.wait(3min);
        claude.reply("The image is down to 180 MB. Alpine or Debian slim?");
        app.wait(10min);
        claude.begin("slim").reply("It now builds on Debian slim.").end();
        app.start();

        const Story story = storyOf(app, claude);
        QCOMPARE(story.size(), 2);
        const TurnRecord &first = story.first();
        QCOMPARE(first.requests, {u"Shrink the Docker image"_s});
        QCOMPARE(first.goal, u"Shrink the Docker image"_s);
        QCOMPARE(first.outcome, u"The image is down to 180 MB; edited Dockerfile"_s);
        QCOMPARE(first.question, u"Alpine or Debian slim?"_s);
        QCOMPARE(first.edited, {u"Dockerfile"_s});
        QCOMPARE(first.failed, {u"make image"_s});
        QCOMPARE(lengthOf(first.spans, false) / 1min, 8);
        QCOMPARE(lengthOf(first.spans, true) / 1min, 12);
        QCOMPARE(story.last().requests, {u"slim"_s});
    }

    void night_isNoWait()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.begin().reply("Which?");
        app.wait(14h);
        claude.begin("the first");
        QCOMPARE(lengthOf(storyOf(app, claude).first().spans, true) / 1min, 60);
    }

    void turns_outlastTheirTimeInMemory_andAResume()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        QStringList asked;
        for (int turn = 0; turn < 40; ++turn) {
            if (turn == 36) {
                claude.end();
                app.start();
                claude.hook("SessionStart", {{"source", "resume"}});
            }
            claude.prompt(qPrintable(asked.emplace_back(u"request %1"_s.arg(turn)))).reply();
        }
        app.start();
        QStringList recorded;
        for (const TurnRecord &turn : storyOf(app, claude))
            recorded += turn.requests;
        QCOMPARE(recorded, asked);
    }

    void turns_leaveMemoryOnlyOnceTheyAreSaved()
    {
        for (const bool remembers : {true, false}) {
            TestApp app;
            app.start();
            app.configure(remembers ? "remember=true" : "remember=false");
            StandIn claude(app);
            for (int turn = 0; turn < 6; ++turn)
                claude.prompt("go on").reply();
            QCOMPARE(app.engine().sessions.find(claude.id)->story.size(), remembers ? 2 : 6);
            QCOMPARE(storyOf(app, claude).size(), 6);
        }
    }

    void promptThatMayYetBeBlocked_isInNoFile()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.begin("hello").reply().status("idle").prompt("New topic: rename the Unspeakable module");
        SHOWS(claude, {{"goal", "Unspeakable"}});
        app.stop();
        QVERIFY(app.home.storedText().contains("hello") && !app.home.storedText().contains("speakable"));
    }

    void search_findsWhateverIsTyped_data()
    {
        QTest::addColumn<bool>("isFound");
        for (const char *typed : {"docker",
                                  "OCKE",
                                  "image  docker",
                                  "登录",
                                  "登",
                                  "修复登录检查",
                                  "ÉTÉ",
                                  "ete",
                                  "STRASSE",
                                  "izmir",
                                  "e\u0301te\u0301",
                                  "ｄｏｃｋｅｒ",
                                  "c++",
                                  "++",
                                  "\"quoted\"",
                                  "\"",
                                  "50%",
                                  "a_b",
                                  "db",
                                  "q",
                                  "🐳",
                                  "180",
                                  "demo-app",
                                  "--force",
                                  "NOT",
                                  "(x*"})
            QTest::newRow(typed) << true;
        for (const char *typed : {"docker pears", "docker OR pears", "dock*", "d%r", "d_cker", "zz", "j", "注册",
                                  "words:docker", "'; DROP TABLE sessions; --", "^docker", "🐘", "dockerimage"})
            QTest::newRow(typed) << false;
    }

    void search_findsWhateverIsTyped()
    {
        QFETCH(bool, isFound);
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.prompt("Shrink the Docker image 🐳, 修复登录检查, été, Straße, İzmir").reply("It is down to 180 MB.");
        for (const char *later : {"c++ \"quoted\" 50% a_b", "db --force not (x*", "three", "four", "five"})
            claude.prompt(later).reply();
        const QString typed = QString::fromUtf8(QTest::currentDataTag());
        // Before it is on disk, and through the index.
        Session unwritten = *app.engine().sessions.find(claude.id);
        unwritten.story = storyOf(app, claude);
        History memory(app.home.path(u"nowhere"_s), {{unwritten}});
        QCOMPARE(memory.entries({.words = search::wordsOf(typed)}).size(), isFound ? 1 : 0);
        claude.end();
        app.start();
        QCOMPARE(matches(app, typed), isFound ? 1 : 0);
    }

    void forget_leavesNoPartOfTheTextInAnyFile()
    {
        TestApp app;
        app.start();
        StandIn secret(app);
        StandIn other(app);
        // Each write leaves a copy in the log, and a segment in the index.
        for (int turn = 0; turn < 12; ++turn) {
            secret.prompt(qPrintable(u"Rotate the ЖЩЮЯФ key %1"_s.arg(turn))).reply("The ЖЩЮЯФ key is rotated.");
            other.prompt(qPrintable(u"Pick pear %1"_s.arg(turn))).reply();
            app.engine().writer.finish();
        }
        secret.end();
        const auto traces = [&] {
            const QByteArray stored = app.home.storedText();
            return stored.count("ЖЩЮ") + stored.count("жщю") + stored.count("щюя") + stored.count("юяф");
        };
        QVERIFY(traces() > 20);
        std::optional<QString> error;
        app.engine().savedSessions.forget(secret.id, [&](const QString &failure) { error = failure; });
        QTRY_COMPARE(error, QString());
        QCOMPARE(traces(), 0);
        QCOMPARE(matches(app, u"pear"_s), 1);
        QCOMPARE(storyOf(app, other).size(), 12);
    }

    void format2_opensWhole()
    {
        TestApp app;
        writeFile(paths::stateDir() + u"/history.db"_s, readFile(dataPath(u"state-v2/history.db"_s)));
        app.configure("keep-days=3650");
        app.start();
        QCOMPARE(matches(app, u"duplicat 重复"_s), 1);
        const Entry entry = app.saved().value(0);
        const Session session =
            app.read([&](History &history) { return history.session(entry.id); }).value_or(Session());
        QCOMPARE(QStringList({entry.project, entry.goal, session.note, session.branch, session.recap.waiting}),
                 QStringList({u"scraper"_s, u"Stop the duplicate rows"_s, u"ask about the export"_s, u"dedupe"_s,
                              u"Keep the newest row?"_s}));
        const Time start(1'798'000'000s);
        const Story story{{1,
                           start,
                           start + 5min,
                           true,
                           {u"Why are there 重复 rows?"_s, u"and since when?"_s},
                           u"Retries insert twice"_s,
                           u"Shall I fix it?"_s,
                           u"Find the duplicates"_s,
                           {u"src/db.py"_s, u"src/retry.py"_s},
                           {u"pytest"_s},
                           {{start, start + 5min}, {start + 5min, start + 7min, true}}},
                          {2,
                           start + 7min,
                           start + 8min,
                           true,
                           {u"yes"_s},
                           u"Added a unique index"_s,
                           u"Keep the newest row?"_s,
                           u"Stop the duplicate rows"_s,
                           {},
                           {},
                           {{start + 7min, start + 8min}}}};
        QVERIFY(app.read([&](History &history) { return history.story(entry.id); }) == story);
        QCOMPARE(app.loops().size(), 1U);
    }

    void endedSession_isRecappedOnlyOnAnAccountChosenForIt_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("before");
        QTest::addColumn<bool>("usesApi");
        QTest::newRow("its own login, and a key lying about") << QByteArray() << int(Source::Session) << false;
        QTest::newRow("the key that served it") << QByteArray() << int(Source::Api) << true;
        QTest::newRow("the API by choice") << QByteArray("provider=api") << int(Source::Session) << true;
        QTest::newRow("the login by choice") << QByteArray("provider=session") << int(Source::Api) << false;
        QTest::newRow("local by choice") << QByteArray("provider=local") << int(Source::Api) << false;
    }

    void endedSession_isRecappedOnlyOnAnAccountChosenForIt()
    {
        QFETCH(QByteArray, settings);
        QFETCH(int, before);
        QFETCH(bool, usesApi);
        TestApp app;
        qputenv("ANTHROPIC_API_KEY", "made-up");
        app.configure(settings);
        app.start();
        QCOMPARE(
            app.engine().models.sourceFor({.agent = {.lendsModel = true}, .ended = true, .source = Source(before)}),
            usesApi ? Source::Api : Source::Local);
    }

    void rememberOff_keepsWhatHadEnded_andSavesNothingOfItsOwnTimeAfterwards()
    {
        TestApp app;
        app.start();
        StandIn old(app);
        StandIn open(app);
        StandIn cutShort(app);
        old.begin("Pick the apples").reply("Which?").end();
        cutShort.begin("Pick the plums").reply("Which?");
        app.configure("remember=false");
        old.hook("SessionStart", {{"source", "resume"}}).begin("Unspeakable").reply().end();
        cutShort.begin().end();
        open.begin("Pick the pears").reply().begin("yes, Unspeakable").reply();
        QTRY_VERIFY(app.loops().empty());
        app.configure("remember=true");
        open.begin("go on");
        QVERIFY(!app.hasSaved(cutShort.id));
        QCOMPARE(storyOf(app, old).size(), 1);
        QCOMPARE(storyOf(app, open).size(), 1);
        app.stop();
        QVERIFY(!app.home.storedText().contains("Unspeakable"));
    }

    void recapThatComesAfterTheNextPrompt_isStillSavedWithItsTurn()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.begin().reply("Sure!").begin("go on");
        app.engine().writer.finish();
        app.engine().sessions.apply(claude.id, RecapWritten{1, {.now = u"Rewrote the quokka"_s}, Source::Api});
        claude.end();
        app.start();
        QCOMPARE(storyOf(app, claude).first().outcome, u"Rewrote the quokka"_s);
        QCOMPARE(matches(app, u"quokka"_s), 1);
    }

    void turnThatEndsWhileTheAppIsDown_isNotCalledStopped()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.begin().status("busy");
        app.stop();
        claude.converse("Fix the login check", "Fixed.").converse("Now ship it", "Shipped.").status("idle");
        app.start();
        COMES_TO_SHOW(claude, {{"now", "Shipped"}});
        QCOMPARE(storyOf(app, claude).first().outcome, u"its end was not recorded"_s);
    }
};

WAI_SUITE(HistoryTest)
#include "history_test.moc"
