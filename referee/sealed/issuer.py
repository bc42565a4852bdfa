"""Issues tokens, and sees that each is spent once."""

import math
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from referee.api import limits
from referee.engines.core.wire import Level
from referee.engines.game import Game
from referee.engines.match import Match
from referee.engines.registry import GAMES
from referee.sealed import history, seating, webhooks
from referee.sealed.contents import Contents, now_ms
from referee.sealed.downtime import Downtime, allowing_for, counted_from
from referee.sealed.errors import BrokenSeal, InvalidSeal, NoSuchGame, StateSpent, WrongSeatKey
from referee.sealed.game import SealedGame, deal
from referee.sealed.ledger import Ledger
from referee.sealed.tokens import Keyring

# A bot's step is queued at once. This is how long it may be missing before it is queued again.
RETRY_SECONDS = 5
# No bot moves so soon after a token brought a game back: another phone may have a later one.
RESTORED_SECONDS = limits.WAIT_SECONDS
_SEED_BLOCK_BYTES = 128


@dataclass
class TokenIssuer:
    """`call_bot` is told of each invited game in which a bot's move has become due."""

    keyring: Keyring
    ledger: Ledger
    downtime: Downtime
    lifetime_seconds: int
    call_bot: Callable[[str, Contents], None]
    has_webhooks: bool

    def dealt(self, game: Game[Any], table: Contents) -> Contents:
        """The contents at step 0. Before this there is no seed, so nobody can shop for one."""
        table = replace(table, seed=table.given_seed or secrets.token_hex(16))
        if table.given_seed:
            padding = bytes(-len(msgspec.msgpack.encode(table.seed)) % _SEED_BLOCK_BYTES)
            table = replace(table, given_seed="", padding=padding)
        return self._at(table, deal(game.at_version(table.version), table), [])

    def _at(self, contents: Contents, current: Match, steps: list[int]) -> Contents:
        to_act = current.to_act() if len(steps) < limits.SEALED_ACTIONS else None
        return replace(
            self.with_new_deadline(contents),
            history=history.packed(steps),
            fingerprint=history.fingerprint(current),
            to_act=to_act,
            ended_at=now_ms() if to_act is None else None,
        )

    def with_new_deadline(self, contents: Contents) -> Contents:
        """The lifetime counts from the deadline, so that no game expires before it."""
        timeout = contents.turn_timeout
        ends = math.ceil(time.time()) + (timeout or 0)
        deadline, expires = ends if timeout else None, ends + self.lifetime_seconds
        return replace(contents, deadline=deadline, expires=expires, clock_from=0)

    def record(self, sealed: SealedGame, seat: int, key: str | None = None) -> str | None:
        """Record the step that a seat has just played in `sealed`, and give `sealed` its token.

        A person's `key` must still open the seat. If that action was already taken there and the
        game has gone further, gives the latest token. Raises StateSpent if another action was.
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
            if key is not None and latest.seat_of(key) != seat:
                raise WrongSeatKey
            if (latest.seed, latest.history) != (before.seed, before.history):
                return self._repeated(sealed, before, latest, latest_token)
            # Only the seating has changed. A person who has come back decides for themselves.
            if key is not None:
                seating.check_may_play(latest, seat)
            if latest.is_over or (by_stand_in and not seating.bot_due(latest, seat, time.time())):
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
        # A retry must not mint a token that outlives the record, or that a replaced key opens.
        sealed.contents = replace(
            sealed.contents,
            history=history.packed(taken),
            deadline=before.deadline,
            expires=before.expires,
            seats=latest.seats,
        )
        sealed.token = self.keyring.seal(game.facts.id, sealed.contents)
        return latest_token

    def write(self, game: str, before: Contents, after: Contents, token: str) -> str | None:
        """As `Ledger.write`, and sees to it that an invited game goes on and is heard of."""
        now, seat = time.time(), after.to_act
        due, bot_is_due, messages = None, False, []
        if after.invited and seat is not None and not after.is_over:
            bot_is_due = seating.bot_due(after, seat, now) is not None
            due = now + RETRY_SECONDS if bot_is_due else after.deadline
        if after.invited and self.has_webhooks:
            messages = webhooks.messages(GAMES[game], before, after)
        latest_token = self.ledger.write(game, before, after, token, due, messages)
        if latest_token is None and bot_is_due:
            self.call_bot(game, after)
        return latest_token

    def bot_due(self, game: str, contents: Contents, seat: int) -> Level | None:
        """As `seating.bot_due`, but no fault of the service may hand a bot the move."""
        if seating.bot_due(contents, seat, time.time()) is None:
            return None
        restored_at = self.ledger.restored_at(contents.game_id) if contents.invited else 0
        if time.time() < restored_at + RESTORED_SECONDS:
            return None
        if level := seating.bot_playing(contents, seat):
            return level
        fair = self.allowing_for_downtime(game, contents)
        return None if fair is None else seating.bot_due(fair, seat, time.time())

    def allowing_for_downtime(self, game: str, overdue: Contents) -> Contents | None:
        """With a deadline that counts only the time in which a move was possible.

        An invited game's phones hear of a new one. None while the service is still down.
        """
        outages = self.downtime.outages(counted_from(overdue))
        if outages is None:
            return None
        if not overdue.invited:
            return allowing_for(outages, overdue)
        # Nobody knows for how long a lost game was gone, so its turn starts again.
        lost = (0.0, self.ledger.restored_at(overdue.game_id))
        fair = allowing_for([lost, *outages], overdue)
        if not seating.is_overdue(fair, time.time()):
            fair = replace(fair, revision=overdue.revision + 1)
            self.write(game, overdue, fair, self.keyring.seal(game, fair))
        return fair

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


def cancelled(contents: Contents) -> Contents:
    return contents if contents.is_over else replace(contents, cancelled=True, ended_at=now_ms())
