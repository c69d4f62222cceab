"""Sessions on another machine or in a container, on this desktop."""
import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from rig import claude, far
from rig.api import BULLETS, RECAP, tool
from rig.box import frame, has, holds, until
from rig.desktop import BAND, LIST, PANEL
from rig.services import Dunst
from rig.session import Session


def state_of(box, name):
    return next(line for line in box.ok("remote", "list").splitlines() if line.startswith(f"{name}: "))


def add_beside(box):
    """A second engine on this machine, as the remote "dev"."""
    other = far.new_box(box)
    other.start()
    variables = [f"{name}={value}" for name, value in other.env.items()]
    box.ok("remote", "add", "dev", "--", "env", "-i", *variables, "where-am-i", "serve", "--stdio")
    return other


def add_scripted(box, name, script):
    box.ok("remote", "add", name, "--", sys.executable, "-uc", f"import json, time\n{script}\ntime.sleep(60)")


HELLO = 'print(json.dumps({"type": "hello", "version": 1, "oldestVersion": 1, "hasAgent": True}))\n'


@pytest.mark.root
@pytest.mark.sshd
@pytest.mark.claude
def test_claude_code_behind_sshd(box, api, desktop):
    host = far.Host(box)
    claude.provide(host.box, api)
    host.box.ok("install")
    host.start(ANTHROPIC_API_KEY=claude.KEY)
    box.start()
    assert box.ok("remote", "add", "far") == "far: connected\n"
    other = desktop.xterm("exec ssh -t far sleep 900", "40x8+20+620")
    window = desktop.xterm(f"exec ssh -t far 'cd {host.box.project}; tmux -u new claude'", "90x24+420+260")
    desktop.activate(window)
    until(lambda: "Claude Code" in desktop.read(desktop.rect(window)), 60)
    far.idle(desktop, other)

    def press_until(key, done):
        until(lambda: done() or desktop.do("key", key), 40)

    api.script["main"] = [[tool("Bash", command="sh build.sh")]]
    desktop.do("type", "Fix the login check")
    press_until("Return", box.sessions)
    id = box.expect(host="far", state="waiting", waiting="allow sh build.sh?")["id"]
    band = desktop.shows(BAND, "allow sh build.sh", "on far")
    assert desktop.is_docked(band, window) and desktop.has_yellow(band)
    desktop.save("remote")

    far.signal_links(box, signal.SIGKILL)
    box.expect(id, state="idle", waiting="", now="out of reach")
    box.expect(id, state="waiting")
    press_until("Return", lambda: box.sessions()[0]["state"] == "working")
    until(lambda: not desktop.has_yellow(desktop.docked(window)))
    (host.box.project / "built").touch()
    box.expect(id, source="session", state="idle", **RECAP)
    desktop.click(*desktop.docked(window).middle)
    desktop.shows(PANEL, BULLETS[-1], "1 turn")
    box.ok("goal", "--session", "demo-app", "Hold this")
    desktop.shows(BAND, "Hold this")
    assert "Hold this" not in box.stored_text()

    host.run("tmux kill-server")
    until(lambda: not box.sessions() and window not in desktop.clients())
    box.set(terminal="xterm")
    box.ok()
    desktop.shows(LIST, "Hold this", "on far")
    desktop.activate(desktop.wait_for(LIST))
    desktop.do("key", "Return")
    box.expect(id, host="far", goal="Hold this", seconds=60)


@pytest.mark.root
@pytest.mark.sshd
def test_a_far_session_floats_until_its_login_is_known_and_follows_tmux(box, desktop):
    host = far.Host(box).start()
    box.start()
    box.ok("remote", "add", "far")
    hook = {"session_id": "s", "cwd": "/work/billing", "hook_event_name": "UserPromptSubmit", "prompt": "Move them"}
    # Like an agent, it stays the same program: during an `exec` it has no variables to tell of its tmux.
    stand_in = f"echo {shlex.quote(json.dumps(hook))} | CLAUDE_PID=$$ where-am-i-hook; sleep 900; :"
    plain = desktop.xterm("exec ssh -t far sleep 900", "40x8+20+620")
    desktop.activate(desktop.xterm("sleep 900", "20x3+900+700"))
    host.run(f"tmux new -d -s work {shlex.quote(stand_in)}")
    box.expect("s", host="far")
    holds(lambda: not desktop.is_docked(desktop.band(), plain))

    for mark, place in (("one", "+200+250"), ("two", "+600+450")):
        window = desktop.xterm("exec ssh -t far tmux attach -d", f"60x8{place}", LC_WHERE_AM_I=mark)
        desktop.docked(window)
    host.run("tmux new-window -t work sleep 900")
    desktop.activate(plain)
    until(lambda: not desktop.bands())
    box.ok("jump", "--session", "billing")
    assert desktop.focus()[0] == window and desktop.docked(window)


