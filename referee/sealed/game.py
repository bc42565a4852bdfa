"""A sealed game, opened for the length of one request."""

import hashlib
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

import msgspec

from referee.api import limits
from referee.engines import match
from referee.engines.core.errors import GameOver, Refusal, UnsupportedVersion
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action, Event, Outcome, TurnStarted, events_seen_by
from referee.engines.game import Game
from referee.engines.match import Match
from referee.sealed import history, seating
from referee.sealed.answers import SealedPosition
from referee.sealed.contents import Contents
from referee.sealed.errors import InvalidSeal, StepLimit

_DIVERGED = (
    "this service's rules do not replay this sealed game as it was played: "
    "version {version} of {game} has been changed, which its operator must undo"
)


def deal(game: Game[Any], contents: Contents, log: Log = None) -> Match:
    options = msgspec.json.decode(contents.options, type=game.wire.options | None)
    return match.start(game, contents.players, options, contents.seed, log)


def as_time(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def deadline_of(contents: Contents) -> datetime | None:
    return None if contents.deadline is None or contents.is_over else as_time(contents.deadline)


class SealedGame:
    """The game that a token holds, rebuilt by playing its actions again.

    It keeps the events of the steps after `since`. The deal is step 0, so -1 includes it.
    """

    def __init__(self, game: Game[Any], contents: Contents, token: str, since: int) -> None:
        try:
            game = game.at_version(contents.version)
        except UnsupportedVersion as refusal:
            refusal.pointer = "/sealed_state"
            raise
        self.contents, self.token = contents, token
        self.steps: list[int] = []
        self._actions: list[int] = []
        self.events: dict[int, list[Event]] = {}
        try:
            self._replay(game, since)
            same = contents.is_r1 or contents.fingerprint == history.fingerprint(self.match)
        except (LookupError, Refusal, msgspec.ValidationError):
            same = False
        if not same:
            raise InvalidSeal(_DIVERGED.format(version=game.version, game=game.facts.id))

    def _replay(self, game: Game[Any], since: int) -> None:
        contents, events = self.contents, self.events
        current = self.match = deal(game, contents, events.setdefault(0, []) if since < 0 else None)
        self.steps, by_index = history.unpacked(contents), contents.is_r1
        if not by_index:
            self._actions = history.play_known(current, self.steps[: max(since, 0)])
        played = len(self._actions)
        for number, step in enumerate(self.steps[played:], played + 1):
            if by_index:
                action = game.legal(current.state)[step]
                self.steps[number - 1] = history.code_of(game, action)
            else:
                action = history.find_action(current, step)
            self._actions.append(action)
            current.play_action(action, events.setdefault(number, []) if number > since else None)

    def find(self, action: Action, seat: int | None) -> int:
        """The index of an action that this seat may take, as `Match.find` gives it."""
        self.check_live()
        if seat is not None:
            seating.check_may_play(self.contents, seat)
        return self.match.find(action, seat)

    def check_live(self) -> int:
        """The seat to act."""
        seat = self.match.check_live()
        if len(self.steps) >= limits.SEALED_ACTIONS:
            raise StepLimit(limits.SEALED_ACTIONS)
        if self.contents.cancelled:
            raise GameOver("cancelled")
        return seat

    def to_act(self) -> int | None:
        return None if self.contents.is_over else self.match.to_act()

    def outcome(self) -> Outcome | None:
        """The rules' own, unless the token filled up first."""
        is_full = len(self.steps) >= limits.SEALED_ACTIONS
        return self.match.state.outcome() or (Outcome("step_limit", ()) if is_full else None)

    def play(self, index: int, *, by_stand_in: bool = False) -> None:
        """Take a step. It counts only once `TokenIssuer.record` has accepted it."""
        game = self.match.game
        action = game.legal(self.match.state)[index]
        self.steps.append(history.code_of(game, action) | history.BY_STAND_IN * by_stand_in)
        self._actions.append(action)
        self.match.play_action(action, self.events.setdefault(len(self.steps), []))

    def began_a_turn(self) -> bool:
        """Whether the step just played did."""
        return any(isinstance(event, TurnStarted) for event in self.events[len(self.steps)])

    def actions_taken(self) -> list[Action]:
        return [self.match.game.describe(action) for action in self._actions]

    def actions_of(self, seat: int | None) -> list[Action]:
        is_out = self.contents.is_over or seat in self.contents.resigned
        return [] if is_out else self.match.actions_of(seat)

    def stand_in_steps(self) -> dict[int, int]:
        """The seat that a bot stood in for, by the index of each action that it took."""
        taken = [index for index, step in enumerate(self.steps) if step & history.BY_STAND_IN]
        if not taken:
            return {}
        current, seats = deal(self.match.game, self.contents), {}
        for start, index in pairwise([0, *taken]):
            current.play_while_legal(self._actions[start:index])
            seats[index] = current.check_live()
        return seats

    def shown_to(self, seat: int | None) -> SealedPosition:
        """What a seat, or a spectator (None), may see of the game."""
        current, contents = self.match, self.contents
        return SealedPosition(
            sealed_state=self.token,
            game_id=contents.game_id,
            step=contents.step,
            seat=seat,
            to_act=self.to_act(),
            outcome=self.outcome(),
            view=current.view(seat),
            legal_actions=self.actions_of(seat),
            events=self._events_for(seat),
            bots=seating.levels(contents),
            deadline=None if self.to_act() is None else deadline_of(contents),
            seed_hash=hashlib.sha256(contents.seed.encode()).hexdigest(),
        )

    def _events_for(self, seat: int | None) -> list[dict[str, Any]]:
        shown = []
        for step, events in self.events.items():
            marks: dict[str, Any] = {"step": step}
            if step and self.steps[step - 1] & history.BY_STAND_IN:
                marks["by_bot"] = True
            # A plug-in's own field of either name stays as it is.
            shown += [marks | event for event in msgspec.to_builtins(events_seen_by(seat, events))]
        return shown
