"""Preferences and the welcome window."""

import pytest

from rig import claude
from rig.box import holds, until
from rig.desktop import BAND
from rig.services import start_keychain
from rig.session import Session

PREFERENCES = "Where Am I preferences"
WELCOME = "Welcome to Where Am I"


def open_preferences(box, desktop):
    session = Session(box).prompt()
    desktop.choose(desktop.band().middle, "p")
    window = desktop.wait_for(PREFERENCES)
    desktop.activate(window)
    return session


def test_preferences_keep_the_key_in_the_keychain_for_its_url_alone(box, api, desktop):
    start_keychain(box)
    box.start()
    session = open_preferences(box, desktop)
    desktop.do("key", "alt+k", "type", "typed-secret-key")
    desktop.do("key", "alt+t")
    desktop.save(
        "preferences", desktop.shows(PREFERENCES, "Works: haiku, through your saved API key", "timing attacks")
    )
    assert api.requests["other"][0].headers["x-api-key"] == "typed-secret-key"
    until(lambda: len(api.gets) >= 4)
    desktop.do("key", "alt+m", "Down", "Down")
    until(lambda: box.ok("config", "get", "model") == "scripted-second-page\n")
    desktop.do("key", "alt+b", "alt+f", "type", "18\t")
    desktop.band(lambda band: band.height > 70)
    desktop.save("preferences-band", desktop.shows(PREFERENCES, "Opacity"))
    desktop.do("key", "alt+g")
    desktop.save("preferences-general", desktop.shows(PREFERENCES, "Remember"))

    box.stop()
    assert "typed-secret-key" not in box.stored_text() + box.log()
    box.start()
    session.prompt().reply().expect(source="api")
    box.set(base_url=api.url + "/elsewhere")
    session.prompt().reply()
    until(lambda: len(api.requests["short"]) == 2)
    assert [request.headers["x-api-key"] for request in api.requests["short"]] == ["typed-secret-key", None]


def test_with_no_keychain_preferences_name_the_variable(box, desktop):
    box.start()
    open_preferences(box, desktop)
    desktop.do("key", "alt+k", "type", "typed-secret-key")
    desktop.do("key", "Return")
    desktop.save(
        "no-keychain", desktop.shows(PREFERENCES, "No keychain", "environment variable", "session's own Claude login")
    )
    assert "typed-secret-key" not in box.stored_text()


@pytest.mark.claude
def test_the_first_start_offers_to_connect_and_waits_for_consent(box, api, desktop):
    box.start(welcome=True)
    desktop.save("welcome", desktop.shows(WELCOME, "who pays", "30 days", "need a restart", "no tray"))
    desktop.activate(desktop.wait_for(WELCOME))
    desktop.do("key", "alt+c")
    desktop.shows(WELCOME, "Claude Code was not found")
    claude.provide(box, api)
    before = (box.config / "settings.json").read_text()
    desktop.do("key", "alt+d")
    desktop.shows(BAND, "sample")
    assert (box.config / "settings.json").read_text() == before
    desktop.do("key", "alt+c")
    desktop.shows(WELCOME, "Connected to Claude Code")
    assert "where-am-i@where-am-i" in (box.config / "settings.json").read_text()
    box.stop()
    box.start()
    holds(lambda: not desktop.find(WELCOME))
