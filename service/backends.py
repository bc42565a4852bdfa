"""What the routes reach outside the process. Nothing here connects before it is used."""

from functools import cached_property

from redis import Redis

from service.http.problems import ApiError
from service.settings import Settings
from worker.connection import connect
from worker.jobs import Jobs


class Backends:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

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
