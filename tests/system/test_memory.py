"""Saved sessions, late starts, pinned goals and open loops."""
import json
import random
import shutil
import signal
import threading
import time

import pytest

from rig.api import RECAP, answer
from rig.box import DATA, has, holds, until
from rig.session import Session


def saved(box, session):
    return box.state / f"sessions/{session.id}.json"


def test_a_recap_survives_sigkill_and_a_resume(box, api):
    box.start(ANTHROPIC_API_KEY="made-up")
    session = Session(box).prompt().reply().status("idle")
    session.expect(source="api")
    until(lambda: RECAP["now"] in box.stored_text())
    assert saved(box, session).stat().st_mode & 0o777 == 0o600
    box.kill(box.app)
    box.start(ANTHROPIC_API_KEY="made-up")
    session.expect(source="api", state="idle", **RECAP)
    session.end()
    Session(box, id=session.id).hook("SessionStart", source="resume").expect(**RECAP)
    assert len(api.requests["short"]) == 1


def test_every_saved_session_is_whole_after_kills_at_random_points(box):
    sessions = [Session(box) for _ in range(4)]
    done = threading.Event()

    def work():
        while not done.is_set():
            for session in sessions:
                session.prompt("Keep busy").tool("Read", file_path="a").reply("word " * 600)

    worker = threading.Thread(target=work)
    worker.start()
    chance = random.Random(5)
    try:
        for _ in range(12):
            box.start()
            time.sleep(chance.uniform(0.2, 0.7))
            box.kill(box.app)
            for path in box.state.glob("sessions/*.json"):
                assert json.loads(path.read_text())["id"] == path.stem
    finally:
        done.set()
        worker.join()
    assert len(list(box.state.glob("sessions/*.json"))) == 4 and not list(box.state.glob("sessions/*.damaged"))


def test_version_1_opens_while_damaged_and_newer_files_are_kept(box):
    shutil.copytree(DATA / "state-v1", box.state)
    box.set(keep_days=3650)
    newer = box.state / "sessions/newer.json"
    newer.write_text('{"version": 99}')
    (box.state / "sessions/broken.json").write_text('{"version": 1, "id": "bro')
    box.start()
    [loop] = box.sessions("loops")
    assert (loop["goal"], loop["waiting"], loop["pinned"]) == ("Stop the duplicate rows", "Keep the newest row?", True)
    assert "set aside" in box.log() and (box.state / "sessions/broken.json.damaged").exists()
    Session(box, id="newer").prompt().reply()
    box.stop()
    assert newer.read_text() == '{"version": 99}'


def test_old_and_surplus_sessions_go(box):
    box.start()
    sessions = [Session(box).prompt().reply().end() for _ in range(4)]
    box.stop()
    aged = saved(box, sessions[3])
    aged.write_text(json.dumps({**json.loads(aged.read_text()), "updatedAt": int((time.time() - 31 * 86400) * 1000)}))
    box.set(keep_sessions=2)
    box.start()
    until(lambda: [saved(box, session).exists() for session in sessions] == [False, True, True, False])


def test_remember_off_writes_no_text(box):
    box.set(remember="false")
    box.start()
    Session(box).prompt("Unspeakable").reply("Unspeakable?").end()
    box.stop()
    assert "Unspeakable" not in box.stored_text() and not box.sessions("loops")


@pytest.mark.parametrize("running", [True, False])
def test_forget(app, running):
    one, two = (Session(app).prompt(goal).reply("Sure?").end() for goal in ("Apples", "Pears"))
    if not running:
        app.stop()
    app.ok("forget", "--session", one.id)
    assert [loop["id"] for loop in app.sessions("loops")] == [two.id] and "Apples" not in app.stored_text()
    assert app.cli("forget", "--session", one.id).returncode == 1
    app.ok("forget", "--all")
    holds(lambda: "Pears" not in app.stored_text())


@pytest.mark.parametrize(
    "transcript, status, expected",
    [
        ("one-turn", "idle", {"state": "waiting", "goal": "Why is login insecure?", "waiting": has("compare_digest")}),
        ("compacted", "idle", {"state": "idle", "goal": "Why is login insecure?", "now": "Mock reply"}),
        ("interrupted", "idle", {"state": "idle", "now": "stopped by you"}),
        ("slash-and-shell", "idle", {"goal": "/explain src/login.py"}),
        ("background-agent", "busy", {"state": "background", "goal": "Audit in the background"}),
    ],
)
def test_a_late_start_rebuilds_from_the_transcript_without_a_model(box, api, transcript, status, expected):
    session = Session(box).status(status)
    shutil.copy(DATA / f"transcripts/{transcript}.jsonl", session.transcript)
    box.start(ANTHROPIC_API_KEY="made-up")
    session.expect(**expected)
    assert not api.requests["short"]


def test_a_restart_catches_up_in_every_config_folder_seen(box):
    box.start()
    other = box.home / "other-config"
    (other / "sessions").mkdir(parents=True)
    session = Session(box, CLAUDE_CONFIG_DIR=other)
    session.status_file = other / f"sessions/{session.pid}.json"
    session.prompt("The first goal").reply("Which one?").say("The first goal", "Which one?")
    box.stop()
    session.say("That one").status("waiting", waitingFor="permission prompt")
    call = {"type": "tool_use", "name": "Bash", "input": {"command": "make"}}
    with session.transcript.open("a") as file:
        print(json.dumps({"type": "assistant", "message": {"content": [call]}}), file=file)
    Session(box).say("A reused pid", "Yes.").status("idle", procStart="1")
    box.start()
    session.expect(goal="The first goal", waiting="allow make?")
    session.status("busy").expect(state="working", now="running make")
    assert len(box.sessions()) == 1


