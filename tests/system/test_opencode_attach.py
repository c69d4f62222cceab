"""One real OpenCode that runs the sessions of other terminals, and of scripts."""
import json
import os
import socket
import time
from urllib.request import Request, urlopen

import pytest

from rig.agents import OpenCode, connect
from rig.box import has, holds, until
from rig.claude import Tmux
from rig.desktop import BAND

pytestmark = pytest.mark.agents


class Server:
    def __init__(self, box, desktop):
        self.box, self.desktop, self.model = box, desktop, connect(box, OpenCode)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.options = f"--hostname 127.0.0.1 --port {free.getsockname()[1]}"
            self.url = f"http://127.0.0.1:{free.getsockname()[1]}"
        box.start()

    def serve(self):
        terminal = Tmux(self.box, f"opencode serve {self.options}")
        until(lambda: "listening" in terminal("capture-pane", "-p"), 60)
        return self.desktop.xterm(terminal.attach_command(), "70x22+20+260")

    def open(self, arguments, geometry):
        terminal = OpenCode(self.box, f"opencode {arguments}")
        terminal.window = self.desktop.xterm(terminal.attach_command(), geometry)
        return terminal.ready()

    def host(self):
        return self.open(self.options, "70x22+20+260")

    def attach(self):
        return self.open(f"attach {self.url}", "70x22+660+360")

    def post(self, path, body):
        headers = {"content-type": "application/json"}
        with urlopen(Request(self.url + path, json.dumps(body).encode(), headers)) as response:
            return json.load(response)

    def script(self, words):
        self.post(f"/session/{self.post('/session', {})['id']}/message", {"parts": [{"type": "text", "text": words}]})

    def ask(self, terminal, words, question):
        self.model.script = [question]
        terminal.type(words)
        self.box.expect(state="waiting", waiting=question)

    def docks(self, terminal, words):
        until(lambda: self.desktop.is_docked(self.desktop.shows(BAND, words), terminal.window))

    def floats(self, words, *windows):
        self.desktop.shows(BAND, words)
        until(lambda: not any(self.desktop.is_docked(band, one) for band in self.desktop.bands() for one in windows))

    def holds(self, *questions):
        rows = self.box.sessions
        until(lambda: sorted(row["waiting"] for row in rows()) == sorted(questions), show=rows)


@pytest.fixture
def server(box, desktop):
    return Server(box, desktop)


def date_input(terminal, seconds):
    """As if its last input lay that far from now."""
    os.utime(terminal("display-message", "-p", "#{pane_tty}"), (time.time() + seconds,) * 2)


def test_the_sole_attached_terminal_has_a_band_as_any_other(box, server):
    server.serve()
    guest = server.attach()
    server.ask(guest, "Finish the release", "Which tag do you want?")
    server.docks(guest, "Which tag")
    box.stop()
    box.start()
    server.docks(guest, "Which tag")
    guest.type("/new")
    server.ask(guest, "Write the notes", "Which notes do you mean?")
    server.docks(guest, "Which notes")
    server.holds("Which notes do you mean?")
    guest.quit()
    server.holds()


def test_bands_float_while_two_terminals_share_a_process(server, desktop):
    host = server.host()
    server.ask(host, "Finish the release", "Which tag do you want?")
    server.docks(host, "Which tag")
    guest = server.attach()
    server.ask(guest, "Write the notes", "Which notes do you mean?")
    server.floats("Which notes", host.window, guest.window)
    server.holds("Which tag do you want?", "Which notes do you mean?")
    desktop.save("attached-opencode")
    guest.quit()
    server.ask(host, "The second", "Which branch do you want?")
    server.docks(host, "Which branch")
    server.holds("Which branch do you want?")


def test_a_turn_outlives_its_terminal(box, server):
    window = server.serve()
    guest = server.attach()
    server.model.script = [OpenCode.shell("sh build.sh"), "Which tag do you want?"]
    guest.type("Run the build")
    guest.approve()
    box.expect(state="working")
    guest("kill-server")
    until(lambda: f"attach {server.url}" not in box.run("ps", "-e", "-ww", "-o", "args=").stdout, 30)
    holds(lambda: [row["state"] for row in box.sessions()] == ["working"])
    (box.project / "built").touch()
    server.floats("Which tag", window)


def test_a_prompt_that_the_app_missed_floats(box, server):
    window = server.serve()
    guest = server.attach()
    box.stop()
    server.model.script = [OpenCode.shell("sh build.sh")]
    guest.type("Run the build")
    guest.wait_for(guest.dialog)
    device = guest("display-message", "-p", "#{pane_tty}")
    until(lambda: time.time() - os.stat(device).st_atime > 13, 30)
    box.start()
    server.floats("allow sh build.sh", window, guest.window)


def test_a_script_that_the_app_missed_is_unattended(box, server):
    host = server.host()
    server.ask(host, "Finish the release", "Which tag do you want?")
    box.stop()
    date_input(host, -600)
    server.model.script = ["Which log do you mean?"]
    server.script("Read the logs")
    # A younger event does not count as missed.
    time.sleep(2)
    box.set(show_unattended="true")
    box.start()
    server.holds("Which tag do you want?", "Which log do you mean?")
    box.ok("config", "set", "show-unattended", "false")
    server.holds("Which tag do you want?")


def test_a_script_takes_no_terminals_band(box, server):
    host = server.host()
    server.ask(host, "Finish the release", "Which tag do you want?")
    date_input(host, -60)
    server.model.script = ["The logs are read."]
    server.script("Read the logs")
    box.ok("config", "set", "show-unattended", "true")
    box.expect(now=has("The logs are read"))
    server.docks(host, "Which tag")
    box.ok("config", "set", "show-unattended", "false")
    server.holds("Which tag do you want?")

    # While the user types, the prompt may be theirs, after a `/new`.
    date_input(host, 60)
    server.model.script = [lambda request: box.expect(state="working") and request.say("Which log do you mean?")]
    server.script("Read on")
    server.holds("Which tag do you want?", "Which log do you mean?")
    server.floats("Which tag", host.window)
