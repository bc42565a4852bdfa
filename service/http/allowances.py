"""Rate limits. The counters are in Redis, so all API processes share them."""

import math
import time
from contextlib import suppress
from functools import cached_property
from hashlib import sha256

from limits import RateLimitItemPerMinute
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from referee.api import limits
from referee.api.problems import ApiError
from referee.service.http.callers import address, caller, owner
from referee.worker.storage import Storage

_CODES = RateLimitItemPerMinute(
    limits.WRONG_CODES_PER_MINUTE * limits.WRONG_CODES_MINUTES,
    limits.WRONG_CODES_MINUTES,
    namespace="codes",
)
_KEYS = RateLimitItemPerMinute(limits.WRONG_KEYS_PER_MINUTE, namespace="keys")
_ONCE = RateLimitItemPerMinute(1, limits.WRONG_CODES_MINUTES, namespace="guessed")


class Allowances:
    def __init__(self, storage: Storage) -> None:
        self._storage, settings = storage, storage.settings
        self._allowance = RateLimitItemPerMinute(settings.rate_limit_per_minute)
        self._bytes = RateLimitItemPerMinute(
            max(settings.rate_limit_per_minute * limits.BYTES_PER_UNIT, limits.BATCH_BODY_BYTES),
            namespace="bytes",
        )

    @cached_property
    def _limiter(self) -> FixedWindowRateLimiter:
        pool = self._storage.redis.connection_pool
        storage = RedisStorage("redis://", connection_pool=pool, key_prefix="referee:rate")
        return FixedWindowRateLimiter(storage)

    def charge(self, units: int) -> None:
        """Take from the caller's allowance, which all API processes share."""
        # One job dearer than the whole allowance uses it up, and is not refused for ever.
        self._spend(self._allowance, min(units, self._allowance.amount), "units")

    def charge_bytes(self, size: int) -> None:
        """Bytes have an allowance of their own, so a body never leaves too little for its job."""
        if self._storage.settings.redis_url is not None:
            self._spend(self._bytes, size, "bytes")

    def _spend(self, allowance: RateLimitItemPerMinute, cost: int, unit: str) -> None:
        who = caller()
        # Testing first keeps a refused job from using up what is left.
        if self._limiter.test(allowance, who, cost=cost) and self._limiter.hit(
            allowance, who, cost=cost
        ):
            return
        dear = f"this costs {cost} of your {allowance.amount} {unit} a minute, and too few are left"
        raise self._too_many(allowance, who, dear)

    def count_code(self, code: str, *, wrong: bool) -> None:
        self._count_guess(_CODES, "", code, wrong, "join codes")

    def count_key(self, game_id: str, key: str, *, wrong: bool) -> None:
        """Looking at a sealed game works without Redis."""
        if self._storage.settings.redis_url is not None:
            with suppress(RedisError):
                self._count_guess(_KEYS, game_id, key, wrong, "seat keys for this game")

    def _count_guess(
        self, allowance: RateLimitItemPerMinute, scope: str, guess: str, wrong: bool, what: str
    ) -> None:
        """Past the limit a right guess is refused too, or guessing could go on.

        A guess that is repeated counts once, so one phone in a loop locks nobody out.
        """
        # By address even with an API key, which all the phones of an app may share.
        who, limiter = f"{owner()} {address()} {scope}", self._limiter
        allowed = limiter.test(allowance, who)
        if allowed and wrong and limiter.hit(_ONCE, who, sha256(guess.encode()).hexdigest()[:16]):
            allowed = limiter.hit(allowance, who)
        if not allowed:
            raise self._too_many(allowance, who, f"too many wrong {what} came from your address")

    def _too_many(self, allowance: RateLimitItemPerMinute, who: str, cause: str) -> ApiError:
        reset = self._limiter.get_window_stats(allowance, who).reset_time
        seconds = max(1, math.ceil(reset - time.time()))
        return ApiError(
            "rate_limited", f"{cause}: retry in {seconds} s", headers={"Retry-After": str(seconds)}
        )
