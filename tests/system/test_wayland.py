"""Wayland, with the band going through XWayland."""
import shutil
import time

import pytest

from rig.box import BUILD, holds, until
from rig.desktop import PANEL
from rig.services import Dunst
from rig.session import Session
from rig.wayland import Sway, Wayland

pytestmark = pytest.mark.display


def test_sway_docks_follows_copies_and_jumps(box):
    sway = Sway(box)
    pointer = box.spawn(BUILD / "tests/virtual-pointer")
    box.start()
    session = sway.foot("billing")
    sway.band(lambda band: band.y < 130 and band.width < 640)
    sway.tell("floating enable, resize set 600 300, move position 200 250")
    sway.above("billing")
    sway.tell("move position 400 350")
    until(lambda: sway.node("billing")["rect"]["x"] == 400)
    band = sway.above("billing")

    assert pointer.poll() is None
    sway.click(*band.middle)
    panel = sway.shows(PANEL, "Goal: Fix the login check")
    sway.save("sway")
    sway.click(panel.x + 40, panel.bottom - 26)
    until(lambda: "- Goal: Fix the login check" in box.run("wl-paste").stdout)
    assert sway.node("billing")["focused"]

    sway.tell("workspace 2")
    until(lambda: not sway.bands())
    sway.foot("docs-site")
    session.ask()
    box.ok("jump")
    until(lambda: sway.node("billing")["focused"])
    sway.above("billing")
    assert len(sway.bands()) == 1


def test_without_xwayland_there_is_no_overlay_but_a_notification(box):
    sway = Sway(box, xwayland="disable")
    dunst = Dunst(box)
    box.start()
    session = sway.foot("billing")
    sway.foot("docs-site")
    session.ask()
    until(dunst.shown)
    assert not sway.node("where-am-i") and "no XWayland" in box.cli("doctor").stdout


def kwin(report):
    # The packaged file asks for a capability that a container may not grant; a plain copy runs without it.
    return [
        shutil.copy("/usr/bin/kwin_wayland", report.parent),
        "--virtual",
        "--xwayland",
        "--no-lockscreen",
        "--width",
        1280,
        "--height",
        800,
        report,
    ]


def mutter(report):
    return ["mutter", "--wayland", "--headless", "--virtual-monitor", "1280x800", "--", report]


@pytest.mark.desktops
@pytest.mark.parametrize("command", [kwin, mutter])
def test_other_compositors_get_a_floating_band_that_keeps_its_place(box, command):
    wayland = Wayland(box, command, KWIN_COMPOSE="Q")
    box.start()
    wayland.xterm("sleep 900")
    focus = wayland.focus()
    session = Session(box).prompt()
    band = wayland.band()
    assert band.y < 20 and abs(band.middle[0] - 640) <= 1
    session.ask()
    wayland.band(lambda now: now.y == band.y and now.height > band.height)
    holds(lambda: wayland.focus() == focus and len(wayland.bands()) == 1)
    assert box.cli("jump").returncode == 1 and "the band floats" in box.cli("doctor").stdout


def test_where_the_focus_is_unknown_it_notifies_after_20_seconds_without_jump(box, desktop):
    dunst = Dunst(box)
    box.start(WAYLAND_DISPLAY="stands-for-gnome")
    _, session = desktop.terminal()
    asked = time.monotonic()
    session.ask()
    desktop.band(lambda band: band.y < 20)
    [notice] = until(dunst.sent, 40)
    assert time.monotonic() - asked > 19.9 and "Jump" not in notice
