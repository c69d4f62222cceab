"""The real Claude Code in the middle of a turn."""
import json
import threading

import pytest

from rig import claude
from rig.api import RECAP, after, answer, failure, text, tool
from rig.box import has, until
from rig.claude import Claude
from rig.desktop import BAND

pytestmark = pytest.mark.claude

WITH_TASKS = "CLAUDE_CODE_ENABLE_TODO_TOOLS=1 claude --allowedTools Bash"


def narrated(box):
    return [
        [text("I'll read the login module first."), tool("Read", file_path=str(box.project / "src/login.py"))],
        [
            text("The check uses ==, which leaks timing. Now let me switch it to `compare_digest`."),
            tool("Bash", command="sh build.sh", description="Rebuild the app"),
        ],
        [text("The comparison now takes constant time. Next: add a test for wrong passwords.")],
    ]


def tasks(*subjects):
    return [tool("TaskCreate", subject=subject, description=subject, activeForm=doing) for subject, doing in subjects]


@pytest.mark.parametrize("source", ["mod", "transcript"])
def test_the_step_is_claudes_own_words(request, connected, api, source):
    box = connected
    # The oldest Claude Code gives a mod no part of a conversation, so there the transcript has to step in.
    from_mod = source == "mod" and request.node.callspec.params["connected"] == claude.CURRENT
    box.set(provider="local")
    box.start()
    if source == "transcript":
        (box.home / ".local/share/where-am-i/plugin/hooks/mod.ts").write_text("export const register = () => {};")
    session = Claude(box, "claude --allowedTools Bash")
    api.script["main"] = narrated(box)
    if source == "mod":
        until(lambda: "1 of 1 linked" in box.cli("doctor").stdout)
    if from_mod:
        # No call follows this text, so only the mod can tell of it.
        api.script["main"].insert(0, answer("Let me think about the hashes.", "max_tokens"))
        gate = threading.Event()
        api.script["main"][1] = after(gate, lambda request, blocks=api.script["main"][1]: request.message(blocks))
    session.type("Make the login check safe against timing attacks")
    if from_mod:
        box.expect(step="Think about the hashes")
        gate.set()
    box.expect(state="working", step="Switch it to compare_digest", now="running: Rebuild the app")
    (box.project / "built").touch()
    box.expect(state="idle", step="", now=has("constant time"), next="add a test for wrong passwords")
    assert "hook error" not in session.screen()


@pytest.mark.both_versions
def test_the_goal_follows_a_long_turn_and_a_change_of_topic(connected, api):
    box = connected
    box.start()
    session = Claude(box, "claude --allowedTools Bash")
    # From the transcript, only the latest of two steps at once is taken.
    first_is_seen = threading.Event()
    first, second, last = narrated(box)
    api.script["main"] = [first, after(first_is_seen, lambda request: request.message(second)), last]
    api.script["mid-turn"] = [
        answer({**RECAP, "waiting": "Not in mid-turn?", "next": "rebuild"}),
        answer({"goal": "Shorten the onboarding email"}),
    ]
    session.type("ok so someone says our login can be timed")
    box.expect(state="working", step="Read the login module first", seconds=30)
    first_is_seen.set()
    box.expect(state="working", goal=RECAP["goal"], step="Switch it to compare_digest", next="rebuild", seconds=30)
    session.wait_for("now: Switch it to compare_digest · running: Rebuild the app  ·  next: rebuild")
    assert "Read the login module first.\\nSwitch it to compare_digest" in api.requests["mid-turn"][0].body
    (box.project / "built").touch()
    box.expect(state="idle", **RECAP)

    gate = threading.Event()
    api.script["main"] = [after(gate, answer("It is half as long now."))]
    api.script["short"] = [answer({"goal": "Shorten the onboarding email", "now": "halved it"})]
    session.type("Different topic: the onboarding email is too long")
    box.expect(state="working", goal="Shorten the onboarding email", step="", next="", seconds=30)
    gate.set()
    box.expect(state="idle", now="halved it", asked="Different topic: the onboarding email is too long")
    assert (len(api.requests["mid-turn"]), len(api.requests["short"])) == (2, 2)
    until(lambda: f'{{"next":"{RECAP["next"]}","text":"{RECAP["goal"]}"}}' in box.stored_text(), show=box.stored_text)
    assert all(RECAP["goal"] not in request.body for request in api.requests["main"])


