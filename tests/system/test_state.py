"""The state table, from recorded and made-up events."""
import json
import re

import pytest

from rig.box import DATA, has, holds, start_time, until
from rig.session import Session


@pytest.mark.parametrize("recording", sorted((DATA / "recordings").glob("*.jsonl")), ids=lambda path: path.stem)
def test_recording(app, recording):
    session = Session(app)

    def agrees(expected):
        live = app.sessions()
        return len(live) == expected.get("sessions", 1) and all(
            re.search(pattern, live[0][field], re.I) for field, pattern in expected.items() if field != "sessions"
        )

    for step in map(json.loads, recording.read_text().replace("@CONFIG@", str(app.config)).splitlines()):
        if "hook" in step:
            session.forward(json.dumps(step["hook"]).encode())
        elif step.get("status"):
            session.status_file.write_text(
                json.dumps({"pid": session.pid, "procStart": start_time(session.pid), **step["status"]})
            )
            # One round trip, so that the app reads each version of the file as it would at Claude Code's pace.
            app.sessions()
        elif "status" in step:
            session.status_file.unlink()
        elif "expect" in step:
            until(lambda: agrees(step["expect"]), 5, show=lambda: (step, app.sessions()))
            holds(lambda: agrees(step["expect"]), 0.05)
        else:
            app.kill(session.process)


def test_sessions_are_independent(app):
    one, two = Session(app).prompt("First goal"), Session(app, cwd="/work/other").prompt("Second goal")
    one.ask("make deploy")
    two.tool("Read", file_path="/a/b/c.py")
    one.expect(project="demo-app", goal="First goal", state="waiting", waiting="allow make deploy?")
    two.expect(project="other", goal="Second goal", state="working", now="reading b/c.py")
    app.kill(one.process)
    until(lambda: [row["id"] for row in app.sessions()] == [two.id])


def test_a_subagents_dialog_outlasts_the_main_turn(app):
    session = Session(app).prompt()
    call = {"agent_id": "a1", "tool_name": "Bash", "tool_input": {"command": "rm -r build"}}
    session.hook("PermissionRequest", **call)
    session.reply("The audit runs.", background_tasks=[{"type": "subagent", "status": "running"}])
    session.expect(state="waiting", waiting="allow rm -r build?")
    session.hook("PostToolUse", **call).expect(state="background", now="The audit runs (1 running)", waiting="")


def test_plans_mcp_questions_and_the_users_own_dialogs(app):
    session = Session(app).prompt().tool("ExitPlanMode", "PermissionRequest", plan="# Plan")
    session.expect(waiting="approve the plan?")
    session.hook("PostToolBatch").expect(state="working")
    session.hook("Elicitation", message="Pick a region").expect(waiting="Pick a region")
    session.hook("ElicitationResult").expect(state="working")
    session.status("waiting", waitingFor="dialog open")
    holds(lambda: app.sessions()[0]["state"] == "working")


def test_the_status_file_makes_up_for_a_dropped_permission_request(app):
    session = Session(app).prompt().status("busy").tool("Bash", command="make")
    session.status("waiting", waitingFor="permission prompt").expect(waiting="allow make?")
    session.status_file.write_text('{"pid": 1, "sta')
    holds(lambda: app.sessions()[0]["state"] == "waiting")
    session.status("busy").expect(state="working", waiting="")


def test_without_a_status_file_the_idle_notice_ends_an_interrupted_turn(app):
    session = Session(app).prompt().ask()
    session.hook("Notification", notification_type="idle_prompt").expect(state="idle", now="stopped by you")


def test_a_shell_escape_is_no_prompt_but_gets_a_recap(app):
    session = Session(app).hook("SessionStart", source="startup").reply("Four files.")
    assert not app.sessions()
    session.prompt().reply("Which one?").reply("Five files.").expect(state="idle", now="Five files", goal=has("login"))


def test_unattended_runs_show_only_when_asked_for(app):
    session = Session(app, CLAUDE_CODE_SESSION_ATTENDED="0").prompt()
    assert not app.sessions()
    app.set(show_unattended="on")
    session.expect(state="working")


def test_a_hook_that_trails_the_end_brings_nothing_back(app):
    Session(app).prompt().end().reply("Too late?").tool("Read", file_path="x")
    assert not app.sessions()
