#include "rig/stand_in.h"
#include "rig/suites.h"

#include <QTest>

using namespace wai;

namespace {

struct Working {
    TestApp app;
    StandIn claude{app};

    Working() { app.start(); }
    SessionView view() { return app.engine().roster.find(claude.id).value_or(SessionView()); }
    StandIn &approve(const char *plan)
    {
        claude.tool("PreToolUse", "ExitPlanMode", {{"plan", plan}}, {{"tool_use_id", "t"}});
        return claude.tool("PostToolUse", "ExitPlanMode", Json::object(), {{"tool_use_id", "t"}});
    }
    StandIn &modelWrites(const QString &goal)
    {
        app.engine().sessions.apply(claude.id,
                                    RecapWritten{app.engine().sessions.find(claude.id)->turn.number, {goal}});
        return claude;
    }
};

} // namespace

/// Where the goal comes from, and when it changes.
class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void followUpsAndChores_keepTheGoal()
    {
        Working one;
        one.claude.prompt("Add a dark theme to the settings page").reply();
        for (const char *more : {"yes", "commit and push", "/review", "make it darker", "no, use a manual switch",
                                 "Also add a keyboard shortcut", "Fix the dark theme's contrast", "What is a hue?"})
            SHOWS(one.claude.prompt(more).reply(),
                  {{"goal", "^Add a dark theme"}, {"asked", QRegularExpression::escape(QString::fromUtf8(more))}});
    }

    void goalLeftUnfinished_comesBackWithItsNext_alsoAfterARestart()
    {
        Working one;
        one.claude.prompt("Move the totals to integer cents").reply("New invoices use cents. Next: migrate old ones.");
        SHOWS(one.claude.prompt("Rewrite the onboarding email"), {{"goal", "^Rewrite the onb"}, {"next", "^$"}});
        one.claude.reply("The email is shorter. Next: translate it.");
        one.app.start();
        one.app.settle();
        const EarlierGoal earlier{u"Move the totals to integer cents"_s, u"migrate old ones."_s};
        QCOMPARE(one.view().earlierGoals, QList{earlier});

        one.app.engine().actions.restoreGoal(one.claude.id, earlier.text);
        SHOWS(one.claude, {{"goal", "^Move the totals"}, {"next", "^migrate old ones$"}, {"pinned", true}});
        QCOMPARE(one.view().earlierGoals,
                 (QList<EarlierGoal>{{u"Rewrite the onboarding email"_s, u"translate it."_s}}));
    }

    void plan_holdsAgainstTheModel_untilTheUserGoesOn()
    {
        Working one;
        one.claude.prompt("Plan how to make pages load faster");
        SHOWS(one.approve("# Plan: Cache the pages").reply("Should the cache live in Redis or on disk?"),
              {{"goal", "^Cache the pages$"}});
        SHOWS(one.modelWrites(u"Other"_s), {{"goal", "^Cache the pages$"}});
        QVERIFY(one.view().earlierGoals.isEmpty());
        one.claude.prompt("thanks").reply();
        SHOWS(one.modelWrites(u"Other"_s), {{"goal", "^Other$"}});
    }

    void plan_yieldsToATopicThatTheUserTurnsTo()
    {
        Working one;
        one.claude.prompt();
        one.approve("# Cache the pages").reply("Should the cache live in Redis or on disk?");
        SHOWS(one.claude.begin("Different topic: rewrite the onboarding email"), {{"goal", "^rewrite the onb"}});
        one.approve("# Cache the pages").hook("Interrupt");
        SHOWS(one.claude.begin("Translate the install guide into Portuguese"), {{"goal", "^Translate the"}});
    }

    void clearedGoalCommand_givesWayToTheGoalBeforeIt()
    {
        Working one;
        one.claude.prompt().reply().prompt("/goal all tests pass").reply();
        SHOWS(one.claude.begin("/goal clear"), {{"goal", "^Fix the login check$"}});
    }

    void rejectedPlan_setsNoGoal()
    {
        Working one;
        one.claude.prompt().tool("PreToolUse", "ExitPlanMode", {{"plan", "# Cache the pages"}}).hook("PostToolBatch");
        SHOWS(one.claude, {{"goal", "login"}});
    }

    void goalCommand_beatsAPlan_andYieldsToAPin()
    {
        Working one;
        one.claude.prompt().reply();
        SHOWS(one.modelWrites(u"Written"_s).prompt("/goal all tests pass"), {{"goal", "^all tests pass$"}});
        SHOWS(one.approve("# Cache the pages"), {{"goal", "^all tests pass$"}});
        one.app.engine().actions.pinGoal(one.claude.id, u"Mine"_s);
        SHOWS(one.claude.reply().prompt("/goal lint is clean"), {{"goal", "^Mine$"}});
    }

    void modelsGoal_yieldsToANewTopic_whenTheModelFails()
    {
        Working one;
        one.claude.prompt().reply();
        SHOWS(one.modelWrites(u"Written"_s).prompt("Rewrite the onboarding email").reply(), {{"goal", "^Written$"}});
        one.app.engine().sessions.apply(one.claude.id, RecapFailed{2, u"down"_s});
        SHOWS(one.claude, {{"goal", "^Rewrite the onboarding email$"}});
    }

    void title_standsInForAPromptThatSaysNothing()
    {
        const Session session{.title = u"Fix coupons"_s, .goal = {.text = u"continue"_s}};
        QCOMPARE(session.goalText(), session.title);
        QCOMPARE((Session{.title = u"Build"_s, .goal = {.text = u"Run the build"_s}}).goalText(), u"Run the build"_s);
    }

    void title_standsInForALink_butNotAfterAClear()
    {
        Working one;
        const Json titled{{"name", "Fix coupons"}, {"nameSource", "auto"}};
        SHOWS(one.claude.prompt("see https://example.com/412").status("busy", titled), {{"goal", "^Fix coupons$"}});
        one.claude.reply().status("idle", titled).end("clear");
        one.claude.id = u"next"_s;
        one.claude.hook("SessionStart", {{"source", "clear"}})
            .prompt("see https://example.com/7")
            .status("busy", titled);
        SHOWS(one.claude, {{"goal", "example.com/7"}});
    }
};

WAI_SUITE(GoalsTest)
#include "goals_test.moc"
