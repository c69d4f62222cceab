"""The real Codex and OpenCode, against a scripted model."""
import json
import os
import re
import select
import shlex
import shutil
import socket
import threading
import time
import tomllib

import pytest

from rig import far
from rig.agents import Codex, OpenCode
from rig.api import RECAP, after, failure
from rig.box import PROJECT, has, holds, until
from rig.claude import Tmux
from rig.desktop import BAND
from rig.model import Model, call

pytestmark = pytest.mark.agents
BOTH = pytest.mark.parametrize("agent", [Codex, OpenCode], ids=lambda agent: agent.name)
SECRET = "sk-ant-api03-" + "x7Kq" * 12
TRUST = '[hooks.state."where-am-i@where-am-i:hooks/hooks.json:stop:0:0"]\ntrusted_hash = "sha256:0"\n'
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search,-fowner"] if os.geteuid() == 0 else []


def connect(box, agent):
    model = Model(box)
    agent.provide(box, model)
    box.ok("install", "--agent", agent.name)
    return model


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


@pytest.mark.parametrize(
    "saved",
    [
        b'model = "m"',
        b'\xef\xbb\xbfmodel = "m"\r\n\r\n[tui]\r\nanimations = false\r\n',
        b'[plugins."other@theirs"]\r\nenabled = true\r\n[tui]\r\nanimations = false',
        b'model = "m"\n# The end.',
        b'model = "m"\n\n\n',
        b'model = "m"\r\n[tui]\nanimations = false\r\n',
        b"",
        b'model = "m"\nplugins = { "a@b" = { enabled = true } } # Mine.\n\n[tui]\nanimations = false\n',
        b'\xef\xbb\xbfmarketplaces = { b = { source_type = "local", source = "/" } }\r\nmodel = "m"',
        b"plugins = {}\n",
        b"[plugins]\n[marketplaces]\n",
    ],
)
def test_a_codex_config_comes_back_in_the_form_that_it_was_saved_in(box, saved):
    Codex.provide(box, Model(box))
    Codex.config(box).write_bytes(saved)
    for command in ("install", "install", "uninstall"):
        box.ok(command, "--agent", "codex")
    assert Codex.config(box).read_bytes() == saved


@pytest.mark.parametrize("above", ["\n", "# Above.\n  ", "\r\n# Above.\r\n\r\n"])
def test_codex_can_add_to_inline_tables_and_no_comment_is_lost(box, above):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    plugins = 'plugins = { "a#b@c" = { enabled = true } } # Beside.\n'
    saved = f'model = "m"\n{above}{plugins}{above}marketplaces = {{}} # Empty.\n'
    config.write_bytes(saved.encode())
    config.chmod(0o640)
    box.ok("install", "--agent", "codex")
    assert "where-am-i" in box.run("codex", "plugin", "list").stdout
    config.write_bytes(b"hide_agent_reasoning = true\n" + config.read_bytes())
    box.ok("uninstall", "--agent", "codex")
    text = config.read_text()
    assert text == "hide_agent_reasoning = true\n" + saved.replace("\r", "")
    assert config.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "hooks",
    [
        "hooks = { }",
        'hooks = { Stop = [], state = { "a:b" = { enabled = false } } }',
        'hooks.state."a:b" = { enabled = false }',
        "hooks = { state = {} }",
        "[hooks.state]\n",
        '[hooks.state."a:b"]\nenabled = false',
    ],
)
def test_codex_can_add_trust_to_every_form_of_the_hooks_table(box, hooks):
    Codex.provide(box, Model(box))
    Codex(box).ready().quit()
    config = Codex.config(box)
    mine = f"# My hooks.\n{hooks} # My\n"
    saved = config.read_text() + mine if hooks.startswith("[") else mine + config.read_text()
    config.write_text(saved)
    box.ok("install", "--agent", "codex")
    Codex(box).trust().ready().quit()
    assert "trusted" not in box.cli("doctor").stdout and box.run("codex", "features", "list").returncode == 0
    box.ok("uninstall", "--agent", "codex")
    assert config.read_text() == saved


