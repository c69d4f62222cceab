"""The real Codex and OpenCode, pinned, with a made-up key, driven through tmux."""

import contextlib
import json
import os
import signal

from rig import model
from rig.box import PROJECT, until
from rig.claude import Claude, Tmux

TOOLS = PROJECT / "tests/tools/node_modules"


def provide(box, name, program):
    assert program.exists(), "./dev test installs the pinned agents"
    (box.root / "bin" / name).symlink_to(program)
    (box.project / "build.sh").write_text("until [ -e built ]; do sleep 0.05; done\n")


def connect(box, agent):
    server = model.Model(box)
    agent.provide(box, server)
    box.ok("install", "--agent", agent.name)
    return server


class Terminal(Claude):
    def __init__(self, box, command=None, **env):
        Tmux.__init__(self, box, command or self.name, **env)

    def title(self):
        return self("display-message", "-p", "#{pane_title}")

    def has_ended(self):
        return self.box.run(*self.argv, "has-session").returncode != 0

    def type(self, words):
        # Both guess from the speed of keys whether an Enter is part of a paste.
        self("set-buffer", words)
        self("paste-buffer", "-p")
        until(lambda: words[-12:] in self.input(), show=self.screen)
        self.choose("Enter", lambda: self.has_ended() or words[-12:] not in self.input(), 3)

    def input(self):
        """The line of the cursor."""
        row = self.box.run(*self.argv, "display-message", "-p", "#{cursor_y}").stdout.strip()
        return self.box.run(*self.argv, "capture-pane", "-p", "-S", row, "-E", row).stdout

    def trust(self):
        return self

    def quit(self):
        self.type("/exit")
        until(self.has_ended, show=self.screen)


class Codex(Terminal):
    name = "codex"
    dialog = "Would you like to"
    sign_in = "codex login"
    unattended = "codex exec --skip-git-repo-check"

    @staticmethod
    def config(box):
        return box.home / ".codex/config.toml"

    @staticmethod
    def provide(box, server):
        provide(box, "codex", TOOLS / "codex/vendor/x86_64-unknown-linux-musl/bin/codex")
        box.env["MADE_UP_KEY"] = "made-up"
        config = Codex.config(box)
        config.parent.mkdir()
        config.write_text(
            f"""# The user's own comment.
model_provider = "scripted"
check_for_update_on_startup = false

[tui]
show_tooltips = false

[analytics]
enabled = false

[model_providers.scripted]
name = "scripted"
base_url = "{server.url}"
env_key = "MADE_UP_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0

[projects."{box.project}"]
trust_level = "trusted"
"""
        )
        box.cleanups.append(lambda: Codex.stop_daemon(box))

    @staticmethod
    def stop_daemon(box):
        """It outlives its terminals, and its updater outlives it. Both run from the box's home."""
        box.run("codex", "app-server", "daemon", "stop")
        for line in box.run("ps", "-e", "-ww", "-o", "pid=,args=").stdout.splitlines():
            pid, command = line.split(None, 1)
            if command.startswith(f"{box.home}/"):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(int(pid), signal.SIGKILL)

    @staticmethod
    def shell(command):
        arguments = {"cmd": command, "sandbox_permissions": "require_escalated", "justification": "May I build?"}
        return model.script(f"text(await tools.exec_command({json.dumps(arguments)}))")

    def trust(self):
        self.wait_for("Trust all and continue")
        self.choose("2", lambda: "› 2." in self.screen() or "Trust all" not in self.screen())
        self.choose("Enter", lambda: "Trust all" not in self.screen())
        return self

    def ready(self):
        until(lambda: self.title().endswith("demo-app") and self.title()[0].isalnum(), 60, show=self.screen)
        return self

    def approve(self):
        self.wait_for(self.dialog)
        self.choose("y", lambda: self.dialog not in self.screen())


class OpenCode(Terminal):
    name = "opencode"
    dialog = "Permission required"
    sign_in = "/connect"
    unattended = "opencode run"

    @staticmethod
    def config(box):
        return box.home / ".config/opencode/opencode.json"

    @staticmethod
    def provide(box, server):
        provide(box, "opencode", TOOLS / "opencode/bin/opencode")
        # Otherwise it installs packages and fetches lists at each start.
        box.env.update(
            OPENCODE_DISABLE_AUTOUPDATE="1",
            OPENCODE_DISABLE_MODELS_FETCH="1",
            OPENCODE_DISABLE_LSP_DOWNLOAD="1",
            npm_config_offline="true",
        )
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "models": {"big": {}, "small": {}},
            "options": {"baseURL": server.url, "apiKey": "made-up"},
        }
        config = {
            "$schema": "https://opencode.ai/config.json",
            "model": "scripted/big",
            "small_model": "scripted/small",
            "share": "disabled",
            "permission": {"bash": "ask"},
            "provider": {"scripted": provider},
        }
        OpenCode.config(box).parent.mkdir(parents=True)
        OpenCode.config(box).write_text(json.dumps(config))

    @staticmethod
    def shell(command):
        return model.call("bash", command=command, description="Build the app")

    def ready(self):
        until(lambda: "ctrl+p" in self.screen() and "big" in self.screen(), 60, show=self.screen)
        return self

    def approve(self):
        self.wait_for(self.dialog)
        self.choose("Enter", lambda: self.dialog not in self.screen())
