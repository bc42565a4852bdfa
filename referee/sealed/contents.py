"""What a sealed token holds: how the game was set up and which actions were taken, not the cards.

Its length therefore follows from what is public, and every past event can be told again.
"""

import hashlib
import hmac

import msgspec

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
    host: str = ""  # the account whose share of the workers its bots use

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

    def seat_of(self, key: str) -> int | None:
        digest = hashlib.sha256(key.encode()).digest()
        for seat, known in enumerate(self.seats):
            if known is not None and hmac.compare_digest(known, digest[: len(known)]):
                return seat
        return None


def kept_of(key_hash: bytes) -> bytes:
    """As much of a seat key's SHA-256 as a token keeps."""
    return key_hash[:_KEY_HASH_BYTES]


def hash_seat_key(key: str) -> bytes:
    return kept_of(hashlib.sha256(key.encode()).digest())


def trail(seed: str, history: bytes) -> bytes:
    """Tells lines of play apart. The seed keeps it from giving away a secret action."""
    return hashlib.blake2b(history, digest_size=16, key=seed.encode()).digest()
