"""The panel, the menu, the session list, preferences, the welcome window, the tray and notifications."""
import os
import subprocess
import threading

import pytest

from rig import claude
from rig.api import BULLETS, RECAP, after, answer, failure
from rig.box import has, holds, until
from rig.desktop import BAND, LIST, MENU, PANEL, Rect, wait_for_service
from rig.services import Dunst, StatusNotifier, start_keychain
from rig.session import Session

PREFERENCES = "Where Am I preferences"
WELCOME = "Welcome to Where Am I"


def around(band, height=330):
    return Rect(band.x - 16, band.y - 16, band.width + 32, height)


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
    desktop.save("panel-failed", around(band))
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
    desktop.save("drift", around(band))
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


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_markup_stays_text_in_any_script_and_theme(box, desktop, theme):
    desktop.composite()
    box.set(theme=theme, clip_length=40)
    box.start()
    terminal, session = desktop.terminal()
    session.reply().prompt()
    box.ok("goal", "Show <b>bold</b> and <h1>more</h1> than fits into the forty characters")
    band = desktop.shows(BAND, "<b>bold</b>")
    assert (desktop.picture(band).getpixel((band.width // 2, 3))[0] > 128) == (theme == "light")
    desktop.do("mousemove", band.x + 150, band.y + 16)
    desktop.shows(MENU, "<b>bold</b>", "forty characters")
    desktop.do("mousemove", 5, 5)
    until(lambda: not desktop.find(MENU))
    box.ok("goal", "ログイン処理をタイミング攻撃から守る")
    session.reply("تم إصلاح الخطأ في login.py بنجاح. هل أنشر التغيير الآن؟").expect(waiting="هل أنشر التغيير الآن؟")
    desktop.save(f"scripts-{theme}", around(desktop.shows(BAND, "waiting on you"), 130))


def test_the_theme_follows_the_desktop(box, desktop):
    box.start()
    band = desktop.docked(desktop.terminal()[0])
    for scheme, light in ((2, True), (1, False)):
        box.run(
            "dbus-send",
            "--type=signal",
            "/org/freedesktop/portal/desktop",
            "org.freedesktop.portal.Settings.SettingChanged",
            "string:org.freedesktop.appearance",
            "string:color-scheme",
            f"variant:uint32:{scheme}",
        )
        until(lambda: (desktop.picture(band).getpixel((band.width // 2, 3))[0] > 128) == light)


def test_a_screen_reader_finds_the_bands_words(box, desktop):
    box.spawn("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1")
    wait_for_service(box, "org.a11y.Bus")
    box.spawn("/usr/libexec/at-spi2-registryd")
    box.start(QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1)
    desktop.terminal()[1].ask()
    walk = (
        "import pyatspi\nnodes = [pyatspi.Registry.getDesktop(0)]\n"
        "for node in nodes: nodes += list(node); print(node.getRoleName(), node.name)"
    )

    def tree():
        return box.run("/usr/bin/python3", "-c", walk).stdout

    until(lambda: "label waiting on you: allow sh build.sh?" in tree(), show=tree)
    assert "button Where Am I: demo-app" in tree()


def test_a_survey_hides_the_band_unless_something_waits(box, desktop):
    box.start()
    session = Session(box, pid=os.getpid()).prompt()
    desktop.band()
    # As the mod does, with this process in Claude Code's place.
    link = box.spawn(box.programs / "where-am-i-hook", "link", stdout=subprocess.PIPE)
    link.stdout.readline()
    box.run(box.programs / "where-am-i-hook", "request", input='{"command": "neighbours", "survey": true}')
    until(lambda: not desktop.bands())
    session.ask()
    desktop.band()


def test_with_no_tray_the_bands_menu_does_it_all(box, desktop):
    box.start()
    terminal, _ = desktop.terminal()
    point = desktop.docked(terminal).middle
    desktop.choose(point, "l")
    until(lambda: box.ok("autostart", "status") == "on\n")
    desktop.choose(point, "r")
    desktop.wait_for(PANEL)
    desktop.choose(point, "h")
    until(lambda: not desktop.bands() and not desktop.find(PANEL))
    box.ok("pause", "off")
    desktop.docked(terminal)
    desktop.choose(point, "u")
    desktop.save("doctor", desktop.shows("Where Am I doctor", "Claude Code was not found", "Docking"))
    desktop.activate(terminal)
    desktop.docked(terminal)
    desktop.choose(point, "b")
    until(lambda: not desktop.bands())
    box.set(show_band="true")
    desktop.docked(terminal)
    desktop.choose(point, "q")
    assert box.app.wait(10) == 0 and not box.socket.exists()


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
    desktop.shows(PREFERENCES, "No keychain", "environment variable")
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


def test_the_session_list_by_keyboard_and_mouse(box, desktop):
    box.start()
    docs, running = desktop.terminal("60x8+20+620", "docs-site")
    billing, waiting = desktop.terminal("60x8+700+620", "billing")
    running.tool("Edit", file_path="guide/install.md")
    Session(box, cwd="/work/asker").prompt("Choose a store").reply("Redis or Postgres?")
    waiting.ask("npm run migrate")
    loop = Session(box, cwd="/work/scraper").prompt("Stop the duplicate rows").reply("Keep the newest row?").end()

    def open_list():
        assert box.cli().returncode == 0
        window = desktop.wait_for(LIST)
        until(lambda: desktop.focus()[0] == window)
        return desktop.shows(LIST, "LEFT OPEN")

    place = open_list()
    desktop.save("list", place)
    words = desktop.read(place)
    assert sorted(["docs-site", "scraper", "asker", "billing"], key=words.index) == [
        "billing",
        "asker",
        "docs-site",
        "scraper",
    ]
    desktop.do("key", "Down", "Down", "Return")
    until(lambda: desktop.focus()[0] == docs and not desktop.find(LIST))
    place = open_list()
    desktop.click(place.x + 300, place.y + 50)
    until(lambda: desktop.focus()[0] == billing)

    open_list()
    desktop.do("key", "Down", "Down", "Down", "Return")
    until(lambda: desktop.clipboard() == f"cd /work/scraper && claude --resume {loop.id}")
    desktop.do("key", "Delete")
    until(lambda: not box.sessions("loops"))
    desktop.do("key", "Escape")
    until(lambda: not desktop.find(LIST))


def test_the_tray_icon_shows_the_state_and_the_count(box, desktop):
    tray = StatusNotifier(box)
    box.start()
    icons = set()
    for step, words in (
        (lambda: None, "idle"),
        (lambda: Session(box).prompt(), "working"),
        (lambda: Session(box).prompt().ask(), "1 waiting"),
        (lambda: Session(box).prompt().ask(), "2 waiting"),
    ):
        step()
        until(lambda: words in tray.item("ToolTip"))
        icons.add(tray.item("IconPixmap"))
    assert len(icons) == 4 and "Tray: found" in box.cli("doctor").stdout
    corner = Rect(0, 760, 1280, 40)
    until(lambda: desktop.has_yellow(corner))
    desktop.save("tray", corner)


def test_notifications(box, api, desktop):
    dunst = Dunst(box)
    box.set(notify_sound="true")
    box.start(ANTHROPIC_API_KEY="made-up")
    terminal, session = desktop.terminal()
    session.ask().expect(state="waiting")
    holds(lambda: not dunst.sent())
    session.hook("PostToolBatch")

    other = desktop.xterm("sleep 900", "30x5+900+650")
    desktop.activate(other)
    session.ask("cat <b>a</b>")
    until(dunst.shown)
    session.status("waiting").hook("Notification", notification_type="permission_prompt")
    holds(lambda: len(dunst.sent()) == 1)
    assert "cat &lt;b&gt;a" in dunst.sent()[0] and "sound-name" in dunst.sent()[0]
    session.status("busy")
    until(lambda: not dunst.shown())

    gate = threading.Event()
    api.script["short"] = [after(gate, answer({"waiting": "Pick a store"}))]
    session.reply("Which?").expect(waiting="Which?")
    holds(lambda: len(dunst.sent()) == 1)
    gate.set()
    desktop.click(*desktop.rect(desktop.wait_for("Dunst")).middle)
    until(lambda: desktop.focus()[0] == terminal)

    desktop.activate(other)
    box.set(notify_after=1)
    session.prompt()
    holds(lambda: len(dunst.sent()) == 2, 1.1)
    session.reply()
    until(lambda: "has finished" in dunst.sent()[-1])

    box.ok("pause", "on")
    session.prompt().ask("while paused")
    holds(lambda: len(dunst.sent()) == 3 and not desktop.bands())
    box.ok("pause", "off")
    desktop.choose(desktop.docked(terminal).middle, "m")
    session.prompt().ask("while muted")
    holds(lambda: len(dunst.sent()) == 3)
