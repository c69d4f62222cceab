"""The plugin's mod inside the real Claude Code."""
import json
import threading
from pathlib import Path

import pytest

from rig import claude
from rig.api import BULLETS, RECAP, after, answer, failure, text, tool
from rig.box import has, holds, until
from rig.claude import Claude
from rig.desktop import BAND

pytestmark = pytest.mark.claude

NEXT_STEPS = """
export function register(on) {
  on("session.start", async ($, e, next) => {
    await $.command.register({ name: "steps", description: "Toggle the list", immediate: true });
    await $.command.register({ name: "where", description: "Somebody else's", immediate: true });
    return next(e);
  });
  on("command.run", { command: "where" }, ($) => { $.ui.log("the other where"); return {}; });
  on("command.run", { command: "steps" }, async ($) => {
    const { value } = await $.state.get({ plugin: "next-steps", key: "active" });
    await $.state.set({ plugin: "next-steps", key: "active" }, !value);
    return {};
  });
}"""

OTHER_BAND = """
const order = ORDER;
export function register(on) {
  on("ui.render", { component: "AbovePrompt" }, async ($, e, next) => {
    const { Box, Text } = $.ui.resolve(e);
    const beneath = await next(e);
    const items = beneath.props?.key === "bands" ? [...beneath.children] : [beneath];
    items.push(h(Box, { key: "band:weather" }, h(Text, {}, "Sunny all day")));
    const rank = (item) => (item.props?.key?.startsWith("band:") ? order.indexOf(item.props.key.slice(5)) : -2);
    return h(Box, { key: "bands", flexDirection: "column" }, ...items.sort((a, b) => rank(a) - rank(b)));
  });
}"""


def with_mod(box, name, source):
    folder = box.root / name
    (folder / ".claude-plugin").mkdir(parents=True)
    (folder / "hooks").mkdir()
    (folder / ".claude-plugin/plugin.json").write_text(json.dumps({"name": name, "version": "1.0.0"}))
    (folder / "hooks/hooks.json").write_text('{"modules": ["./mod.js"]}')
    (folder / "hooks/mod.js").write_text(source)
    return Claude(box, f"claude --plugin-dir {folder}")


def links(box):
    wanted = f"{box.home}/.local/share/where-am-i/plugin/libexec/where-am-i-hook\0link\0".encode()
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [int(path.parent.name)] if path.read_bytes() == wanted else []
        except OSError:
            continue
    return found


@pytest.mark.both_versions
def test_recaps_need_no_key_and_where_stays_out_of_the_conversation(connected, api):
    box = connected
    box.start()
    session = Claude(box)
    session.type("Fix the login check")
    box.expect(source="session", state="idle", **RECAP)
    assert "haiku" in api.requests["short"][0].json["model"]
    session.wait_for(f"✔ Goal: {RECAP['goal']}")
    session.wait_for(f"now: {RECAP['now']}  ·  next: {RECAP['next']}")

    session.type("/where")
    session.wait_for(BULLETS[-1])
    assert len(api.requests["main"]) == 1

    gate = threading.Event()
    api.script["main"] = [after(gate, answer("Second reply."))]
    api.script["long"] = [answer("- Said in the middle of a turn")]
    session.type("Carry on")
    until(lambda: len(api.requests["main"]) == 2)
    session.type("/where")
    session.wait_for("Said in the middle of a turn")
    gate.set()
    session.wait_for("Second reply.")
    until(lambda: len(api.requests["short"]) == 2)

    api.usual["long"] = failure(400)
    session.type("/where")
    session.wait_for("Could not build a recap right now. The session's model call failed (api-error 400)")
    session.type("One more")
    until(lambda: len(api.requests["main"]) == 3)
    for request in api.requests["main"]:
        for trace in (
            BULLETS[0],
            "middle of a turn",
            RECAP["goal"],
            "/where",
            "where-am-i",
            "Where Am I",
            "Could not build",
        ):
            assert trace not in request.body
    assert "hook error" not in session.screen()


def test_where_is_one_block_and_takes_a_goal_and_a_note(connected, api):
    box = connected
    box.start()
    session = Claude(box)
    session.type("Fix the login check")
    box.expect(source="session")
    session.type("/where goal Ship $HOME <b>v2</b>")
    session.wait_for("The goal is pinned.")
    session.type("/where note ask about the glossary")
    box.expect(goal="Ship $HOME <b>v2</b>", pinned=True, note="ask about the glossary")
    session.type("/where")
    block = ["You asked: Fix the login check", "Your note: ask about the glossary", *BULLETS]
    session.wait_for(" • ".join(block))
    session.type("/where gaol")
    session.wait_for("Usage: /where")
    session.type("/where goal --unpin")
    session.type("/where note --clear")
    box.expect(pinned=False, note="")
    session.type("Carry on")
    until(lambda: len(api.requests["short"]) == 2)
    assert all("Ship $HOME" not in request.body for request in api.requests["main"])
    assert all("glossary" not in request.body for kind in api.requests.values() for request in kind)


