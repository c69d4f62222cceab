"""A real X server with a window manager and a session bus, and what the tests do on it."""
import contextlib
import os
import re
import shlex
import subprocess
import uuid
from collections import namedtuple

from PIL import ImageGrab, ImageOps, ImageStat
from Xlib import X, display, error, ext

from rig.box import BUILD, holds, until
from rig.session import Session

# python-xlib shares its event table between displays, which breaks when their extensions are numbered differently.
ext.__extensions__ = [entry for entry in ext.__extensions__ if entry[0] in ("XTEST", "DAMAGE")]

BAND = "Where Am I band"
PANEL = "Where Am I recap"
LIST = "Where Am I sessions"
# Menus and tooltips have no title of their own.
MENU = "where-am-i"

# What OCR has made of each picture so far.
READINGS = {}

BUS_CONFIG = """<busconfig><type>session</type><listen>{address}</listen>
<policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/>
</policy></busconfig>"""


class Rect(namedtuple("Rect", "x y width height")):
    bottom = property(lambda self: self.y + self.height)
    right = property(lambda self: self.x + self.width)
    middle = property(lambda self: (self.x + self.width // 2, self.y + self.height // 2))

    def with_below(self, height):
        return Rect(self.x - 16, self.y - 16, self.width + 32, height)


def start_bus(box):
    """A session bus that starts no service by itself."""
    (box.root / "bus.conf").write_text(BUS_CONFIG.format(address=box.env["DBUS_SESSION_BUS_ADDRESS"]))
    box.spawn("dbus-daemon", "--nofork", "--config-file", box.root / "bus.conf")
    until((box.root / "run/bus").exists)


def wait_for_service(box, name):
    until(
        lambda: "true"
        in box.run(
            "dbus-send",
            "--session",
            "--print-reply",
            "--dest=org.freedesktop.DBus",
            "/",
            "org.freedesktop.DBus.NameHasOwner",
            f"string:{name}",
        ).stdout
    )


class Shell:
    """A command for a terminal to run, which then tells its pid and WINDOWID."""

    def __init__(self, box, name=None):
        self.box = box
        self.file = box.root / f"tmp/{uuid.uuid4().hex}"
        self.name = name
        self.script = f'echo "$$ $WINDOWID" > {self.file}.new; mv {self.file}.new {self.file}; exec sleep 900'
        self.argv = ["sh", "-c", self.script]
        self.line = shlex.join(self.argv)

    def session(self, **env):
        until(self.file.exists, 30)
        pid, window = self.file.read_text().rstrip("\n").split(" ")
        cwd = self.box.home / self.name if self.name else None
        return Session(self.box, pid=int(pid), cwd=cwd, **{"WINDOWID": window or None, **env})


class Desktop:
    def __init__(self, box, size="1280x800", manager=("openbox",)):
        self.box = box
        read, write = os.pipe()
        server = box.spawn(
            "Xvfb", "-displayfd", write, "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset", pass_fds=[write]
        )
        os.close(write)
        with open(read) as number:
            box.env["DISPLAY"] = self.name = f":{number.readline().strip()}"
        # Asked to end, it removes its socket.
        box.cleanups.append(lambda: (server.terminate(), server.wait()))
        self.x = display.Display(self.name)
        self.root = self.x.screen().root
        start_bus(box)
        box.spawn(*manager)
        until(lambda: self.property(self.root.id, "_NET_SUPPORTING_WM_CHECK"))

    def composite(self):
        self.box.spawn("xcompmgr")
        until(lambda: self.x.get_selection_owner(self.x.intern_atom("_NET_WM_CM_S0")))
        self.box.run("hsetroot", "-add", "#3d4f76", "-add", "#5d4a72", "-gradient", "120")

    def window(self, id):
        return self.x.create_resource_object("window", id)

    def property(self, id, name):
        value = self.window(id).get_full_property(self.x.intern_atom(name), X.AnyPropertyType)
        return value.value if value else []

    def clients(self):
        return list(self.property(self.root.id, "_NET_CLIENT_LIST"))

    def find(self, title):
        """The windows on show with that title, managed or not."""
        found = []
        for id in {child.id for child in self.root.query_tree().children} | set(self.clients()):
            try:
                name = self.property(id, "_NET_WM_NAME") or self.property(id, "WM_NAME")
                if name == title.encode() and self.window(id).get_attributes().map_state == X.IsViewable:
                    found.append(id)
            except error.BadWindow:
                continue
        return found

    def wait_for(self, title):
        return until(lambda: self.find(title), show=self.box.log)[0]

    def rect(self, id):
        size = self.window(id).get_geometry()
        place = self.root.translate_coords(self.window(id), 0, 0)
        return Rect(place.x, place.y, size.width, size.height)

    def is_at(self, id, rect):
        try:
            return self.rect(id) == rect
        except (error.BadDrawable, error.BadWindow):
            return False

    def frame(self, id):
        inset = self.window(id).get_geometry()
        is_framed = self.window(id).query_tree().parent != self.root
        unsaid = (inset.x, inset.x, inset.y, inset.x) if is_framed else (0, 0, 0, 0)
        left, right, top, bottom = self.property(id, "_NET_FRAME_EXTENTS") or unsaid
        x, y, width, height = self.rect(id)
        shadow = self.property(id, "_GTK_FRAME_EXTENTS") or (0, 0, 0, 0)
        left, right, top, bottom = (a - b for a, b in zip((left, right, top, bottom), shadow))
        return Rect(x - left, y - top, width + left + right, height + top + bottom)

    def bands(self):
        try:
            return sorted(self.rect(id) for id in self.find(BAND))
        except (error.BadDrawable, error.BadWindow):
            return self.bands()

    def band(self, fits=lambda band: True):
        """Waits for a band that satisfies `fits`."""
        return until(
            lambda: next(filter(fits, self.bands()), None),
            show=lambda: f"{self.bands()} {[self.frame(id) for id in self.clients()]} {self.box.log()}",
        )

    def is_docked(self, band, id):
        frame = self.frame(id)
        return abs(band.x - frame.x) <= 2 and abs(band.width - frame.width) <= 2 and 0 <= frame.y - band.bottom <= 10

    def docked(self, id):
        return self.band(lambda band: self.is_docked(band, id))

    def focus(self):
        focus = self.x.get_input_focus().focus
        return (list(self.property(self.root.id, "_NET_ACTIVE_WINDOW")) or [0])[0], getattr(focus, "id", focus)

    def do(self, *arguments):
        result = self.box.run("xdotool", *arguments)
        assert result.returncode == 0, result.stderr

    def activate(self, id):
        self.box.run("wmctrl", "-i", "-a", id)
        until(lambda: self.focus()[0] == id)

    def move(self, id, x, y, width=-1, height=-1):
        self.box.run("wmctrl", "-i", "-r", id, "-e", f"0,{x},{y},{width},{height}")

    def maximise(self, id):
        self.box.run("wmctrl", "-i", "-r", id, "-b", "add,maximized_vert,maximized_horz")

    def click(self, x, y, button=1):
        self.do("mousemove", x, y, "click", button)

    def choose(self, point, key):
        """Right-clicks there, and takes the menu's entry with that mnemonic."""
        # Qt closes any menu 0.1 s after one of the app's windows has lost the focus, which no person is quick enough
        # to meet. That shows in nothing, so the menu has to prove that it stays.
        for _ in range(2):
            self.click(*point, 3)
            with contextlib.suppress(AssertionError):
                until(lambda: self.find(MENU), 5)
                holds(lambda: self.find(MENU), 0.2)
                break
        menu = self.wait_for(MENU)
        self.save("menu", self.shows(MENU, "Quit"))
        self.do("key", key)
        until(lambda: menu not in self.find(MENU))

    def drag(self, start, end):
        self.do("mousemove", *start, "mousedown", 1, "mousemove", start[0] + 20, start[1] + 20, "mousemove", *end)

    def open(self, *argv, **env):
        """Starts a program and returns its new window."""
        before = set(self.clients())
        self.box.spawn(*argv, env=env)
        id = until(lambda: set(self.clients()) - before, 40).pop()
        until(lambda: self.window(id).get_attributes().map_state == X.IsViewable)
        return id

    def xterm(self, command, geometry="80x18+200+250", **env):
        return self.open(
            "xterm",
            "-fa",
            "DejaVu Sans Mono",
            "-fs",
            "10",
            "-bg",
            "#0d0e12",
            "-fg",
            "#d0d4dc",
            "-T",
            "demo-app",
            "-geometry",
            geometry,
            "-e",
            "sh",
            "-c",
            command,
            **env,
        )

    def terminal(self, geometry="80x18+200+250", name=None, goal="Fix the login check"):
        """An xterm with a session in it that has had its first prompt."""
        shell = Shell(self.box, name)
        id = self.xterm(shell.script, geometry)
        return id, shell.session().prompt(goal)

    def picture(self, rect=None):
        return ImageGrab.grab(rect and (rect.x, rect.y, rect.right, rect.bottom), xdisplay=self.name)

    def save(self, name, rect=None):
        """Keeps a screenshot in the build folder, for a person to look at."""
        (BUILD / "screenshots").mkdir(exist_ok=True)
        self.picture(rect).save(BUILD / f"screenshots/{name}.png")

    def has_yellow(self, rect):
        return sum(r > 200 and g > 160 and b < 110 for r, g, b in self.picture(rect).getdata()) > 10

    def read(self, rect):
        """The words that are really on screen there."""
        picture = self.picture(rect).convert("L")
        pixels = picture.tobytes()
        if pixels not in READINGS:
            path = self.box.root / "tmp/ocr.pgm"
            is_dark = ImageStat.Stat(picture).mean[0] < 128
            (ImageOps.invert(picture) if is_dark else picture).resize((rect.width * 3, rect.height * 3)).save(path)
            words = self.box.run("tesseract", path, "-", "--psm", "6", env={"OMP_THREAD_LIMIT": 1}).stdout
            READINGS[pixels] = re.sub(r"\s+", " ", words)
        return READINGS[pixels]

    def shows(self, title, *phrases):
        """Waits until a window with that title shows all the phrases, and returns its place."""

        def match():
            try:
                windows = [(id, self.rect(id)) for id in self.find(title)]
            except (error.BadDrawable, error.BadWindow):
                return None
            for id, rect in windows:
                words = self.read(rect).replace(" ", "")
                # The words may have come with a new size, after the place was taken.
                if all(phrase.replace(" ", "") in words for phrase in phrases) and self.is_at(id, rect):
                    return rect
            return None

        return until(match, 20, show=lambda: [self.read(self.rect(id)) for id in self.find(title)])

    def clipboard(self):
        try:
            return self.box.run("xclip", "-o", "-selection", "clipboard", timeout=2).stdout
        except subprocess.TimeoutExpired:
            return ""
