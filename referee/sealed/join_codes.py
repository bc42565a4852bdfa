"""The codes by which players find an invited game."""

import secrets
import unicodedata

from referee.sealed.games_redis import GamesRedis

# None of these is mistaken for another in print or handwriting.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 8


def as_given_out(typed: str) -> str:
    """A code without its case, and without spaces, dashes or other punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


class JoinCodes:
    def __init__(self, redis: GamesRedis, lifetime_seconds: int) -> None:
        self._redis, self._lifetime = redis, lifetime_seconds

    def give_out(self, game: str, game_id: str) -> str:
        while True:
            code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
            if self._redis.call("SET", _key(code), f"{game} {game_id}", "NX", "EX", self._lifetime):
                self._redis.refuse_if_moved()
                return code

    def look_up(self, code: str) -> tuple[str, str] | None:
        """The game and the game id of a code that has not expired."""
        found: bytes | None = self._redis.call("GET", _key(code))
        if found is None:
            self._redis.refuse_if_moved()
            return None
        game, game_id = found.decode().split()
        return game, game_id


def _key(code: str) -> str:
    return f"referee:code:{code}"
