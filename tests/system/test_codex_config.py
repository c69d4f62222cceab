"""What install, doctor and uninstall do with the config files of the real Codex."""
import json
import os
import re
import select
import shutil
import socket
import tomllib

import pytest

from rig.agents import Codex, connect
from rig.model import Model

pytestmark = pytest.mark.agents
TRUST = '[hooks.state."where-am-i@where-am-i:hooks/hooks.json:stop:0:0"]\ntrusted_hash = "sha256:0"\n'
AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search,-fowner"] if os.geteuid() == 0 else []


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
    assert "not trusted" in box.cli("doctor").stdout
    config.write_text(config.read_text() + "".join(TRUST.replace("stop", f"hook{number}") for number in range(11)))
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


@pytest.mark.parametrize("name", ["config.toml", "work.config.toml"])
def test_a_codex_config_that_cannot_be_read_outlives_uninstall(box, name):
    config = Codex.config(box).with_name(name)
    config.parent.mkdir()
    config.write_text("# Mine.\n")
    config.chmod(0)
    result = box.run(*AS_A_USER, box.programs / "where-am-i", "uninstall", "--agent", "codex")
    assert result.returncode == 1 and f"Cannot read {config}" in result.stderr
    config.chmod(0o600)
    assert config.read_text() == "# Mine.\n"


def test_doctor_names_a_codex_config_that_cannot_be_read(box):
    connect(box, Codex)
    Codex.config(box).chmod(0)
    assert "Permission denied" in box.run(*AS_A_USER, box.programs / "where-am-i", "doctor").stdout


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
