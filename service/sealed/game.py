"""A sealed game, opened for the length of one request."""

import hmac
import math
import time
from datetime import UTC, datetime
from typing import Any

import msgspec
from msgspec.structs import replace

from engines import match
from engines.errors import UnsupportedVersion
from engines.game import Game
from engines.wire import Event, events_seen_by
from service import limits
from service.routes.answers import SealedPosition
from service.sealed.errors import InvalidSeal, StateSpent
from service.sealed.ledger import Ledger
from service.sealed.tokens import ACTION_BYTES, Contents, Keyring, hash_seat_key


class SealedGame:
    """The game that a token holds, rebuilt by playing its actions again.

    `events` has everything after step `since`, secrets included; -1 includes the set-up.
    """

    def __init__(self, game: Game[Any], contents: Contents, token: str, since: int) -> None:
        try:
            game = game.at_version(contents.version)
        except UnsupportedVersion as refusal:
            refusal.pointer = "/sealed_state"
            raise
        self.contents, self.token = contents, token
        self.events: list[Event] = []
        options = msgspec.json.decode(contents.options, type=game.wire.options | None)
        log = self.events if since < 0 else None
        self.match = match.start(game, contents.players, options, contents.seed, log)
        history = contents.history
        for step in range(contents.step):
            index = int.from_bytes(history[step * ACTION_BYTES : (step + 1) * ACTION_BYTES])
            self.match.play(index, self.events if step >= since else None)

    def shown_to(self, seat: int | None) -> SealedPosition:
        """What a seat, or a spectator (None), may see of the game."""
        current, contents = self.match, self.contents
        deadline = None if current.to_act() is None else contents.deadline
        return SealedPosition(
            sealed_state=self.token,
            game_id=contents.game_id,
            step=contents.step,
            seat=seat,
            to_act=current.to_act(),
            outcome=current.state.outcome(),
            view=current.view(seat),
            legal_actions=current.actions_of(seat),
            events=events_seen_by(seat, self.events),
            bots=contents.bots,
            deadline=None if deadline is None else datetime.fromtimestamp(deadline, UTC),
        )


def seat_of(contents: Contents, key: str) -> int | None:
    digest = hash_seat_key(key)
    for seat, known in enumerate(contents.seats):
        if known is not None and hmac.compare_digest(known, digest):
            return seat
    return None


class TokenIssuer:
    """Issues tokens, and sees that each is spent once."""

    def __init__(self, keyring: Keyring, ledger: Ledger, lifetime_seconds: int) -> None:
        self.keyring, self.ledger, self._lifetime = keyring, ledger, lifetime_seconds

    def with_deadlines(self, contents: Contents) -> Contents:
        """The contents with the turn's deadline and the token's expiry counted from now."""
        now, timeout = math.ceil(time.time()), contents.turn_timeout
        deadline = None if timeout is None else now + timeout
        return replace(contents, deadline=deadline, expires=now + self._lifetime)

    def record(self, sealed: SealedGame, index: int) -> str | None:
        """Record the action just played in `sealed`, and give `sealed` its next token.

        If that action was already taken there and the game has gone further, gives the latest
        token. Raises StateSpent if another action was.
        """
        before, game = sealed.contents, sealed.match.game.facts.id
        if before.step >= limits.SEALED_ACTIONS:
            raise InvalidSeal(f"a sealed game holds at most {limits.SEALED_ACTIONS} actions")
        after = self.with_deadlines(
            replace(before, history=before.history + index.to_bytes(ACTION_BYTES))
        )
        sealed.contents, sealed.token = after, self.keyring.seal(game, after)
        latest_token = self.ledger.spend(before, after, sealed.token)
        if latest_token is None:
            return None
        try:
            latest = self.keyring.open_even_expired(game, latest_token)
        except InvalidSeal:
            raise StateSpent(latest_token) from None
        if not latest.history.startswith(after.history):
            raise StateSpent(latest_token)
        if latest.step == after.step:
            sealed.contents, sealed.token = latest, latest_token
            return None
        # A retry must not mint a token that outlives the record.
        sealed.contents = replace(after, deadline=latest.deadline, expires=before.expires)
        sealed.token = self.keyring.seal(game, sealed.contents)
        return latest_token
