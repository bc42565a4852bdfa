"""What an API process or a worker reaches in Redis. Nothing here connects before it is used."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property, partial

from redis import Redis

from referee.api.problems import ApiError
from referee.runtime.settings import Settings
from referee.sealed.downtime import Downtime
from referee.sealed.games_redis import GamesRedis
from referee.sealed.issuer import TokenIssuer
from referee.sealed.join_codes import JoinCodes
from referee.sealed.ledger import Ledger
from referee.sealed.outbox import Outboxes
from referee.sealed.tokens import Keyring
from referee.store.connection import connect
from referee.store.health import ServerHealth, check_health
from referee.worker.queue.jobs import Jobs
from referee.worker.tasks.kinds import ASSEMBLERS
from referee.worker.tasks.step_queue import RESULT_TTL_SECONDS, StepQueue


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
        has_games = bool(self.settings.secret_keys)

        def check(name: str) -> ServerHealth:
            jobs = name == "Redis"
            games = has_games and jobs != bool(self.settings.games_redis_url)
            return check_health(servers[name], jobs=jobs, games=games)

        # All at once, so that a cluster's silent nodes take one timeout between them.
        with ThreadPoolExecutor(len(servers)) as pool:
            return dict(zip(servers, pool.map(check, servers), strict=True))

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
        return TokenIssuer(
            self.keyring,
            Ledger(self.games_redis, partial(self.outboxes.count, "dropped")),
            self.downtime,
            self.settings.seal_ttl_seconds,
            self.steps.call_bot,
            has_webhooks=self.settings.webhook_url is not None,
        )

    @cached_property
    def steps(self) -> StepQueue:
        brief = replace(self.settings.job_limits, result_ttl_seconds=RESULT_TTL_SECONDS)
        return StepQueue(self.redis, Jobs(self.redis, brief, ASSEMBLERS))

    @cached_property
    def downtime(self) -> Downtime:
        return Downtime(self.redis)

    @cached_property
    def outboxes(self) -> Outboxes:
        return Outboxes(self.redis, self.games_redis)

    @cached_property
    def join_codes(self) -> JoinCodes:
        return JoinCodes(self.games_redis, self.settings.invite_ttl_seconds)
