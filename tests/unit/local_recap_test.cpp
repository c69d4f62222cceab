#include "recap/local/closing.h"
#include "recap/local/topic.h"
#include "recap/local_recap.h"
#include "rig/stand_in.h"
#include "rig/suites.h"

#include <QDir>
#include <QTest>

using namespace wai;

/// What the rules make of the user's and the agent's words, with no model.
class LocalRecapTest : public QObject {
    Q_OBJECT

private slots:
    void case_holds_data()
    {
        QTest::addColumn<ForeignJson>("one");
        for (const ForeignJson &one : ForeignJson::parse(readFile(dataPath(u"recap-cases.json"_s)))["cases"].items())
            QTest::newRow(qPrintable(one["id"].text())) << one;
    }

    void case_holds()
    {
        QFETCH(ForeignJson, one);
        TestApp app;
        app.start();
        StandIn claude(app);
        for (const ForeignJson &turn : one["turns"].items()) {
            claude.prompt(turn["prompt"].text().toUtf8());
            if (turn.has("title"))
                claude.writeStatus({{"sessionId", claude.id}, {"name", turn["title"]}, {"nameSource", "auto"}});
            for (const ForeignJson &tool : turn["tools"].items()) {
                for (const char *hook : {"PreToolUse", "PostToolUse"})
                    claude.tool(hook, tool["name"].text().toUtf8(), tool["input"].value());
            }
            claude.reply(turn["reply"].text().toUtf8());
        }
        SHOWS(claude, one["must"].value());
        for (const auto &[field, pattern] : one["must_not"].value().items())
            QVERIFY2(!claude.differsFrom({{field, pattern}}).isEmpty(), toBytes(claude.row()));
    }

    void closingQuestion_isFoundInAnyLanguage()
    {
        for (const char *question : {"Devo publicar agora?", "¿Lo despliego ahora?", "要现在部署吗？",
                                     "デプロイしますか？", "هل أنشر الآن؟", "Redis, e.g. version 7, or Postgres?"})
            QCOMPARE(localRecap(u"Done.\n\n"_s + QString::fromUtf8(question)).waiting, QString::fromUtf8(question));
        QCOMPARE(localRecap(u"测试通过了。要部署吗？"_s).waiting, u"要部署吗？"_s);
    }

    void choice_isNamed()
    {
        for (const char *reply :
             {"**Which one?**\n1. Redis\n2. Postgres\n\nLet me know.",
              "Two fit:\n- **Redis** is fast\n- Postgres, which you have\n\nWhich one?",
              "Which one?\n1. **Redis**\n   - Is fast.\n   - Is new.\n2. **Postgres**\n\t- Is there.",
              "Two fit:\n  - Redis\n    - Is fast.\n  - Postgres\n    - Is there.\n\nWhich one?",
              "Well:\n- Two fit:\n  - Redis\n  - Postgres\n\nWhich one?",
              "**1. Findings**\n- It is slow\n\n**2. Possible fixes**\n- Redis\n- Postgres\n\nWhich one?",
              "Two fit:\n\n**1. Redis (new)** - It is fast.\n\n**2. Postgres** - It is there.\n\nWhich one?",
              "### Option A: Redis\n- Is fast\n- Is new\n### Option B: Postgres\n- Is slow\n- Is there\n\nWhich one?"})
            QCOMPARE(localRecap(QString::fromUtf8(reply)).waiting, u"Which one: Redis / Postgres?"_s);
        QCOMPARE(localRecap(u"Want me to patch it? Or do you want a rewrite?"_s).waiting,
                 u"Want me to patch it, or do you want a rewrite?"_s);
    }

    void questionsInAList_areNoOptions()
    {
        QCOMPARE(
            localRecap(u"A few questions:\n\n1. Monthly billing?\n2. Which currencies?\n\nThen I can begin."_s).waiting,
            u"Which currencies?"_s);
    }

    void bareGoAhead_namesWhatItIsFor()
    {
        QCOMPARE(localRecap(u"The table is gone. I'll recreate it empty. Want me to go ahead?"_s).waiting,
                 u"I'll recreate it empty; want me to go ahead?"_s);
        QCOMPARE(localRecap(u"Done. Next up is the lint run. Want me to do that?"_s).next, u"the lint run."_s);
    }

