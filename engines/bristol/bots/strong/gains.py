"""What a move gains over another by the end of the round, as rollouts of both have shown it."""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots.strong.table import Table
from referee.engines.bristol.rules.state import OVER, BristolState
from referee.engines.core import bits
from referee.engines.search.advice import Advice

# By the bit that each has in a rollout's facts.
FACTS: Final = ("won", "lost", "out", "sick", "spread", "mingled", "lead", "front", "armed")


class Reasoned(Advice):
    """`rival` is the next best move. `shares` has how often a fact held after each of the two."""

    def __init__(self, action: int, win_probability: float | None = None) -> None:
        super().__init__(action, win_probability)
        self.rival: int | None = None
        self.shares: dict[str, tuple[float, float]] = {}


def facts_of(world: BristolState, after: BristolState, seat: i64, table: Table) -> i64:
    is_over, has_won = after.phase == OVER, bits.has(after.winners, seat)
    rides = after.is_in_game(seat) and not is_over
    rank = after.rank_of(seat) if rides else -1
    has_spread = after.symptoms.plagued & ~world.symptoms.plagued & ~(1 << seat) != 0
    return (
        _bit(0, has_won)
        | _bit(1, is_over and not has_won)
        | _bit(2, not after.is_in_game(seat) and not has_won)
        | _bit(3, after.symptoms.is_plagued(seat))
        | _bit(4, has_spread)
        | _bit(5, bits.has(table.mingled, seat))
        | _bit(6, rank == 0)
        | _bit(7, rank >= 0 and after.carts[rank].place_of(seat) == 0)
        | _bit(8, rides and len(after.hands[seat]) > 0)
    )


def _bit(place: i64, holds: bool) -> i64:
    one: i64 = 1
    return one << place if holds else 0


def shares_of(ours: list[int], theirs: list[int]) -> dict[str, tuple[float, float]]:
    count = min(len(ours), len(theirs))
    return {
        name: (_share(ours[:count], bit), _share(theirs[:count], bit))
        for bit, name in enumerate(FACTS)
    }


def _share(facts: list[int], bit: i64) -> float:
    return len([one for one in facts if bits.has(one, bit)]) / len(facts)