@pytest.mark.root
@pytest.mark.sshd
def test_a_far_prompt_docks_only_on_the_window_that_it_must_have_been_typed_in(box, desktop):
    host = far.Host(box).start()
    box.start()
    box.ok("remote", "add", "far")
    hook = {"session_id": "s", "cwd": "/work/billing", "hook_event_name": "UserPromptSubmit", "prompt": "Move them"}
    prompts = host.box.root / "prompts"
    prompts.touch()
    (host.box.root / "agent").write_text(
        f"tty >{host.box.root}/tty\n"
        f"tail -n +1 -f {prompts} | while read -r line; do echo $line | CLAUDE_PID=$$ where-am-i-hook; done &\n"
        "exec cat"
    )
    own = desktop.xterm(f"exec ssh -t far sh {host.box.root}/agent", "60x8+20+200")
    other = desktop.xterm("exec ssh -t far cat", "60x8+600+500")

    def prompt_while_typing_in(window, words):
        desktop.activate(window)
        desktop.do("type", words)
        desktop.do("key", "Return")
        until(lambda: words in desktop.read(desktop.rect(window)))
        with prompts.open("a") as file:
            print(json.dumps({**hook, "prompt": words, "prompt_id": words}), file=file)
        box.expect("s", asked=words)

    def floats():
        band = desktop.band()
        return not desktop.is_docked(band, own) and not desktop.is_docked(band, other)

    # The user has just left its window, as after starting an agent with a prompt.
    prompt_while_typing_in(other, "move the invoices")
    holds(floats, 1.6)
    far.idle(desktop, own)
    os.utime((host.box.root / "tty").read_text().strip(), (0, 0))
    prompt_while_typing_in(other, "move the receipts")
    holds(floats, 1.6)
    far.idle(desktop, other)
    prompt_while_typing_in(own, "move the rest")
    desktop.docked(own)


@pytest.mark.root
@pytest.mark.sshd
@pytest.mark.claude
def test_claude_code_that_starts_with_a_prompt_out_of_sight_floats(box, api, desktop):
    host = far.Host(box)
    claude.provide(host.box, api)
    host.box.ok("install")
    host.start(ANTHROPIC_API_KEY=claude.KEY)
    box.start()
    box.ok("remote", "add", "far")
    other = desktop.xterm("exec ssh -t far cat", "60x8+20+420")
    desktop.activate(other)
    claude.Tmux(box, f"ssh -t far 'cd {host.box.project}; claude \"Fix the login\"'")
    until(lambda: box.sessions() or desktop.do("key", "a"), 60)
    holds(lambda: not desktop.is_docked(desktop.band(), other), 1.6)


@pytest.mark.root
@pytest.mark.claude
def test_claude_code_in_a_container(box, api, desktop):
    container = far.Container(box)
    claude.provide(container.box, api)
    container.box.ok("install")
    enter = container.start(ANTHROPIC_API_KEY=claude.KEY).enter
    box.start()
    box.ok("remote", "add", "dev", "--", *enter, "where-am-i", "serve", "--stdio")
    api.script["main"] = [[tool("Bash", command="sh build.sh")]]
    window = desktop.xterm("exec " + shlex.join([*enter, "claude", "Fix the login check"]))
    box.expect(host="dev", waiting="allow sh build.sh?", seconds=60)
    desktop.docked(window)
    until(lambda: box.sessions()[0]["state"] == "working" or desktop.do("key", "Return"), 40)
    (container.box.project / "built").touch()
    box.expect(host="dev", source="session", **RECAP)


@pytest.mark.root
@pytest.mark.sshd
def test_doctor_tells_what_is_wrong_with_a_remote(box):
    host = far.Host(box)
    assert "Unreachable: ssh: connect" in box.ok("remote", "add", "far")
    host.start()
    assert "FAIL  Remote far: Reached, but not connected to an agent" in box.cli("doctor").stdout
    (host.box.root / "bin/where-am-i").unlink()
    assert "not installed there" in box.cli("doctor").stdout
    (host.folder / "user.pub").write_text("")
    assert "Login refused: root@127.0.0.1: Permission denied" in box.cli("doctor").stdout
    (host.folder / "known").write_text("")
    assert "Host key verification failed" in box.cli("doctor").stdout and not (host.folder / "known").read_text()


