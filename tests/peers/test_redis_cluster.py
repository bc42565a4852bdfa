"""Sealed games on three shards with replicas, through real API processes and a worker."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.service.invited.tables import SHORT_RACE, Table, unmarked
from tests.service.invited.test_five_phones import Phone
from tests.service.samples import ok
from tests.service.sealed.phones import KEY, new_api
from tests.support.redis_cluster import RedisCluster
from tests.support.redis_server import RedisServer
from tests.support.stack import Stack
from tests.support.waiting import wait_until

WAIT = 25


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The tests share it, and the last one kills a node."""
    folder = tmp_path_factory.mktemp("sharded")
    with ExitStack() as running, ThreadPoolExecutor(20) as pool:
        jobs = running.enter_context(RedisServer(folder / "jobs"))
        cluster = running.enter_context(RedisCluster(folder / "games"))
        earlier = Table.dealt(new_api(jobs.url))
        spent = earlier.turn()
        ok(earlier.apply(spent, spent["legal_actions"][0]))
        env = {
            "REFEREE_REDIS_URL": jobs.url,
            "REFEREE_GAMES_REDIS_URL": cluster.url,
            "REFEREE_SECRET_KEYS": KEY,
        }
        commands = enumerate(["api", "api", "worker"])
        stacks = [Stack(folder / str(number), env, command) for number, command in commands]
        for stack in stacks:
            running.callback(stack.stop)
        list(pool.map(Stack.start, stacks))
        yield SimpleNamespace(
            cluster=cluster, apis=stacks[:2], pool=pool, earlier=earlier, spent=spent
        )


def record(table):
    return f"referee:game:{{{table.id[-2:]}}}{table.id}"


def table_on(site, node, make=Table.dealt, **more):
    while site.cluster.owner(record(table := make(site.apis[0], **more))) is not node:
        pass
    return table


def waiting(site, table):
    """Two phones on the other API process, each of which says when it heard, and of which step."""
    cursor, path = table.sync()["cursor"], f"/v1/games/{table.game}/sealed/sync?wait={WAIT}"

    def hear():
        update = ok(site.apis[1].post(path, {"game_id": table.id, "cursor": cursor}))
        return time.monotonic(), update["position"]["step"]

    phones = [site.pool.submit(hear) for _ in range(2)]
    time.sleep(0.2)
    return phones


def move_is_heard(table, phones):
    step, moved = table.advance()["step"], time.monotonic()
    for phone in phones:
        heard, heard_step = phone.result()
        assert heard_step == step
        assert heard - moved < WAIT / 5


def listeners(node, table):
    return node.client.execute_command("PUBSUB", "SHARDNUMSUB", record(table))[1]


def test_a_game_from_the_jobs_redis_goes_on_and_its_spent_state_stays_spent(site):
    table, spent = site.earlier, site.spent
    table.api = site.apis[0]
    assert table.apply(spent, spent["legal_actions"][1]).json()["code"] == "state_spent"
    assert table.advance()["step"] == 2
    assert site.cluster.owner(record(table)).client.hget(record(table), "step") == "2"


def test_a_process_listens_once_and_only_on_the_shard_of_the_game(site):
    for node in site.cluster.primaries:
        table = table_on(site, node)
        phones = waiting(site, table)
        wait_until(lambda: listeners(node, table), "a subscription")  # noqa: B023
        assert sum(listeners(other, table) for other in site.cluster.nodes) == 1
        move_is_heard(table, phones)
        assert len(node.client.client_list("pubsub")) == 1


def test_moves_are_made_once_and_heard_at_every_stage_of_a_resharding(site):
    source, target, _ = site.cluster.primaries
    table = table_on(site, source, turn_timeout_seconds=600)
    phones, stages = waiting(site, table), 0
    for _ in site.cluster.move_slot(record(table), target):
        before = table.turn()
        move_is_heard(table, phones)
        answers = {
            table.apply(before, action).status_code for action in before["legal_actions"][:3]
        }
        assert 409 in answers or len(before["legal_actions"]) == 1
        phones, stages = waiting(site, table), stages + 1
    assert stages >= 4, "before, after, and for the record and the list of deadlines"
    move_is_heard(table, phones)
    assert (listeners(source, table), listeners(target, table)) == (0, 1)


def test_probes_and_metrics_name_the_node_that_is_full_or_evicts(site):
    api, (_, evicting, full) = site.apis[0], site.cluster.primaries
    assert api.get("/readyz").status_code == 200
    playing = table_on(site, full)
    evicting.client.config_set("maxmemory-policy", "volatile-lru")
    full.client.config_set("maxmemory", int(full.client.info()["used_memory"] * 1.12))
    try:
        detail, metrics = api.get("/readyz").json()["detail"], api.get("/metrics").text
        assert playing.advance()["step"] == 1, "the headroom is for running games"
        invited = {playing.post("invite", players=4).status_code for _ in range(50)}
    finally:
        evicting.client.config_set("maxmemory-policy", "noeviction")
        full.client.config_set("maxmemory", 0)
    assert invited == {200, 503}, "only the full node refuses new games"
    assert f":{full.port} is full" in detail
    assert f":{evicting.port} may evict" in detail
    assert f':{full.port}"}} 1.0' in metrics


class Cue:
    """Stands for both of a Phone's events: it holds the game at step 3 until it is released."""

    reached = released = False

    def set(self):
        self.reached = True

    def wait(self, seconds):
        return wait_until(lambda: self.released, "the primary to be killed", seconds)


def test_games_end_whole_after_a_resharding_and_the_death_of_the_primary_in_the_url(site):
    cluster, cue = site.cluster, Cue()
    doomed, healthy, third = cluster.primaries
    table = table_on(site, third, Table, players=5, options=SHORT_RACE)
    idle, bystander = table_on(site, doomed), table_on(site, healthy)
    phones = [Phone(site.apis, number, cue, cue) for number in range(5)]
    playing = [site.pool.submit(phone.play, table.code) for phone in phones]
    list(cluster.move_slot(record(table), doomed))
    wait_until(lambda: cue.reached, "the middle of the game")
    sleepers, neighbours = waiting(site, idle), waiting(site, bystander)
    wait_until(lambda: listeners(doomed, idle), "a subscription")
    doomed.client.set(f"{record(idle)}:fence", "")
    assert doomed.client.wait(1, 10_000) == 1
    doomed.kill()
    cue.released = True

    move_is_heard(bystander, neighbours)
    wait_until(lambda: idle.ask("sync").status_code == 200, "the failover")
    move_is_heard(idle, sleepers)
    wait_until(lambda: site.apis[1].get("/readyz").status_code == 200, "the probe to recover")
    for each in playing:
        each.result()
    assert cluster.owner(record(table)) is cluster.replicas[0]
    table.keys = {phone.seat: phone.key for phone in phones}
    for phone in phones:
        _, end, events = table.replayed(phone.seat)
        assert unmarked(phone.events) == events
        assert phone.position["outcome"] == end["outcome"]
        assert any(event.get("by_bot") for event in phone.events)