def test_a_pinned_goal_holds_and_drift_is_reported(box, api):
    box.start(ANTHROPIC_API_KEY="made-up")
    session = Session(box).prompt()
    box.ok("goal", "Ship", "v2. Then rest")
    api.script["short"] = [answer({**RECAP, "goal": "Fix the flaky CI"}), answer({**RECAP, "goal": ""})]
    session.reply().expect(goal="Ship v2. Then rest", drift="Fix the flaky CI")
    session.prompt("Back to it").reply().expect(source="api", goal="Ship v2. Then rest", drift="")
    assert "pinned" in api.requests["short"][0].json["system"]
    box.ok("goal", "--unpin")
    session.prompt().reply().expect(goal=RECAP["goal"], pinned=False)


def test_which_endings_leave_a_loop(app):
    def pinned():
        session = Session(app).prompt().reply()
        app.ok("goal", "--session", session.id, "Hold this")
        return session

    killed = Session(app).prompt().tool("Read", file_path="a.py")
    app.kill(killed.process)
    left = [killed, Session(app).prompt().reply("Which?").end(), pinned().end(), pinned().end("clear")]
    Session(app).prompt().reply().end()
    Session(app).prompt().reply("Which?").end("clear")
    Session(app).prompt().reply("Still running?")
    until(lambda: {loop["id"] for loop in app.sessions("loops")} == {session.id for session in left})
    assert "pending: ended while reading a.py" in app.ok("loops")
    app.stop()
    assert len(app.sessions("loops")) == 4


@pytest.mark.parametrize("name", ["it's $(touch x) `y`; z", "line\nbreak \x1b[2J \u202e %s"])
def test_the_resume_command_is_safely_quoted(app, name):
    folder = app.home / name
    folder.mkdir()
    session = Session(app, cwd=folder).prompt().end()
    command = app.sessions("loops")[0]["resume"]
    assert command.isprintable()
    result = app.run("sh", "-c", 'claude() { printf "%s|" "$PWD" "$@"; }; ' + command)
    assert result.stdout == f"{folder}|--resume|{session.id}|"


def test_a_session_without_hooks_is_followed_through_its_transcript(box):
    session = Session(box).say("Choose a store", "Redis or Postgres?").status("idle")
    box.start()
    session.expect(waiting="Redis or Postgres?")
    session.say("Redis").status("busy").expect(state="working", waiting="")
    with session.transcript.open("a") as file:
        print(json.dumps({"type": "assistant", "message": {"content": "Redis is set up."}}), file=file)
    session.status("idle").expect(state="idle", now="Redis is set up", goal="Choose a store")


def test_a_dropped_stop_is_made_up_for_and_a_local_command_changes_nothing(box, api):
    box.start(ANTHROPIC_API_KEY="made-up")
    session = Session(box).prompt("Go").status("busy")
    session.expect(state="working")
    session.say("Go", "Which way?").status("idle").expect(waiting="Which way?")
    session.prompt("/left").say("Go left", "Gone left.").reply("Gone left.").expect(source="api")
    holds(lambda: box.sessions()[0]["source"] == "api", 1.1)
    session.status("busy")
    holds(lambda: box.sessions()[0]["source"] == "api" and box.sessions()[0]["state"] == "idle", 1.5)


def test_a_session_finished_while_the_app_was_down_is_no_loop(app):
    session = Session(app).prompt("Go").reply("Which way?")
    session.expect(state="waiting")
    app.stop()
    session.say("Go", "Which way?", "Left", "Done.")
    app.kill(session.process)
    app.start()
    until(lambda: not app.sessions("loops"))


def test_a_session_recalled_in_mid_turn_has_a_band(app):
    session = Session(app, CLAUDE_PID=None).prompt()
    session.expect(state="working")
    app.stop()
    app.start()
    session.reply("Which?").expect(waiting="Which?", goal=has("login"))


def test_a_session_that_visited_a_private_folder_stays_private_after_a_restart(box, api):
    box.set(private_folders="/secret")
    box.start(ANTHROPIC_API_KEY="made-up")
    session = Session(box).prompt("Unspeakable").hook("PostToolBatch", cwd="/secret/plans").say("Unspeakable", "Yes.")
    session.reply("Yes.").status("idle").expect(state="idle")
    box.stop()
    box.start(ANTHROPIC_API_KEY="made-up")
    session.prompt("Unspeakable").reply("Sure?").expect(waiting="Sure?")
    box.ok("recap")
    box.stop()
    assert "Unspeakable" not in box.stored_text() and not api.requests["short"] + api.requests["long"]


def test_mistyped_settings_erase_nothing_and_lift_no_protection(app):
    sessions = [Session(app).prompt().end() for _ in range(2)]
    app.sessions()
    app.stop()
    app.settings.write_text(
        "keep-sessions=1\nkeep-days=365d\nremember=flase\nprovider=locl\nprivate-folders=/a:relative\n"
    )
    app.start()
    app.stop()
    assert all(saved(app, session).exists() for session in sessions)
    assert {"provider=local", "remember=false", "private-folders=/a"} <= set(app.ok("config").splitlines())


def test_hooks_that_wait_when_the_app_is_told_to_quit_are_saved(app):
    app.app.send_signal(signal.SIGSTOP)
    session = Session(app).prompt().reply("Which?").end()
    app.app.terminate()
    app.stop()
    assert [loop["id"] for loop in app.sessions("loops")] == [session.id]
