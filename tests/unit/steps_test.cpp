#include "rig/stand_in.h"
#include "rig/suites.h"

#include <QTest>

using namespace wai;

namespace {

Json todo(const char *subject, const char *status)
{
    return {{"content", subject}, {"activeForm", std::string("At: ") + subject}, {"status", status}};
}

/// A session in the middle of a turn.
struct Narrating {
    TestApp app;
    StandIn claude{app};

    Narrating()
    {
        app.start();
        claude.begin();
    }
    StandIn &says(const char *text)
    {
        app.settle();
        app.claudeListener().followUps.narrate(claude.id, QString::fromUtf8(text));
        return claude;
    }
    StandIn &reads() { return claude.tool("PreToolUse", "Read", {{"file_path", "b.py"}}, {{"tool_use_id", "r"}}); }
    StandIn &lists(const Json &todos) { return claude.tool("PreToolUse", "TodoWrite", {{"todos", todos}}); }
    StandIn &creates(const char *id, const char *subject)
    {
        return claude.tool("PreToolUse", "TaskCreate", {{"subject", subject}})
            .hook("TaskCreated", {{"task_id", id}, {"task_subject", subject}});
    }
    StandIn &marks(const char *id, const char *status)
    {
        return claude.tool("PreToolUse", "TaskUpdate", {{"taskId", id}, {"status", status}});
    }
    void append(const Json &row) { writeFile(claude.transcript(), toBytes(row) + '\n', QIODevice::Append); }
    void appendBlock(const char *message, const Json &block)
    {
        append({{"type", "assistant"}, {"message", {{"id", message}, {"content", Json::array({block})}}}});
    }
    /// Lets the clock run until what is read on another thread shows.
    QByteArray comesToShow(const Json &patterns)
    {
        std::ignore = QTest::qWaitFor([&] {
            app.wait(100ms);
            return claude.differsFrom(patterns).isEmpty();
        });
        return claude.differsFrom(patterns);
    }
};

} // namespace