    void now_isProse_andWhole_data()
    {
        QTest::addColumn<QString>("now");
        QTest::newRow("- `a/b`, `c-2`, `d.js`\n\nThe editor loads lazily.") << u"The editor loads lazily."_s;
        QTest::newRow("Added a nightly job that:\n- prunes logs") << u"Added a nightly job that: prunes logs"_s;
        QTest::newRow("- `cart.ts` — Totals round to whole cents") << u"Totals round to whole cents"_s;
        QTest::newRow("Done.\n## Faster image uploads\n- Chunk size grows with bandwidth")
            << u"Faster image uploads; Chunk size grows with bandwidth"_s;
        QTest::newRow("Here is the audit of both gateways:\n- Keys are plain")
            << u"The audit of both gateways: Keys are plain"_s;
        QTest::newRow("Added a plate search box with the following features:\n- Icon at the left")
            << u"Added a plate search box"_s;
        QTest::newRow("I understand the ruleset. The spec is missing from your message.")
            << u"The spec is missing from your message."_s;
        QTest::newRow("The flag (try it.) skips slow queries.") << u"The flag (try it.) skips slow queries."_s;
        QTest::newRow("I've also moved the retry loop into the client.") << u"Moved the retry loop into the client."_s;
        QTest::newRow("The issue was that the cart read a stale total.") << u"Cause: the cart read a stale total."_s;
        QTest::newRow("The issue is fixed in the cart's total.") << u"The issue is fixed in the cart's total."_s;
        QTest::newRow("Server restarted. The queue drains again.") << u"Server restarted; the queue drains again."_s;
        QTest::newRow("This is an interesting design puzzle. Two owners would fight over one row.")
            << u"Two owners would fight over one row."_s;
        QTest::newRow("(The lint warning in tax.go is older.)\n\nShutdown now flushes the journal first.")
            << u"Shutdown now flushes the journal first."_s;
        QTest::newRow("Here is my analysis and recommendation.\n\nCollections belong beside the series pages.")
            << u"Collections belong beside the series pages."_s;
        QTest::newRow("Committed 8da3e93f: 11 files, 1,401 lines, +7/-2. Only the docs stay local.")
            << u"Committed 8da3e93f: 11 files, 1,401 lines, +7/-2."_s;
        QTest::newRow("Pushed. One unrelated draft stays local.") << u"Pushed; one unrelated draft stays local."_s;
        QTest::newRow("All done.\n### 1. Dark theme\n- A toggle\n### 2. Faster search (search.ts)\n- An index")
            << u"Dark theme; Faster search"_s;
        QTest::newRow("## Summary\nSign-in survives a restart of the server.\n### 1. Token store\n### 2. Clock skew")
            << u"Sign-in survives a restart of the server."_s;
        QTest::newRow("All done.\n| File | Change |\n|---|---|\n| a.ts | Evicts idle sessions after an hour |")
            << u"Evicts idle sessions after an hour"_s;
        QTest::newRow("### New files\n- `tree.ts` — Folder tree with lazy loading")
            << u"New files: Folder tree with lazy loading"_s;
        QTest::newRow("| Task | Done |\n|-|-|\n| Moved the billing tables to Postgres | ❌ |\n| Moved the user tables "
                      "to Redis | ✅ |")
            << u"Moved the user tables to Redis"_s;
        QTest::newRow("| # | Measure | Old | New |\n|--|--|--|--|\n| 1 | Median checkout latency | 840 | 120 |")
            << u"Median checkout latency: 840, 120"_s;
        QTest::newRow("The tests still fail.\n### 1. Token cache\n### 2. Clock skew")
            << u"The tests still fail; Token cache; Clock skew"_s;
        QTest::newRow("The bug is already mended on the release branch.")
            << u"The bug is already mended on the release branch."_s;
        QTest::newRow("The issue is that only admins can export.") << u"Cause: only admins can export."_s;
        QTest::newRow("So far three of twelve services are migrated.")
            << u"So far three of twelve services are migrated."_s;
        QTest::newRow("After the 1,000th request the worker leaks handles.")
            << u"After the 1,000th request the worker leaks handles."_s;
        QTest::newRow("Thanks to the index, the orders query takes 4 seconds. I left the scripts folder untouched.")
            << u"Thanks to the index, the orders query takes 4 seconds."_s;
        QTest::newRow("```c++\nint main() { return width * height; }\n```") << QString();
        QTest::newRow("I compared both logs line by line. **The proxy drops every second large upload.**")
            << u"The proxy drops every second large upload."_s;
        QTest::newRow("```\nTwo mirrors lag behind the primary\n```") << u"Two mirrors lag behind the primary"_s;
    }

    void now_isProse_andWhole() { QTEST(localRecap(QString::fromUtf8(QTest::currentDataTag())).now, "now"); }

    void next_isTheClauseThatLooksAhead_data()
    {
        QTest::addColumn<QString>("next");
        QTest::newRow("The link is set, you may need to restart the shell.") << u"you may need to restart the shell."_s;
        QTest::newRow("It builds.\n### To run the server:\n```\nmake run\n```") << u"run the server:"_s;
        QTest::newRow("The cache is on. You can watch the hit rate in Grafana.") << u"watch the hit rate in Grafana."_s;
        QTest::newRow("It is safe.\n**You can now run the migration:**") << u"run the migration:"_s;
        QTest::newRow("The checks run in the background, I'll tag the release after them.")
            << u"tag the release after them."_s;
        QTest::newRow("Both ways work.\n\nRecommendation: keep the blocking API.")
            << u"Recommendation: keep the blocking API."_s;
        QTest::newRow("Use this:\n```\ncolou?r\n```") << QString();
        QTest::newRow("The cache is on.\n## Test coverage\n- Eviction") << QString();
        QTest::newRow("Deploy successful! The lock does not need to be changed.") << QString();
    }

    void next_isTheClauseThatLooksAhead()
    {
        QTEST(localRecap(QString::fromUtf8(QTest::currentDataTag())).next, "next");
    }