@pytest.mark.parametrize("mark, end", [("", "\n"), ("\ufeff", "\r\n")])
def test_a_codex_config_keeps_its_form_around_what_codex_adds_at_its_first_start(box, mark, end):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    saved = f'{mark}plugins = {{ "a@b" = {{ enabled = false }} }} # Mine.\nhooks = {{}}\n{config.read_text()}'
    saved = saved.replace("\n", end)
    config.write_bytes(saved.encode())
    box.ok("install", "--agent", "codex")
    Codex(box).trust().ready().quit()
    box.ok("uninstall", "--agent", "codex")
    text = config.read_bytes().decode()
    added = [line for line in text.splitlines(True) if line not in saved.splitlines(True)]
    assert added and all(line.endswith(end) and "where-am-i" not in line for line in added)
    assert [line for line in text.splitlines(True) if line not in added] == saved.splitlines(True)


def test_an_inline_table_that_gained_a_plugin_stays_readable(box):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    config.write_text('plugins = { "a@b" = { enabled = false } } # Mine.\n')
    box.ok("install", "--agent", "codex")
    config.write_text(config.read_text() + '[plugins."c@d"]\nenabled = false\n')
    box.ok("uninstall", "--agent", "codex")
    text = config.read_text()
    assert list(tomllib.loads(text)["plugins"]) == ["a@b", "c@d"] and text.count("# Mine.") == 1
    assert "where-am-i" not in text and box.run("codex", "features", "list").returncode == 0


@pytest.mark.parametrize("command", ["plugin add p@mine", "plugin remove p@mine", "plugin marketplace remove mine"])
def test_codex_can_change_what_stood_in_an_inline_table_and_no_comment_is_lost(box, command):
    Codex.provide(box, Model(box))
    market = box.home / "market"
    plugin = {"name": "p", "source": {"source": "local", "path": "./p"}}
    for name, content in (
        (".agents/plugins/marketplace.json", {"name": "mine", "plugins": [plugin]}),
        ("p/.codex-plugin/plugin.json", {"name": "p", "version": "1.0.0"}),
    ):
        (market / name).parent.mkdir(parents=True)
        (market / name).write_text(json.dumps(content))
    config = Codex.config(box)
    config.write_text(
        '# One.\nplugins = { "p@mine" = { enabled = false } } # Two.\n# Three.\n'
        f'marketplaces = {{ mine = {{ source_type = "local", source = "{market}" }} }} # Four.\n'
    )
    box.ok("install", "--agent", "codex")
    assert box.run("codex", *command.split()).returncode == 0
    box.ok("uninstall", "--agent", "codex")
    text = config.read_text()
    assert sorted(re.findall(r"# (\w+)", text)) == ["Four", "One", "Three", "Two"] and "where-am-i" not in text
    assert box.run("codex", "features", "list").returncode == 0


def test_a_failed_install_is_undone_also_in_a_folder_that_may_not_be_written(box):
    Codex.provide(box, Model(box))
    config, target = Codex.config(box), box.home / "dotfiles/config.toml"
    target.parent.mkdir()
    saved = config.rename(target).read_bytes()
    config.symlink_to(target)
    target.parent.chmod(0o555)
    done = box.run(*AS_A_USER, box.programs / "where-am-i", "install", "--agent", "codex")
    target.parent.chmod(0o755)
    assert done.returncode == 1 and target.read_bytes() == saved


def test_a_failed_install_leaves_a_codex_config_as_it_was(box):
    Codex.provide(box, Model(box))
    saved = b'model = "m"\r\n'
    Codex.config(box).write_bytes(saved)
    # Codex adds the marketplace, and then cannot copy the plugin.
    (Codex.config(box).parent / "plugins").write_text("")
    assert box.cli("install", "--agent", "codex").returncode == 1
    assert Codex.config(box).read_bytes() == saved


def test_a_plugin_that_the_user_moved_into_an_inline_table_is_removed(box):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    config.write_text("")
    box.ok("install", "--agent", "codex")
    rest = config.read_text().replace('[plugins."where-am-i@where-am-i"]\nenabled = true\n', "")
    config.write_text(f'plugins = {{ "where-am-i@where-am-i" = {{ enabled = true }} }}\n# Mine.\n{rest}')
    box.ok("uninstall", "--agent", "codex")
    assert "where-am-i" not in config.read_text() and "# Mine." in config.read_text()


