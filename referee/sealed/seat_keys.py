"""Tells a random seat key from one that a bug or a person made up."""

import re
from itertools import pairwise

SHORTEST = 16
_FEWEST_DIFFERENT = 5
_FEWEST_RUNS = 8
# A space is in every printed object, such as "[object Promise]".
_MADE_UP = re.compile(r"\s|undefined|password|placeholder", re.IGNORECASE)
_RUN = re.compile("[0-9]+|[a-z]+|[A-Z]+")


def is_plainly_not_random(key: str) -> bool:
    gaps = {ord(second) - ord(first) for first, second in pairwise(key)}
    return (
        len(key) < SHORTEST
        or min(len(set(key)), len(gaps)) < _FEWEST_DIFFERENT
        or key in (key + key)[1:-1]  # it is one part, repeated
        or _MADE_UP.search(key) is not None
    )


def could_be_guessed(key: str) -> bool:
    """Words and dates change between digits, small letters and capitals far less often."""
    return len(_RUN.findall(key)) < _FEWEST_RUNS or is_plainly_not_random(key)
