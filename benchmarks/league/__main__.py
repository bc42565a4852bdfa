"""Prints how `strong` fares in each field of the Bristol 1350 league, as Markdown tables.

    python -m benchmarks.league

IS-MCTS needs the `openspiel` extra, and is the only player whose results depend on the machine.
"""

import argparse
from itertools import pairwise
from statistics import fmean
from typing import get_args

from benchmarks.league.playing import (
    HAND_WRITTEN,
    HELD_OUT,
    SEARCHING,
    Forecast,
    Record,
    Terms,
    measure,
)
from referee import engines
from referee.arena.intervals import difference_interval, wilson
from referee.engines.bristol.wire import RulesetName

COLUMNS = ["Field", "`strong`", "Best rule of thumb", "IS-MCTS", "Brier", "Base rate", "Sure"]
BANDS = [0, 0.3, 0.5, 0.7, 0.8, 0.9, 1]
SURE = 0.9
# IS-MCTS plays this share of the deals, and so does everyone in a field that searches.
SLOW_SHARE = 0.25


def rate(record: Record) -> str:
    low, high = wilson(sum(record.won), len(record.won))
    return f"{record.rate():.0%} ({low * 100:.0f} to {high * 100:.0f})"


def odds(won: list[bool]) -> float:
    # Half a game on each side keeps a clean sweep finite.
    return (sum(won) + 0.5) / (len(won) - sum(won) + 0.5)


def brier(forecasts: list[Forecast]) -> list[str]:
    """Of the forecasts, and of their base rate, which is known only in hindsight."""
    if not forecasts:
        return ["-", "-"]
    base = fmean(truth for _, truth in forecasts)
    return [f"{fmean((it - truth) ** 2 for it, truth in forecasts):.3f}", f"{base - base**2:.3f}"]


def came_true(forecasts: list[Forecast]) -> str:
    return f"{fmean(truth for _, truth in forecasts):.0%}" if forecasts else "-"


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def league(terms: Terms, asked: argparse.Namespace) -> list[Record]:
    """Print one ruleset's table, and give the records of `strong`."""
    print(f"\n`{terms.ruleset}`\n")
    row(*COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    few = max(int(asked.games * SLOW_SHARE), 1)
    wins = dict.fromkeys(HAND_WRITTEN, 0)
    records, searches = [], []
    for among in sorted(asked.fields, key=lambda name: name in SEARCHING):
        games = few if among in SEARCHING else asked.games
        # Games among those who search are dear, so only the best rule of thumb so far plays them.
        names = [max(wins, key=wins.__getitem__)] if among in SEARCHING else HAND_WRITTEN
        rivals = {name: measure(name, among, games, terms) for name in names}
        for name, rival in rivals.items():
            wins[name] += sum(rival.won)
        best = max(rivals, key=lambda name: rivals[name].rate())
        strong = measure("strong", among, games, terms)
        records.append(strong)
        searched = "-"
        if "ismcts" in asked.fields:
            searches.append(measure("ismcts", among, few, terms))
            searched = f"{searches[-1].rate():.0%}"
            searched += f", {odds(strong.won[:few]) / odds(searches[-1].won):.1f}x"
        row(
            f"`{among}`" + "\\*" * (among in HELD_OUT),
            rate(strong),
            f"{rivals[best].rate():.0%} `{best}`",
            searched,
            *brier(strong.beliefs),
            came_true([it for it in strong.forecasts if it[0] >= SURE]),
        )
    for name, timed in (("strong", records), ("IS-MCTS", searches)):
        if seconds := [it for record in timed for it in record.thinking]:
            print(f"\n{name} took {1000 * fmean(seconds):.1f} ms of CPU time for a choice.")
    return records


def calibration(forecasts: list[Forecast]) -> None:
    bands = {
        f"{low} to {high}": [it for it in forecasts if low <= it[0] < high]
        for low, high in pairwise(BANDS)
    }
    print()
    row("`win_probability`", *bands)
    print("|---" * (len(bands) + 1) + "|")
    row("Forecasts", *[f"{len(band):,}" for band in bands.values()])
    row("Mean", *[f"{fmean(it for it, _ in band):.0%}" if band else "-" for band in bands.values()])
    row("Came true", *map(came_true, bands.values()))


def larger_budget(terms: Terms, asked: argparse.Namespace) -> None:
    """The fields that do not search, pooled."""
    usual, larger = Record(), Record()
    for among in set(asked.fields) & set(HAND_WRITTEN):
        usual.won += measure("strong", among, asked.games, terms).won
        larger.won += measure("strong", among, asked.games, terms, asked.against).won
    low, high = difference_interval(larger.lead_over(usual))
    print(
        f"`{terms.ruleset}`: {usual.rate():.1%} at {terms.iterations} iterations, "
        f"{larger.rate():.1%} at {asked.against}; the difference is {low:+.1%} to {high:+.1%}",
        flush=True,
    )


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    fields, rulesets = HAND_WRITTEN + SEARCHING, get_args(RulesetName)
    parser.add_argument("--games", type=positive, default=100, help="for each player and field")
    parser.add_argument("--iterations", type=positive, default=200, help="for each search")
    parser.add_argument("--players", type=int, choices=range(2, 10), default=4)
    parser.add_argument("--rulesets", nargs="+", choices=rulesets, default=rulesets)
    parser.add_argument("--fields", nargs="+", choices=fields, default=fields)
    parser.add_argument("--against", type=positive, help="only compare with this many iterations")
    parser.add_argument("--seed", default="league")
    asked = parser.parse_args()
    if asked.against and set(asked.fields).isdisjoint(HAND_WRITTEN):
        parser.error("--against needs a field that does not search")
    print(f"{engines.BUILD} engines, {asked.games} games, {asked.iterations} iterations")
    tables = [Terms(it, asked.players, asked.iterations, asked.seed) for it in asked.rulesets]
    for terms in tables:
        if asked.against:
            larger_budget(terms, asked)
        else:
            calibration([it for record in league(terms, asked) for it in record.forecasts])


if __name__ == "__main__":
    main()