@pytest.mark.both_versions
def test_the_link_outlives_the_app_and_clear_and_ends_with_the_session(connected, api):
    box = connected
    session = Claude(box)
    session.type("Fix the login check")
    session.wait_for("Scripted reply.")
    session.type("/where")
    session.wait_for("Where Am I is not running. Start it with: where-am-i")
    assert not api.requests["short"] and not api.requests["long"]

    # Claude Code writes its transcript late.
    until(lambda: any("Scripted reply." in path.read_text() for path in box.config.glob("projects/*/*.jsonl")))
    box.start()
    box.expect(goal="Fix the login check", now="Scripted reply", state="idle", source="local")
    session.wait_for("Goal: Fix the login check")
    assert not api.requests["short"]
    box.kill(box.app)
    until(lambda: "Goal:" not in session.screen())
    box.start()
    session.wait_for("Goal: Fix the login check")

    [link] = links(box)
    session.type("/clear")
    until(lambda: not box.sessions() and "Goal:" not in session.screen())
    session.type("Start afresh")
    box.expect(source="session", **RECAP)
    assert links(box) == [link]
    report = box.ok("doctor")
    assert "1 of 1 linked" in report and "installed from this build" in report and "Works: haiku" in report

    box.set(timeout=1)
    api.script["short"] = [after(threading.Event(), None)]
    session.type("And again")
    box.expect(source="local", now="Scripted reply", problem=has("model"))

    [status] = (box.config / "sessions").glob("*.json")
    box.run("kill", "-9", status.stem)
    until(lambda: not links(box))


def test_next_yields_to_the_next_steps_mod_and_where_to_its_owner(connected):
    box = connected
    box.start()
    session = with_mod(box, "next-steps", NEXT_STEPS)
    session.type("Fix the login check")
    session.wait_for(f"next: {RECAP['next']}")
    session.type("/steps")
    box.expect(next="", now=RECAP["now"])
    until(lambda: "next:" not in session.screen() and RECAP["now"] in session.screen())
    session.type("/steps")
    box.expect(next=RECAP["next"])
    session.type("/where")
    session.wait_for("the other where")


def test_a_lost_report_of_the_next_steps_mod_is_sent_again(connected):
    box = connected
    box.start()
    forwarder, lost = box.home / ".local/share/where-am-i/plugin/libexec/where-am-i-hook", box.root / "lost"
    real = forwarder.rename(box.root / "where-am-i-hook")
    forwarder.write_text(
        f"""#!/bin/bash
[[ $1 == request ]] || exec {real} "$@"
body=$(cat)
[[ $body == *neighbours* ]] && mkdir {lost} && exit 1
exec {real} request <<<"$body"
"""
    )
    forwarder.chmod(0o755)
    session = with_mod(box, "next-steps", NEXT_STEPS)
    session.type("Fix the login check")
    session.wait_for(f"next: {RECAP['next']}")
    session.type("/steps")
    until(lost.exists)
    box.ok("goal", "Draw the band anew")
    box.expect(next="", now=RECAP["now"])


@pytest.mark.parametrize("order", [["weather", "where-am-i"], ["where-am-i", "weather"]])
def test_the_inline_band_takes_its_place_from_bands_json(connected, order):
    box = connected
    (box.config / "claude-code-mods").mkdir()
    (box.config / "claude-code-mods/bands.json").write_text(json.dumps({"order": order}))
    box.start()
    session = with_mod(box, "weather", OTHER_BAND.replace("ORDER", json.dumps(order)))
    session.type("Fix the login check")
    session.wait_for(RECAP["now"])
    screen = session.screen()
    assert (screen.index("Sunny all day") < screen.index("Goal:")) == (order[0] == "weather"), screen
    box.set(inline_band="off")
    until(lambda: "Goal:" not in session.screen() and "Sunny all day" in session.screen())


def test_the_hooks_work_when_the_mod_does_not_load(connected):
    box = connected
    box.start()
    (box.home / ".local/share/where-am-i/plugin/hooks/mod.ts").write_text("this is not a module {")
    Claude(box).type("Fix the login check")
    box.expect(state="idle", now="Scripted reply", source="local")
    assert "0 of 1 linked" in box.cli("doctor").stdout


