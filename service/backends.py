"""What the routes reach outside the process. Nothing here connects before it is used."""

import math
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property, partial

from limits import RateLimitItemPerMinute
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import Redis

from referee._api import limits
from referee._api.problems import ApiError
from service.http.callers import address, caller, owner
from service.sealed import autoplay
from service.sealed.games_redis import GamesRedis
from service.sealed.issuer import TokenIssuer
from service.sealed.join_codes import JoinCodes
from service.sealed.ledger import Ledger
from service.sealed.tokens import Keyring
from service.settings import Settings
from worker.connection import connect
from worker.health import ServerHealth, check_health
from worker.jobs import Jobs

_GUESSES = RateLimitItemPerMinute(limits.WRONG_CODES_PER_MINUTE, namespace="codes")


class Backends:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._allowance = RateLimitItemPerMinute(settings.rate_limit_per_minute)
        self._bytes = RateLimitItemPerMinute(
            max(settings.rate_limit_per_minute * limits.BYTES_PER_UNIT, limits.BATCH_BODY_BYTES),
            namespace="bytes",
        )

    @cached_property
    def redis(self) -> Redis:
        if self.settings.redis_url is None:
            raise ApiError(
                "unavailable",
                "this needs Redis, and the service has none: install redis-server or "
                "valkey-server and restart `referee serve`, or set REFEREE_REDIS_URL; "
                "if one is installed, the service's log names the repair",
            )
        return connect(self.settings.redis_url)

    def servers(self) -> dict[str, Redis]:
        """Each Redis server that is written to, by the name that probes and metrics give it."""
        return {"Redis": self.redis} | self.games_redis.servers()

    def health(self) -> dict[str, ServerHealth]:
        servers = self.servers()
        # All at once, so that a cluster's silent nodes take one timeout between them.
        with ThreadPoolExecutor(len(servers)) as pool:
            return dict(zip(servers, pool.map(check_health, servers.values()), strict=True))

    @cached_property
    def games_redis(self) -> GamesRedis:
        return GamesRedis(self.redis, self.settings.games_redis_url)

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
        call_bot = partial(autoplay.queue_step, self.autoplay_jobs)
        lifetime = self.settings.seal_ttl_seconds
        return TokenIssuer(self.keyring, Ledger(self.games_redis), lifetime, call_bot)

    @cached_property
    def autoplay_jobs(self) -> Jobs:
        brief = replace(self.settings.job_limits, result_ttl_seconds=autoplay.RESULT_TTL_SECONDS)
        return Jobs(self.redis, brief)

    @cached_property
    def join_codes(self) -> JoinCodes:
        return JoinCodes(self.games_redis, self.settings.invite_ttl_seconds)

    @cached_property
    def _limiter(self) -> FixedWindowRateLimiter:
        pool = self.redis.connection_pool
        storage = RedisStorage("redis://", connection_pool=pool, key_prefix="referee:rate")
        return FixedWindowRateLimiter(storage)

    def charge(self, units: int) -> None:
        """Take from the caller's allowance, which all API processes share."""
        # One job dearer than the whole allowance uses it up, and is not refused for ever.
        self._spend(self._allowance, min(units, self._allowance.amount), "units")

    def charge_bytes(self, size: int) -> None:
        """Bytes have an allowance of their own, so a body never leaves too little for its job."""
        if self.settings.redis_url is not None:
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

    def count_guess(self, *, wrong: bool) -> None:
        """Past the limit a right join code is refused too, or guessing could go on."""
        # By address even with an API key, which all the phones of an app may share.
        who = f"{owner()} {address()}"
        if not (self._limiter.hit if wrong else self._limiter.test)(_GUESSES, who):
            raise self._too_many(_GUESSES, who, "too many wrong join codes came from you")

    def _too_many(self, allowance: RateLimitItemPerMinute, who: str, cause: str) -> ApiError:
        reset = self._limiter.get_window_stats(allowance, who).reset_time
        seconds = max(1, math.ceil(reset - time.time()))
        return ApiError(
            "rate_limited", f"{cause}: retry in {seconds} s", headers={"Retry-After": str(seconds)}
        )
