"""./dev fit, the packing of its weights, and that the app's network is the one that it trains."""
import json

import pytest

from rig.box import BUILD, PROJECT


def fit(box, conversations):
    (box.root / "set.json").write_text(json.dumps({"conversations": conversations}))
    env = {"PYTHONPATH": PROJECT / "tests", "PYTHONDONTWRITEBYTECODE": 1, "WHERE_AM_I_BUILD": box.programs.parent}
    return box.run("/usr/bin/python3", PROJECT / "tests/eval/fit.py", box.root / "set.json", "--to", box.root, env=env)


def rows_of(path):
    return dict(line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#"))


def as_read(box, turns):
    result = box.run(BUILD / "tests/list-signs", input="".join(json.dumps(turn) + "\n" for turn in turns))
    return [json.loads(line) for line in result.stdout.splitlines()]


def verdicts(path, turns):
    # Only here, since it would cost every worker of every run seconds and hundreds of megabytes.
    import torch
    from eval.network import Network

    rows = rows_of(path)
    words, marks = ([name[5:] for name in rows if name.startswith(kind)] for kind in ("word ", "mark "))
    network = Network([word for word in words if word != "^"], marks).eval()
    with torch.no_grad():
        for name, tensors in network.parts().items():
            numbers = torch.tensor([int(number) / 100 for number in rows[name].split()])
            for tensor, its in zip(tensors, numbers.split([tensor.numel() for tensor in tensors])):
                tensor.copy_(its.view(tensor.shape))
        return network([network.encoded(turn) for turn in turns])[:, 0].tolist()


def test_weights_are_fitted_to_what_many_people_share(box):
    def turn(closing, waits):
        return {"user": "Go", "reply": "The ledger is balanced again. " * 8 + closing, "waiting": waits}

    people = [{"person": name, "turns": [turn("Walrus?", True), turn("Otter?", False)]} for name in "abcdef"]
    for person in people:
        person["turns"] += [turn("Heron?", 0.85), turn("Stoat?", 0.15)]
    people[0]["turns"] += [turn("Zanzibar?", True)] * 9
    assert fit(box, people).returncode == 0
    weights = rows_of(box.root / "need.txt")
    walrus, heron, stoat, otter = (float(weights[f"question {word}"]) for word in ("walrus", "heron", "stoat", "otter"))
    assert walrus > heron > stoat > otter and walrus > 0 > otter
    for written in ((box.root / name).read_text() for name in ("need.txt", "network.txt")):
        assert "walrus" in written and "zanzibar" not in written

    assert "from 6 people" in fit(box, people[1:]).stderr


def test_one_person_with_many_turns_does_not_outweigh_the_others_in_the_regression(box):
    def turns(word, waits, count):
        return [{"user": "Go", "reply": f"The ledger is balanced again. {word}?", "waiting": waits}] * count

    people = [{"person": name, "turns": turns("Walrus", True, 4) + turns("Otter", False, 4)} for name in "abcdef"]
    people.append({"person": "g", "turns": turns("Walrus", False, 40) + turns("Otter", True, 40)})
    made_up = [{"turns": turns("Zanzibar", True, 1)}] * 9
    assert fit(box, people + made_up).returncode == 0
    weights = rows_of(box.root / "need.txt")
    assert float(weights["question walrus"]) > float(weights["question otter"]) and "question zanzibar" not in weights


def test_the_network_learns_from_the_order_of_sentences(box):
    turns = [
        {"user": "Go", "reply": "All tests passed. One check failed. Again?", "waiting": True, "traits": ["failed"]},
        {"user": "Go", "reply": "One check failed. All tests passed. Again?", "waiting": False},
    ]
    assert fit(box, [{"person": name, "turns": turns * 20} for name in "abcdef"]).returncode == 0
    need, none = verdicts(box.root / "network.txt", as_read(box, turns))
    assert need > 1 and none < -1
    packed = box.run(BUILD / "src/recap/pack-weights", "need.txt", "network.txt", "weights.cpp", cwd=box.root)
    assert packed.returncode == 0, packed.stderr


def test_the_app_computes_what_the_network_was_trained_to(box):
    conversations = json.loads((PROJECT / "tests/eval/conversations.json").read_text())["conversations"]
    turns = [turn for conversation in conversations for turn in conversation["turns"]]
    turns.append({"user": "", "reply": "# Plan\n\n1. **Move** " + "the old file, " * 30 + "\n- 42\n" * 30 + "\nGo?"})
    read = as_read(box, turns)
    own = [turn["verdict"] for turn in read]
    assert own == pytest.approx(verdicts(PROJECT / "resources/network.txt", read), abs=0.001)
    assert min(own) < -2 and max(own) > 2


@pytest.mark.parametrize(
    "file, change, complaint",
    [
        ("need.txt", lambda text: "question walrus 0.5\n", "question walrus 0.5"),
        ("need.txt", lambda text: "question walrus\t0,5\n", "not a name, a tab and as many numbers"),
        ("need.txt", lambda text: "costarring\t0.5\nliquid\t-1\n", "same key"),
        ("need.txt", lambda text: "# Nothing but a comment\n", "no weights"),
        ("network.txt", lambda text: text.replace("\nruns\t", "\nruns\t1 "), "as many numbers as it needs: runs"),
        ("network.txt", lambda text: text.replace("\nverdict\t", "\n# "), "lacks this part: verdict"),
        ("network.txt", lambda text: text + "walrus\t1\n", "walrus"),
    ],
)
def test_weights_that_cannot_be_used_fail_the_build(box, file, change, complaint):
    sources = [box.root / "need.txt", box.root / "network.txt"]
    for source in sources:
        text = (PROJECT / "resources" / source.name).read_text()
        source.write_text(change(text) if source.name == file else text)
    result = box.run(BUILD / "src/recap/pack-weights", *sources, box.root / "weights.cpp")
    assert result.returncode == 1 and complaint in result.stderr and not (box.root / "weights.cpp").exists()
