"""Headless Wayland compositors."""
import json
import os
import pwd
import shutil

from PIL import Image
from Xlib import display

from rig.box import NOBODY, until
from rig.desktop import Desktop, Shell, start_bus


class Wayland(Desktop):
    """Starts a compositor that runs `report`, which notes the variables that its clients get."""

    def __init__(self, box, command, user=None, **env):
        self.box = box
        runtime = box.root / "wayland"
        runtime.mkdir(mode=0o700)
        report = runtime / "report"
        report.write_text(
            f"#!/bin/sh\nxhost +si:localuser:{pwd.getpwuid(os.geteuid()).pw_name}\n"
            f"env > {runtime}/new; mv {runtime}/new {runtime}/env\n"
            # Some compositors end with this script, and sway leaves it running.
            f"while test -e {runtime}/env; do sleep 1; done\n"
        )
        report.chmod(0o755)
        os.makedirs("/tmp/.X11-unix", exist_ok=True)
        if user:
            box.root.chmod(0o755)
            shutil.chown(runtime, user, user)
            os.chmod("/tmp/.X11-unix", 0o1777)
            env["PATH"] = "/usr/bin:/bin"
        start_bus(box)
        with open(box.root / "compositor.log", "w") as log:
            compositor = box.spawn(
                *command(report),
                env={"XDG_RUNTIME_DIR": runtime, "HOME": runtime, **env},
                user=user,
                group=user,
                cwd=runtime,
                stderr=log,
            )
        box.cleanups.append(lambda: (compositor.terminate(), compositor.wait(20)))
        until((runtime / "env").exists, 40, show=(box.root / "compositor.log").read_text)
        seen = dict(line.split("=", 1) for line in (runtime / "env").read_text().splitlines() if "=" in line)
        box.env.update(
            {name: seen[name] for name in ("DISPLAY", "SWAYSOCK", "XAUTHORITY") if name in seen},
            WAYLAND_DISPLAY=str(runtime / seen["WAYLAND_DISPLAY"]),
        )
        if "DISPLAY" in seen:
            os.environ["XAUTHORITY"] = seen.get("XAUTHORITY", "/dev/null")
            self.name = seen["DISPLAY"]
            self.x = display.Display(self.name)
            self.root = self.x.screen().root


class Sway(Wayland):
    def __init__(self, box, xwayland="force"):
        def command(report):
            config = report.with_name("config")
            config.write_text(
                f"xwayland {xwayland}\noutput * resolution 1280x800\nfocus_follows_mouse no\nexec {report}\n"
            )
            return ["sway", "-c", config]

        # sway refuses to run as root.
        super().__init__(
            box,
            command,
            NOBODY if os.geteuid() == 0 else None,
            WLR_BACKENDS="headless",
            WLR_RENDERER="pixman",
            WLR_LIBINPUT_NO_DEVICES=1,
        )

    def tell(self, command):
        assert self.box.run("swaymsg", command).returncode == 0

    def node(self, name):
        nodes = [json.loads(self.box.run("swaymsg", "-t", "get_tree").stdout)]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
        return next((node for node in nodes if node.get("app_id") == name), None)

    def foot(self, name):
        shell = Shell(self.box, name)
        self.box.spawn("foot", "--app-id", name, *shell.argv)
        until(lambda: self.node(name))
        return shell.session().prompt()

    def above(self, name):
        def fits(band):
            node = self.node(name)
            top = node["rect"]["y"] - node["deco_rect"]["height"]
            return (band.x, band.width, band.bottom + 4) == (node["rect"]["x"], node["rect"]["width"], top)

        return self.band(fits)

    def click(self, x, y):
        for action in (f"set {x - 1} {y}", f"set {x} {y}", "press button1", "release button1"):
            self.tell(f"seat - cursor {action}")

    def picture(self, rect=None):
        self.box.run("grim", self.box.root / "tmp/sway.png")
        return (
            Image.open(self.box.root / "tmp/sway.png")
            .convert("RGB")
            .crop(rect and (rect.x, rect.y, rect.right, rect.bottom))
        )