@pytest.mark.parametrize(
    "saved, added, kept",
    [
        ('model = "m"\n', 'notify = [\n  "say",\n]\n', None),
        ("plugins = {} # Mine.\n", 'model = "m"\n', None),
        ('model = "m"\n', "analytics.enabled = false\n", None),
        ('[mcp_servers.docs]\ncommand = "true"\n', "enabled = false\n", None),
        ("[tui]\r\nshow_tooltips = false\r\n", "animations = false\n", "animations = false\r\n"),
        ('model = "m"\n', 'model = "twice"\n', '# model = "twice"\n'),
        ("[features]\n", 'notify = [\n  "say",\n]\n', '# notify = [\n#   "say",\n# ]\n'),
    ],
)
def test_a_line_added_to_the_end_of_a_codex_config_stays_a_setting_if_codex_can_read_it(box, saved, added, kept):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    config.write_bytes(saved.encode())
    box.ok("install", "--agent", "codex")
    config.write_text(config.read_text() + added)
    box.ok("uninstall", "--agent", "codex")
    assert config.read_bytes().decode() == saved + (kept or added)


def test_a_closing_comment_that_was_made_a_setting_returns_to_its_table(box):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    config.write_text("[tui]\n# animations = false\n# The end.\n")
    box.ok("install", "--agent", "codex")
    config.write_text(config.read_text().replace("# animations", "animations"))
    box.ok("install", "--agent", "codex")
    box.ok("uninstall", "--agent", "codex")
    assert config.read_text() == "[tui]\nanimations = false\n# The end.\n"


def test_a_trust_that_was_given_under_a_codex_profile_is_seen_and_removed(box):
    connect(box, Codex)
    profile = Codex.config(box).with_name("work.config.toml")
    profile.write_text('model_reasoning_effort = "high"\n')
    Codex(box, "codex --profile work").trust().ready().quit()
    assert "where-am-i" in profile.read_text() and "trusted" not in box.cli("doctor").stdout
    profile.chmod(0o444)
    assert box.run(*AS_A_USER, box.programs / "where-am-i", "uninstall", "--agent", "codex").returncode == 0
    assert profile.read_text().startswith('model_reasoning_effort = "high"\n') and "hooks" not in profile.read_text()


@pytest.mark.parametrize(
    "saved, added, kept",
    [
        ('\ufeffmodel = "m"\r\n', "", ""),
        ('hooks = {} # Mine.\nmodel = "m"\n', "", ""),
        ('model = "m"\n[hooks.state]\n', "", ""),
        ("[tui]\nshow_tooltips = false\n", "animations = false\n", "animations = false\n"),
        ("[tui]\nanimations = true\n", "animations = false\n", "# animations = false\n"),
    ],
)
def test_a_codex_profile_comes_back_as_its_config_does(box, saved, added, kept):
    Codex.provide(box, Model(box))
    Codex(box).ready().quit()
    profile = Codex.config(box).with_name("work.config.toml")
    profile.write_bytes(saved.encode())
    box.ok("install", "--agent", "codex")
    Codex(box, "codex --profile work").trust().ready().quit()
    assert "where-am-i" in profile.read_text()
    profile.write_bytes(profile.read_bytes() + added.encode())
    box.ok("uninstall", "--agent", "codex")
    assert profile.read_bytes().decode() == saved + kept


@pytest.mark.parametrize(
    "added, cause",
    [
        ("[features]\nplugins = false\n", "features enable plugins"),
        ("[features]\nhooks = false\n", "features enable hooks"),
        ("[features]\ncodex_hooks = false\n", "features enable hooks"),
        ("enabled = false\n", "Hooks are turned off"),
        ("[tui]\n", "duplicate key"),
        ("", "install --agent codex"),
    ],
)
def test_doctor_says_why_codex_would_run_no_hook(box, added, cause):
    connect(box, Codex)
    box.start()
    config = Codex.config(box)
    config.write_text(config.read_text() + TRUST)
    box.ok("doctor")
    config.write_text(config.read_text() + added)
    if not added:
        shutil.rmtree(config.parent / "plugins/cache")
    report = box.cli("doctor")
    assert report.returncode == 1 and cause in report.stdout
    if cause.startswith("features"):
        box.run("codex", *cause.split())
        box.ok("doctor")


