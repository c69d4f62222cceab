"""Each pane driver against its real program. A typed key tells which tab is really in front."""
import re
import subprocess
import sys
from pathlib import Path

import pytest

from rig import tabs as hosts
from rig.box import holds, until
from rig.desktop import BAND
from rig.services import Dunst
from rig.tabs import Tab, in_front


def three_tabs(box, desktop, host, **options):
    tabs = [Tab(box, name) for name in ("billing", "docs-site", "plain")]
    window = host.open(tabs, **options)
    tabs[-1].variables()
    until(lambda: desktop.move(window, 200, 300, 800, 400) or abs(desktop.frame(window).y - 300) < 40)
    desktop.activate(window)
    return window, tabs, tabs[0].begin("Move the invoices"), tabs[1].begin("Translate the guide")


@pytest.mark.parametrize(
    "kind",
    [hosts.Konsole, hosts.GnomeTerminal, hosts.GnomeTerminalWithSearch, hosts.Kitty]
    + [hosts.Tmux, hosts.Screen, hosts.Zellij],
)
def test_the_visible_tab_is_known_and_a_jump_selects_another(box, desktop, kind):
    box.start()
    host = kind(box, desktop)
    window, tabs, billing, _ = three_tabs(box, desktop, host)
    box.ok("jump", "--session", "billing")
    assert in_front(desktop, tabs) == "billing"
    assert desktop.is_docked(desktop.shows(BAND, "Move the invoices"), window)

    desktop.do("key", *host.next_tab)
    assert desktop.is_docked(desktop.shows(BAND, "Translate the guide"), window)
    billing.ask()
    band = desktop.shows(BAND, "Translate the guide", "billing needs you")
    desktop.save(f"tabs-{kind.__name__}", band.with_below(200))
    desktop.activate(desktop.xterm("sleep 900", "20x3+20+740"))
    box.ok("jump")
    until(lambda: desktop.focus()[0] == window)
    assert in_front(desktop, tabs) == "billing"

    if host.attach:
        desktop.do("key", *host.detach)
        until(lambda: window not in desktop.clients())
        desktop.band(lambda band: band.y < 20)
        window = desktop.xterm(host.attach, "70x12+60+420")
        desktop.docked(window)
        box.ok("jump", "--session", "docs-site")
        assert in_front(desktop, tabs) == "docs-site"


def reports(tab):
    """What its terminal has said of the focus: "[I" for in, and "[O" for out."""
    return re.findall(r"\[[IO]", tab.typed.read_text())


def has_told(tab, last):
    return tab.typed.read_text().count("told") == len(reports(tab)) and reports(tab)[-1:] == [last]


def slow_tabs(box, desktop, names, is_titled=False):
    """A GNOME Terminal whose sessions tell of their focus late. Its last tab is in front, beside another window."""
    box.start()
    mod = f"{sys.executable} -I {Path(hosts.__file__).with_name('slow_mod.py')} {box.programs}/where-am-i-hook"
    tabs = [Tab(box, name) if name == "plain" else Tab(box, name, mod) for name in names]
    window = hosts.GnomeTerminal(box, desktop).open(tabs)
    for tab in tabs:
        if tab.name != "plain":
            (tab if is_titled else tab.session()).begin(f"Mend the {tab.name} page")
            until(lambda: "linked" in tab.typed.read_text())
    other = desktop.xterm("sleep 900", "20x3+20+740")
    desktop.activate(other)
    desktop.activate(window)
    desktop.shows(BAND, f"{names[-1]} page")
    return tabs, other


@pytest.mark.parametrize("wanted, loses_a_sign", [("first", False), ("second", False), ("first", True)])
def test_a_jump_finds_a_tab_whose_session_is_slow_to_tell_of_its_focus(box, desktop, wanted, loses_a_sign):
    tabs, _ = slow_tabs(box, desktop, ("first", "second", "third"))
    if loses_a_sign:
        (box.home / "lose-a-sign").touch()
    box.ok("jump", "--session", wanted)
    assert in_front(desktop, tabs) == wanted