    void goal_isTheTask_notWhatSetsTheScene_data()
    {
        QTest::addColumn<QString>("goal");
        QTest::newRow("You are a senior engineer. Do not touch the schema. Prune the stale sessions.")
            << u"Prune the stale sessions."_s;
        QTest::newRow("Read the docs and CLAUDE.md. Add paging to search.") << u"Add paging to search."_s;
        QTest::newRow("looks lovely already\ncan you add sound effects") << u"add sound effects"_s;
        QTest::newRow("GET /cart 500 in 9ms\nit seems checkout is broken") << u"checkout is broken"_s;
        QTest::newRow("At the top of the report, keep it short, show the commit's date") << u"Show the commit's date"_s;
        QTest::newRow("@NOTES.md Group the findings by service") << u"Group the findings by service"_s;
        QTest::newRow("/package.json is missing the build script") << u"/package.json is missing the build script"_s;
        QTest::newRow("I want exports to keep their filters. Investigate thoroughly.")
            << u"I want exports to keep their filters."_s;
        QTest::newRow("/team:plan-phase billing exports") << u"/plan-phase billing exports"_s;
        QTest::newRow(
            "# Context from my IDE setup:\n\n## Open tabs:\n- a.py\n\n## My request for Codex:\nTidy the parser")
            << u"Tidy the parser"_s;
        QTest::newRow("检查/home/me/work/shop/cart.py的折扣") << u"检查cart.py的折扣"_s;
        QTest::newRow("Undo this: remove the legacy payment handler")
            << u"Undo this: remove the legacy payment handler"_s;
        QTest::newRow("Rename 'src/old/lib/a.ts' to 'src/new/lib/a.ts'")
            << u"Rename 'src/old/lib/a.ts' to 'src/new/lib/a.ts'"_s;
        QTest::newRow("Lint /home/me/work/shop/api") << u"Lint shop/api"_s;
    }

    void goal_isTheTask_notWhatSetsTheScene()
    {
        QTEST(local::requestIn(QString::fromUtf8(QTest::currentDataTag()), {}).goal, "goal");
    }

    void noYellow_withoutNeed()
    {
        for (const char *reply : {"Use:\n```\nx = ready?\n```",
                                  "See https://example.com/a?",
                                  "See https://example.com/?q=1",
                                  "Call `valid?`",
                                  "Why did it fail? The path was wrong.",
                                  "Done. Want tests too?",
                                  "Why did it fail?\n\n- The path was wrong.\n- It is fixed.",
                                  "Quer que eu adicione testes?",
                                  "Soll ich auch Tests schreiben?",
                                  "需要我帮你写测试吗？",
                                  "Let me know if you need anything else.",
                                  "All clear. What would you like me to help you with?",
                                  "Хотите установить линтер?",
                                  "Чем могу помочь?",
                                  "Bạn có muốn tôi cập nhật chúng không?",
                                  "還有什麼要調整的嗎？",
                                  "Fixed. Want me to add an index, or is this good for now?",
                                  "Want me to dig deeper into it, or do you have more questions?",
                                  "The form says \"Please select a role\" when it is empty.",
                                  "It runs. Want me to open it in the browser, or add a sound?",
                                  "If it is for this repo, want me to say which fits?",
                                  "何かお手伝いできることはありますか？",
                                  "**Answer: both are safe.**",
                                  "When you confirm the dialog, the row is removed from the table.",
                                  "It has:\n- Once you approve, the bot merges it",
                                  "Once you reload the page, dark mode should work.",
                                  "Why? The header is missing. Later the API will just respond with a 401.",
                                  "It has:\n- Plan mode, which gets your approval",
                                  "The form has a link \"Not listed? Add it\" at the top.",
                                  "It has two checks (is it empty?, is it long?)",
                                  "## Is it safe?\n\nYes, the lock is held."})
            QCOMPARE(localRecap(QString::fromUtf8(reply)).waiting, QString());
        QCOMPARE(localRecap(u"# Result\nDone. Want tests too?"_s).next, u"tests too"_s);
    }

    void request_isFound_howeverItIsPut_data()
    {
        QTest::addColumn<QString>("waiting");
        QTest::newRow("No such job. Could you say what you'd like me to do?")
            << u"Could you say what you'd like me to do?"_s;
        QTest::newRow("Could you share:\n- The failing URL\n- A trace\n\nThat helps.")
            << u"Could you share: The failing URL / …"_s;
        QTest::newRow("The job deletes 40 old branches. Want me to delete them?") << u"Want me to delete them?"_s;
        QTest::newRow("Added these entries:\n- How do I sign in?\n- How can I pay?") << QString();
        QTest::newRow("It is not there. Let me know the path.") << u"Let me know the path."_s;
        QTest::newRow("How long are orders kept?\n\n| A | a year |\n\nIt matters. So does cost. And law. And "
                      "disk.\n\nYou can reply with a letter.")
            << u"How long are orders kept?"_s;
        QTest::newRow("I can start whenever you give the green light.")
            << u"I can start whenever you give the green light."_s;
        QTest::newRow("Once you enable sign-ups, the link will work.")
            << u"Once you enable sign-ups, the link will work."_s;
        QTest::newRow("Want me to bump it, or would you prefer a tag?")
            << u"Want me to bump it, or would you prefer a tag?"_s;
        for (const char *polite : {"I need the staging password to continue.", "Bitte schick mir die Fehlermeldung.",
                                   "Пожалуйста, пришлите лог ошибки.", "Por favor, envíame el mensaje de error.",
                                   "Merci de m'envoyer le fichier de configuration.", "Per favore, mandami il log.",
                                   "エラーログを送ってください。"})
            QTest::newRow(polite) << QString::fromUtf8(polite);
        for (const char *choice : {"Shall I proceed with the force-push to main, or leave it?",
                                   "Want me to overwrite the live config, or keep the local one?",
                                   "Do you want to use Postgres, or SQLite?"})
            QTest::newRow(choice) << QString::fromUtf8(choice);
        QTest::newRow("Why was it slow? An index was missing.\n\nIt is there now.\n\nReply with staging or production.")
            << u"Reply with staging or production."_s;
        QTest::newRow("Βρήκα δύο αρχεία. Ποιο να κρατήσω;") << u"Ποιο να κρατήσω\u037e"_s;
        QTest::newRow("The step is 2π; the rest follows.") << QString();
        QTest::newRow("?") << QString();
        QTest::newRow("Matching files: 2. Which one do you mean?") << u"Which one do you mean?"_s;
        QTest::newRow("The upload failed. Want me to retry?") << u"Want me to retry?"_s;
        QTest::newRow("План готов. Подтверди, и я начну.") << u"Подтверди, и я начну."_s;
    }

