"""Real terminals and multiplexers, each opened with several tabs."""
import json
import shlex
import shutil

import pytest

from rig.box import BUILD, until
from rig.desktop import Shell, wait_for_service

ZELLIJ = BUILD / "zellij/bin/zellij"


class Tab(Shell):
    """A shell that notes what is typed. Like Claude Code, it sets a title and asks to hear of the focus."""

    def __init__(self, box, name, reader="cat"):
        super().__init__(box, name)
        self.typed = self.file.with_suffix(".typed")
        self.typed.touch()
        program = self.file.with_suffix(".sh")
        reading = f"stty -icanon -echo; printf '\\033]0;* {name} work\\007\\033[?1004h'; exec {reader} >> {self.typed}"
        # /proc has no environment for a process in the middle of an exec.
        program.write_text(f"env -0 > {self.file}.env; " + self.script.replace("exec sleep 900", reading))
        self.argv = ["sh", str(program)]
        self.line = shlex.join(self.argv)

    def variables(self):
        until(self.file.exists, 30)
        return dict(entry.split("=", 1) for entry in self.file.with_suffix(".env").read_text().split("\0") if entry)

    def begin(self, goal):
        self.begun = self.session().begin(goal).status("busy", name=f"{self.name} work")
        return self.begun

    def set_title(self, title):
        with open(f"/proc/{self.begun.pid}/fd/0", "w") as terminal:
            terminal.write(f"\033]0;{title}\007")


def in_front(desktop, tabs):
    """The name of the tab in which a key really lands."""
    before = {tab: tab.typed.read_text().count("x") for tab in tabs}
    desktop.do("key", "x")
    return until(lambda: [tab.name for tab in tabs if tab.typed.read_text().count("x") > before[tab]])[0]


class Host:
    """`next_tab` are the user's keys for that. A multiplexer also has `detach` keys, and a command to `attach`."""

    attach = None

    def __init__(self, box, desktop):
        self.box, self.desktop = box, desktop
        box.env["NO_AT_BRIDGE"] = "1"


class Konsole(Host):
    next_tab = ["shift+Right"]

    def open(self, tabs):
        (self.box.root / "tabs").write_text("".join(f"command: {tab.line}\n" for tab in tabs[:-1]))
        return self.desktop.open("konsole", "--tabs-from-file", self.box.root / "tabs", "-e", *tabs[-1].argv)


class Kitty(Host):
    next_tab = ["ctrl+shift+Right"]
    remote_control = True

    def open(self, tabs):
        (self.box.root / "tabs").write_text("".join(f"new_tab\nlaunch {tab.line}\n" for tab in tabs))
        listen = ["-o", "allow_remote_control=socket-only", "--listen-on", f"unix:{self.box.root}/run/kitty"]
        return self.desktop.open("kitty", *(listen if self.remote_control else []), "--session", self.box.root / "tabs")


class GnomeTerminal(Host):
    next_tab = ["ctrl+Next"]

    def start(self, **settings):
        self.box.env["GSETTINGS_BACKEND"] = "keyfile"
        for key, value in settings.items():
            schema = "org.gnome.Terminal.Legacy.Settings"
            result = self.box.run("gsettings", "set", schema, key.replace("_", "-"), value)
            assert result.returncode == 0, result.stderr
        self.pid = self.box.spawn("/usr/libexec/gnome-terminal-server").pid
        wait_for_service(self.box, "org.gnome.Terminal")
        self.program = shutil.which("gnome-terminal.real") or "gnome-terminal"

    def add(self, beside, *argv):
        """A tab in the window of the tab `beside`."""
        env = {name: value for name, value in beside.variables().items() if name.startswith("GNOME_TERMINAL")}
        assert self.box.run(self.program, "--tab", "--", *argv, env=env).returncode == 0

    def open(self, tabs, **settings):
        self.start(**settings)
        window = self.desktop.open(self.program, "--", *tabs[0].argv)
        for tab in tabs[1:]:
            self.add(tabs[0], *tab.argv)
        return window


class GnomeTerminalWithSearch(GnomeTerminal):
    def open(self, tabs):
        return super().open(tabs, shell_integration_enabled="true")


class Tmux(Host):
    next_tab = ["ctrl+b", "n"]
    detach = ["ctrl+b", "d"]
    attach = "tmux attach"

    def open(self, tabs):
        self.box.cleanups.append(lambda: self.box.run("tmux", "kill-server"))
        windows = " ".join(f"\\; new-window '{tab.line}'" for tab in tabs[1:])
        return self.desktop.xterm(f"tmux -f /dev/null new-session '{tabs[0].line}' {windows}")


class Screen(Host):
    next_tab = ["ctrl+a", "n"]
    detach = ["ctrl+a", "d"]
    attach = "screen -r work"

    def open(self, tabs):
        box = self.box
        (box.root / "screenrc").write_text("startup_message off\n" + "".join(f"screen {tab.line}\n" for tab in tabs))
        (box.root / "run/screen").mkdir(mode=0o700)
        box.env["SCREENDIR"] = box.root / "run/screen"
        box.cleanups.append(lambda: box.run("screen", "-S", "work", "-X", "quit"))
        return self.desktop.xterm(f"screen -S work -c {box.root}/screenrc")


class Zellij(Host):
    next_tab = ["ctrl+t", "l", "Return"]
    detach = ["ctrl+o", "d"]
    attach = f"{ZELLIJ} attach work"

    def open(self, tabs, panes_per_tab=1):
        if not ZELLIJ.exists():
            pytest.skip("NOT TESTED: zellij is no Debian package, and ./dev test needs micromamba to install it")
        box = self.box
        (box.root / "config.kdl").write_text("show_startup_tips false\nshow_release_notes false\n")
        box.env["ZELLIJ_CONFIG_FILE"] = box.root / "config.kdl"
        panes = [f'pane command="sh" {{\nargs {json.dumps(tab.argv[1])}\n}}\n' for tab in tabs]
        groups = ["".join(panes[at:at + panes_per_tab]) for at in range(0, len(panes), panes_per_tab)]
        (box.root / "tabs.kdl").write_text("layout {\n" + "".join(f"tab {{\n{group}}}\n" for group in groups) + "}\n")
        box.cleanups.append(lambda: box.run(ZELLIJ, "kill-session", "work"))
        window = self.desktop.xterm(f"{ZELLIJ} -s work -n {box.root}/tabs.kdl")
        # It takes the first keys for the terminal's answers to its questions.
        until(lambda: self.desktop.do("key", "y") or any("y" in tab.typed.read_text() for tab in tabs))
        return window
