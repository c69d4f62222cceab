"""The logistic regression over the signs of src/recap/local/signs.cpp."""
from collections import Counter

import numpy
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from eval.people import shared

MOST_SIGNS = 16_000


def shares_of(people):
    """Keeps those who have given hundreds of turns from drowning out the others. A made-up turn has no person."""
    turns = Counter(people)
    shares = numpy.array([turns[person] ** -0.5 for person in people])
    are_real = numpy.array([person is not None for person in people])
    return numpy.where(are_real, shares / shares[are_real].mean(), 1)


def fit(turns):
    """Gives the weights by name. The intercept goes to the sign that every turn has."""
    signs, waits, people = ([turn[key] for turn in turns] for key in ("signs", "waiting", "person"))
    common = set(shared(turns, lambda turn: turn["signs"]))
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform({n: v for n, v in one.items() if n in common} for one in signs)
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