@pytest.mark.root
@pytest.mark.sshd
def test_a_link_forwards_nothing_whatever_the_config_asks(box):
    host = far.Host(box).start()
    agent, forwarded = box.root / "agent", host.box.root / "forwarded"
    box.spawn("ssh-agent", "-D", "-a", agent, stdout=subprocess.DEVNULL)
    until(agent.exists)
    with (host.folder / "config").open("a") as config:
        config.write(f"IdentityAgent {agent}\nForwardAgent {agent}\nRemoteForward {forwarded} {agent}\n")
    seen = host.box.root / "seen"
    (host.box.root / "bin/where-am-i").unlink()
    (host.box.root / "bin/where-am-i").write_text(f'#!/bin/sh\necho "$SSH_AUTH_SOCK" >{seen}\n')
    (host.box.root / "bin/where-am-i").chmod(0o755)
    box.ok("remote", "add", "far")
    assert seen.read_text() == "\n" and not forwarded.exists()
    host.run("where-am-i")
    assert seen.read_text() != "\n" and forwarded.exists()


def test_a_remote_of_another_version_is_named_so(box):
    add_scripted(box, "new", 'print(json.dumps({"type": "hello", "version": 3, "oldestVersion": 2}))')
    box.ok("remote", "add", "old", "--", "sh", "-c", "echo 'Unknown “serve”. See “where-am-i --help”.' >&2; exit 2")
    verdicts = box.cli("doctor").stdout
    assert "new: Where Am I there is too new" in verdicts and "old: Where Am I there is too old" in verdicts
    assert box.cli("remote", "add", "--", "-oProxyCommand=x").returncode == 2


def test_equal_ids_never_collide_and_nothing_is_kept_on_the_wrong_side(app):
    other = add_beside(app)
    here = Session(app).begin("Pick the apples")
    there = Session(other, id=here.id, pid=here.pid).begin("Pick the pears").reply("Which basket?")
    app.expect(host="dev", waiting="Which basket?", unread=True)
    assert "demo-app · on dev" in app.ok("status") and [row["goal"] for row in other.sessions()] == ["Pick the pears"]
    assert app.cli("note", "--session", "demo-app", "x").returncode == 2
    app.ok("note", "--session", f"dev:{here.id[:6]}", "ripe ones")
    app.expect(host="dev", note="ripe ones")
    there.end()
    until(lambda: [(row["host"], row["note"]) for row in app.sessions()] == [("", "")])

    [row] = json.loads(app.ok("history", "--json", "basket"))["sessions"]
    assert (row["host"], row["id"], row["ended"]) == ("dev", here.id, True) and "CONFIG_DIR" not in row["resume"]
    assert app.sessions("loops")[0]["host"] == "dev"
    assert "Which basket?" in app.ok("timeline", "--session", f"dev:{here.id}")
    assert "Left open: Which basket?" in app.ok("recap", "--session", f"dev:{here.id}")
    assert "pears" not in app.stored_text() and "apples" not in other.stored_text()
    assert app.cli("forget", "--session", "dev:").returncode == 1 and len(other.sessions("history")) == 1
    app.ok("forget", "--session", f"dev:{here.id}")
    assert "pears" not in other.stored_text() and len(app.sessions("history")) == 1
    app.ok("remote", "remove", "dev")
    assert "No remotes" in app.ok("remote", "list") and not far.children(app.app.pid)


def test_a_far_question_is_dismissed_on_its_own_machine(app):
    other = add_beside(app)
    id = Session(other).begin().reply("Which basket?").id
    app.expect(host="dev", waiting="Which basket?")
    request = {"command": "act", "session": f"dev:{id}", "action": "dismiss"}
    with app.connect() as client:
        client.sendall(frame(b"R", json.dumps(request).encode()))
        client.recv(1)
    other.expect(waiting="")
    app.expect(host="dev", waiting="")


def test_a_far_folder_with_controls_in_its_name_is_resumed_and_shown_without_them(app):
    other = add_beside(app)
    folder = other.home / "a\tb\x1b[31m"
    folder.mkdir()
    id = Session(other, cwd=folder).begin().end().id
    [row] = until(lambda: [row for row in app.sessions("history") if row["ended"]])
    assert app.run("sh", "-c", row["resume"].split(" && ")[0] + " && pwd").stdout == f"{folder}\n"
    for arguments in (["history"], ["day"], ["timeline", "--session", id], ["handoff", "--session", id]):
        assert "\x1b" not in app.ok(*arguments)


def test_a_private_far_session_is_told_of_only_by_name(app):
    other = add_beside(app)
    other.set(private_folders=other.project)
    id = Session(other).begin("Count the walruses").id
    app.expect(id)
    assert "walruses" in app.ok("handoff", "--session", f"dev:{id}")
    assert "walruses" not in app.ok("history") + app.ok("day") + app.stored_text() + other.stored_text()


