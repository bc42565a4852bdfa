"""Issues tokens, and sees that each is spent once."""

import math
import secrets
import time
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.structs import replace

from referee.api import limits
from referee.engines import match
from referee.engines.game import Game
from referee.engines.match import Match
from referee.sealed import history, seating
from referee.sealed.contents import Contents
from referee.sealed.errors import BrokenSeal, InvalidSeal, NoSuchGame, StateSpent
from referee.sealed.game import SealedGame
from referee.sealed.ledger import Ledger
from referee.sealed.tokens import Keyring

# A bot's job is queued at once. This is how long it may be missing before it is queued again.
RETRY_SECONDS = 5


class TokenIssuer:
    """`call_bot` is told of each invited game in which a bot's move has become due."""

    def __init__(
        self,
        keyring: Keyring,
        ledger: Ledger,
        lifetime_seconds: int,
        call_bot: Callable[[str, Contents], None],
    ) -> None:
        self.keyring, self.ledger = keyring, ledger
        self._lifetime, self._call_bot = lifetime_seconds, call_bot

    def dealt(self, game: Game[Any], table: Contents) -> Contents:
        """The contents at step 0. Before this there is no seed, so nobody can shop for one."""
        game, seed = game.at_version(table.version), secrets.token_hex(16)
        options = msgspec.json.decode(table.options, type=game.wire.options | None)
        current = match.start(game, table.players, options, seed, None)
        return self._at(replace(table, seed=seed), current, [])

    def _at(self, contents: Contents, current: Match, steps: list[int]) -> Contents:
        return replace(
            with_new_deadline(contents),
            history=history.packed(steps),
            fingerprint=history.fingerprint(current),
            to_act=current.to_act(),
            expires=math.ceil(time.time()) + self._lifetime,
        )

    def record(self, sealed: SealedGame, seat: int) -> str | None:
        """Record the step that a seat has just played in `sealed`, and give `sealed` its token.

        If that action was already taken there and the game has gone further, gives the latest
        token. Raises StateSpent if another action was.
        """
        before, game = sealed.contents, sealed.match.game.facts.id
        by_stand_in = bool(sealed.steps[-1] & history.BY_STAND_IN)
        while True:
            seated = seating.after_step(before, seat, by_stand_in, sealed.began_a_turn())
            after = self._at(seated, sealed.match, sealed.steps)
            sealed.contents, sealed.token = after, self.keyring.seal(game, after)
            latest_token = self.write(game, before, after, sealed.token)
            if latest_token is None:
                return None
            try:
                latest = self.keyring.open_even_expired(game, latest_token)
            except InvalidSeal:
                raise StateSpent(latest_token) from None
            if (latest.seed, latest.history) != (before.seed, before.history):
                return self._repeated(sealed, before, latest, latest_token)
            # Only the seating has changed. A person who has come back decides for themselves.
            if by_stand_in and not seating.bot_due(latest, seat, time.time()):
                raise StateSpent(latest_token)
            before = latest

    def _repeated(
        self, sealed: SealedGame, before: Contents, latest: Contents, latest_token: str
    ) -> str | None:
        game = sealed.match.game
        if latest.is_r1:
            taken = SealedGame(game, latest, latest_token, latest.step).steps
        else:
            taken = history.unpacked(latest)
        taken = taken[: len(sealed.steps)]
        if latest.seed != before.seed or not history.same_actions(taken, sealed.steps):
            raise StateSpent(latest_token)
        sealed.steps = taken
        if latest.step == len(taken):
            sealed.contents, sealed.token = latest, latest_token
            return None
        # A retry must not mint a token that outlives the record.
        sealed.contents = replace(
            sealed.contents,
            history=history.packed(taken),
            deadline=latest.deadline,
            expires=before.expires,
        )
        sealed.token = self.keyring.seal(game.facts.id, sealed.contents)
        return latest_token

    def write(self, game: str, before: Contents, after: Contents, token: str) -> str | None:
        """As `Ledger.write`, and sees to it that an invited game goes on by itself."""
        now, seat = time.time(), after.to_act
        due, bot_is_due = None, False
        if after.invited and seat is not None and after.step < limits.SEALED_ACTIONS:
            bot_is_due = seating.bot_due(after, seat, now) is not None
            due = now + RETRY_SECONDS if bot_is_due else after.deadline
        latest_token = self.ledger.write(game, before, after, token, due)
        if latest_token is None and bot_is_due:
            self._call_bot(game, after)
        return latest_token

    def latest(self, game: str, game_id: str) -> tuple[Contents, str]:
        token = self.ledger.latest(game_id)
        return self.open_recorded(game, token), token or ""

    def open_recorded(self, game: str, token: str | None) -> Contents:
        if token is None:
            raise NoSuchGame(
                "no game has this game_id: if the service has lost it, "
                "send sealed/sync your latest sealed_state as well"
            )
        try:
            return self.keyring.open(game, token)
        except BrokenSeal:
            raise NoSuchGame(f"this game_id is not of a game of {game}") from None

    def change(
        self, game: str, game_id: str, edit: Callable[[Contents], Contents]
    ) -> tuple[Contents, str]:
        """Change who sits where. `edit` is called again whenever another change came first."""
        before, token = self.latest(game, game_id)
        while (after := edit(before)) != before:
            after = replace(after, revision=before.revision + 1)
            token = self.keyring.seal(game, after)
            latest_token = self.write(game, before, after, token)
            if latest_token is None:
                return after, token
            before, token = self.keyring.open(game, latest_token), latest_token
        return before, token


def with_new_deadline(contents: Contents) -> Contents:
    timeout = contents.turn_timeout
    return replace(contents, deadline=None if timeout is None else math.ceil(time.time()) + timeout)
