"""Keeps one person's habits, names and projects out of the weights."""
from collections import defaultdict

FEWEST_PEOPLE = 6


def shared(turns, names_in):
    """Gives the names that enough people have used, the most common first."""
    users = defaultdict(set)
    for turn in turns:
        for name in names_in(turn):
            users[name].add(turn["person"])
    return sorted((name for name in users if len(users[name]) >= FEWEST_PEOPLE), key=lambda n: (-len(users[n]), n))
