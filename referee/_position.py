"""One moment of a game, as the library offers it."""

from collections.abc import Iterable
from typing import Any

import msgspec

from referee.api import inputs, local, pictures, rules
from referee.api.local import as_sent, plain
from referee.engines import match
from referee.engines.core.sentences import listing, plural
from referee.engines.core.wire import Action, Event, events_seen_by
from referee.engines.match import Match

Json = dict[str, Any]


class Position:
    """A state with all its secrets, and the events that led to it. It never changes.

    Each value is made anew when asked for, so you may edit what you get. Positions are equal if
    their states are. Get one from a `Game`.
    """

    __slots__ = ("_actions", "_chance_left", "_chances", "_events", "_match", "_start")

    def __init__(
        self,
        current: Match,
        events: list[Event],
        start: Json,
        actions: tuple[Action, ...] = (),
        chances: tuple[Any, ...] = (),
        chance_left: Any = None,
    ) -> None:
        """`chances` stops at the last action that was given any."""
        self._match, self._events, self._start, self._actions = current, events, start, actions
        self._chances, self._chance_left = chances, chance_left

    @property
    def players(self) -> int:
        return self._match.state.seats()

    @property
    def to_act(self) -> int | None:
        """The seat that must move, or None once the game is over."""
        return self._match.to_act()

    @property
    def legal_actions(self) -> list[Json]:
        """Those of every seat. A game may let a seat act out of turn."""
        return list(plain(self._match.all_actions()))

    @property
    def outcome(self) -> Json | None:
        """None, or the `reason` and the `winners`."""
        outcome = self._match.state.outcome()
        return None if outcome is None else plain(outcome)

    @property
    def events(self) -> list[Json]:
        """What the call that made this position caused, secret events too."""
        return list(plain(self._events))

    @property
    def state(self) -> Json:
        """All there is to know, for `Game.resume` or for the service."""
        return dict(plain(self._match.dump()))

    @property
    def seed(self) -> str | int | None:
        """The seed of the deal, or None if play began from a state."""
        return self._start.get("seed")

    @property
    def history(self) -> Json:
        """The start and every action since: a body for `replay`, here or in the service."""
        given = {"chances": self._all_chances()} if self._chances else {}
        return dict(plain(self._start | {"actions": self._actions} | given))

    @property
    def chance_left(self) -> Json:
        """What the call that made this position did not use of its `chance`."""
        return dict(plain(self._chance_left or {}))

    def _all_chances(self) -> tuple[Any, ...]:
        return self._chances + (None,) * (len(self._actions) - len(self._chances))

    def view(self, seat: int | None) -> Json:
        """What a seat sees, or a spectator for None."""
        return dict(plain(self._match.view(self._seat(seat))))

    def actions_of(self, seat: int | None) -> list[Json]:
        """The legal actions that a seat may be shown."""
        return list(plain(self._match.actions_of(self._seat(seat))))

    def events_of(self, seat: int | None) -> list[Json]:
        """The events that a seat may be shown."""
        return list(plain(events_seen_by(self._seat(seat), self._events)))

    def svg(self, seat: int | None = None) -> str:
        """A picture of what a seat sees, or a spectator for None."""
        return pictures.picture_for(self._match, self._seat(seat), "svg").content

    def text(self, seat: int | None = None) -> str:
        """The same in words, with what the seat remembers and its numbered `actions_of`."""
        return pictures.picture_for(self._match, self._seat(seat), "text").content

    def describe(self, seat: int | None = None) -> Json:
        """A seat's moves and log in words, as `describe` gives them."""
        sent = local.as_sent(**self.history, seat=seat)
        return dict(local.plain(local.answer(self._match.game.facts.id, "describe", sent)))

    def apply(
        self,
        action: Json,
        seat: int | None = None,
        *,
        chance: Json | None = None,
        ask_chance: Iterable[str] = (),
    ) -> "Position":
        """The position after an action. With `seat`, the action must be that seat's.

        Raises IllegalAction or GameOver, or InvalidRequest if it is no action of this game. With
        `chance` or `ask_chance`, it may raise ImpossibleChance or ChanceNeeded.
        """
        current, taken = self._match.copy(), local.read_action(self._match, action)
        events: list[Event] = []
        actions = (*self._actions, taken)
        if chance is None and not ask_chance:
            rules.take(current, taken, self._seat(seat), events)
            return Position(current, events, self._start, actions, self._chances)
        asked = ask_chance if isinstance(ask_chance, str) else list(ask_chance or ())
        sent = {"action": taken, "seat": self._seat(seat), "chance": chance, "ask_chance": asked}
        given = rules.take_given(current, local.about_match(current, "apply", **sent), events)
        chances = (*self._all_chances(), given.used() if plain(given.used()) else None)
        return Position(current, events, self._start, actions, chances, given.left())

    def validate(self, action: Json, seat: int | None = None) -> Json:
        """Whether an action is `legal`, and if not its `rule`, `detail` and `params`."""
        sent = as_sent(state=self._match.dump(), action=action, seat=seat)
        return dict(plain(local.answer(self._match.game.facts.id, "validate", sent)))

    def _seat(self, seat: int | None) -> int | None:
        if seat is None or (type(seat) is int and 0 <= seat < self._match.state.seats()):
            return seat
        checked: int | None = local.about_match(self._match, "view", seat=seat)["seat"]
        self._match.check_seat(checked)
        return checked

    def __repr__(self) -> str:
        outcome = self._match.state.outcome()
        if outcome is None:
            now = f"seat {self.to_act} to act"
        else:
            winners = outcome.winners
            seats = f"seat{'s' * (len(winners) > 1)} {listing(winners)}" if winners else "nobody"
            now = f"{outcome.reason}, won by {seats}"
        table = f"{self._match.game.facts.id}, {plural(self.players, 'player')}"
        return f"<Position of {table}, after {plural(len(self._actions), 'action')}: {now}>"

    def _repr_svg_(self) -> str:
        """A notebook shows a spectator's picture, which spoils nothing."""
        return self.svg()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> bytes:
        return msgspec.json.encode(self._match.dump(), order="sorted")

    def __copy__(self) -> "Position":
        return self

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Only released formats, so that a later release opens it too.
        game_id = self._match.game.facts.id
        return _unpickled, (game_id, self.state, self.events, self.history, self.chance_left)


def _unpickled(
    game_id: str, state: Json, events: list[Json], history: Json, chance_left: Json | None = None
) -> Position:
    game = local.find_game(game_id)
    wire, start = game.wire, dict(history)
    actions = tuple(map(local.action_reader(game).read, start.pop("actions")))
    stored = msgspec.convert(state, wire.state, str_keys=True)
    kinds = {kind.__struct_config__.tag: kind for kind in wire.events}
    logged = [msgspec.convert(event, kinds[event["type"]], str_keys=True) for event in events]
    current, chances = match.resume(game, stored, inputs.fresh_seed), start.pop("chances", ())
    return Position(current, logged, start, actions, tuple(chances), chance_left)
