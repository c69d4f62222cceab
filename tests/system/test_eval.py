"""./dev eval against a scripted model."""
import json

import pytest

from rig import claude
from rig.api import answer, failure
from rig.box import PROJECT

CONVERSATIONS = [
    {"name": "ended", "turns": [{"user": "Go", "reply": "Gone.", "goal": "login", "waiting": True, "next": "pull"}]},
    {"name": "running", "turns": [{"user": "Go", "steps": ["I'll patch a lexer."], "goal": "fresh", "step": "lexer"}]},
]


def score(box, *arguments):
    env = {
        "ANTHROPIC_API_KEY": claude.KEY,
        "PYTHONPATH": PROJECT / "tests",
        "PYTHONDONTWRITEBYTECODE": 1,
        "WHERE_AM_I_BUILD": box.programs.parent,
    }
    return box.run("/usr/bin/python3", PROJECT / "tests/eval/score.py", *arguments, env=env)


@pytest.mark.parametrize("provider", ["api", pytest.param("session", marks=pytest.mark.claude)])
def test_a_model_is_scored(box, api, provider):
    (box.root / "set.json").write_text(json.dumps({"conversations": CONVERSATIONS}))
    api.script["mid-turn"] = [answer({"goal": "A fresh goal"})]
    result = score(box, provider, "--set", box.root / "set.json")
    assert result.stdout.splitlines()[-7:] == [
        f"{provider}: 2 conversations, 2 turns",
        "fields within 70 characters: 5 of 5",
        "goal current: 1 of 1",
        "goal current in mid-turn: 1 of 1",
        "next right: 1 of 1",
        "step right: 1 of 1",
        "waiting recall: 0 of 1",
    ], result.stderr
    assert ("claude-cli" in api.requests["short"][0].headers["user-agent"]) == (provider == "session")
    assert not api.requests["main"]


def test_a_failed_call_gives_no_score(box, api):
    api.usual["short"] = failure(403)
    result = score(box, "api")
    assert result.returncode == 1 and "No score, because a call failed: The API answered 403" in result.stderr


def test_the_manual_has_the_local_scores(box):
    page = (PROJECT / "docs/performance.md").read_text().lower()
    scores = score(box).stdout.split(" turns\n")[-1].splitlines()
    assert len(scores) == 8
    for line in scores:
        assert "| {} | {} |".format(*line.split(": ")) in page
