"""How a table and its seats stand, as anyone may know it."""

from collections import Counter
from typing import Any, NamedTuple

from referee.engines.core.wire import Outcome
from referee.engines.game import Game
from referee.sealed import history, seating
from referee.sealed.answers import SeatResult, SeatStatus, TableStatus
from referee.sealed.contents import Contents
from referee.sealed.game import SealedGame


class Standing(NamedTuple):
    status: TableStatus
    outcome: Outcome | None
    seats: list[SeatStatus]


def standing(game: Game[Any], contents: Contents, replayed: SealedGame | None = None) -> Standing:
    if replayed is None and _needs_replaying(contents):
        replayed = SealedGame(game, contents, "", contents.step)
    outcome = replayed.outcome() if replayed else None
    steps = Counter(replayed.stand_in_steps().values() if replayed else ())
    names, seats = contents.names or (None,) * contents.players, []
    for seat, level in enumerate(seating.levels(contents)):
        state, result = seating.state_of(contents, seat), result_of(contents, seat, outcome)
        seats.append(SeatStatus(names[seat], state != "free", level, state, steps[seat], result))
    return Standing(_status(contents, outcome), outcome, seats)


def result_of(contents: Contents, seat: int, outcome: Outcome | None) -> SeatResult | None:
    if outcome is None:
        return None
    stayed = seating.state_of(contents, seat) == "present"
    return "win" if stayed and seat in outcome.winners else "loss"


def _needs_replaying(contents: Contents) -> bool:
    """Most updates are of a live game that people play, and are spared that."""
    return contents.step >= 0 and (
        contents.is_over
        or contents.is_r1
        or max(history.unpacked(contents), default=0) >= history.BY_STAND_IN
    )


def _status(contents: Contents, outcome: Outcome | None) -> TableStatus:
    if contents.cancelled:
        return "cancelled"
    return "open" if contents.step < 0 else "ended" if outcome else "playing"
