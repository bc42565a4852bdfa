from concurrent.futures import ThreadPoolExecutor

from redis import Redis

from tests.service.jobs.deployment import Deployment, quick, read, submit
from tests.service.samples import EPIDEMIC, epidemic_state, ok
from tests.support.waiting import wait_until


def test_the_rules_answer_while_a_hundred_clients_wait(tmp_path):
    with Deployment(tmp_path) as site, Redis.from_url(site.redis.url) as redis:
        jobs = [submit(site.api, "move", quick()) for _ in range(9)] * 10
        jobs += [submit(site.api, "batch", {"requests": [quick()] * 20})] * 10
        with ThreadPoolExecutor(len(jobs)) as pool:
            waits = [pool.submit(read, site.api, job, 30) for job in jobs]
            wait_until(lambda: len(redis.pubsub_channels()) == 10, "every job to be awaited")
            move = {"state": epidemic_state(), "action": {"type": "mutation"}}
            assert ok(site.api.post(f"{EPIDEMIC}/apply", move))["to_act"] == 1
            assert not any(wait.done() for wait in waits)
            site.hire()
            assert [wait.result()["status"] for wait in waits] == ["finished"] * 100
