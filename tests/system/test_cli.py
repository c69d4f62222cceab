import json
import shutil
import subprocess

import pytest

from rig.box import Box, until
from rig.session import Session


@pytest.mark.parametrize(
    "arguments", ["status", "status --json", "status --watch", "recap", "jump", "goal text", "demo"]
)
def test_exit_3_when_the_app_is_down(box, arguments):
    result = box.cli(*arguments.split())
    assert (result.returncode, result.stdout) == (3, "") and "Start it" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "nonsense",
        "--nonsense",
        "status --x",
        "status extra",
        "config get",
        "config get nope",
        "autostart",
        "goal",
        "goal --unpin text",
        "forget",
        "recap --session ../x",
        "pause",
    ],
)
def test_exit_2_for_bad_usage(box, arguments):
    result = box.cli(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "") and "where-am-i" in result.stderr


def test_help_version_and_no_display(box):
    assert "status [--json]" in box.ok("--help")
    assert box.ok("--version").startswith("where-am-i 1.")
    assert "--headless" in box.cli().stderr


def test_status_has_the_promised_fields_and_a_plain_form(app):
    Session(app).prompt().ask()
    report = json.loads(app.ok("status", "--json"))
    assert report["version"] == 1
    for field in "id project cwd state goal now next waiting source problem".split():
        assert isinstance(report["sessions"][0][field], str)
    assert "  waiting on you: allow sh build.sh?\n" in app.ok("status")


def test_watch_streams_each_change(app):
    watch = app.spawn(app.programs / "where-am-i", "status", "--watch", stdout=subprocess.PIPE)
    assert json.loads(watch.stdout.readline()) == {"version": 1, "sessions": []}
    Session(app).prompt()
    assert json.loads(watch.stdout.readline())["sessions"][0]["state"] == "working"
    app.stop()
    assert watch.wait(10) == 3


def test_recap_prefers_the_session_of_this_folder(app):
    assert app.cli("recap").returncode == 1
    here = Session(app).prompt("The goal here")
    Session(app, cwd="/elsewhere").prompt("The latest goal")
    assert "- Goal: The goal here" in app.ok("recap")
    assert "The latest goal" in app.ok("recap", cwd="/")
    assert "The goal here" in app.ok("recap", "--session", here.id, cwd="/")
    assert app.cli("recap", "--session", "unknown").returncode == 1


def test_a_setting_applies_at_once_and_a_bad_one_names_the_range(app):
    session = Session(app).prompt("Move every request handler over to the new typed router")
    app.set(clip_length=20)
    assert app.sessions()[0]["goal"] == "Move every request…"
    refused = app.cli("config", "set", "clip-length", "500")
    assert refused.returncode == 2 and "from 20 to 200" in refused.stderr
    assert app.ok("config", "get", "clip-length") == "20\n"
    app.settings.write_text("clip-length=26\n")
    session.expect(goal="Move every request handle…")


@pytest.mark.parametrize(
    "content",
    [
        b'\xef\xbb\xbf[General]\r\nClip-Length = "40"  ; short\r\n# a note\r\n'
        b"tone=calm, caf\xc3\xa9\r\nfuture-key=kept\r\nopacity=0\r\n",
        "CLIP_LENGTH: 40\n  # a note\ntone = 'calm, café'\nfuture-key=kept\nopacity=0".encode("utf-16"),
        "clip-length=40\r# a note\rtone=calm, café\rfuture-key=kept\ropacity=0\r".encode("latin-1"),
    ],
)
def test_settings_as_people_save_them(box, content):
    box.settings.parent.mkdir(parents=True)
    box.settings.write_bytes(content)
    result = box.cli("config")
    assert {"clip-length=40", "tone=calm, café", "opacity=94"} <= set(result.stdout.splitlines())
    assert "opacity must be a whole number from 50 to 100" in result.stderr
    awkward = '-say "hi" # twice; \\ok'
    box.set(tone=awkward)
    assert box.ok("config", "get", "tone") == awkward + "\n"
    assert "future-key=kept" in box.settings.read_text() and "# a note" in box.settings.read_text()


def test_autostart_entry_is_valid_and_follows_a_moved_program(box):
    entry = box.home / ".config/autostart/where-am-i.desktop"
    assert box.ok("autostart", "status") == "off\n"
    odd = box.root / 'a $b "c" 5%'
    odd.mkdir()
    shutil.copy(box.programs / "where-am-i", odd)
    box.run(odd / "where-am-i", "autostart", "on")
    assert box.ok("autostart", "status") == "on\n"
    assert box.run("desktop-file-validate", entry).stdout == ""
    shutil.rmtree(odd)
    box.start()
    assert f'Exec="{box.programs}/where-am-i"' in entry.read_text()
    box.ok("autostart", "off")
    assert not entry.exists()


def test_install_says_what_is_wrong_with_claude_code(box):
    assert "Claude Code was not found" in box.cli("install").stderr
    old = box.root / "bin/claude"
    old.write_text("#!/bin/sh\necho '2.1.211 (Claude Code)'\n")
    old.chmod(0o755)
    result = box.cli("install")
    assert result.returncode == 1 and "2.1.211 is too old" in result.stderr
    doctor = box.cli("doctor")
    assert doctor.returncode == 1 and "claude update" in doctor.stdout and "Start it with" in doctor.stdout
    assert not (box.home / ".local/share/where-am-i").exists()


def test_the_app_refreshes_its_copy_of_the_forwarder_by_rename(box):
    copy = box.home / ".local/share/where-am-i/plugin/libexec/where-am-i-hook"
    copy.parent.mkdir(parents=True)
    copy.write_text("older")
    with copy.open() as held:
        box.start()
        assert held.read() == "older"
    assert copy.read_bytes() == (box.programs / "where-am-i-hook").read_bytes()
    assert box.run(copy).returncode == 0


def test_the_demo_is_labelled_and_neither_sent_nor_saved(box, api):
    box.start(ANTHROPIC_API_KEY="made-up")
    demo = box.spawn(box.programs / "where-am-i", "demo")
    box.expect(project="demo (a sample)", waiting="allow sh build.sh?")
    box.expect(waiting="Shall I open the pull request?")
    box.kill(demo)
    until(lambda: not box.sessions())
    box.stop()
    assert not api.requests["short"] and "login" not in box.stored_text()


def test_two_boxes_do_not_hear_each_other(app):
    with Box() as other:
        other.env["WHERE_AM_I_SOCKET"] = str(other.root / "tmp/own.sock")
        other.start()
        Session(other).prompt().expect(state="working")
    assert not app.sessions()


def test_the_interface_speaks_portuguese(box):
    box.start(LANGUAGE="pt_BR")
    Session(box).prompt().ask().expect(
        state="waiting", now="pausado para sua resposta", waiting="permitir sh build.sh?"
    )