def test_no_command_calls_the_mcp_servers_in_a_codex_config(box):
    Codex.provide(box, Model(box))
    config, profile = Codex.config(box), Codex.config(box).with_name("work.config.toml")
    with socket.create_server(("127.0.0.1", 0)) as server:
        config.write_text(f'[mcp_servers.docs]\nurl = "http://127.0.0.1:{server.getsockname()[1]}/"\n')
        box.ok("install", "--agent", "codex")
        box.cli("doctor")
        profile.write_text(f'[tui]\n{TRUST}animations = false\n')
        box.ok("uninstall", "--agent", "codex")
        assert profile.read_text() == "[tui]\nanimations = false\n"
        assert not select.select([server], [], [], 0)[0]


def test_install_leaves_alone_what_codex_cannot_save_a_trust_in(box):
    Codex.provide(box, Model(box))
    backup = Codex.config(box).with_name("old.2026.config.toml")
    backup.write_text("hooks = {}\n")
    Codex.config(box).with_name("shared.config.toml").symlink_to(foreign := box.root / "foreign")
    foreign.write_text("hooks = {}\n")
    foreign.chmod(0o444)
    if os.geteuid() == 0:
        os.chown(foreign, 65534, 65534)
    assert box.run(*AS_A_USER, box.programs / "where-am-i", "install", "--agent", "codex").returncode == 0
    assert backup.read_text() == "hooks = {}\n"


def test_no_secret_of_a_codex_config_is_copied(box):
    Codex.provide(box, Model(box))
    Codex.config(box).write_bytes(b'\xef\xbb\xbfmodel = "secret"\r\nplugins = {} # Mine.\r\n# A secret too')
    box.ok("install", "--agent", "codex")
    (way,) = (box.home / ".local/share/where-am-i/codex/ways-back").iterdir()
    assert b"Mine" in way.read_bytes() and b"secret" not in way.read_bytes()
    assert way.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("before", [b"", b'model = "m"\r\n'])
def test_a_codex_config_that_was_saved_again_keeps_its_new_form(box, before):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    config.write_bytes(before)
    box.ok("install", "--agent", "codex")
    config.write_bytes(b"\xef\xbb\xbf" + config.read_bytes() + b"[tui]\nanimations = false\n")
    box.ok("uninstall", "--agent", "codex")
    assert config.read_bytes() == b"\xef\xbb\xbf" + before.replace(b"\r", b"") + b"[tui]\nanimations = false\n"


def test_a_codex_profile_without_the_plugin_keeps_the_form_that_the_user_gave_it(box):
    Codex.provide(box, Model(box))
    profile = Codex.config(box).with_name("work.config.toml")
    profile.write_bytes(b'\xef\xbb\xbfmodel = "m"\r\n')
    box.ok("install", "--agent", "codex")
    profile.write_bytes(b'model = "m"\n')
    box.ok("uninstall", "--agent", "codex")
    assert profile.read_bytes() == b'model = "m"\n'


def test_a_read_only_codex_config_stays_so(box):
    Codex.provide(box, Model(box))
    config = Codex.config(box)
    saved = config.read_bytes()
    config.chmod(0o444)
    for command in ("install", "uninstall"):
        assert box.run(*AS_A_USER, box.programs / "where-am-i", command, "--agent", "codex").returncode == 0
        assert config.stat().st_mode & 0o777 == 0o444
        assert (config.read_bytes() == saved) == (command == "uninstall")


def test_a_codex_config_that_cannot_be_read_outlives_uninstall(box):
    config = Codex.config(box)
    config.parent.mkdir()
    config.write_text("# Mine.\n")
    config.chmod(0)
    result = box.run(*AS_A_USER, box.programs / "where-am-i", "uninstall", "--agent", "codex")
    assert result.returncode == 1 and f"Cannot read {config}" in result.stderr
    config.chmod(0o600)
    assert config.read_text() == "# Mine.\n"


