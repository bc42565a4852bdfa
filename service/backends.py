"""What the routes reach outside the process. Nothing here connects before it is used."""

import math
import time
from functools import cached_property

from limits import RateLimitItemPerMinute
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import Redis

from service.http.callers import caller
from service.http.problems import ApiError
from service.sealed.game import TokenIssuer
from service.sealed.ledger import Ledger
from service.sealed.tokens import Keyring
from service.settings import Settings
from worker.connection import connect
from worker.jobs import Jobs


class Backends:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._allowance = RateLimitItemPerMinute(settings.rate_limit_per_minute)

    @cached_property
    def redis(self) -> Redis:
        if self.settings.redis_url is None:
            raise ApiError(
                "unavailable",
                "this needs Redis, and the service has none: install redis-server or "
                "valkey-server and restart `referee serve`, or set REFEREE_REDIS_URL",
            )
        return connect(self.settings.redis_url)

    @cached_property
    def jobs(self) -> Jobs:
        return Jobs(self.redis, self.settings.job_limits)

    @cached_property
    def keyring(self) -> Keyring:
        if not self.settings.secret_keys:
            raise ApiError(
                "unavailable",
                "sealed games are off, because the service has no key to seal them with: "
                "set REFEREE_SECRET_KEYS",
            )
        return Keyring(self.settings.secret_keys)

    @cached_property
    def issuer(self) -> TokenIssuer:
        return TokenIssuer(self.keyring, Ledger(self.redis), self.settings.seal_ttl_seconds)

    @cached_property
    def _limiter(self) -> FixedWindowRateLimiter:
        pool = self.redis.connection_pool
        storage = RedisStorage("redis://", connection_pool=pool, key_prefix="referee:rate")
        return FixedWindowRateLimiter(storage)

    def charge(self, units: int) -> None:
        """Take from the caller's allowance, which all API processes share."""
        allowance, who = self._allowance, caller()
        # One job dearer than the whole allowance uses it up, and is not refused for ever.
        cost = min(units, allowance.amount)
        # Testing first keeps a refused job from using up what is left.
        if self._limiter.test(allowance, who, cost=cost) and self._limiter.hit(
            allowance, who, cost=cost
        ):
            return
        reset = self._limiter.get_window_stats(allowance, who).reset_time
        seconds = max(1, math.ceil(reset - time.time()))
        raise ApiError(
            "rate_limited",
            f"this costs {cost} of your {allowance.amount} units a minute, and too few are left: "
            f"retry in {seconds} s",
            headers={"Retry-After": str(seconds)},
        )
