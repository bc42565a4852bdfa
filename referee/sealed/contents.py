"""What a sealed token holds: how the game was set up and which actions were taken, not the cards.

Its length therefore follows from what is public, and every past event can be told again.
"""

import hashlib
import hmac
import time

import msgspec

from referee.api import limits
from referee.engines.core.wire import Level

INDEX_BYTES = 2
STEP_BYTES = 4
_KEY_HASH_BYTES = 16


class Contents(msgspec.Struct, frozen=True, array_like=True):
    """A stored format, in this order of fields. Every secret in it has a fixed width."""

    game_id: str
    version: int
    players: int
    options: bytes  # JSON
    seed: str  # empty until an invited game is dealt
    seats: tuple[bytes | None, ...]  # the start of the SHA-256 of each player's key
    bots: tuple[Level | None, ...]
    turn_timeout: int | None
    history: bytes  # see history.py
    deadline: int | None
    expires: int
    # Format r1 ends here.
    fingerprint: bytes | None = None  # of the state that the history must lead to
    to_act: int | None = None
    revision: int = 0  # counts the changes that are not steps
    next_join_code: str | None = None
    # By seat, and only in an invited game:
    names: tuple[str | None, ...] = ()
    missed: tuple[int, ...] = ()  # deadlines in a row
    late: tuple[int, ...] = ()  # the seats that a bot moves for until this turn ends
    account: str = ""  # of the caller who invited
    # The tokens of release 1.1 end here.
    ended_at: int | None = None  # in milliseconds: of two endings, the earlier one stands
    clock_from: int = 0  # downtime before this is already in `deadline`
    joined: tuple[int, ...] = ()  # by seat, the revision at which its player sat down
    departed: tuple[bytes, ...] = ()  # key hashes that lately lost their seat, to know a retry
    resigned: tuple[int, ...] = ()  # seats
    cancelled: bool = False
    reference: str | None = None
    given_seed: str | None = None  # the backend's, until the deal; then ""
    padding: bytes = b""  # hides the length of a given seed
    revoked_at: int = 0  # in milliseconds: when a key or a seat last lost its right to move
    removed: tuple[int, ...] = ()  # the seats that `remove` has freed

    @property
    def is_r1(self) -> bool:
        return self.fingerprint is None

    @property
    def invited(self) -> bool:
        return bool(self.names)

    @property
    def step(self) -> int:
        """How many actions have been taken, or -1 before the deal."""
        if not self.seed:
            return -1
        return len(self.history) // (INDEX_BYTES if self.is_r1 else STEP_BYTES)

    @property
    def is_over(self) -> bool:
        """A token of format r1 does not say, and must be replayed."""
        has_ended = self.to_act is None and self.step >= 0 and not self.is_r1
        return has_ended or self.cancelled or self.step >= limits.SEALED_ACTIONS

    @property
    def is_open(self) -> bool:
        return self.step < 0 and not self.cancelled

    def seat_of(self, key: str) -> int | None:
        return self.seat_with(hash_seat_key(key))

    def seat_with(self, key_hash: bytes) -> int | None:
        for seat, known in enumerate(self.seats):
            if known is not None and hmac.compare_digest(kept_of(known), key_hash):
                return seat
        return None

    def trail(self, step: int | None = None) -> bytes:
        """Tells lines of play apart. The seed keeps it from giving away a secret action."""
        key = self.seed.encode()
        if self.given_seed is not None:  # which other tables share, and which may be long
            key = hashlib.blake2b(self.game_id.encode() + key).digest()
        history = self.history if step is None else self.history[: step * STEP_BYTES]
        return hashlib.blake2b(history, digest_size=16, key=key).digest()


def kept_of(key_hash: bytes) -> bytes:
    """As much of a seat key's SHA-256 as a token keeps."""
    return key_hash[:_KEY_HASH_BYTES]


def hash_seat_key(key: str) -> bytes:
    return kept_of(hashlib.sha256(key.encode()).digest())


def now_ms() -> int:
    return round(time.time() * 1000)