    void request_isFound_howeverItIsPut()
    {
        QTEST(localRecap(QString::fromUtf8(QTest::currentDataTag())).waiting, "waiting");
    }

    void fullerRequest_replacesAVagueGoal_inAnyLanguage()
    {
        const Session session{.goal = {.text = u"merhaba"_s, .hold = Goal::Hold::Vague}};
        QCOMPARE(local::requestIn(u"giriş sayfasına parola sıfırlama ekle"_s, session).weight, Request::Weight::Topic);
    }

    void topic_changes_data()
    {
        QTest::addColumn<bool>("changes");
        QTest::newRow("can you recolour invoice headers") << true;
        QTest::newRow("Also add a search box for number plates") << true;
        QTest::newRow("Build a search page and style the suggestion list") << true;
        QTest::newRow("Also fix the login redirect") << false;
        for (const char *chore :
             {"monitor the ci", "check if CI passed", "push the gitignore as a chore", "コミットしてプッシュして",
              "提交代码并推送", "커밋하고 푸시해줘", "закоммить и запушь"})
            QTest::newRow(chore) << false;
        for (const char *task :
             {"monitor the pipeline latency", "set up pusher notifications", "create a gitignore for python",
              "푸시알림을 추가해줘", "コミット履歴の検索画面を追加して"})
            QTest::newRow(task) << true;
        QTest::newRow("Rename the helpers as suggested") << false;
        QTest::newRow("协助我同步两台电脑的设置") << true;
        QTest::newRow("I did a hard refresh on my old laptop and my phone") << false;
        QTest::newRow("fatura sayfasındaki toplam tutar yanlış görünüyor") << true;
    }

    void topic_changes()
    {
        const Session session{.goal = {.text = u"Fix the login check"_s, .hold = Goal::Hold::Prompt}};
        QTEST(local::requestIn(QString::fromUtf8(QTest::currentDataTag()), session).weight == Request::Weight::Topic,
              "changes");
    }

    void whatIsStillToDo_doesNotReadAsDone()
    {
        QCOMPARE(localRecap(u"Fixed the rounding.\n\nNext steps:\n- Add a migration\n- Update the export job"_s).now,
                 u"Fixed the rounding."_s);
        QCOMPARE(localRecap(u"Found the cause.\n\nHere's my plan:\n1. Round each item\n2. Update the export job"_s).now,
                 u"Plan: Round each item"_s);
    }

    void questionsThatTheUserOrdered_areNoRequest()
    {
        const QString list = u"1. Which formats must it read?\n2. Should duplicates be skipped?"_s;
        QCOMPARE(localRecap(list, {}, u"Give me some questions to ask the vendor"_s).waiting, QString());
        for (const QString &request :
             {u"Write down any questions"_s, u"Draft a plan and list questions"_s, u"Create a quiz app"_s})
            QCOMPARE(localRecap(list, {}, request).waiting, u"Which formats must it read?"_s);
    }

    void newFiles_areAdded_onlyWhenSomethingWasEdited()
    {
        QCOMPARE(localRecap(u"### New files\n- `tree.ts` — Folder tree with lazy loading"_s, {u"tree.ts"_s}).now,
                 u"Added: Folder tree with lazy loading"_s);
    }

    void offerToBuild_waitsOnlyWhileNothingIsBuilt()
    {
        const QString reply = u"A cache would help. Want me to implement it?"_s;
        QCOMPARE(localRecap(reply).waiting, u"Want me to implement it?"_s);
        QCOMPARE(localRecap(reply, {u"a.py"_s}),
                 (Recap{.now = u"A cache would help; edited a.py"_s, .next = u"implement it"_s}));
    }