@pytest.mark.parametrize("is_titled", [True, False])
def test_a_jump_finds_a_tab_that_was_left_just_before_its_window(box, desktop, is_titled):
    tabs, other = slow_tabs(box, desktop, ("plain", "billing"), is_titled)
    until(lambda: has_told(tabs[1], "[I"))
    desktop.do("key", "alt+1")
    until(lambda: reports(tabs[1])[-1] == "[O")
    desktop.activate(other)
    until(lambda: has_told(tabs[1], "[O"))
    if is_titled:
        until(lambda: not desktop.bands())
    box.ok("jump", "--session", "billing")
    assert in_front(desktop, tabs) == "billing"


def test_a_band_stays_when_a_window_without_the_focus_changes_its_title(box, desktop):
    tabs, other = slow_tabs(box, desktop, ("plain", "billing"), is_titled=True)
    window = desktop.focus()[0]
    desktop.activate(other)
    until(lambda: has_told(tabs[1], "[O"))
    tabs[1].set_title("vim notes.txt")
    until(lambda: desktop.property(window, "_NET_WM_NAME") == b"vim notes.txt")
    holds(desktop.bands)


def test_a_band_stays_when_its_window_is_left_during_a_rename(box, desktop):
    tabs, other = slow_tabs(box, desktop, ("plain", "billing"), is_titled=True)
    until(lambda: has_told(tabs[1], "[I"))
    tabs[1].set_title("* invoices")
    until(lambda: desktop.property(desktop.focus()[0], "_NET_WM_NAME") == b"* invoices")
    desktop.activate(other)
    until(lambda: has_told(tabs[1], "[O"))
    tabs[1].begun.status("busy", name="invoices").expect(title="invoices")
    until(desktop.bands)
    holds(desktop.bands)


@pytest.mark.parametrize("quits", [False, True])
def test_a_search_of_the_tabs_ends_when_the_user_leaves_or_the_app_quits(box, desktop, quits):
    tabs, other = slow_tabs(box, desktop, ("first", *["plain"] * 8, "wanted", "last"))
    until(lambda: has_told(tabs[-1], "[I"))
    before = [len(reports(tab)) for tab in tabs]
    jump = box.spawn(box.programs / "where-am-i", "jump", "--session", "wanted")
    until(lambda: len(reports(tabs[0])) > before[0])
    box.stop() if quits else desktop.activate(other)
    assert jump.wait(30) != 0 and (quits or desktop.focus()[0] == other)
    assert len(reports(tabs[-2])) == before[-2]


def test_a_jump_says_when_its_session_has_ended_on_the_way(box, desktop):
    box.start()
    tabs = [Tab(box, name) for name in ("first", "second")]
    desktop.activate(hosts.GnomeTerminal(box, desktop).open(tabs))
    # With no title it gives no sign, so its tab is passed over.
    session = tabs[0].session().begin()
    tabs[1].begin("Translate the guide")
    desktop.shows(BAND, "Translate the guide")
    seen = tabs[0].typed.read_text().count("[I")
    jump = box.spawn(box.programs / "where-am-i", "jump", "--session", "first", stderr=subprocess.PIPE)
    until(lambda: tabs[0].typed.read_text().count("[I") > seen)
    session.end()
    assert b"That session has ended." in jump.communicate(timeout=30)[1] and jump.returncode == 1


def test_zellij_finds_a_pane_that_does_not_have_its_tabs_keyboard(box, desktop):
    box.start()
    _, tabs, _, _ = three_tabs(box, desktop, hosts.Zellij(box, desktop), panes_per_tab=2)
    for name in ("docs-site", "billing"):
        box.ok("jump", "--session", name)
        assert in_front(desktop, tabs) == name