def test_tasks_subagents_and_retries(connected, api):
    box = connected
    box.set(provider="local")
    box.start()
    session = Claude(box, WITH_TASKS)
    gate = threading.Event()
    script = [
        tasks(("Audit the login", "Auditing the login"), ("Add a test", "Adding a test")),
        failure(529),
        after(gate, lambda request: request.message([tool("TaskUpdate", taskId="1", status="in_progress")])),
        [tool("Agent", description="Time the comparison", prompt="Time it", subagent_type="general-purpose")],
    ]

    def by_caller(request):
        if "Time it" in json.dumps(request.json["messages"][0]):
            is_done = "tool_result" in request.body
            return request.message([text("Timed.") if is_done else tool("Bash", command="sh build.sh")])
        action = script.pop(0) if script else after(done, answer("The agent is on it."))
        return request.message(action) if isinstance(action, list) else action(request)

    done = threading.Event()
    api.usual["main"] = by_caller
    session.type("Audit the login check")
    box.expect(now="retrying")
    gate.set()
    box.expect(step="Auditing the login", progress="1/2", next="Add a test", now="delegating: Time the comparison")
    session.wait_for("now: Auditing the login 1/2 · delegating: Time the comparison  ·  next: Add a test")
    done.set()
    box.expect(state="background", step="Time the comparison", progress="")
    (box.project / "built").touch()
    box.expect(state="idle", step="")


def test_claude_codes_own_recap_is_used(connected, api):
    box = connected
    box.set(provider="local")
    box.start()
    session = Claude(box)
    session.type("Fix the login check")
    box.expect(state="idle", now="Scripted reply")
    api.usual["main"] = answer("You are fixing the login. The comparison takes constant time. Next: run the tests.")
    session.type("/recap")
    box.expect(state="idle", now="The comparison takes constant time", next="run the tests")


def test_the_band_in_a_long_turn(box, api, desktop):
    desktop.composite()
    claude.provide(box, api)
    box.ok("install")
    box.set(provider="local")
    box.start()
    session = Claude(box, WITH_TASKS)
    terminal = desktop.xterm(session.attach_command(), "96x24+200+200")
    api.script["main"] = [
        tasks(("Move totals", "Moving totals to integer cents"), ("Migrate old invoices", "Migrating")),
        [tool("TaskUpdate", taskId="1", status="in_progress"), tool("Bash", command="sh build.sh")],
    ]
    session.type("Fix invoice totals that are a cent off")
    band = desktop.shows(BAND, "Moving totals to integer cents 1/2", "running sh build.sh", "next: Migrate old")
    desktop.save("step", band.with_below(160))
    desktop.move(terminal, 200, 200, 530, 300)
    band = desktop.band(lambda band: band.width < 560)
    desktop.shows(BAND, "Moving totals to integer cents 1/2", "next: Migrate old")
    assert "running" not in desktop.read(band)
    desktop.save("step-narrow", band.with_below(100))


def test_a_cleared_goal_leaves_the_band(connected, api):
    box = connected
    box.set(provider="local")
    box.start()
    session = Claude(box)
    session.type("Fix the login check")
    box.expect(state="idle")
    gate = threading.Event()
    api.script["main"] = [after(gate, answer(RECAP))]
    session.type("/goal all tests pass")
    box.expect(goal="all tests pass", state="working")
    session.choose("Escape", lambda: box.sessions()[0]["state"] == "idle", 3)
    gate.set()
    session.type("/goal clear")
    box.expect(goal="Fix the login check")
