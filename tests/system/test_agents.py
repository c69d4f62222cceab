"""The real Codex and OpenCode, against a scripted model."""
import json
import re
import select
import shlex
import shutil
import socket
import threading

import pytest

from rig import far
from rig.agents import Codex, OpenCode, connect
from rig.api import RECAP, after, failure
from rig.box import PROJECT, has, holds, until
from rig.desktop import BAND
from rig.model import Model, call

pytestmark = pytest.mark.agents
BOTH = pytest.mark.parametrize("agent", [Codex, OpenCode], ids=lambda agent: agent.name)
SECRET = "sk-ant-api03-" + "x7Kq" * 12


@BOTH
def test_a_day_with_an_agent(box, api, agent):
    model = connect(box, agent)
    box.start(ANTHROPIC_API_KEY="made-up")
    terminal = agent(box).trust().ready()

    model.script = [agent.shell("sh build.sh"), "It is built. Shall I deploy it to staging or to production?"]
    terminal.type(f"Run the walrus build with {SECRET}")
    id = box.expect(agent=agent.name, state="waiting", waiting="allow sh build.sh?", seconds=60)["id"]
    terminal.approve()
    box.expect(id, state="working", waiting="")
    (box.project / "built").touch()
    box.expect(id, state="waiting", waiting=has("staging or to production"), source="local")

    model.script = [agent.shell("sh deploy.sh")]
    terminal.type("Deploy it to staging")
    box.expect(id, waiting="allow sh deploy.sh?")
    terminal.wait_for(terminal.dialog)
    terminal.choose("Escape", lambda: terminal.dialog not in terminal.screen())
    box.expect(id, state="idle", waiting="", now="stopped by you")

    never = threading.Event()
    box.cleanups.append(never.set)
    model.script = [after(never, lambda request: None)]
    terminal.type("Think it over")
    until(lambda: not model.script)
    box.expect(id, state="working")
    terminal.choose("Escape", lambda: box.sessions()[0]["state"] == "idle")
    box.expect(id, now="stopped by you")

    model.script = [failure(401)]
    terminal.type("Try once more")
    box.expect(id, state="error", waiting=has(agent.sign_in))
    assert "walrus" in box.ok("recap") and not any(api.requests.values())

    # The app is down for a whole turn.
    box.stop()
    model.script = ["Which tag do you want?"]
    terminal.type("Finish the release")
    terminal.wait_for("Which tag")
    box.start(ANTHROPIC_API_KEY="made-up")
    box.expect(id, waiting="Which tag do you want?")

    terminal.quit()
    until(lambda: not box.sessions())
    [found] = json.loads(box.ok("history", "walrus", "--json"))["sessions"]
    assert (found["id"], found["agent"]) == (id, agent.name)
    box.set(model_for=agent.name)
    terminal = agent(box, found["resume"]).ready()
    terminal.type("Yes, tag it")
    box.expect(id, source="api", now=RECAP["now"], seconds=60)
    box.ok("recap")
    sent = "".join(json.dumps(request.json) for kind in api.requests.values() for request in kind)
    assert "Deploy it to staging" in sent and SECRET[12:] not in sent + box.stored_text()
    assert "where-am-i" not in "".join(request.body + str(request.headers) for request in model.requests).lower()


@BOTH
def test_a_run_is_unattended_and_undisturbed_and_removal_leaves_the_config_as_it_was(box, agent):
    model = Model(box)
    agent.provide(box, model)
    if agent is Codex:
        # It makes notes of its own there at its first start.
        Codex(box).ready().quit()
    before = agent.config(box).read_bytes()
    assert "install --agent " + agent.name in box.cli("doctor").stdout
    assert "install --agent " + agent.name in box.cli("install").stderr
    assert "QIODevice" not in box.cli("uninstall").stderr
    box.ok("install", "--agent", agent.name)
    box.ok("install", "--agent", agent.name)
    if agent is Codex:
        assert "not trusted yet" in box.cli("doctor").stdout
        Codex(box).trust().ready().quit()
        box.ok("install", "--agent", "codex")
    assert "installed from this build" in box.cli("doctor").stdout and "trusted" not in box.cli("doctor").stdout

    box.start()
    gate = threading.Event()
    model.script = [after(gate, lambda request: request.say("Listed."))]
    run = agent(box, f"{agent.unattended} 'List the steps'; sleep 900")
    until(lambda: not model.script, 60, show=run.screen)
    holds(lambda: not box.sessions())
    box.set(show_unattended="true")
    box.expect(goal=has("List the steps"), agent=agent.name)
    gate.set()
    until(lambda: not box.sessions())

    shutil.rmtree(box.home / ".local/share/where-am-i")
    result = box.run("sh", "-c", f"{agent.unattended} 'Go on'")
    assert result.returncode == 0 and "Scripted reply." in result.stdout
    assert not re.search("fail|error", result.stderr, re.I), result.stderr
    box.ok("uninstall", "--agent", agent.name)
    assert agent.config(box).read_bytes() == before
    assert not list(agent.config(box).parent.rglob("*where-am-i*"))


