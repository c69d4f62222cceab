"""What the band shows, and its menu."""
import os
import subprocess

import pytest

from rig.box import until
from rig.desktop import BAND, MENU, PANEL, wait_for_service
from rig.session import Session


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
    desktop.save(f"scripts-{theme}", desktop.shows(BAND, "waiting on you").with_below(130))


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


def test_a_narrow_band_in_a_large_font_keeps_its_goal_beside_a_chip(box, desktop):
    box.set(font_size="22")
    box.start()
    desktop.terminal("45x6+20+260", name="billing", goal="Fix invoice totals that are a cent off")
    desktop.terminal("70x5+500+560", name="webapp")[1].reply("Redis or Postgres?")
    desktop.shows(BAND, "Fix invo", "webapp")
