"""The long recap's panel."""


from rig.api import BULLETS, RECAP, answer, failure
from rig.box import has, until
from rig.desktop import BAND, PANEL


def test_a_failed_long_recap_says_why_and_retries(box, api, desktop):
    desktop.composite()
    box.start(ANTHROPIC_API_KEY="made-up")
    api.script["short"], api.script["long"] = [failure(403)], [failure(403)]
    terminal, session = desktop.terminal()
    session.tool("Edit", "PostToolUse", file_path="src/login.py").tool("Bash", "PostToolUseFailure", command="pytest")
    session.reply("I changed the comparison.").expect(problem=has("403"))
    band = desktop.docked(terminal)
    desktop.click(*band.middle)
    panel = desktop.shows(
        PANEL,
        "Could not build a recap right now",
        "403",
        "changed the comparison",
        "1 turn, edited login.py, pytest failed",
    )
    desktop.save("panel-failed", band.with_below(330))
    desktop.click(panel.x + 110, panel.bottom - 26)
    desktop.shows(PANEL, BULLETS[0])
    session.prompt("On we go")
    until(lambda: not desktop.find(PANEL))


def test_pinning_drift_earlier_goals_and_dismissing(box, api, desktop):
    box.start(ANTHROPIC_API_KEY="made-up")
    terminal, session = desktop.terminal()
    desktop.click(*desktop.docked(terminal).middle)
    panel = desktop.shows(PANEL, BULLETS[0])
    desktop.click(panel.x + 115, panel.bottom - 26)
    session.expect(pinned=True, goal="Fix the login check")
    api.script["short"] = [answer({**RECAP, "goal": "Repair the flaky build"})]
    session.reply()
    band = desktop.shows(BAND, "drifted to: Repair the flaky build")
    panel = desktop.shows(PANEL, "Drifted to")
    desktop.save("drift", band.with_below(330))
    desktop.click(panel.x + 340, panel.bottom - 40)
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
