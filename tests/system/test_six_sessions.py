"""Attention across windows and tabs, with the real Claude Code, and every screen with few and many sessions."""
import threading

import pytest

from rig import claude
from rig.api import after, answer, tool
from rig.box import holds, until
from rig.desktop import BAND, LIST, Rect
from rig.session import Session
from rig.tabs import GnomeTerminal, Tab


@pytest.mark.claude
@pytest.mark.parametrize("header_bar", [pytest.param("false", marks=pytest.mark.matrix), "true"])
def test_a_wait_in_a_hidden_tab_of_a_maximised_terminal(connected, api, desktop, header_bar):
    box = connected
    box.set(provider="local")
    box.start()
    box.env["ANTHROPIC_API_KEY"] = claude.KEY
    gnome, plain = GnomeTerminal(box, desktop), Tab(box, "plain")
    tabbed = gnome.open([plain], headerbar=f"just {header_bar}")
    desktop.maximise(tabbed)
    gates = {}

    def start(name, goal, reply, launch):
        (box.project / name).mkdir()
        gates[name] = threading.Event()
        api.script["main"] = [after(gates[name], reply)]
        launch(f"cd {box.project / name} && exec claude --name '{name} work' '{goal}'")
        until(lambda: not api.script["main"], 60)
        return box.expect(project=name, state="working", title=f"{name} work")["id"]

    def in_a_tab(command):
        gnome.add(plain, "sh", "-c", command)

    def title():
        return bytes(desktop.property(tabbed, "_NET_WM_NAME")).decode()

    def asks(request):
        request.message([tool("Bash", command="touch built")])

    webapp = start("webapp", "Add dark mode to the settings page", asks, in_a_tab)
    infra = start("infra", "Fix the flaky deploy test", answer("It passed fifty times in a row."), in_a_tab)
    start("billing", "Fix the invoice totals", answer("Done."), lambda line: desktop.xterm(line, "100x20+200+300"))
    second = desktop.focus()[0]

    gates["webapp"].set()
    gates["infra"].set()
    box.expect(webapp, state="waiting")
    box.expect(infra, state="idle", unread=True)
    front = desktop.shows(BAND, "Fix the invoice totals", "webapp needs you")
    assert desktop.is_docked(front, second) and "infra work" in title()
    desktop.save(f"elsewhere-{header_bar}")

    box.ok("jump")
    until(lambda: desktop.focus()[0] == tabbed and "webapp work" in title())
    line = desktop.shows(BAND, "waiting on you: allow touch built")
    desktop.save(f"maximised-{header_bar}")
    bar_ends = desktop.rect(tabbed).y + (36 if header_bar == "true" else 0)
    assert desktop.bands() == [line] and line.bottom <= bar_ends and 130 <= line.x and line.right <= 1150
    holds(lambda: box.expect(infra)["unread"], 1.2)

    box.ok("jump")
    until(lambda: "infra work" in title())
    box.expect(infra, unread=False)
    line = desktop.shows(BAND, "Fix the flaky deploy", "webapp needs you")
    assert line.bottom <= bar_ends and "Goal" not in desktop.read(Rect(0, 100, 1280, 700))
    desktop.click(line.right - 60, line.middle[1])
    until(lambda: "webapp work" in title())
    gates["billing"].set()


GOALS = {
    "webapp": "Add dark mode to the settings page",
    "infra": "Fix the flaky deploy test",
    "billing": "Fix invoice totals that are a cent off",
    "trainer": "Halve the memory of the data loader",
    "docs-site": "Translate the guide into Portuguese",
    "scraper": "Stop the duplicate rows",
}


@pytest.mark.parametrize("theme", ["dark", pytest.param("light", marks=pytest.mark.matrix)])
@pytest.mark.parametrize("count", [1, 6, 30])
def test_every_standing_at_a_glance(box, desktop, theme, count):
    desktop.composite()
    box.set(theme=theme)
    box.start()
    sessions = []
    for number in range(count):
        name, goal = list(GOALS.items())[number % 6]
        if number < 4:
            place = f"72x5+{20 + number % 2 * 640}+{260 + number // 2 * 270}"
            session = desktop.terminal(place, name, goal)[1]
        else:
            session = Session(box, cwd=f"/work/{name}{number // 6 or ''}").prompt(goal)
        sessions.append(session.tool("Bash", command="python bench.py"))
    for session in sessions[::6]:
        session.reply("Keep the old theme names, or rename them?").expect(state="waiting")
    for session in sessions[1::6]:
        session.reply("It passed 50 times in a row. Next: commit the fix.").expect(unread=True)
    for session in sessions[4::6]:
        session.reply().expect(unread=True)
        box.ok("recap", "--session", session.id)
        box.ok("note", "--session", session.id, "ask about the glossary before chapter 4")
    if count > 1:
        box.ok("goal", "--session", "billing", GOALS["billing"])
        desktop.shows(BAND, "flaky deploy", "done", "webapp needs you")
        desktop.shows(BAND, "invoice totals", "pinned")
    assert desktop.has_yellow(desktop.shows(BAND, "dark mode", "waiting on you: Keep the old"))
    desktop.save(f"bands-{count}-{theme}")

    box.ok()
    headings = ["NEEDS YOU", "DONE, NOT SEEN", "WORKING", "IDLE"][: {1: 1, 6: 4, 30: 2}[count]]
    window = desktop.shows(LIST, *headings)
    words = desktop.read(window)
    assert sorted(headings, key=lambda heading: words.index(heading.split(",")[0])) == headings
    desktop.save(f"list-{count}-{theme}", window)
    if count == 30:
        until(lambda: desktop.focus()[0] == desktop.wait_for(LIST))
        desktop.do("key", "End")
        desktop.shows(LIST, "IDLE", "note: ask about")
        desktop.click(window.right - 6, window.y + 45)
        desktop.shows(LIST, "NEEDS YOU")


def test_in_a_narrow_band_a_long_name_gives_way_to_what_it_needs(box, desktop):
    box.start()
    desktop.terminal("60x6+600+500", name="a-very-long-name-for-a-project")[1].ask()
    narrow, _ = desktop.terminal("50x6+40+200", name="billing")
    desktop.activate(narrow)
    assert desktop.shows(BAND, "billing", "needs you") == desktop.docked(narrow)