def test_a_far_session_docks_by_its_focus_stays_there_and_notifies(box, desktop):
    dunst = Dunst(box)
    box.start()
    other = add_beside(box)
    other.set(provider="local")
    (box.root / "bin/ssh").symlink_to("/bin/cat")
    windows = [desktop.xterm("exec ssh", geometry) for geometry in ("60x8+20+200", "60x8+600+500")]
    desktop.activate(desktop.xterm("sleep 900", "20x3+900+700"))
    # As the mod does, with this process in Claude Code's place.
    session = Session(other, pid=os.getpid()).begin()
    other.spawn(other.programs / "where-am-i-hook", "link", stdout=subprocess.PIPE).stdout.readline()
    holds(lambda: not any(desktop.is_docked(desktop.band(), window) for window in windows), 1.6)

    desktop.activate(windows[0])
    desktop.do("key", "Return")
    session.focus(True)
    desktop.docked(windows[0])
    # A script's prompt, while the user types to another machine.
    desktop.activate(windows[1])
    desktop.do("key", "Return")
    session.focus(False).reply().begin("Go on")
    holds(lambda: desktop.is_docked(desktop.band(), windows[0]), 1)

    session.reply("Redis or Postgres?")
    until(lambda: "Redis or Postgres" in "".join(dunst.sent()))
    assert "on dev" in dunst.sent()[-1]
    box.expect(unread=True)
    desktop.activate(windows[0])
    session.focus(True)
    box.expect(unread=False)


def test_a_remote_hears_no_name_of_the_desktops_and_one_that_is_down_is_named(app):
    wire = app.root / "wire"
    add_scripted(app, "nosy", HELLO + f"while True: open({str(wire)!r}, 'a', 1).write(input() + chr(10))")
    until(lambda: "connected" in state_of(app, "nosy"))
    session = Session(app, cwd="/work/secret-client").begin().end()
    for arguments in (["timeline", "--session", session.id], ["recap", "--session", "secret-client"]):
        app.ok(*arguments)
    assert "nosy are left out" in app.cli("history", "--project", "secret-client").stderr
    assert wire.read_text().count("stories") == 1 and "secret" not in wire.read_text()
    app.ok("remote", "add", "nosy", "--", "false")
    assert "nosy are left out" in app.cli("loops").stderr
    result = app.cli("handoff", "--session", "nosy:abc")
    assert result.returncode == 1 and "nosy are left out" in result.stderr


def test_a_request_goes_no_further_than_its_remote(app):
    other = add_beside(app)
    Session(add_beside(other), cwd="/work/third").begin()
    other.expect(host="dev")
    until(lambda: "Reached" in state_of(app, "dev"))
    assert "No live session" in app.cli("note", "--session", "dev:third", "x").stderr and not app.sessions()


def test_serve_starts_the_engine_and_exits_with_its_input(box):
    # In a pid namespace, so that the engine goes with the test.
    script = '"$0" serve --stdio; echo "ended $?"; "$0" status'
    serve = box.spawn(
        *["unshare", "-r", *far.NAMESPACES[1:], "sh", "-c", script, box.programs / "where-am-i"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    lines = (json.loads(line) for line in serve.stdout if line.strip())
    assert [next(lines)["type"] for _ in range(2)] == ["hello", "sessions"]
    print(json.dumps({"serial": 7, "request": {"command": "forget"}}), file=serve.stdin, flush=True)
    assert next(lines)["reply"]["code"] == 2
    serve.stdin.close()
    assert serve.stdout.read() == "ended 0\nNo live sessions.\n"


def test_what_a_remote_sends_is_bounded_text(app):
    view = {"id": "a", "goal": {"text": "\x1b[2J" + "x" * 9000}, "state": 5, "cwd": "$(touch x)"}
    message = {"type": "sessions", "order": ["a", "-rf"], "changed": [view, {"id": "-rf"}, None]}
    add_scripted(app, "odd", f"print('Welcome!')\n{HELLO}print(json.dumps({message}))")
    app.expect(host="odd", goal=lambda goal: goal.startswith("xxx") and len(goal) <= 200)
    assert len(app.sessions()) == 1
    add_scripted(app, "long", HELLO + "print('x' * 9_000_000)")
    add_scripted(app, "fast", HELLO + "while True: print('{}')")
    for name in ("long", "fast"):
        until(lambda: "sends too much" in state_of(app, name))
    app.expect(host="odd", goal=has("xxx"))