def test_a_second_codex_home_keeps_working_when_the_first_is_disconnected(box):
    connect(box, Codex)
    other = {"CODEX_HOME": box.home / "my codex"}
    other["CODEX_HOME"].mkdir()
    box.ok("install", "--agent", "codex", env=other)
    box.ok("uninstall", "--agent", "codex")
    assert "my codex" in box.cli("uninstall", "--purge").stderr
    assert box.run("codex", "plugin", "list", env=other).returncode == 0
    box.ok("uninstall", "--agent", "codex", env=other)
    assert not (other["CODEX_HOME"] / "config.toml").exists()
    box.ok("uninstall", "--purge")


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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def date_input(terminal, seconds):
    """As if its last input lay that far from now."""
    os.utime(terminal("display-message", "-p", "#{pane_tty}"), (time.time() + seconds,) * 2)


def test_a_terminal_that_is_attached_to_another_opencode_has_its_own_band(box, desktop):
    model, port = connect(box, OpenCode), free_port()
    box.start()
    host = OpenCode(box, f"opencode --hostname 127.0.0.1 --port {port}")
    left = desktop.xterm(host.attach_command(), "70x22+20+160")
    host.ready()
    guest = OpenCode(box, f"opencode attach http://127.0.0.1:{port}")
    right = desktop.xterm(guest.attach_command(), "70x22+660+300")
    guest.ready()

    def is_on(window, words):
        return desktop.is_docked(desktop.shows(BAND, words), window)

    model.script = ["Which tag do you want?"]
    date_input(guest, -60)
    host.type("Finish the release")
    box.expect(goal="Finish the release", state="waiting")
    until(lambda: is_on(left, "Which tag"))

    # With input in both, the prompt may be either's.
    model.script = ["The notes are written."]
    date_input(host, 60)
    guest.type("Write the notes")
    box.expect(goal="Write the notes", state="idle")
    assert not is_on(left, "Write the notes") and not is_on(right, "Write the notes")

    model.script = [OpenCode.shell("sh build.sh")]
    date_input(host, -60)
    guest.type("Go on")
    until(lambda: is_on(right, "allow sh build.sh"))
    desktop.save("attached-opencode")
    box.stop()
    box.start()
    until(lambda: is_on(right, "allow sh build.sh") and is_on(left, "Which tag"))

    (box.project / "built").touch()
    guest.approve()
    box.expect(goal="Write the notes", state="idle")
    guest.quit()
    until(lambda: [row["goal"] for row in box.sessions()] == ["Finish the release"])


def test_a_session_of_opencode_serve_is_attended_only_from_an_attached_terminal(box, desktop):
    model, port = connect(box, OpenCode), free_port()
    box.set(show_unattended="true")
    box.start()
    server = Tmux(box, f"opencode serve --hostname 127.0.0.1 --port {port}")
    until(lambda: "listening" in server("capture-pane", "-p"), 60)
    servers_window = desktop.xterm(server.attach_command(), "70x22+20+160")
    model.script = ["The script has run."]
    assert box.run("opencode", "run", "--attach", f"http://127.0.0.1:{port}", "Scripted").returncode == 0
    assert not desktop.is_docked(desktop.shows(BAND, "The script has run"), servers_window)
    box.ok("config", "set", "show-unattended", "false")
    until(lambda: not box.sessions())

    guest = OpenCode(box, f"opencode attach http://127.0.0.1:{port}").ready()
    window = desktop.xterm(guest.attach_command(), "70x22+660+300")
    for words in ("Write the notes", "Mend the totals"):
        model.script = ["Which of them do you mean?"]
        guest.type(words)
        until(lambda: [(row["goal"], row["state"]) for row in box.sessions()] == [(words, "waiting")])
        until(lambda: desktop.is_docked(desktop.shows(BAND, words), window))
        guest.type("/new")
    guest.quit()
    until(lambda: not box.sessions())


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