def test_opencode_is_only_observed_and_has_one_forwarder_for_its_life(box):
    model = connect(box, OpenCode)
    plugin = (OpenCode.config(box).parent / "plugins/where-am-i.js").read_text()
    callbacks = plugin + "console.log(Object.keys(await WhereAmI()).join())"
    # OpenCode's program is its own JavaScript runtime too.
    assert box.run("opencode", "-e", callbacks, env={"BUN_BE_BUN": "1"}).stdout == "event\n"

    def forwarders():
        return box.run("pgrep", "-f", f"^{box.home}/.*where-am-i-hook").stdout.split()

    box.start()
    terminal = OpenCode(box).ready()
    terminal.type("Look at the store")
    box.expect(state="idle", now="Scripted reply", seconds=60)
    [first] = forwarders()
    box.stop()
    box.start()
    terminal.type("/new")
    terminal.choose("Tab", lambda: "Plan" in terminal.screen())
    model.script = ["The plan is to add a table. Shall I go ahead with it?"]
    terminal.type("Design the queue")
    box.expect(goal="Design the queue", waiting=has("go ahead"))
    assert forwarders() == [first]
    terminal.quit()
    until(lambda: not forwarders())


def test_nothing_connects_to_the_socket_of_codex(box):
    model = connect(box, Codex)
    terminal = Codex(box).trust().ready()
    link = box.home / ".codex/app-server-control/app-server-control.sock"
    real = link.readlink()
    with socket.create_server(str(box.root / "stand-in"), family=socket.AF_UNIX) as stand_in:
        box.cleanups.append(lambda: (link.unlink(), link.symlink_to(real)))
        link.unlink()
        link.symlink_to(box.root / "stand-in")
        box.start()
        model.script = [Codex.shell("sh build.sh")]
        terminal.type("Run the build")
        box.expect(waiting="allow sh build.sh?", seconds=60)
        terminal.approve()
        (box.project / "built").touch()
        box.expect(state="idle")
        box.ok("recap")
        box.cli("doctor")
        assert not select.select([stand_in], [], [], 0)[0]


@pytest.mark.parametrize("name", ["claude", "codex", "opencode"])
def test_no_source_outside_its_folder_names_an_agent(name):
    # A model's name is not the agent's.
    pattern = re.compile(name + "(?!-haiku)", re.I)
    files = [file for part in ("src", "qml") for file in (PROJECT / part).rglob("*.*") if file.parent.name != name]
    naming = {str(file.relative_to(PROJECT)) for file in files if pattern.search(file.read_text())}
    assert naming == {"src/agents/CMakeLists.txt", "src/agents/registry.cpp", "src/agents/variables.h"}


def test_codex_reviews_delegates_and_forks(box):
    model = connect(box, Codex)
    box.start()
    terminal = Codex(box).trust().ready()
    verdict = {"overall_correctness": "correct", "overall_explanation": "Looks fine.", "overall_confidence_score": 1}
    model.script = [json.dumps({"findings": [], **verdict})]
    terminal.type("/review look at the login")
    id = box.expect(state="idle", now="Looks fine")["id"]

    def answer(request):
        request.say("The child builds." if "Delegate the build" in request.body else Codex.shell("sh build.sh"))

    spawn = call("spawn_agent", task_name="builder", message="Build it", fork_turns="none")
    model.script = [{**spawn, "namespace": "collaboration"}, answer, answer]
    terminal.type("Delegate the build")
    box.expect(id, waiting="allow sh build.sh?")
    terminal.wait_for(terminal.dialog)
    terminal.choose("Escape", lambda: terminal.dialog not in terminal.screen())
    goal = box.expect(id, state="idle")["goal"]

    terminal.type("/fork")
    until(lambda: len(list(box.home.glob(".codex/sessions/*/*/*/*"))) == 4)
    terminal.type("go on")
    until(lambda: [(row["id"] != id, row["goal"]) for row in box.sessions()] == [(True, goal)], show=box.sessions)