def test_with_no_room_and_no_bar_the_band_is_inline_except_in_a_dialog(connected, api, desktop):
    box = connected
    desktop.composite()
    box.start()
    session = Claude(box)
    terminal = desktop.xterm(session.attach_command(), "100x24+200+200")
    session.type("Fix the login check")
    box.expect(source="session")
    desktop.docked(terminal)
    until(lambda: "Goal:" not in session.screen())

    box.run("wmctrl", "-i", "-r", terminal, "-b", "add,fullscreen")
    session.wait_for("◇ Goal")
    until(lambda: not desktop.bands())
    api.script["main"] = [[tool("Bash", command="touch built")], [text("Which database?")]]
    api.script["short"] = [answer({**RECAP, "waiting": "Which database?"})]
    session.type("Carry on")
    assert desktop.shows(BAND, "waiting on you: allow touch built?").height < 30
    session.approve()
    session.wait_for("waiting on you: Which database?")
    until(lambda: not desktop.bands() and "▲ Goal" in session.screen())


def test_the_inline_band_names_another_wait_and_a_click_jumps_there(connected, api, desktop):
    box = connected
    box.set(inline_band="on")
    box.start()
    other, waiting = desktop.terminal("40x4+20+700", "webapp")
    session = Claude(box, CLAUDE_CODE_NO_FLICKER=1)
    desktop.xterm(session.attach_command(), "100x24+200+200")
    session.type("Fix the login check")
    box.ok("note", "--session", box.expect(source="session")["id"], "ask about the glossary")
    waiting.ask()
    session.wait_for("▲ webapp needs you")
    session.wait_for("note: ask about the glossary")
    desktop.save("inline")

    def click():
        lines = box.run(*session.argv, "capture-pane", "-p").stdout.splitlines()
        row, line = next((row, line) for row, line in enumerate(lines) if "needs you" in line)
        place = f"0;{line.index('needs you') + 1};{row + 1}"
        session("send-keys", "-l", f"\x1b[<{place}M\x1b[<{place}m")

    # Claude Code's own hints come and go, and move the row.
    until(lambda: click() or desktop.focus()[0] == other, show=session.screen)
    assert len(api.requests["main"]) == 1


def test_the_mod_tells_which_tab_has_the_focus_where_the_title_does_not(box, api, desktop):
    claude.provide(box, api)
    box.ok("install")
    box.start()
    box.env.update(ANTHROPIC_API_KEY=claude.KEY, CLAUDE_CODE_DISABLE_TERMINAL_TITLE="1")
    gate = threading.Event()
    api.script["main"] = [after(gate, answer("It is done."))]
    tabs = ["-e", "sleep 900", "--tab", "-e", "claude Go"]
    window = desktop.open("xfce4-terminal", "--geometry", "90x20+200+250", *tabs)
    until(lambda: api.requests["main"], 40)
    desktop.docked(window)
    desktop.do("key", "alt+1")
    until(lambda: not desktop.bands())
    gate.set()
    box.expect(state="idle", unread=True)
    desktop.do("key", "alt+2")
    box.expect(unread=False)
    desktop.activate(desktop.xterm("sleep 900", "20x3+20+740"))
    desktop.docked(window)
    holds(desktop.bands, 1)


def test_a_session_left_with_a_question_comes_back_through_its_command(connected, api):
    box = connected
    box.start()
    api.usual["short"] = answer({**RECAP, "waiting": "Keep the newest row or the oldest?"})
    session = Claude(box)
    session.type("Stop the duplicate rows")
    id = box.expect(state="waiting", source="session")["id"]
    session.type("/exit")
    [loop] = until(lambda: box.sessions("loops"))
    assert (loop["id"], loop["waiting"]) == (id, "Keep the newest row or the oldest?")

    box.stop()
    box.start()
    Claude(box, f"cd / && {loop['resume']}")
    box.expect(id, goal=RECAP["goal"], state="waiting")
    assert not box.sessions("loops")


def test_print_mode_is_left_alone(connected, api):
    box = connected
    box.start()
    result = box.run("claude", "-p", "Say something", env={"ANTHROPIC_API_KEY": claude.KEY}, timeout=30)
    assert (result.returncode, result.stdout, result.stderr) == (0, "Scripted reply.\n", "")
    until(lambda: not links(box))
    assert "less than a minute ago" in box.cli("doctor").stdout
    assert not api.requests["short"] and "Say something" not in box.stored_text()
