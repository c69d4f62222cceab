"""Fits the weights that tell a need from an offer to labelled conversations, as docs/performance.md describes."""
import argparse
import json
import subprocess
from collections import Counter, defaultdict
from pathlib import Path

import numpy
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from rig.box import BUILD, PROJECT

# Fewer would put one person's habits, names or projects into the weights.
FEWEST_PEOPLE = 6
MOST_SIGNS = 16_000
HEADER = """\
# What speaks for a turn that waits for the user, and against: a sign from src/recap/local/signs.cpp, and its weight.
# Written by ./dev fit, from {turns:,} turns. docs/performance.md has the method.
"""


def signs_of(turns):
    lines = "".join(json.dumps(turn) + "\n" for turn in turns)
    output = subprocess.run([BUILD / "tests/list-signs"], input=lines.encode(), capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def shares_of(people):
    """Keeps those who have given hundreds of turns from drowning out the others. A made-up turn has no person."""
    turns = Counter(people)
    shares = numpy.array([turns[person] ** -0.5 for person in people])
    are_real = numpy.array([person is not None for person in people])
    return numpy.where(are_real, shares / shares[are_real].mean(), 1)


def fit(signs, waits, people):
    """Gives the weights by name. The intercept goes to the sign that every turn has."""
    users = defaultdict(set)
    for one, person in zip(signs, people):
        for name in one:
            users[name].add(person)
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform({n: v for n, v in one.items() if len(users[n]) >= FEWEST_PEOPLE} for one in signs)
    names, chances = vectorizer.get_feature_names_out(), numpy.array(waits, float)
    waits = chances > 0.5
    # Words that lean to one side by themselves may take larger weights.
    pro, contra = (1 + numpy.asarray((table[rows] > 0).sum(axis=0)).ravel() for rows in (waits, ~waits))
    lean = numpy.abs(numpy.log(pro / pro.sum() / (contra / contra.sum())))
    scales = numpy.where([name.startswith("found ") for name in names], 1, 1 + lean)
    # A turn counts once for each side, by how likely that is.
    table = sparse.vstack([table.multiply(scales)] * 2).tocsr()
    sides = numpy.repeat([True, False], len(chances))
    shares = numpy.concatenate([chances, 1 - chances]) * numpy.tile(shares_of(people), 2)
    model = LogisticRegression(C=0.4, max_iter=1000)
    kept = numpy.argsort(-numpy.abs(model.fit(table, sides, shares).coef_[0]))[:MOST_SIGNS]
    model.fit(table[:, kept], sides, shares)
    weights = dict(zip(names[kept], model.coef_[0] * scales[kept]))
    return {**weights, "always": weights.get("always", 0) + model.intercept_[0]}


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
    lines = (f"{name}\t{weight:.2f}\n" for name, weight in sorted(fit(*zip(*rows)).items()))
    options.to.write_text(HEADER.format(turns=len(rows)) + "".join(lines), "utf-8")


if __name__ == "__main__":
    main()
