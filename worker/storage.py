"""What an API process or a worker reaches in Redis. Nothing here connects before it is used."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property, partial

from redis import Redis

from referee.api.problems import ApiError
from referee.runtime.settings import Settings
from referee.sealed.games_redis import GamesRedis
from referee.sealed.issuer import TokenIssuer
from referee.sealed.join_codes import JoinCodes
from referee.sealed.ledger import Ledger
from referee.sealed.tokens import Keyring
from referee.store.connection import connect
from referee.store.health import ServerHealth, check_health
from referee.worker.queue.jobs import Jobs
from referee.worker.tasks import autoplay
from referee.worker.tasks.kinds import ASSEMBLERS


class Storage:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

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
        return Jobs(self.redis, self.settings.job_limits, ASSEMBLERS)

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
        return Jobs(self.redis, brief, ASSEMBLERS)

    @cached_property
    def join_codes(self) -> JoinCodes:
        return JoinCodes(self.games_redis, self.settings.invite_ttl_seconds)
