"""./dev eval against a scripted model, ./dev fit, and the packing of its weights."""
import json

import pytest

from rig import claude
from rig.api import answer, failure
from rig.box import BUILD, PROJECT

CONVERSATIONS = [
    {"name": "ended", "turns": [{"user": "Go", "reply": "Gone.", "goal": "login", "waiting": True, "next": "pull"}]},
    {"name": "running", "turns": [{"user": "Go", "steps": ["I'll patch a lexer."], "goal": "fresh", "step": "lexer"}]},
]


def score(box, *arguments, tool="score.py"):
    env = {
        "ANTHROPIC_API_KEY": claude.KEY,
        "PYTHONPATH": PROJECT / "tests",
        "PYTHONDONTWRITEBYTECODE": 1,
        "WHERE_AM_I_BUILD": box.programs.parent,
    }
    return box.run("/usr/bin/python3", PROJECT / "tests/eval" / tool, *arguments, env=env)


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


def test_weights_are_fitted_to_what_many_people_share(box):
    def turn(closing, waits):
        return {"user": "Go", "reply": "The ledger is balanced again. " * 8 + closing, "waiting": waits}

    people = [{"person": name, "turns": [turn("Walrus?", True), turn("Otter?", False)]} for name in "abcdef"]
    for person in people:
        person["turns"] += [turn("Heron?", 0.85), turn("Stoat?", 0.15)]
    people[0]["turns"] += [turn("Zanzibar?", True)] * 9
    arguments = [box.root / "set.json", "--to", box.root / "weights"]
    (box.root / "set.json").write_text(json.dumps({"conversations": people}))
    assert score(box, *arguments, tool="fit.py").returncode == 0
    written = (box.root / "weights").read_text()
    weights = dict(line.split("\t") for line in written.splitlines()[2:])
    assert float(weights["question walrus"]) > 0 > float(weights["question otter"]) and "zanzibar" not in written
    walrus, heron, stoat, otter = (float(weights[f"question {word}"]) for word in ("walrus", "heron", "stoat", "otter"))
    assert walrus > heron > stoat > otter

    (box.root / "set.json").write_text(json.dumps({"conversations": people[1:]}))
    assert "from 6 people" in score(box, *arguments, tool="fit.py").stderr


def test_one_person_with_many_turns_does_not_outweigh_the_others(box):
    def turns(word, waits, count):
        return [{"user": "Go", "reply": f"The ledger is balanced again. {word}?", "waiting": waits}] * count

    people = [{"person": name, "turns": turns("Walrus", True, 4) + turns("Otter", False, 4)} for name in "abcdef"]
    people.append({"person": "g", "turns": turns("Walrus", False, 40) + turns("Otter", True, 40)})
    made_up = [{"turns": turns("Zanzibar", True, 1)}] * 9
    (box.root / "set.json").write_text(json.dumps({"conversations": people + made_up}))
    assert score(box, box.root / "set.json", "--to", box.root / "weights", tool="fit.py").returncode == 0
    written = (box.root / "weights").read_text()
    weights = dict(line.split("\t") for line in written.splitlines()[2:])
    assert float(weights["question walrus"]) > float(weights["question otter"]) and "zanzibar" not in written


@pytest.mark.parametrize(
    "weights, complaint",
    [
        ("question walrus 0.5\n", "question walrus 0.5"),
        ("question walrus\t0,5\n", "not a sign, a tab and a weight"),
        ("costarring\t0.5\nliquid\t-1\n", "same key"),
        ("# Nothing but a comment\n", "no weights"),
    ],
)
def test_weights_that_cannot_be_used_fail_the_build(box, weights, complaint):
    source, table = box.root / "need.txt", box.root / "weights.cpp"
    source.write_text(weights)
    result = box.run(BUILD / "src/recap/pack-weights", source, table)
    assert result.returncode == 1 and complaint in result.stderr and not table.exists()


def test_the_manual_has_the_local_scores(box):
    page = (PROJECT / "docs/performance.md").read_text().lower()
    scores = score(box).stdout.split(" turns\n")[-1].splitlines()
    assert len(scores) == 8
    for line in scores:
        assert "| {} | {} |".format(*line.split(": ")) in page
