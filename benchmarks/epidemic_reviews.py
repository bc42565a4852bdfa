"""Counts the random losses of Epidemic in which a review blames the move that a deeper one does."""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any

import referee
from referee import engines
from referee.api.limits import REVIEW_DEFAULT_ITERATIONS

GAME = referee.load("epidemic")


def losses(first_seed: int) -> Iterator[Any]:
    """Standard games for two, with every move picked at random."""
    for seed in count(first_seed):
        at, dice = GAME.setup(2, seed=seed), Random(seed)
        while at.outcome is None:
            at = at.apply(dice.choice(at.legal_actions))
        if not at.outcome["winners"]:
            yield at.history


def costliest(moves: list[Any]) -> Any:
    """The earliest, between equals."""
    return max(moves, key=lambda move: move["loss"])


def is_proved(moves: list[Any]) -> bool:
    """Whether the intervals leave no search any other move to rank first."""
    top = costliest(moves)
    least = top["loss_interval"][0]
    return all(
        (it["loss_interval"][1], top["index"]) < (least, it["index"])
        for it in moves
        if it is not top
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1000, help="that of the first deal")
    parser.add_argument("--times", type=int, default=15, help="the size of the deeper review")
    limits = parser.parse_args()
    agreed = proved = 0
    seconds = []
    for history in islice(losses(limits.seed), limits.games):
        began = time.process_time()
        moves = deeper = GAME.review(history)["moves"]
        seconds.append(time.process_time() - began)
        if is_proved(moves):
            proved += 1
        else:
            iterations = limits.times * REVIEW_DEFAULT_ITERATIONS
            deeper = GAME.review(history, iterations=iterations)["moves"]
        ours, theirs = costliest(moves), costliest(deeper)
        agreed += ours["index"] == theirs["index"]
        print(
            f"  seed {history['seed']}: {seconds[-1]:.2f} s, move {ours['index']} cost "
            f"{ours['loss']}; "
            + ("proved" if deeper is moves else f"deeper, {theirs['index']} cost {theirs['loss']}"),
            flush=True,
        )
    print(
        f"agreed on {agreed} of {limits.games}, proved on {proved}; CPU s a game: "
        f"{sum(seconds) / len(seconds):.2f} on average, {max(seconds):.2f} at most, {engines.BUILD}"
    )


if __name__ == "__main__":
    main()