def test_a_plan_in_codex_is_closed_approved_and_carried_out_in_a_new_session(box):
    model = connect(box, Codex)
    box.start()
    terminal = Codex(box).trust().ready()
    # While it starts, Codex can undo a change of mode.
    terminal.type("Look at the store")
    box.expect(state="idle", now="Scripted reply")
    terminal.choose("BTab", lambda: "Plan mode" in terminal.screen().strip().splitlines()[-1], 3)
    plan = "<proposed_plan>\n# Add SQLite\n1. Make the table\n</proposed_plan>"
    model.script = [plan]
    terminal.type("Plan the store")
    terminal.wait_for("Implement this plan")
    id = box.expect(state="waiting", waiting=lambda text: text.startswith("approve") and "SQLite" in text)["id"]
    holds(lambda: box.sessions()[0]["waiting"].startswith("approve"))
    terminal.choose("Escape", lambda: "Implement this plan" not in terminal.screen())
    box.expect(id, waiting=has("unless you have answered"), now="Codex does not say whether you have answered")

    model.script = [plan, "The table is made."]
    terminal.type("Propose it again")
    terminal.wait_for("Implement this plan")
    box.expect(id, waiting=lambda text: text.startswith("approve"))
    terminal.choose("Enter", lambda: "Implement this plan" not in terminal.screen())
    box.expect(id, state="idle", waiting="", now=has("table is made"), goal="Add SQLite")

    box.ok("note", "Ask about backups")
    terminal.choose("BTab", lambda: "Plan mode" in terminal.screen().strip().splitlines()[-1], 3)
    model.script = [plan.replace("SQLite", "a cache"), "The cache is there."]
    terminal.type("Plan what comes next")
    until(lambda: "clear context" in terminal.screen(), show=terminal.screen)
    box.expect(id, waiting=has("a cache"))
    terminal.choose("2", lambda: "› 2." in terminal.screen() or "clear context" not in terminal.screen())
    terminal.choose("Enter", lambda: "clear context" not in terminal.screen())
    heir = box.expect(now=has("cache is there"), goal="Add a cache", note="Ask about backups", waiting="")["id"]
    until(lambda: [row["id"] for row in box.sessions()] == [heir] != [id])


def test_two_codex_terminals_under_one_daemon_have_their_own_windows(box, desktop):
    model = connect(box, Codex)
    # This one starts the daemon, and is gone.
    Codex(box, WINDOWID=111).trust().ready().quit()
    box.start()
    windows = [desktop.xterm("exec codex", geometry) for geometry in ("80x18+20+160", "70x18+690+460")]

    def prompt(window, words):
        until(lambda: desktop.property(window, "WM_NAME") == b"demo-app", 60)
        desktop.activate(window)
        desktop.do("type", "--delay", 40, words)
        until(lambda: not model.script or desktop.do("key", "Return"), 40)

    def shows(window, words):
        until(lambda: words in desktop.read(desktop.docked(window)), show=lambda: box.sessions())

    model.title, model.script = "Build", [Codex.shell("sh build.sh")]
    prompt(windows[1], "Run the build")
    shows(windows[1], "allow sh build.sh")
    assert len(desktop.bands()) == 1
    model.title, model.script = "Docs", ["The docs are written."]
    prompt(windows[0], "Write the docs")
    shows(windows[0], "Write the docs")
    shows(windows[1], "Run the build")
    desktop.save("two-codex")

    desktop.activate(windows[1])
    desktop.do("key", "y")
    box.expect(goal="Run the build", state="working")
    box.run("wmctrl", "-i", "-c", windows[0])
    until(lambda: [row["goal"] for row in box.sessions()] == ["Run the build"])
    assert desktop.is_docked(desktop.shows(BAND, "Run the build"), windows[1])


@pytest.mark.root
@pytest.mark.parametrize(
    "agent, command, resume", [(Codex, "codex --no-daemon", "codex resume"), (OpenCode, "opencode", "opencode -s")]
)
def test_an_agent_on_another_machine(box, agent, command, resume):
    container = far.Container(box)
    model = connect(container.box, agent)
    enter = container.start().enter
    box.start()
    box.ok("remote", "add", "dev", "--", *enter, "where-am-i", "serve", "--stdio")
    terminal = agent(box, shlex.join([*enter, "sh", "-c", f"cd ~/demo-app; {command}"])).trust().ready()
    model.script = [agent.shell("sh build.sh")]
    terminal.type("Run the build")
    id = box.expect(host="dev", agent=agent.name, waiting="allow sh build.sh?", seconds=60)["id"]
    terminal.approve()
    box.expect(id, state="working", waiting="")
    (container.box.project / "built").touch()
    box.expect(id, state="idle")
    terminal.quit()
    until(lambda: not box.sessions())
    [found] = box.sessions("history")
    assert (found["agent"], found["host"]) == (agent.name, "dev") and f"{resume} {id}" in found["resume"]
