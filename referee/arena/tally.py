"""What is kept of the games played. Tallies add up to the same in any order."""

from collections import Counter
from typing import Any

from msgspec import Struct

from referee.arena.intervals import Sums
from referee.engines.core.wire import Outcome


class Played(Struct, array_like=True):
    """One game. `seating` has the entry in each seat, and `groups` each seat's group."""

    steps: int
    outcome: Outcome | None
    seating: list[int]
    groups: dict[str, list[str]]


class Tally(Struct):
    """`sums` is by what is measured, such as "seat/0". Release 1.0 stopped at `endings`."""

    games: int = 0
    steps: int = 0
    wins: dict[int, int] = {}
    endings: dict[str, int] = {}
    lengths: dict[int, int] = {}
    sums: dict[str, Sums] = {}
    records: list[Any] = []

    def add_deal(self, games: list[Played]) -> None:
        totals, counts = Counter[str](), Counter[str]()
        for game in games:
            self.games += 1
            self.steps += game.steps
            _count(self.lengths, game.steps)
            winners = () if game.outcome is None else game.outcome.winners
            if game.outcome is not None:
                _count(self.endings, game.outcome.reason)
            for winner in winners:
                _count(self.wins, winner)
            for name, value in _measures(game, winners):
                totals[name] += value
                counts[name] += 1
        for name, count in counts.items():
            self.sums.setdefault(name, Sums()).add_deal(totals[name], count)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.steps += other.steps
        self.records += other.records
        for name in ("wins", "endings", "lengths"):
            for key, count in getattr(other, name).items():
                _count(getattr(self, name), key, count)
        for name, sums in other.sums.items():
            self.sums.setdefault(name, Sums()).add(sums)


def _measures(game: Played, winners: tuple[int, ...]) -> list[tuple[str, int]]:
    first_won = game.seating.index(0) in winners
    found = [("steps", game.steps)]
    for seat, entry in enumerate(game.seating):
        won = seat in winners
        found += [
            (f"seat/{seat}", won),
            (f"entry/{entry}", won),
            (f"lead/{entry}", won - first_won),
        ]
        found += [(f"group/{by}\n{groups[seat]}", won) for by, groups in game.groups.items()]
    return found


def _count(counts: dict[Any, int], key: object, more: int = 1) -> None:
    counts[key] = counts.get(key, 0) + more
