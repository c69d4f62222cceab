"""Fits the weights that tell a need from an offer to labelled conversations, as docs/performance.md describes."""
import argparse
import json
import subprocess
from pathlib import Path

from eval import network, regression
from eval.people import FEWEST_PEOPLE
from rig.box import BUILD, PROJECT

ABOUT_SIGNS = """\
What speaks for a turn that waits for the user, and against: a sign from src/recap/local/signs.cpp, and its weight."""
ABOUT_NETWORK = "The network of src/recap/local/network.cpp: each part's name, and its numbers in hundredths."


def as_read(turns):
    """Adds to each turn what the app makes of it."""
    lines = "".join(json.dumps(turn) + "\n" for turn in turns)
    output = subprocess.run([BUILD / "tests/list-signs"], input=lines.encode(), capture_output=True, check=True).stdout
    return [{**turn, **json.loads(line)} for turn, line in zip(turns, output.splitlines())]


def write(path, about, turns, values):
    header = f"# {about}\n# Written by ./dev fit, from {len(turns):,} turns. docs/performance.md has the method.\n"
    path.write_text(header + "".join(f"{name}\t{value}\n" for name, value in sorted(values.items())), "utf-8")


def main():
    parser = argparse.ArgumentParser(prog="./dev fit", description=__doc__)
    parser.add_argument("set", type=Path)
    parser.add_argument("--to", type=Path, default=PROJECT / "resources", metavar="FOLDER")
    options = parser.parse_args()
    if not options.to.is_dir():
        parser.error(f"{options.to} is not a folder")
    conversations = json.loads(options.set.read_text("utf-8-sig"))["conversations"]
    turns = [{**turn, "person": one.get("person")} for one in conversations for turn in one["turns"]]
    turns = [turn for turn in as_read([turn for turn in turns if "waiting" in turn]) if turn["signs"]]
    if len({turn["person"] for turn in turns}) < FEWEST_PEOPLE:
        parser.error(f"the set needs labelled replies from {FEWEST_PEOPLE} people")
    weights = regression.fit(turns)
    parts = network.trained(turns).hundredths()
    write(options.to / "need.txt", ABOUT_SIGNS, turns, {name: f"{weight:.2f}" for name, weight in weights.items()})
    write(options.to / "network.txt", ABOUT_NETWORK, turns, {n: " ".join(map(str, part)) for n, part in parts.items()})


if __name__ == "__main__":
    main()
