"""The debug log."""
import re

from rig.api import RECAP
from rig.box import until
from rig.session import Session


def test_it_is_off_by_default(app):
    Session(app).prompt().ask().reply().expect(state="idle")
    app.stop()
    assert app.log() == ""


def test_doctors_line_turns_it_on_for_every_area_without_conversation_text(box, api, desktop):
    name, rules = re.search(r"(\w+)='(.*)' where-am-i$", box.cli("doctor").stdout).groups()
    box.start(ANTHROPIC_API_KEY="made-up", **{name: rules})
    terminal, session = desktop.terminal(name="unspeakable")
    desktop.docked(terminal)
    session.begin().status("busy", name="Unspeakable").prompt("Unspeakable").ask("unspeakable").reply("Unspeakable?")
    session.status("idle").expect(**RECAP)
    box.ok("goal", "Unspeakable")
    box.ok("recap")
    box.ok("remote", "add", "far", "--", "false")
    until(lambda: "is down" in box.log())
    box.stop()
    log = box.log()
    areas = {"ipc", "intake", "sessions", "recap", "remote", "store", "terminals", "ui"}
    assert set(re.findall(r"where-am-i\.(\w+):", log)) == areas
    assert f"{session.id[:8]} DialogOpened turn 2" in log.replace('"', "")
    assert not re.search("unspeakable|login", log, re.I)
