"""The long recap's panel."""
import threading

from Xlib import X

from rig.api import BULLETS, RECAP, after, answer, failure
from rig.box import has, until
from rig.desktop import BAND, PANEL


def test_the_panel_opens_at_the_size_that_it_keeps(box, api, desktop):
    api.script["long"] = [after(threading.Event(), answer("- Too late"))]
    box.start(ANTHROPIC_API_KEY="made-up")
    terminal, session = desktop.terminal()
    session.reply().expect(**RECAP)
    band = desktop.docked(terminal)
    desktop.root.change_attributes(event_mask=X.SubstructureNotifyMask)
    desktop.x.sync()
    desktop.click(*band.middle)
    panel = desktop.shows(PANEL, "Writing the recap")
    id = desktop.wait_for(PANEL)
    events = [desktop.x.next_event() for _ in range(desktop.x.pending_events())]
    placings = [event for event in events if event.type in (X.CreateNotify, X.ConfigureNotify)]
    assert {event.height for event in placings if event.window.id == id} == {panel.height}


def test_a_failed_long_recap_says_why_and_retries(box, api, desktop):
    desktop.composite()
    box.start(ANTHROPIC_API_KEY="made-up")
    api.script["short"], api.script["long"] = [failure(403)], [failure(403)]
    terminal, session = desktop.terminal()
    session.tool("Edit", "PostToolUse", file_path="src/login.py").tool("Bash", "PostToolUseFailure", command="pytest")
    session.reply("I changed the comparison of the hashes.").expect(problem=has("403"))
    band = desktop.docked(terminal)
    desktop.click(*band.middle)
    panel = desktop.shows(
        PANEL,
        "Could not build a recap right now",
        "403",
        "You asked: Fix the login check",
        "Changed the comparison",
        "1 turn, edited login.py, pytest failed",
    )
    desktop.save("panel-failed", band.with_below(330))
    desktop.click(panel.x + 110, panel.bottom - 26)
    desktop.shows(PANEL, BULLETS[0])
    session.prompt("On we go")
    until(lambda: not desktop.find(PANEL))


def test_a_goal_left_unfinished_comes_back_with_one_click(box, desktop):
    desktop.composite()
    box.start()
    terminal, session = desktop.terminal()
    session.reply("The comparison takes constant time. Next: test wrong passwords.")
    session.prompt("Rewrite the onboarding email").reply("The email is half as long.")
    desktop.click(*desktop.docked(terminal).middle)
    panel = desktop.shows(PANEL, "Note")
    desktop.click(panel.x + 290, panel.bottom - 26)
    desktop.activate(desktop.wait_for("Where Am I note"))
    desktop.do("type", "ask about the glossary")
    desktop.do("key", "Return")
    band = desktop.shows(BAND, "note: ask about the glossary")
    desktop.click(*band.middle)
    panel = desktop.shows(
        PANEL, "You asked: Rewrite the", "Your note: ask about", "Fix the login check", "next: test wrong passwords"
    )
    desktop.save("earlier-goal", band.with_below(300))
    desktop.click(panel.right - 50, panel.bottom - 58)
    session.expect(goal="Fix the login check", next="test wrong passwords", pinned=True)


def test_pinning_drift_earlier_goals_and_dismissing(box, api, desktop):
    box.start(ANTHROPIC_API_KEY="made-up")
    terminal, session = desktop.terminal()
    # Until the app has heard that the prompt stands, a click gets the local recap.
    session.begin().tool("Read", file_path="login.py")
    until(lambda: "login.py" in session.expect()["now"])
    desktop.click(*desktop.docked(terminal).middle)
    panel = desktop.shows(PANEL, BULLETS[0])
    desktop.click(panel.x + 115, panel.bottom - 26)
    session.expect(pinned=True, goal="Fix the login check")
    api.script["short"] = [answer({**RECAP, "goal": "Repair the flaky build"})]
    session.reply()
    band = desktop.shows(BAND, "drifted to: Repair the flaky build")
    panel = desktop.shows(PANEL, "Drifted to")
    desktop.save("drift", band.with_below(330))
    desktop.click(panel.x + 420, panel.bottom - 40)
    session.expect(goal="Repair the flaky build", drift="")
    desktop.shows(PANEL, "Earlier goal: Fix the login check")

    api.script["short"] = [answer({"waiting": "Which store?"})]
    session.prompt().reply()
    desktop.choose(desktop.shows(BAND, "Which store?").middle, "d")
    session.expect(state="idle", waiting="")
    desktop.choose(band.middle, "g")
    desktop.activate(desktop.wait_for("Where Am I goal"))
    desktop.do("type", "Typed by hand")
    desktop.do("key", "Return")
    session.expect(goal="Typed by hand", pinned=True)
