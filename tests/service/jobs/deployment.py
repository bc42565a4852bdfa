"""An API and workers that a test starts and stops one by one, and requests that tests share."""

import os
import subprocess
import sys
from contextlib import ExitStack

from tests.service.samples import BRISTOL, bristol_state, ok, unsolved_epidemic_state
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack
from tests.support.waiting import wait_until

API_KEYS = ("first-key-0123456789", "second-key-0123456789")


class Deployment(ExitStack):
    def __init__(self, folder, **settings):
        super().__init__()
        self.folder = folder
        self.env = {f"REFEREE_{name.upper()}": str(value) for name, value in settings.items()}
        self._hired = 0

    def __enter__(self):
        super().__enter__()
        try:
            self.redis = self.enter_context(RedisServer(self.folder / "redis"))
            self.env["REFEREE_REDIS_URL"] = self.redis.url
            self.api = self.enter_context(Stack(self.folder, self.env, "api"))
        except BaseException:
            self.close()
            raise
        return self

    def hire(self):
        self._hired += 1
        return self.enter_context(Stack(self.folder / f"worker-{self._hired}", self.env, "worker"))

    def hire_altered(self, constant, value):
        """A worker with another value for a constant, such as "arena.playing.MAX_STEPS"."""
        program = f"import referee.worker.main as m, referee; referee.{constant} = {value!r}"
        program += "; m.main()"
        process = subprocess.Popen([sys.executable, "-c", program], env=os.environ | self.env)
        self.enter_context(process)
        self.callback(process.kill)
        return process


def costly(milliseconds):
    """A move that the limits count at this much work."""
    return {"state": bristol_state(), "budget": {"milliseconds": milliseconds}}


def thinker(milliseconds):
    """A move of Epidemic whose bot uses all of its time."""
    return {"state": unsolved_epidemic_state(), "budget": {"milliseconds": milliseconds}}


def quick(state=bristol_state):
    return {"state": state(), "level": "easy"}


def submit(api, route, body, root=BRISTOL, **options):
    return ok(api.post(f"{root}/ai/{route}", body, **options), 202)


def result_of(api, route, body, root=BRISTOL):
    job = ok(api.post(f"{root}/ai/{route}?wait=30", body))
    assert job["status"] == "finished", job
    return job["result"]


def read(api, job, wait=0, **options):
    return ok(api.get(job["url"], params={"wait": wait}, **options))


def cancel(api, job, **options):
    return ok(api.post(f"{job['url']}/cancel", **options))


def under_way(api, job, done=0):
    """The job, once it is running with at least this much done."""

    def reached():
        now = read(api, job)
        assert now["status"] in ("queued", "running"), now
        return now["status"] == "running" and now["progress"]["done"] >= done and now

    return wait_until(reached, f"a running job with {done} done")
