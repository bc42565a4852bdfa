"""Tells the workers that players can move, so that deadlines count no downtime."""

from contextlib import suppress

import gevent
from redis import RedisError

from referee.runtime.settings import Settings
from referee.sealed.downtime import BEAT_SECONDS
from referee.worker.storage import Storage


def note_uptime(settings: Settings) -> None:
    if settings.redis_url and settings.secret_keys:
        gevent.spawn(_beat, Storage(settings))


def _beat(storage: Storage) -> None:
    while True:
        with suppress(RedisError):
            storage.downtime.note_up(lambda: storage.games_redis.servers().values())
        gevent.sleep(BEAT_SECONDS)
