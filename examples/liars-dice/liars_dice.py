from collections.abc import Iterator
from itertools import product
from typing import Annotated

from msgspec import Meta, field

from referee.kit import (
    Action,
    Chance,
    Event,
    Facts,
    Outcome,
    Private,
    Seat,
    SimpleGame,
    SimpleState,
    Small,
    Tell,
)

Face = Annotated[int, Meta(ge=1, le=6)]
Cup = Annotated[list[Face], Meta(max_length=5)]


class Bid(Action, frozen=True, tag="bid"):
    count: Small
    face: Face


class Challenge(Action, frozen=True, tag="challenge"):
    pass


class BidMade(Event, frozen=True):
    seat: int
    bid: Bid


class CupsLifted(Event, frozen=True):
    dice: list[Cup]
    loser: int


class Cups(SimpleState):
    dice: Annotated[list[Cup], Private()] = field(default_factory=list)
    bid: Bid | None = None
    bidder: Seat = 0

    def deal(self, chance: Chance, tell: Tell) -> None:
        self.dice = [[1 + chance.below(6) for _ in range(5)] for _ in range(self.players)]

    def actions(self) -> Iterator[Action]:
        if self.dice[self.turn]:
            if self.bid:
                yield Challenge()
            for bid in product(range(1, sum(map(len, self.dice)) + 1), range(1, 7)):
                if not self.bid or bid > (self.bid.count, self.bid.face):
                    yield Bid(*bid)

    def apply(self, action: Action, chance: Chance, tell: Tell) -> int | Outcome:
        if isinstance(action, Bid):
            self.bid, self.bidder = action, self.turn
            tell(BidMade(self.turn, action))
            return self.turn + 1
        assert self.bid
        true = sum(cup.count(self.bid.face) for cup in self.dice) >= self.bid.count
        loser = self.turn if true else self.bidder
        tell(CupsLifted(self.dice, loser))
        self.dice[loser].pop()
        self.dice, self.bid = [[1 + chance.below(6) for _ in cup] for cup in self.dice], None
        left = tuple(seat for seat, cup in enumerate(self.dice) if cup)
        return loser if len(left) > 1 else Outcome("last_with_dice", left)

    def flaw(self) -> str | None:
        rivals = [seat for seat, cup in enumerate(self.dice) if cup and seat != self.turn]
        sound = self.bidder in rivals if self.bid else rivals or self.outcome
        return None if sound else "another seat must have dice, and have made any bid"

    def estimate(self, seat: int) -> float | None:
        return None if self.bid else len(self.dice[seat]) / sum(map(len, self.dice))


class LiarsDice(SimpleGame):
    FACTS = Facts(
        "liars-dice",
        "Liar's Dice",
        "Raise the bid on everyone's hidden dice, or call it a lie.",
        "Traditional",
        min_players=2,
        max_players=6,
        endings={"last_with_dice": "Only the winner has dice left."},
    )
    STATE, ACTIONS, EVENTS = Cups, (Bid, Challenge), (BidMade, CupsLifted)