/// What the band says in the middle of a turn.
class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void textThatArrivesAfterItsCall_showsAtOnce_butAReplyDoesNot()
    {
        Narrating one;
        one.app.wait(5s);
        one.app.claudeListener().followUps.narrate(one.claude.id, u"The lexer drops tabs."_s,
                                                   one.app.clock.now() - 200ms);
        SHOWS(one.claude, {{"step", "^$"}});
        one.reads();
        one.app.wait(5s);
        one.reads();
        one.app.wait(100ms);
        one.app.claudeListener().followUps.narrate(one.claude.id, u"Let me patch the lexer."_s,
                                                   one.app.clock.now() - 200ms);
        SHOWS(one.claude, {{"step", "patch the lexer"}});
    }

    void textThatTheModFindsWithItsCall_showsAtOnce()
    {
        Narrating one;
        one.reads();
        one.app.wait(5s);
        one.app.claudeListener().followUps.narrate(one.claude.id, u"Let me patch the lexer."_s, one.app.clock.now(),
                                                   true);
        SHOWS(one.claude, {{"step", "patch the lexer"}});
    }

    void reply_isNoStep_whileASlowHookHoldsUpTheStop()
    {
        for (const bool isHeardFirst : {true, false}) {
            Narrating one;
            one.claude.status("busy");
            if (isHeardFirst)
                one.says("The lexer now keeps its tabs.");
            one.app.settle();
            one.claude.hook("Stop", {{"last_assistant_message", "The lexer now keeps its tabs."}});
            if (!isHeardFirst)
                one.says("The lexer now keeps its tabs.");
            one.app.wait(6s);
            SHOWS(one.claude, {{"state", "working"}, {"step", "^$"}});
        }
    }

    void replyThatArrivesInTheNextTurn_isNoStep()
    {
        Narrating one;
        const Time writtenAt = one.app.clock.now();
        one.claude.reply("Next: patch the lexer.");
        one.app.wait(100ms);
        one.claude.begin("Shorten the email");
        one.app.settle();
        one.app.claudeListener().followUps.narrate(one.claude.id, u"Next: patch the lexer."_s, writtenAt);
        one.reads();
        SHOWS(one.claude, {{"state", "working"}, {"step", "^$"}});
    }

    void step_isTheSentenceThatSaysWhatComes_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("The cause is float rounding. I'll move the totals to cents.") << u"Move the totals to cents"_s;
        QTest::newRow("Perfect! Now let me update the **parser**:") << u"Update the parser"_s;
        QTest::newRow("The parser drops the last row.") << u"The parser drops the last row"_s;
        QTest::newRow("Great. Let me check.") << QString();
    }

    void step_isTheSentenceThatSaysWhatComes()
    {
        Narrating one;
        one.says(QTest::currentDataTag());
        QTEST(one.reads().row()["step"].get<QString>(), "step");
    }

    void step_staysLongEnoughToRead_andTheNewestFollows()
    {
        Narrating one;
        one.says("Let me read the parser.");
        SHOWS(one.reads(), {{"step", "^Read the parser$"}, {"now", "^reading b.py$"}});
        for (const char *text : {"Now let me patch the lexer.", "Now let me rebuild the index.", "Good."}) {
            one.says(text);
            one.reads();
        }
        one.app.wait(3999ms);
        SHOWS(one.claude, {{"step", "parser"}});
        one.app.wait(1ms);
        SHOWS(one.claude, {{"step", "^Rebuild the index$"}});
    }

    void reply_neverShowsAsAStep_andNoStepOutlivesItsTurn()
    {
        Narrating one;
        one.says("The parser keeps the last row now.");
        one.app.wait(1s);
        SHOWS(one.claude, {{"step", "^$"}});
        one.claude.reply();
        one.says("A late word about the parser.");
        one.claude.begin("More");
        one.app.wait(5s);
        SHOWS(one.claude, {{"step", "^$"}});
        one.says("Let me write the long migration.");
        one.app.wait(2s);
        SHOWS(one.claude, {{"step", "long migration"}});
    }

    void withoutTheMod_theStepComesFromTheTranscript()
    {
        Narrating one;
        one.appendBlock("old", {{"type", "text"}, {"text", "The earlier reply was about invoices."}});
        one.appendBlock("new", {{"type", "text"}, {"text", "Let me read the parser with TOKEN=abcdef123456."}});
        one.appendBlock("new", {{"type", "tool_use"}, {"id", "r"}, {"name", "Read"}});
        one.reads();
        QCOMPARE(one.comesToShow({{"step", "^Read the parser(?!.*abcdef)"}}), QByteArray());
        one.appendBlock("silent", {{"type", "tool_use"}, {"id", "s"}, {"name", "Read"}});
        QCOMPARE(claude::readNarration(one.claude.transcript(), {u"s"_s}), std::optional(QString()));
        QVERIFY(!claude::readNarration(one.claude.transcript(), {u"unwritten"_s}));
    }

    void withoutTheMod_aCallOfTheTurnBefore_givesNoStep()
    {
        Narrating one;
        one.appendBlock("old", {{"type", "text"}, {"text", "Let me read the parser."}});
        one.appendBlock("old", {{"type", "tool_use"}, {"id", "r"}, {"name", "Read"}});
        one.reads().reply().begin("Now write the docs");
        one.app.wait(3s);
        QThreadPool::globalInstance()->waitForDone();
        one.app.wait(3s);
        SHOWS(one.claude, {{"step", "^$"}});
    }

    void withoutTheMod_aCallThatIsWrittenLate_getsItsStep()
    {
        Narrating one;
        one.appendBlock("first", {{"type", "text"}, {"text", "Let me read the parser."}});
        one.appendBlock("first", {{"type", "tool_use"}, {"id", "r"}, {"name", "Read"}});
        one.reads();
        one.claude.tool("PreToolUse", "Bash", {{"command", "make"}}, {{"tool_use_id", "b"}});
        QCOMPARE(one.comesToShow({{"step", "^Read the parser"}}), QByteArray());
        one.app.wait(3s);
        one.appendBlock("second", {{"type", "text"}, {"text", "Now I will rebuild the lexer."}});
        one.appendBlock("second", {{"type", "tool_use"}, {"id", "b"}, {"name", "Bash"}});
        QCOMPARE(one.comesToShow({{"step", "lexer"}}), QByteArray());
    }

    void task_leads_andBookkeepingHasNoLabel()
    {
        Narrating one;
        one.says("Let me read the parser.");
        one.lists({todo("Read", "completed"), todo("Patch", "in_progress"), todo("Ship", "pending")});
        SHOWS(one.claude, {{"step", "^At: Patch$"}, {"progress", "^2/3$"}, {"next", "^Ship$"}, {"now", "a.py"}});
        one.app.start();
        SHOWS(one.claude, {{"step", "^At: Patch$"}, {"progress", "^2/3$"}});
        SHOWS(one.claude.reply(), {{"step", "^$"}, {"progress", "^$"}, {"next", "^Patch$"}});
        SHOWS(one.claude.begin("Rewrite the onboarding email"), {{"step", "^$"}, {"next", "^$"}});
        QCOMPARE(one.app.engine().roster.find(one.claude.id)->earlierGoals.value(0).next, u"Patch"_s);
    }

    void finishedTask_staysUntilTheNext_andANewListCountsAfresh()
    {
        Narrating one;
        one.creates("7", "Read");
        one.creates("8", "Patch");
        one.marks("7", "in_progress");
        SHOWS(one.marks("7", "completed"), {{"step", "^Read$"}, {"progress", "^1/2$"}});
        one.app.wait(2s);
        SHOWS(one.claude, {{"step", "^$"}, {"next", "^Patch$"}});
        one.marks("8", "completed");
        one.creates("9", "Ship");
        one.creates("10", "Tweet");
        one.marks("10", "deleted");
        SHOWS(one.marks("9", "in_progress"), {{"step", "^Ship$"}, {"progress", "^1/1$"}, {"next", "^$"}});
    }

    void abandonedTask_isNoStepOfANewList_untilItIsTouched()
    {
        Narrating one;
        one.creates("1", "Migrate");
        one.creates("2", "Drop");
        one.marks("1", "in_progress").reply().begin("Rewrite the onboarding email");
        one.creates("3", "Render");
        one.app.wait(2s);
        SHOWS(one.claude, {{"step", "^$"}, {"next", "^Render$"}});
        SHOWS(one.marks("3", "in_progress"), {{"step", "^Render$"}, {"progress", "^1/1$"}, {"next", "^$"}});
        SHOWS(one.marks("2", "in_progress"), {{"step", "^Drop$"}, {"progress", "^2/3$"}});
    }

    void taskFiles_overruleWhatWasProposed()
    {
        Narrating one;
        for (const auto &[id, status] : {std::pair("10", "pending"), {"9", "in_progress"}})
            writeFile(u"%1/tasks/%2/%3.json"_s.arg(one.claude.configDir, one.claude.id, QString::fromUtf8(id)),
                      toBytes({{"id", id}, {"subject", std::string("Task ") + id}, {"status", status}}));
        SHOWS(one.marks("9", "completed").hook("PostToolBatch"),
              {{"step", "^Task 9$"}, {"progress", "^1/2$"}, {"next", "^Task 10$"}});
    }

    void subagents_areNamedWhileTheyRun()
    {
        Narrating one;
        for (const char *errand : {"Audit the login", "Survey the tests"})
            one.claude.tool("PreToolUse", "Agent", {{"description", errand}});
        SHOWS(one.claude, {{"now", "^delegating: Audit the login, Survey the tests$"}});
        writeFile(one.claude.transcript().chopped(6) + u"/subagents/agent-a1.meta.json"_s,
                  R"({"description": "Audit the login"})");
        one.claude.hook("PostToolBatch").tool("PreToolUse", "Read", {{"file_path", "c.py"}}, {{"agent_id", "a1"}});
        one.app.wait(2s);
        SHOWS(one.claude, {{"now", "^delegating: Audit the login$"}});
        SHOWS(one.claude.hook("SubagentStop", {{"agent_id", "a1"}, {"agent_type", "general"}}),
              {{"now", "^thinking$"}});
    }

    void retry_showsAtOnce_untilTheModelAnswers()
    {
        Narrating one;
        one.app.settle();
        one.app.claudeListener().intake.report(one.claude.id, Retrying{});
        SHOWS(one.claude, {{"state", "working"}, {"now", "^retrying$"}});
        SHOWS(one.says(""), {{"now", "a.py"}});
    }

    void editedPlan_givesItsNewTitle()
    {
        Narrating one;
        const QString file = one.app.home.path(u"plan.md"_s);
        writeFile(file, "# Cache only the home page\n");
        one.claude.tool("PreToolUse", "ExitPlanMode", {{"plan", "# Cache all pages"}, {"planFilePath", file}});
        SHOWS(one.claude.tool("PostToolUse", "ExitPlanMode", Json::object()), {{"goal", "^Cache only the home page$"}});
        QVERIFY(one.app.engine().roster.find(one.claude.id)->earlierGoals.isEmpty());
    }

    void awaySummary_countsOnlyWhereTheTranscriptHasIt()
    {
        Narrating one;
        const char *summary = "You are fixing the login. The comparison takes constant time. Next: run the tests.";
        one.append(
            {{"type", "system"}, {"subtype", "away_summary"}, {"content", summary + std::string(" (see /config)")}});
        QCOMPARE(claude::holdsSummary(one.claude.transcript(), u"A suggestion. Next: guess."_s), std::optional(false));
        one.claude.reply().hook("SubagentStop", {{"agent_id", "x"}, {"last_assistant_message", summary}});
        QCOMPARE(one.comesToShow({{"now", "^The comparison takes"}, {"next", "^run the tests$"}}), QByteArray());
    }
};

WAI_SUITE(StepsTest)
#include "steps_test.moc"
