"""The session list, the tray and notifications."""
import threading


from rig.api import after, answer
from rig.box import holds, until
from rig.desktop import LIST, Rect
from rig.services import Dunst, StatusNotifier
from rig.session import Session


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
