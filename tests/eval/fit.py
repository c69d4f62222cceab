"""Fits the weights that tell a need from an offer to labelled conversations, as docs/performance.md describes."""
import argparse
import json
import subprocess
from pathlib import Path

import regression
from rig.box import BUILD, PROJECT

# Fewer would put one person's habits, names or projects into the weights.
FEWEST_PEOPLE = 6
HEADER = """\
# What speaks for a turn that waits for the user, and against: a sign from src/recap/local/signs.cpp, and its weight.
# Written by ./dev fit, from {turns:,} turns. docs/performance.md has the method.
"""


def signs_of(turns):
    lines = "".join(json.dumps(turn) + "\n" for turn in turns)
    output = subprocess.run([BUILD / "tests/list-signs"], input=lines.encode(), capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def main():
    parser = argparse.ArgumentParser(prog="./dev fit", description=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--to", type=Path, default=PROJECT / "resources/need.txt")
    options = parser.parse_args()
    conversations = json.loads(options.set.read_text("utf-8-sig"))["conversations"]
    turns = [{**turn, "person": one.get("person")} for one in conversations for turn in one["turns"]]
    turns = [turn for turn in turns if "waiting" in turn]
    rows = [(signs, turn["waiting"], turn["person"]) for signs, turn in zip(signs_of(turns), turns) if signs]
    people = {person for _, _, person in rows}
    if len(people) < FEWEST_PEOPLE:
        parser.error(f"the set needs labelled replies from {FEWEST_PEOPLE} people")
    weights = regression.fit(*zip(*rows), FEWEST_PEOPLE)
    lines = (f"{name}\t{weight:.2f}\n" for name, weight in sorted(weights.items()))
    options.to.write_text(HEADER.format(turns=len(rows)) + "".join(lines), "utf-8")


if __name__ == "__main__":
    main()
