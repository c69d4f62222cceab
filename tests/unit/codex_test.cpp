#include "agents/codex/config.h"
#include "agents/codex/plugin.h"
#include "agents/codex/rollout.h"
#include "agents/codex/title.h"
#include "rig/other_agents.h"
#include "rig/stand_in.h"
#include "rig/suites.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTest>

using namespace wai;

/// What the recordings of Codex do not show.
class CodexTest : public QObject {
    Q_OBJECT

private slots:
    void without_a_title_an_approved_command_is_seen_by_its_process()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        CodexSession session(daemon);
        SHOWS(session.prompt().ask(), {{"state", "waiting"}, {"waiting", "^allow make\\?$"}, {"agent", "^codex$"}});
        app.wait(10min);
        const auto other = daemon.runCommand(u"call-2"_s);
        SHOWS(session, {{"waiting", "^allow make\\?$"}});
        const auto command = daemon.runCommand(u"call-1"_s);
        terminal->type();
        COMES_TO_SHOW(session, {{"state", "working"}, {"now", "make"}});
    }

    void an_approval_that_cannot_be_seen_is_doubted_after_input_data()
    {
        QTest::addColumn<bool>("isForNetwork");
        QTest::newRow("a tool without a process") << false;
        QTest::newRow("a command that already runs") << true;
    }

    void an_approval_that_cannot_be_seen_is_doubted_after_input()
    {
        QFETCH(bool, isForNetwork);
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        const auto command = isForNetwork ? daemon.runCommand(u"call-1"_s) : nullptr;
        CodexSession session(daemon);
        const char *tool = isForNetwork ? "Bash" : "mcp__docs__search";
        SHOWS(session.prompt().ask("call-1", tool), {{"waiting", "^allow "}});
        terminal->type();
        COMES_TO_SHOW(session, {{"waiting", "^unless you have answered: allow "}, {"now", "^Codex does not say"}});
        SHOWS(session.hook("PostToolUse", {{"tool_name", tool}, {"tool_use_id", "call-1"}}), {{"state", "working"}});
    }

    void a_plan_is_doubted_after_input_data()
    {
        QTest::addColumn<bool>("isWhileDown");
        QTest::newRow("a key") << false;
        QTest::newRow("the app was down") << true;
    }

    void a_plan_is_doubted_after_input()
    {
        QFETCH(bool, isWhileDown);
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        CodexSession session(daemon);
        for (const char *plan : {"# Add SQLite", "# Add Redis"}) {
            SHOWS(session.prompt(plan).item("Plan", {{"text", plan}}).write("task_complete"),
                  {{"waiting", "^approve"}});
            app.wait(10min);
            SHOWS(session, {{"waiting", "^approve"}});
            isWhileDown ? daemon.startApp() : terminal->type();
            COMES_TO_SHOW(session, {{"waiting", "^unless you have answered: approve"}, {"now", "^Codex does not say"}});
        }
        SHOWS(session.prompt("Implement the plan."),
              {{"state", "working"}, {"waiting", "^$"}, {"goal", "^Add Redis$"}});
    }

    void a_plan_that_is_carried_out_in_a_new_session_takes_its_privacy_along_data()
    {
        QTest::addColumn<bool>("hasRival");
        QTest::addColumn<QString>("plan");
        QTest::addColumn<QString>("goal");
        QTest::newRow("one plan waits") << false << "# Feed the zebra"
                                        << "^Feed the zebra$";
        QTest::newRow("it has no title") << false << "## Summary"
                                         << "^Tend the zoo$";
        QTest::newRow("two plans wait") << true << "# Feed the zebra"
                                        << "approved plan";
        QTest::newRow("only the other has a title") << true << "## Summary"
                                                    << "approved plan";
    }

    void a_plan_that_is_carried_out_in_a_new_session_takes_its_privacy_along()
    {
        QFETCH(bool, hasRival);
        QFETCH(QString, plan);
        QFETCH(QString, goal);
        TestApp app;
        CodexDaemon daemon(app);
        QDir().mkpath(app.home.path(u"secret"_s));
        app.configure("private-folders=~/secret\n");
        const CodexSession secret(daemon, {{"cwd", app.home.path(u"secret"_s)}});
        CodexSession planner(daemon, {{"forked_from_id", secret.id}});
        planner.prompt("Tend the zoo").item("Plan", {{"text", plan}}).write("task_complete");
        SHOWS(planner, {{"waiting", "approve the plan"}});
        CodexSession rival(daemon);
        if (hasRival)
            SHOWS(rival.prompt().item("Plan", {{"text", "# Add Redis"}}).write("task_complete"),
                  {{"waiting", "Redis"}});
        CodexSession heir(daemon);
        heir.prompt("Read the approved plan at /a/approved-plan.md and implement it.").reply("The zebra is fed.");
        SHOWS(heir, {{"goal", goal}, {"waiting", "^$"}});
        app.stop();
        QVERIFY(!app.home.storedText().contains("zebra"));
    }

    void a_review_shows_only_when_it_is_handed_to_the_user()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        CodexSession session(daemon);
        SHOWS(session.prompt("Build it", "auto_review").ask(), {{"state", "working"}});
        app.wait(3min);
        daemon.windows[terminal->pid()] = {{1, u"[ ! ] Action Required | Build it | demo-app"_s}};
        app.wait(2s);
        SHOWS(session, {{"waiting", "^allow make"}});
    }

    void the_second_of_two_approvals_outlives_a_spin_between_them()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        QList<WindowTitle> &titles = daemon.windows[terminal->pid()];
        titles = {{1, u"[ ! ] Action Required | Build it | demo-app"_s}};
        CodexSession session(daemon);
        SHOWS(session.prompt("Build it").ask().ask("call-2", "Bash", "lint"), {{"waiting", "^one of 2"}});
        const auto command = daemon.runCommand(u"call-1"_s);
        titles = {{1, u"⠋ Build it | demo-app"_s}};
        SHOWS(session, {{"state", "working"}});
        titles = {{1, u"[ . ] Action Required | Build it | demo-app"_s}};
        app.wait(1s);
        SHOWS(session, {{"waiting", "^allow lint"}});
    }

    void a_question_in_mid_turn_is_answered_when_the_title_spins_again()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        daemon.windows[terminal->pid()] = {{1, u"[ ! ] Action Required | Build it | demo-app"_s}};
        CodexSession session(daemon);
        session.prompt("Build it").item("AgentMessage", {{"questions", {{{"title", "Which hash?"}}}}});
        COMES_TO_SHOW(session, {{"waiting", "Which hash"}});
        app.wait(10min);
        daemon.windows[terminal->pid()] = {{1, u"⠋ Build it | demo-app"_s}};
        terminal->type();
        COMES_TO_SHOW(session, {{"state", "working"}});
    }

    void the_title_of_another_tab_answers_nothing()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        daemon.windows[terminal->pid()] = {{1, u"[ ! ] Action Required | Build it | demo-app"_s}};
        CodexSession session(daemon);
        SHOWS(session.prompt("Build it").ask(), {{"state", "waiting"}});
        daemon.windows[terminal->pid()] = {{1, u"⠋ Write the docs | demo-app"_s}};
        SHOWS(session, {{"waiting", "^allow make"}});
    }

    void with_two_terminals_and_no_title_a_session_floats()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto first = daemon.openTerminal();
        CodexSession one(daemon);
        QCOMPARE(one.prompt().reply().origin().viewer, first->pid());
        const auto second = daemon.openTerminal();
        CodexSession two(daemon);
        QCOMPARE(two.prompt().origin().viewer, 0);
        QCOMPARE(two.origin().windowId, 0U);
        QCOMPARE(one.origin().viewer, first->pid());
    }

    void sessions_of_one_name_keep_their_own_windows()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto first = daemon.openTerminal();
        const auto second = daemon.openTerminal();
        daemon.windows = {{first->pid(), {{1, u"demo-app"_s}}}, {second->pid(), {{2, u"⠋ Go on | demo-app"_s}}}};
        CodexSession one(daemon);
        QCOMPARE(one.prompt("Go on").origin().windowId, 2U);
        daemon.windows[first->pid()] = {{1, u"⠋ Go on | demo-app"_s}};
        CodexSession two(daemon);
        QCOMPARE(two.prompt("Go on").origin().windowId, 1U);
        QCOMPARE(one.reply().prompt("More").origin().viewer, second->pid());
    }

    void among_the_windows_of_one_process_the_title_tells()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto first = daemon.openTerminal();
        auto second = daemon.openTerminal();
        const QList<WindowTitle> all{{1, u"demo-app"_s}, {2, u"⠋ Login check | demo-app"_s}};
        daemon.windows = {{first->pid(), all}, {second->pid(), all}};
        CodexSession session(daemon);
        daemon.name(session.id, u"Login check"_s);
        QCOMPARE(session.prompt().origin().windowId, 2U);
        QCOMPARE(session.origin().viewer, 0);
        SHOWS(session.reply(), {{"state", "idle"}});
        app.wait(2min);
        daemon.windows = {{first->pid(), {all[0]}}};
        second.reset();
        QTRY_VERIFY(session.row().is_null());
    }

    void the_terminal_that_was_typed_in_is_the_one_among_those_with_its_title()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const auto first = daemon.openTerminal();
        const auto second = daemon.openTerminal();
        daemon.windows = {{first->pid(), {{1, u"Go on | demo-app"_s}}}, {second->pid(), {{2, u"Go on | demo-app"_s}}}};
        CodexSession session(daemon);
        first->idle();
        QCOMPARE(session.prompt("Go on").reply().origin().windowId, 2U);
        app.wait(1min);
        second->idle();
        first->type();
        QVERIFY(eventually([&] { return hadInput(findProcess(first->pid()).value_or(Process())); }));
        QCOMPARE(session.prompt("More").origin().windowId, 1U);
    }

    void a_closed_terminal_ends_a_session_at_rest_and_no_other()
    {
        TestApp app;
        CodexDaemon daemon(app);
        auto terminal = daemon.openTerminal();
        CodexSession session(daemon);
        QCOMPARE(session.prompt().origin().viewer, terminal->pid());
        terminal.reset();
        QTRY_COMPARE(session.origin().viewer, 0);
        SHOWS(session.reply(), {{"state", "idle"}});
        terminal = daemon.openTerminal();
        SHOWS(session.prompt("More").reply(), {{"state", "idle"}});
        terminal.reset();
        QTRY_VERIFY(session.row().is_null());
    }

    void a_terminal_that_another_agent_started_has_no_band()
    {
        TestApp app;
        CodexDaemon daemon(app);
        const Lookalike terminal(app.home, u"codex"_s, Lookalike::Input::Terminal, {},
                                 {{u"CLAUDE_PID"_s, QString::number(daemon.process.pid())}});
        CodexSession session(daemon);
        QVERIFY(session.prompt().row().is_null());
        QVERIFY(app.engine().sessions.find(session.id));
    }

    void a_blocked_prompt_leaves_no_trace()
    {
        TestApp app;
        CodexDaemon daemon(app);
        CodexSession session(daemon);
        session.prompt().reply("Shall I use bcrypt or argon2?");
        session.startTurn().hook("UserPromptSubmit", {{"prompt", "Now delete the zebra"}}).write("task_complete");
        SHOWS(session, {{"goal", "login"}, {"waiting", "bcrypt"}});
        app.stop();
        QVERIFY(!app.home.storedText().contains("zebra"));
    }

    void a_stop_that_the_users_hook_puts_off_ends_nothing()
    {
        TestApp app;
        CodexDaemon daemon(app);
        CodexSession session(daemon);
        SHOWS(session.prompt().hook("Stop", {{"last_assistant_message", "Which one do you want?"}}),
              {{"state", "working"}});
        SHOWS(session.reply(), {{"state", "idle"}});
    }

    void hooks_that_come_after_their_rows_repeat_nothing()
    {
        TestApp app;
        CodexDaemon daemon(app);
        CodexSession session(daemon);
        session.isHeard = false;
        session.prompt().reply();
        session.isHeard = true;
        SHOWS(session.hook("UserPromptSubmit", {{"prompt", "Fix the login check"}}).ask(), {{"state", "idle"}});
        QCOMPARE(app.engine().sessions.find(session.id)->turn.number, 1);
    }

    void without_a_rollout_the_hooks_suffice()
    {
        TestApp app;
        CodexDaemon daemon(app);
        CodexSession session(daemon);
        QFile::remove(std::exchange(session.rollout, {}));
        SHOWS(session.hook("UserPromptSubmit", {{"prompt", "Fix the login check"}}), {{"state", "working"}});
        SHOWS(session.hook("Stop", {{"last_assistant_message", "Should I use bcrypt or argon2?"}}),
              {{"waiting", "bcrypt"}});
    }

    void a_subagent_that_is_refused_stops_running_data()
    {
        QTest::addColumn<bool>("isDown");
        QTest::newRow("seen") << false;
        QTest::newRow("while the app is down") << true;
    }

    void a_subagent_that_is_refused_stops_running()
    {
        QFETCH(bool, isDown);
        TestApp app;
        CodexDaemon daemon(app);
        const auto terminal = daemon.openTerminal();
        CodexSession session(daemon);
        CodexSession child(daemon);
        child.startTurn();
        session.prompt().hook("SubagentStart", {{"agent_id", child.id}, {"transcript_path", child.rollout}});
        SHOWS(session.reply(), {{"state", "background"}});
        if (isDown)
            app.stop();
        child.write("turn_aborted");
        if (isDown)
            daemon.startApp();
        COMES_TO_SHOW(session, {{"state", "idle"}});
    }

    void a_fork_of_a_fork_of_a_private_session_that_was_never_seen_is_private()
    {
        TestApp app;
        CodexDaemon daemon(app);
        QDir().mkpath(app.home.path(u"secret"_s));
        app.configure("private-folders=~/secret\n");
        const CodexSession first(daemon, {{"cwd", app.home.path(u"secret/plans"_s)}});
        const CodexSession second(daemon, {{"forked_from_id", first.id}});
        CodexSession third(daemon, {{"forked_from_id", second.id}});
        SHOWS(third.hook("SessionStart", {{"source", "fork"}}).prompt("Feed the zebra").reply(), {{"goal", "zebra"}});
        app.stop();
        QVERIFY(!app.home.storedText().contains("zebra"));
    }

    void a_fork_takes_its_parents_goal_and_a_terminal_of_its_own_before_the_parents_data()
    {
        QTest::addColumn<bool>("hasItsOwn");
        QTest::newRow("/fork") << false;
        QTest::newRow("codex fork") << true;
    }

    void a_fork_takes_its_parents_goal_and_a_terminal_of_its_own_before_the_parents()
    {
        QFETCH(bool, hasItsOwn);
        TestApp app;
        CodexDaemon daemon(app);
        const auto first = daemon.openTerminal();
        daemon.windows[first->pid()] = {{1, u"Login | demo-app"_s}};
        CodexSession parent(daemon);
        daemon.name(parent.id, u"Login"_s);
        QCOMPARE(parent.prompt().reply().origin().windowId, 1U);
        const auto second = daemon.openTerminal();
        daemon.windows[second->pid()] = {{2, hasItsOwn ? u"Login | demo-app"_s : u"demo-app"_s}};
        CodexSession fork(daemon, {{"forked_from_id", parent.id}});
        daemon.name(fork.id, u"Login"_s);
        SHOWS(fork.prompt("go on"), {{"goal", "login check"}});
        QCOMPARE(fork.origin().windowId, hasItsOwn ? 2U : 1U);
        QCOMPARE(!parent.row().is_null(), hasItsOwn);
        CodexSession aside(daemon, {{"forked_from_id", fork.id}, {"attached_thread", true}});
        QVERIFY(aside.prompt("What is this?").row().is_null());
        SHOWS(fork.reply(), {{"state", "idle"}});
    }

    void an_error_is_named_data()
    {
        QTest::addColumn<QByteArray>("info");
        QTest::addColumn<QString>("waiting");
        QTest::newRow("status") << QByteArray(R"({"http_connection_failed":{"http_status_code":401}})")
                                << u"codex login"_s;
        QTest::newRow("name") << QByteArray(R"("context_window_exceeded")") << u"/compact"_s;
        QTest::newRow("empty") << QByteArray("{}") << u"."_s;
    }

    void an_error_is_named()
    {
        QFETCH(QByteArray, info);
        QFETCH(QString, waiting);
        TestApp app;
        CodexDaemon daemon(app);
        CodexSession session(daemon);
        session.prompt().write("task_complete", {{"error", {{"codex_error_info", Json::parse(info)}}}});
        SHOWS(session, {{"state", "error"}, {"waiting", waiting}});
    }

    void a_restart_makes_up_for_what_it_missed()
    {
        TestApp app;
        CodexDaemon daemon(app);
        auto terminal = daemon.openTerminal();
        CodexSession session(daemon);
        SHOWS(session.prompt().ask(), {{"state", "waiting"}});
        daemon.startApp();
        SHOWS(session, {{"waiting", "^allow make"}});
        app.stop();
        const auto command = daemon.runCommand(u"call-1"_s);
        daemon.startApp();
        SHOWS(session, {{"state", "working"}});
        app.stop();
        session.isHeard = false;
        session.reply("Should I deploy it to staging or to production?");
        for (int round = 0; round < 2; ++round) {
            daemon.startApp();
            SHOWS(session, {{"waiting", "deploy"}});
            QCOMPARE(app.engine().sessions.find(session.id)->turn.number, 1);
        }
        app.stop();
        terminal.reset();
        daemon.startApp();
        QVERIFY(session.row().is_null());
        QCOMPARE(mismatch(app.loops().at(0), {{"agent", "codex"}, {"waiting", "deploy"}}), QByteArray());
    }

    void the_history_is_what_was_said_without_secrets()
    {
        TestApp app;
        CodexDaemon daemon(app);
        CodexSession session(daemon);
        session.prompt("Log in with password=hunter2hunter2").item("Reasoning", {{"content", {{{"text", "Hm"}}}}});
        const QList<Message> messages = codex::readHistory(session.reply().rollout, 5);
        QCOMPARE(messages.size(), 2);
        QVERIFY(messages[0].fromUser && messages[0].text.startsWith(u"Log in") &&
                !messages[0].text.contains(u"hunter"));
        QCOMPARE(messages[1].text, u"It is done."_s);
    }

    void a_title_bears_a_name_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("bears");
        QTest::newRow("asking") << u"[ . ] Action Required | Fix it | app"_s << u"Fix it"_s << true;
        QTest::newRow("decorated") << u"⠋ Fix it | app — Konsole"_s << u"Fix  it\n"_s << true;
        QTest::newRow("cut") << u"Make the login check safe ag... | app"_s
                             << u"Make the login check safe against timing"_s << true;
        QTest::newRow("a bar in it") << u"Run a | b | app"_s << u"Run a | b"_s << true;
        QTest::newRow("only its start") << u"Fix | app"_s << u"Fix it"_s << false;
        QTest::newRow("only its end") << u"Do not fix it | app"_s << u"fix it"_s << false;
        QTest::newRow("the project") << u"⠋ app"_s << u"app"_s << false;
        QTest::newRow("no name") << u" | app"_s << QString() << false;
    }

    void a_title_bears_a_name()
    {
        QFETCH(QString, title);
        QFETCH(QString, name);
        QTEST(codex::bearsName(title, {name}), "bears");
    }

    /// A change of this digest makes Codex ask every user for trust again.
    void the_plugin_is_frozen()
    {
        const QByteArray all = codex::pluginFiles(u"/home/a b/where-am-i-hook"_s).values().join('\n');
        QCOMPARE(QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex(),
                 "efb995926df611acd99c4ec40b1758281f99553f");
    }

    void removal_keeps_what_the_user_added_to_the_plugins_table()
    {
        QCOMPARE(codex::withoutPlugin("[plugins.\"where-am-i@where-am-i\"] # a\nenabled = true # b\n"
                                      "text = '''\n[c]\nenabled = 1'''\nrows = [\n  [\"]\"],\n]\n[tui]\nd = 1\n"),
                 "# a\n# b\n# text = '''\n# [c]\n# enabled = 1'''\n# rows = [\n#   [\"]\"],\n# ]\n[tui]\nd = 1\n");
    }

    void only_a_line_that_was_not_meant_for_the_plugin_stays_a_setting()
    {
        const QByteArray plugin = "plugins.\"where-am-i@where-am-i\"";
        const QByteArray stray = "d = [\n#e\n1]\n";
        QCOMPARE(
            codex::originalWithStrays(plugin + ".a = 1\n[" + plugin + ".b]\nc = 1\n[" + plugin + "]\n" + stray, {}),
            "# " + plugin + ".a = 1\n# c = 1\n" + stray);
    }

    void a_switch_that_may_be_the_users_is_kept_as_a_comment()
    {
        const auto trust = [](const QByteArray &hook) {
            return "[hooks.state.\"where-am-i@where-am-i:" + hook + "\"]\ntrusted_hash = \"1\"\n";
        };
        const QByteArray off = "enabled = false\n";
        QCOMPARE(codex::originalWithStrays(trust("a") + trust("b") + off, {}), "# " + off);
        QCOMPARE(codex::originalWithStrays(trust("a") + off + "b." + off, {}), "# " + off + "b." + off);
        QCOMPARE(codex::originalWithStrays(trust("a") + off + trust("b"), {}), "");
        QCOMPARE(codex::originalWithStrays(trust("a") + off + trust("b") + off, {}), "");
    }

    void config_is_read_by_statements_and_not_by_lines()
    {
        const codex::PluginState state = codex::pluginStateIn(
            "\xef\xbb\xbf[hooks.state.'where-am-i@where-am-i:a']\nrows = [\n  [1],\n]\nenabled = false\n"
            "[a]\nnote = \"\"\"\n[plugins.\"where-am-i@where-am-i\"]\n\"\"\"\n");
        QVERIFY(state.hasHookOff);
        QVERIFY(!state.isListed);
        QVERIFY(codex::pluginStateIn("[plugins.\"where-am-i@where-am-i\"]\n").isEnabled);
        QVERIFY(codex::pluginStateIn("hooks.state = { 'where-am-i@where-am-i:a' = { enabled = false } }").hasHookOff);
        QVERIFY(!codex::pluginStateIn("hooks.state.other.enabled = false").hasHookOff);
    }

    void config_with_a_very_long_string_loses_nothing()
    {
        const QByteArray rest = "[a]\nb = \"\"\"" + QByteArray("c\\n").repeated(3'000'000) + "\"\"\"\n";
        QVERIFY(codex::withoutPlugin("[marketplaces.where-am-i]\n" + rest).endsWith(rest));
        QVERIFY(codex::withoutInlineTables("plugins = {}\n" + rest).contains(rest));
    }

    void inline_tables_that_codex_adds_to_get_headers()
    {
        const QByteArray rest = "tui = { g = 1 }\n[h]\nhooks = { i = 1 }";
        QCOMPARE(codex::withoutInlineTables("plugins = { \"a,#}\" = { b = [1, 2] }, # c\n d = 'e' } # voilà\r\n"
                                            "hooks = { state = {} }\n" +
                                            rest),
                 rest + "\n\n[plugins] # c # voilà\n\"a,#}\" = { b = [1, 2] }\nd = 'e'\n\n[hooks]\n\n[hooks.state]\n");
    }

    void an_inline_table_comes_back_where_it_means_the_same_data()
    {
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("changed");
        QTest::addColumn<QByteArray>("wanted");
        const auto row = [](const char *name, const QByteArray &saved, const QByteArray &old, const QByteArray &changed,
                            const QByteArray &wanted = {}) {
            QTest::newRow(name) << saved << old << changed
                                << (wanted.isEmpty() ? QByteArray(saved).replace(old, changed) : wanted);
        };
        const QByteArray simple = "y = 1\nplugins = { a = 1 } # m\nz = 1\n";
        row("another setting", simple, "z = 1\n", "z = 2\n[b]\nplugins = 3\n");
        row("a line at the top", simple, "y = 1\n", "x = 1\ny = 1\n");
        row("the line before is gone", simple, "y = 1\n", "", "z = 1\nplugins = { a = 1 } # m\n");
        row("the line before has another value", simple, "y = 1", "y = 2");
        row("deleted", "plugins = {}\nz = 1\n", "\n[plugins]\n", "", "z = 1\n");
        row("an entry of trust", "z = 1\n[hooks.state]\n# c\n'a:b' = { c = 1 }\n", "z = 1", "z = 2");
        row("its parent has a header", "hooks.state = { a = 1 }\n", "a = 1\n", "a = 1\n[hooks]\n",
            "\n[hooks.state]\na = 1\n[hooks]\n");
        row("after equal lines", "\nz = 1\n\n\nhooks = {}\n\nmarketplaces = {}\nplugins = {}\n# end\n", "z = 1",
            "z = 2");
        row("over several lines", "hooks = { # c\n  a = 1,\n\n  state = {} }\nz = 1\n", "z = 1", "z = 2");
        row("within a table", "z = 1\n[hooks]\n# c\nstate = {}\n[b]\n", "z = 1", "z = 2");
        row("Windows",
            "\xef\xbb\xbf"
            "plugins = { a = 1 }\r\nz = 1\r\n",
            "z = 1", "z = 2");
        row("a comment of the user's", simple, "a = 1\n", "a = 1 # n\n", simple + "# n\n");
        row("an entry with a header", "plugins = { a = { b = 1 } }\n", "a = { b = 1 }", "[plugins.a]\nb = 1",
            "plugins = { a = { b = 1 } }\n");
        row("its value", simple, "a = 1", "a = 2", "y = 1\nz = 1\n\n[plugins] # m\na = 2\n");
        row("another plugin", simple, "a = 1\n", "a = 1\n[ 'plugins' . b]\nc = 1\n",
            "y = 1\nz = 1\n\n[plugins] # m\na = 1\n[ 'plugins' . b]\nc = 1\n");
    }

    void an_inline_table_comes_back_where_it_means_the_same()
    {
        QFETCH(QByteArray, saved);
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, changed);
        QFETCH(QByteArray, wanted);
        QByteArray written = codex::withoutInlineTables(saved).replace("\r", "").replace("\xef\xbb\xbf", "");
        const QByteArray way = codex::wayBack(saved, written);
        QCOMPARE(codex::originalOf(written, way), saved);
        QCOMPARE(codex::originalOf(written.replace(old, changed), way), wanted);
    }

    void the_plugin_is_known_in_every_spelling()
    {
        for (const QByteArray plugin : {"[\"plugins\".\"where-am-i@where-am-i\"]\nenabled = false\n",
                                        "[ plugins . 'where-am-i@where-am-i' ]\n'enabled'=false\n",
                                        "plugins.\"where-am-i@where-am-i\".enabled = false\n"}) {
            QVERIFY(codex::pluginStateIn(plugin).isListed && !codex::pluginStateIn(plugin).isEnabled);
            QCOMPARE(codex::withoutPlugin("a = 1\n" + plugin), "a = 1\n");
        }
        QCOMPARE(codex::withoutPlugin("[plugins.\"where-am-i@where-am-i\"]\nsource = 1\n"), "# source = 1\n");
    }

    void removal_keeps_all_else_of_the_config_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("plain") << QByteArray("model = \"m\"\n") << QByteArray();
        QTest::newRow("added since") << QByteArray("# caf\xe9\n")
                                     << QByteArray("\n# Mine.\n[tui]\nanimations = false\n");
        QTest::newRow("another's trust") << QByteArray("a = 1\n")
                                         << QByteArray("\n[hooks.state.\"b@b:x\"]\ntrusted_hash = \"1\"\n");
    }

    void removal_keeps_all_else_of_the_config()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const QByteArray parent = "\n[hooks.state]\n";
        const QByteArray whole =
            before + "\n[marketplaces.where-am-i]\nsource = \"/x\"\n\n[plugins.\"where-am-i@where-am-i\"]\n" +
            "enabled = true\n" + parent + "\n[hooks.state.\"where-am-i@where-am-i:hooks/hooks.json:stop:0:0\"]\n" +
            "trusted_hash = \"sha256:1\"\n" + after;
        const QByteArray wanted = before + after;
        for (const char *lineEnd : {"\n", "\r\n"}) {
            const QByteArray config = QByteArray(whole).replace("\n", lineEnd);
            QVERIFY(codex::pluginStateIn(config).trustedHooks == 1 && codex::pluginStateIn(config).isEnabled);
            QCOMPARE(codex::withoutPlugin(config), QByteArray(wanted).replace("\n", lineEnd));
        }
        QVERIFY(!codex::pluginStateIn(wanted).isListed);
        QCOMPARE(codex::withoutPlugin(whole, codex::wayBack(before + parent, before + parent)),
                 before + parent + after);
    }
};

WAI_SUITE(CodexTest)
#include "codex_test.moc"