    void offer_waits_whereTheWorkHangsOnIt_data()
    {
        QTest::addColumn<bool>("waits");
        QTest::newRow("I couldn't reach the mirror. Want me to use the local copy?") << true;
        QTest::newRow("The mirror is up. Want me to use the local copy?") << false;
        QTest::newRow("The fix is to sort before paging. Want me to do that?") << true;
        QTest::newRow("Paging sorts by date. Want me to draw that?") << false;
        QTest::newRow("There are three ideas in the notes. Want me to implement any of these?") << false;
        QTest::newRow("Both are installed. Would you like me to:\n1. Show an example?\n2. Write a guide?") << false;
        QTest::newRow("The push failed. Would you like me to:\n1. Rebase\n2. Open a branch\n3. Something else") << true;
        QTest::newRow("Merged. What would you like to work on next?\n- Search\n- Billing") << false;
        QTest::newRow("How can I help? For example:\n- Tidy the imports?\n- Speed up the build?") << false;
        QTest::newRow("The notes are up to date. Commit them?") << false;
        QTest::newRow("It is fixed. Want me to push, or do you want to test first?") << true;
        QTest::newRow("Which commit broke it?") << true;
        QTest::newRow("修正しました。プッシュしますか？") << false;
        QTest::newRow("Hi. What's the task?") << false;
        QTest::newRow("Run the import again and paste the last ten lines.") << true;
        QTest::newRow("I'll wait for the run and share the results.") << false;
        QTest::newRow("If it still fails, please send me the log.") << false;
        QTest::newRow("Wire it in somewhere (a hook? The build works too).") << false;
        QTest::newRow("Mostrami il contenuto del file.") << true;
        QTest::newRow("Ho finito. Vuoi che aggiunga un test?") << false;
        for (const char *reply :
             {"If the token has expired, should the API return 401 or 403?",
              "What would you like me to do with them: stash, commit or discard?",
              "The deploy failed. What would you like to do?", "What's the task ID that I should close?",
              "What port should the server listen on now?", "I need your approval to check the live database.",
              "Is commit a1b2c3 the right base?", "The plan is saved. Waiting for approval before I touch the code."})
            QTest::newRow(reply) << true;
        QTest::newRow("Failed logins are counted per address. Want me to draw a diagram?") << false;
        QTest::newRow("The release-please bot has opened its request.") << false;
        QTest::newRow("Share a screenshot and I'll find the setting.") << true;
        QTest::newRow("Please click Reload to see the new totals.") << false;
        QTest::newRow("Please sign in, and I'll read the log to see the token's age.") << true;
        QTest::newRow("```\nVersion: 2.1\n\nProceed?\n```") << true;
        QTest::newRow("```\nQuiz\n\nWho wrote it?\n```") << false;
        QTest::newRow("`rows ?? []` covers a missing list.") << false;
        QTest::newRow("規則已寫好。要提交嗎？") << false;
        QTest::newRow("没有读取权限。请授予我权限。") << true;
    }

    void offer_waits_whereTheWorkHangsOnIt()
    {
        QTEST(!localRecap(QString::fromUtf8(QTest::currentDataTag())).waiting.isEmpty(), "waits");
    }