def test_screen_keeps_its_regions(box, desktop):
    box.start()
    _, tabs, _, _ = three_tabs(box, desktop, hosts.Screen(box, desktop))
    for command in (["select", 0], ["split"], ["focus"], ["select", 1]):
        box.run("screen", "-S", "work", "-X", *command)
    box.ok("jump", "--session", "billing")
    assert in_front(desktop, tabs) == "billing"
    desktop.do("key", "ctrl+a", "Tab")
    assert in_front(desktop, tabs) == "docs-site"


def test_a_tab_that_cannot_be_selected_is_named(box, desktop):
    dunst = Dunst(box)
    box.start()
    kitty = hosts.Kitty(box, desktop)
    kitty.remote_control = False
    _, tabs, billing, docs = three_tabs(box, desktop, kitty)
    desktop.shows(BAND, "Move the invoices")
    docs.ask()
    until(lambda: any("docs-site is waiting" in notice for notice in dunst.sent()))
    refused = box.cli("jump")
    assert refused.returncode == 1 and "“docs-site work”" in refused.stderr
    until(lambda: "docs-site work" in dunst.sent()[-1])
    assert in_front(desktop, tabs) == "billing"


@pytest.mark.parametrize("is_titled", [True, False])
def test_a_lone_session_behind_a_plain_tab_is_not_taken_for_seen(box, desktop, is_titled):
    box.start()
    tabs = [Tab(box, name) for name in ("plain", "billing")]
    desktop.open("xfce4-terminal", "--geometry", "80x12+200+300", "-e", tabs[0].line, "--tab", "-e", tabs[1].line)
    session = tabs[1].begin("Move the invoices") if is_titled else tabs[1].session().prompt("Move the invoices")
    session.expect(title="billing work" if is_titled else "")
    desktop.shows(BAND, "Move the invoices")
    desktop.do("key", "alt+1")
    assert in_front(desktop, tabs) == "plain"
    session.reply().status("idle").expect(unread=True)
    jump = box.cli("jump")
    assert jump.returncode == is_titled and "billing" in jump.stderr


def test_repeated_jumps_go_round_and_a_hidden_tab_leaves_one_small_line(box, desktop):
    box.start()
    host = hosts.Tmux(box, desktop)
    tabs = [Tab(box, name) for name in ("done", "asker", "dialog", "plain")]
    window = host.open(tabs)
    done, asker, dialog = (tab.begin("Fix the login check") for tab in tabs[:3])
    done.reply().status("idle").expect(unread=True)
    until(lambda: not desktop.bands())
    asker.reply("Redis or Postgres?").status("idle").expect(state="waiting")
    dialog.ask().expect(state="waiting")
    line = desktop.shows(BAND, "asker needs you")
    assert len(desktop.bands()) == 1 and line.bottom <= desktop.rect(window).y
    desktop.save("small-line", line.with_below(90))

    for name in ("dialog", "asker", "done", "dialog"):
        box.ok("jump")
        assert in_front(desktop, tabs) == name
    desktop.do("key", *host.next_tab)
    until(lambda: [band for band in desktop.bands() if band.height < 30])
    desktop.click(*desktop.shows(BAND, "asker needs you").middle)
    desktop.shows(BAND, "waiting on you: Redis")
    assert in_front(desktop, tabs) == "asker"


def test_a_pane_that_prints_starts_no_process(box, desktop):
    box.start()
    tab = Tab(box, "billing")
    window = hosts.Tmux(box, desktop).open([tab])
    box.run("tmux", "set", "-g", "set-titles", "on")
    session = tab.begin("Move the invoices")
    desktop.docked(window)
    printing = "while printf 'more\\n\\033]0;%s\\007' $(date +%N); do sleep 0.05; done"
    box.spawn("sh", "-c", f"{printing} > /proc/{session.pid}/fd/0")

    def faults_of_children():
        return Path(f"/proc/{box.app.pid}/stat").read_text().rsplit(")", 1)[1].split()[8]

    def rests(seconds):
        before = faults_of_children()
        try:
            return holds(lambda: faults_of_children() == before, seconds) or before
        except AssertionError:
            return None

    before = until(lambda: rests(3))
    desktop.do("key", "x")
    until(lambda: faults_of_children() != before)
