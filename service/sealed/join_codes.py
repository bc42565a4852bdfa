"""The codes by which players find an invited game."""

import secrets
import unicodedata
from typing import cast

from redis import Redis

# None of these is mistaken for another in print or handwriting.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 8


def as_given_out(typed: str) -> str:
    """A code without its case, and without spaces, dashes or other punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


class JoinCodes:
    def __init__(self, redis: Redis, lifetime_seconds: int) -> None:
        self._redis, self._lifetime = redis, lifetime_seconds

    def give_out(self, game: str, game_id: str) -> str:
        while True:
            code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
            if self._redis.set(_key(code), f"{game} {game_id}", nx=True, ex=self._lifetime):
                return code

    def look_up(self, code: str) -> tuple[str, str] | None:
        """The game and the game id of a code that has not expired."""
        found = cast(bytes | None, self._redis.get(_key(code)))
        if found is None:
            return None
        game, game_id = found.decode().split()
        return game, game_id


def _key(code: str) -> str:
    return f"referee:code:{code}"