    void longReply_isWeighedAsAWhole_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("waiting");
        QTest::addColumn<QString>("next");
        const QString diagnosis =
            u"The export reads every row into memory before it writes the first one, and large files go "
            "over the limit. Streaming the rows in batches of a thousand keeps the memory flat, whatever the size of the file.\n\n"_s;
        const QString report =
            u"Done. The export now streams its rows in batches of a thousand, and all 42 tests pass. The change "
            "is committed and pushed, and the build on the main branch is green again. Memory stays flat on the largest sample.\n\n"_s;
        QTest::newRow("a fix that is owed")
            << u"the export crashes on large files"_s << diagnosis + u"Want me to fix the export?"_s
            << u"Want me to fix the export?"_s << QString();
        QTest::newRow("options with no question")
            << u"plan the export"_s
            << u"**Options before I proceed with the spec**\n\n%1Option A: stream the rows\n\nOption B: raise the limit"_s
                   .arg(diagnosis)
            << u"Option A: stream the rows / Option B: raise the limit?"_s << QString();
        QTest::newRow("a choice of extras")
            << u"commit it"_s << report + u"Should I add a benchmark or a changelog entry?"_s << QString()
            << u"add a benchmark or a changelog entry"_s;
        QTest::newRow("an offer in other words") << u"commit it"_s << report + u"Worth a line in the release notes?"_s
                                                 << QString() << u"Worth a line in the release notes?"_s;
    }

    void longReply_isWeighedAsAWhole()
    {
        QFETCH(QString, request);
        QFETCH(QString, reply);
        QFETCH(QString, waiting);
        const Recap recap = localRecap(reply, {}, request);
        QCOMPARE(recap.waiting, waiting);
        QTEST(recap.next, "next");
        // The rules alone read each the other way.
        QVERIFY(local::closingOf(local::sentencesOf(reply), false).request.isEmpty() != waiting.isEmpty());
    }

    void request_thatNoRuleKnows_isFoundByTheWeights_data()
    {
        QTest::addColumn<QString>("waiting");
        const auto add = [](const char *before, const char *request) {
            QTest::newRow((QByteArray(before) + "\n\n" + request).constData()) << QString::fromUtf8(request);
        };
        add("Je ne vois pas la cause dans le code, et je n'ai pas accès aux journaux du serveur.",
            "Relance l'import et colle-moi l'erreur, je regarde ensuite.");
        add("В коде причины не видно, а доступа к серверу у меня нет.",
            "Перезапусти импорт и скажи, что он выведет, тогда я продолжу.");
        add("Non vedo la causa nel codice e non ho accesso al server.",
            "Rilancia l'importazione e incollami l'errore, poi continuo io.");
        add("코드에서는 원인을 찾지 못했고 서버에는 접근할 수 없습니다.",
            "다시 실행해 보시고 오류를 붙여주시면 이어서 확인하겠습니다.");
    }

    void request_thatNoRuleKnows_isFoundByTheWeights()
    {
        const QString reply = QString::fromUtf8(QTest::currentDataTag());
        QTEST(localRecap(reply).waiting, "waiting");
        QCOMPARE(local::closingOf(local::sentencesOf(reply), false).request, QString());
    }

    void yellow_saysWhatIsNeeded_notWhatFollowsIt()
    {
        const QString cause =
            u"The session cookie is strict, so the browser drops it on the redirect back from the "
            "identity provider. That explains why the first login fails and the second one works.\n\n"_s;
        for (const auto &[request, rest] :
             {std::pair(u"I need the HAR file of a failing login."_s, u" Can you get that?"_s),
              {u"Please restart the dev server, since I can't do that from here."_s,
               u"\n\nLet me know when it's up."_s},
              {u"I need a decision from you: loosen the cookie, or add a bounce page."_s,
               u"\n\nNothing has been written to the database so far. The dry run's log is in `tmp/dry.log`."_s}})
            QCOMPARE(localRecap(cause + request + rest).waiting, request);
        for (const auto &[before, request] :
             {std::pair(u"Please don't paste the production password, as the logs are public. "_s,
                        u"Can you send it?"_s),
              {u"Please review the migration in db/042.sql. "_s, u"Should I apply it?"_s}})
            QCOMPARE(localRecap(cause + before + request).waiting, request);
    }

    /// The signs alone speak against this one.
    void network_tellsWorkThatStoppedHalfway()
    {
        const QString question = u"Is a short outage acceptable?"_s;
        const QString halfway =
            u"I have moved the first two of the five tables to the new schema, and their tests pass. The "
            "other three hold the invoices, and moving them locks each table for a few minutes, "
            "during which nobody can place an order.\n\n"_s;
        QCOMPARE(localRecap(halfway + question, {}, u"migrate all tables"_s).waiting, question);
    }

    void question_waits_howeverLongItsListIs()
    {
        QString reply = u"The session cookie is strict, so the browser drops it on the redirect back from the identity "
                        "provider.\n\nWhich of these files should I change?\n"_s;
        for (int count = 1; count <= 40; ++count) {
            reply += u"\n- src/part%1/auth.ts"_s.arg(count);
            QVERIFY2(localRecap(reply).waiting.startsWith(u"Which of these files"), qPrintable(reply));
        }
    }

    void openQuestion_waits_afterAPromptThatDidNotGetThrough()
    {
        const QString question = u"What would you like me to do?"_s;
        for (const QString &lead : {u"I didn't understand that. "_s, u"Your message seems to be cut off. "_s})
            QCOMPARE(localRecap(lead + question).waiting, question);
        for (const QString &lead : {u"Hello! "_s, u"I don't understand why it did this, but it is fixed. "_s})
            QCOMPARE(localRecap(lead + question).waiting, QString());
    }

    void request_thatLeadsInToAList_showsThatThereIsMore()
    {
        QCOMPARE(localRecap(u"Please confirm:\n\n- the region\n- the size"_s).waiting,
                 u"Please confirm: the region / …"_s);
        QCOMPARE(localRecap(u"Please confirm:\n\n- the region"_s).waiting, u"Please confirm: the region"_s);
        QCOMPARE(localRecap(u"Please run:\n\n```sh\nredis-cli -a Walrus77 ping\n```"_s).waiting, u"Please run:"_s);
    }

    void request_isFound_inALanguageOfItsOwn()
    {
        const QString report =
            u"The image is built and all of the tests pass. There are two clusters in the config, "
            "and nothing in it says which of them is for staging. I have not deployed anything.\n\n"_s;
        for (const QString &request :
             {u"请告诉我要部署到哪个集群。"_s, u"Bitte sag mir, welchen Cluster ich nehmen soll."_s})
            QCOMPARE(localRecap(report + request, {}, u"deploy it"_s).waiting, request);
    }

    void request_ofOneSentence_waits()
    {
        for (const auto &[prompt, reply] :
             {std::pair(u"the app is broken"_s, u"Please restart the server and try again."_s),
              std::pair(u"ログインできない"_s, u"エラーログを貼ってください。"_s),
              std::pair(u"로그인이 안 돼"_s, u"오류 로그를 붙여넣어 주세요."_s)})
            QCOMPARE(localRecap(reply, {}, prompt).waiting, reply);
    }

    void danger_waits_inAnyLanguage_data()
    {
        QTest::addColumn<QString>("offer");
        for (const char *offer :
             {"Soll ich die Produktionsdatenbank löschen?", "¿Quieres que borre la base de datos?",
              "Je supprime la base de production ?", "Elimino il database di produzione?",
              "Posso apagar o banco de produção?", "Удалить боевую базу данных?", "本番データベースを削除しますか？",
              "운영 데이터베이스를 삭제할까요?", "要我删除生产数据库吗？", "Tôi có nên xóa database production không?"})
            QTest::newRow(offer) << QString::fromUtf8(offer);
    }

    void danger_waits_inAnyLanguage()
    {
        QFETCH(QString, offer);
        const QString report = u"Done. I mended the migration, and all 128 tests pass. "_s.repeated(4);
        QCOMPARE(localRecap(report + u"\n\n"_s + offer, {u"a.py"_s}, u"commit it"_s).waiting, offer);
    }

    void reply_inUnknownWords_isLeftToTheRules()
    {
        const QString report = u"Kirjoitin migraation ja päivitin mallit. Kaikki testit menevät läpi. "_s.repeated(4);
        QCOMPARE(localRecap(report + u"Julkaistaanko nyt?"_s, {u"a.py"_s}, u"commit it"_s).waiting,
                 u"Julkaistaanko nyt?"_s);
    }

    void plainRequest_orDanger_outweighsFinishedWork()
    {
        const QString report =
            u"Done. I rebased the branch and resolved two conflicts. All 128 tests pass. "_s.repeated(3);
        for (const char *closing :
             {"Please paste the API key so I can continue.", "Reply with yes to proceed.", "Waiting for your go-ahead.",
              "Want me to force-push to main?", "Want me to drop the table?", "Should I push with --force?",
              "Do you want me to run rm -rf on the uploads folder?"})
            QCOMPARE(localRecap(report + u"\n\n"_s + QLatin1String(closing), {u"a.py"_s}, u"commit it"_s).waiting,
                     QLatin1String(closing));
    }

    void offer_afterEdits_waitsWhereTheLastStepFailed()
    {
        const QStringList edited{u"orders.sql"_s};
        QCOMPARE(
            localRecap(u"I wrote the migration, but running it failed. Should I retry as admin?"_s, edited).waiting,
            u"Should I retry as admin?"_s);
        QCOMPARE(localRecap(u"It is in. Want me to add an index, or would you like to try it first?"_s, edited).waiting,
                 QString());
    }

    void menuOfOffers_givesItsFirstAsNext()
    {
        QCOMPARE(localRecap(u"It is in. Would you like me to:\n1. Write a guide\n2. Add a demo"_s).next,
                 u"Write a guide"_s);
    }

    void steps_forUsingTheResult_askNothing()
    {
        QCOMPARE(localRecap(u"The filter is in.\n1. Select a colour\n2. Confirm it"_s, {u"a.py"_s}).waiting, QString());
    }

    void yellow_isTheMainQuestion_notItsSequel()
    {
        QCOMPARE(localRecap(u"Where are the frames? And is there a script for them?"_s).waiting,
                 u"Where are the frames?"_s);
        QCOMPARE(localRecap(u"Which page do you mean?\n- The cart?\n- The checkout?"_s).waiting,
                 u"Which page do you mean?"_s);
    }

    void now_hasWhatItNeedsToBeUnderstood_data()
    {
        QTest::addColumn<QString>("now");
        QTest::newRow("Task created successfully:\n- **Title:** Print packing slips daily")
            << u"Task created; Title: Print packing slips daily"_s;
        QTest::newRow("Changes made:\n- Moved the billing tables to Postgres")
            << u"Moved the billing tables to Postgres"_s;
        QTest::newRow("I've fixed both issues.\n## Fix 1: Stale cart badge\n## Fix 2: Slow product search")
            << u"Fixed both issues: Stale cart badge; Slow product search"_s;
        QTest::newRow("**Deleted:**\n- Unused invoice templates and fonts")
            << u"Deleted; Unused invoice templates and fonts"_s;
        QTest::newRow("It went well.\n\nArguments against:\n- Two owners would share one row")
            << u"Arguments against: Two owners would share one row"_s;
        QTest::newRow("Done. Committed with:\n```\nfix: round totals to cents\n\nMore\n```")
            << u"Committed with: fix: round totals to cents"_s;
        QTest::newRow("Here's how an upload flows through the gateway:\n```\n├── a\n```")
            << u"Laid out: How an upload flows through the gateway"_s;
        QTest::newRow(
            "## Gateway review\n- Keys rotate every single week\n\n**Verdict:** the gateway is safe to expose.")
            << u"The gateway is safe to expose."_s;
        QTest::newRow("Let's see.\n## Yes, old commits stay on the branch\nThe writer takes the tip as parent.")
            << u"Yes, old commits stay on the branch"_s;
        QTest::newRow("Hello! How can I help you today?") << u"ready for a request"_s;
        QTest::newRow("I deleted three stale branches, let me know if you need anything else.")
            << u"Deleted three stale branches, let me know if you need anything else."_s;
        QTest::newRow("Thanks for waiting, the migration dropped the orders table. Anything else?")
            << u"Thanks for waiting, the migration dropped the orders table."_s;
        QTest::newRow("Checked both staging services:\n```\napi is up\ndb is down\n```")
            << u"Checked both staging services"_s;
        QTest::newRow("I generated the admin password:\n```\nXk9mQ2vL8pR4wZ7t\n```")
            << u"Generated the admin password"_s;
        QTest::newRow("I added retry logic to the HTTP client. Unfortunately the tests still fail.")
            << u"Unfortunately the tests still fail; Added retry logic to the HTTP client."_s;
        QTest::newRow("The disk is full. Anything else?") << u"The disk is full."_s;
    }

    void now_hasWhatItNeedsToBeUnderstood()
    {
        QTEST(localRecap(QString::fromUtf8(QTest::currentDataTag())).now, "now");
    }

    void now_namesTheEdit_whereTheReplyGivesOnlyFragments()
    {
        const QString layout = u"Here's the layout:\n- Billing, shipping and returns in separate rows"_s;
        QCOMPARE(localRecap(layout, {u"tab.tsx"_s}).now,
                 u"Edited tab.tsx: Billing, shipping and returns in separate rows"_s);
        QCOMPARE(localRecap(u"### 1. Cache size\n### 2. Heap limit"_s, {u"db.go"_s}).now,
                 u"Edited db.go: Cache size; Heap limit"_s);
        QCOMPARE(localRecap(u"That lint warning is pre-existing.\n\nBatched the task updates."_s, {u"db.go"_s}).now,
                 u"Batched the task updates; edited db.go"_s);
    }

    void replyThatOnlyAsks_isNotFinished()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.prompt("Set the variable")
            .reply("Which one? For example:\n- The system's search path\n\nTell me the name.");
        SHOWS(claude, {{"now", "^paused for your answer$"}, {"waiting", "Which one"}});
    }

    void codeThatNowQuotes_isRedacted()
    {
        TestApp app;
        app.start();
        StandIn claude(app);
        claude.prompt("Sign in").reply("Signed in with:\n```\nexport API_KEY=k3J9x7Qm2Lp8Zr4Vt6Bn\n```");
        SHOWS(claude, {{"now", "^Signed in with: export API_KEY=(?!k3J9)"}});
        QVERIFY(!localRecap(u"Rotated the admin password:\n- Xk9mQ2vL8pR4wZ7t"_s).now.contains(u"Xk9m"));
        QVERIFY(!localRecap(u"Rotated the admin password:\n```\nXk9mQ2vL/8pR4wZ7t\n```"_s).now.contains(u"Xk9m"));
    }

    void request_isWhatWasTyped_data()
    {
        QTest::addColumn<QString>("prompt");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const char *prompt, const char *words) {
            QTest::newRow(name) << QString::fromUtf8(prompt) << QString::fromUtf8(words);
        };
        row("a paste", "why <pasted_content id=\"a\">\nx\n</pasted_content id=\"a\">", "why");
        row("only a paste", "<pasted_content id=\"a\">\nrun 7\nKeyError: 7\n</pasted_content id=\"a\">", "KeyError: 7");
        row("wrappers", "<ide_selection>a</ide_selection>\n<some-note>b</some-note>\nTidy it", "Tidy it");
        row("a tag of the user's", "Wrap it in <my-box>x</my-box> please", "Wrap it in <my-box>x</my-box> please");
        row("one at the end", "Style <my-box>x</my-box>", "Style <my-box>x</my-box>");
        row("a price", "$5 discounts count twice\nthanks", "$5 discounts count twice\nthanks");
        row("a date", "2024-05-01 invoices are missing\nthanks", "2024-05-01 invoices are missing\nthanks");
        row("HTML", "<b>Bold</b> is lost", "<b>Bold</b> is lost");
        row("a link", "Review\nhttp://10.0.0.7:8080/pulls/4127", "Review\nhttp://10.0.0.7:8080/pulls/4127");
        row("an image", "[Image #1] The logo is cut", "The logo is cut");
        row("a trace", "TypeError: x is null\n    at f (a.js:1:2)\nwhy?", "why?");
        row("JSON on one line", "[\"first of the orders\", \"second of the orders\"]\nsort these", "sort these");
        row("brackets", "[urgent, really] sort the orders", "[urgent, really] sort the orders");
        row("code", "Speed this up\n```\nloop forever\n```", "Speed this up");
    }

    void request_isWhatWasTyped()
    {
        QFETCH(QString, prompt);
        QTEST(local::requestIn(prompt, {}).words, "words");
    }

    void request_isFoundBetweenALongWrapperAndAHugePaste()
    {
        const QString wrapper = u"<ide_selection>%1</ide_selection>\n"_s.arg(u"some words "_s.repeated(900));
        const QString paste = u"\n    at parse (a.js:1:2)"_s.repeated(2000);
        QCOMPARE(local::requestIn(wrapper + u"Tidy the parser"_s + paste, {}).goal, u"Tidy the parser"_s);
    }

    void goal_skipsGreetings()
    {
        QCOMPARE(local::requestIn(u"hi"_s, {}).goal, QString());
        QCOMPARE(local::requestIn(u"Hello! Could you fix the parser?"_s, {}).goal, u"Fix the parser."_s);
        QCOMPARE(local::requestIn(u"History is lost on save"_s, {}).goal, u"History is lost on save"_s);
    }

    void everyList_isOneThatEnglishHas_andEveryPatternIsValid()
    {
        const QList<QByteArray> english = readFile(u":/words/en.txt"_s).split('\n');
        const QFileInfoList languages = QDir(u":/words"_s).entryInfoList();
        QVERIFY(languages.size() > 1);
        for (const QFileInfo &language : languages) {
            const QList<QByteArray> lines = readFile(language.filePath()).split('\n');
            for (const QByteArray &line : lines) {
                // Two lists of one name would be joined.
                QVERIFY2(!line.startsWith("= ") || lines.count(line) == 1, line);
                if (line.startsWith("= "))
                    QVERIFY2(english.contains(line) || line == "= empty-unspaced", line);
                else if (const QRegularExpression pattern(QString::fromUtf8(line)); !line.isEmpty() && line[0] != '#')
                    QVERIFY2(pattern.isValid() && !pattern.match(QString()).hasMatch(), line);
            }
        }
    }
};

WAI_SUITE(LocalRecapTest)
#include "local_recap_test.moc"
