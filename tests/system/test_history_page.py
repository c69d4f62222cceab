"""The History page, in a real window."""
import pytest

from rig import claude, past
from rig.api import answer
from rig.box import until
from rig.desktop import LIST, Rect
from rig.session import Session


def open_history(box, desktop):
    box.ok()
    window = desktop.wait_for(LIST)
    desktop.activate(window)
    place = desktop.shows(LIST, "History")
    desktop.click(place.x + 110, place.y + 20)
    return place


def write_yesterday(box):
    def turn(clock, *more, **fields):
        return past.turn(past.at(1, clock), *more, **fields)

    first = {"goal": "Find out why the image is large"}
    edits = {"edited": ["Dockerfile", ".dockerignore"], "failed": ["make image"], "question": "Alpine or Debian slim?"}
    story = [
        turn("9:05", 14, "why is the image over a gigabyte?", "The build tools and the npm cache are in it", **first),
        turn("9:20", 85, "try a multi-stage build", "Down from 1.2 GB to 180 MB", 22, **edits, **first),
        turn("11:07", 50, "slim, we need glibc", "It builds on Debian slim"),
        turn("12:05", 5, "commit it", 'Committed as "Use a <b>multi-stage</b> build"'),
    ]
    past.write(box, "docs-site", "Translate the guide", [turn("8:10", 40, "翻译指南", "Chapters 1 to 3 are done")])
    asks = turn("8:50", 70, "rows come twice", "Retries insert again", 30, question="Keep the newest row?")
    past.write(box, "scraper", "Stop the duplicate rows", [asks])
    past.write(box, "billing", "Shrink the Docker image", story, branch="slim-image", next="rebuild in CI")


def test_a_day_is_shown_searched_copied_and_forgotten(box, desktop):
    write_yesterday(box)
    box.start()
    place = open_history(box, desktop)
    desktop.shows(LIST, "YESTERDAY", "Translate the guide", "try a multi-stage build")
    desktop.save("history-day", place)
    assert desktop.has_yellow(Rect(place.x, place.y + 75, place.width, 80))
    desktop.do("key", "Next")
    desktop.shows(LIST, "<b>")
    desktop.click(place.right - 60, place.y + 55)
    until(lambda: desktop.clipboard() + "\n" == box.ok("day", "yesterday"))

    desktop.do("type", "etrie")
    desktop.shows(LIST, "rows come twice")
    assert "Docker" not in desktop.read(place)
    desktop.save("history-search", place)
    desktop.do("key", "ctrl+h")
    until(lambda: desktop.clipboard() + "\n" == box.ok("handoff", "--session", "scraper"))
    desktop.do("key", "ctrl+e")
    desktop.shows(LIST, "Erase for good")
    desktop.do("key", "Return", "Return")
    desktop.shows(LIST, "No session holds", "is erased")
    assert "Retries" not in box.stored_text()
    desktop.do("key", "Escape")
    desktop.shows(LIST, "Translate the guide")
    desktop.do("key", "ctrl+Tab")
    desktop.shows(LIST, "No sessions yet")


def test_the_page_is_empty_at_first_follows_a_session_and_hides_in_a_pause(box, desktop):
    box.start()
    place = open_history(box, desktop)
    desktop.save("history-empty", desktop.shows(LIST, "Nothing here yet"))
    session = Session(box).begin("Pick the apples")
    desktop.shows(LIST, "TODAY", "Pick the apples", "under way")
    box.ok("pause", "on")
    until(lambda: not desktop.find(LIST))
    session.reply("Twelve baskets are full.")
    open_history(box, desktop)
    desktop.shows(LIST, "hidden during the pause")
    assert "apples" not in desktop.read(place) and "Twelve baskets" in box.ok("timeline")


def test_a_month_is_read_as_far_as_it_is_scrolled(box, desktop):
    past.write_many(box, 200, 12)
    past.write(box, "billing", "The oldest of all", [past.turn(past.at(29, "9:00"), 5, "Begin", "Begun")])
    box.set(theme="light")
    box.start()
    past.wait_for_import(box)
    place = open_history(box, desktop)
    desktop.shows(LIST, "YESTERDAY", "8 SESSIONS")
    desktop.save("history-month", place)

    def go_down():
        desktop.do("key", "--repeat", 60, "--delay", 5, "Down")
        return "The oldest of all" in desktop.read(place)

    until(go_down, 60)


@pytest.mark.claude
def test_a_real_session_is_ended_found_by_a_word_and_resumed_in_its_terminal(box, api, desktop):
    claude.provide(box, api)
    box.ok("install")
    box.set(provider="local")
    # Only the terminal that it last ran in is left to open.
    for name in ("xdg-terminal-exec", "x-terminal-emulator"):
        (box.root / "bin" / name).symlink_to("/bin/false")
    box.start(ANTHROPIC_API_KEY=claude.KEY, QT_STYLE_OVERRIDE="Windows")
    api.script["main"] = [answer("The quokka module now compares in constant time.")]
    terminal = desktop.xterm("claude 'Fix the login check'", ANTHROPIC_API_KEY=claude.KEY)
    id = box.expect(state="idle", now=lambda now: "quokka" in now, seconds=60)["id"]
    box.run("wmctrl", "-i", "-c", terminal)
    until(lambda: not box.sessions() and terminal not in desktop.clients(), 30)
    Session(box).begin("Something later").reply().end()

    place = open_history(box, desktop)
    desktop.do("type", "uokk")
    desktop.shows(LIST, "The quokka module")
    before = set(desktop.clients())
    desktop.click(place.x + 340, place.bottom - 45)
    [resumed] = until(lambda: set(desktop.clients()) - before, show=lambda: desktop.read(place))
    box.cleanups.append(lambda: box.run("wmctrl", "-i", "-c", resumed))
    box.expect(id, goal="Fix the login check", cwd=str(box.project), seconds=60)
    until(lambda: not desktop.find(LIST))
    with open(f"/proc/{desktop.property(resumed, '_NET_WM_PID')[0]}/environ") as file:
        inherited = [one for one in file.read().split("\0") if one.startswith(("QT_", "QV4_", "GLIBC_"))]
    assert inherited == ["QT_STYLE_OVERRIDE=Windows"]
    desktop.move(resumed, 200, 250)
    desktop.docked(resumed)
