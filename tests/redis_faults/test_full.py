"""A full Redis takes no new work, and old work drains."""

import pytest

from tests.service.invited.tables import Table
from tests.service.jobs.deployment import costly, quick
from tests.service.samples import BRISTOL, ok
from tests.service.sealed.phones import Phones


def fill(admin, share):
    admin.set("ballast", bytes(8_000_000))
    admin.client_kill_filter(_type="normal")  # their buffers would shrink during the test
    admin.connection_pool.disconnect()
    admin.config_set("maxmemory", int(admin.info("memory")["used_memory"] / share))


@pytest.mark.parametrize("share", [0.88, 2], ids=["only the headroom is left", "past the limit"])
def test_new_work_is_refused_while_old_work_goes_on(api, admin, crew, share):
    def submit(body, key=""):
        return api.post(f"{BRISTOL}/ai/move", json=body, headers={"Idempotency-Key": key})

    phones, table = Phones.set_up(api, "bristol-1350"), Table(api)
    phones.advance()
    first = quick()
    jobs = [ok(submit(first, "first"), 202), ok(submit(costly(800)), 202)]
    unwanted = ok(submit(quick()), 202)
    fill(admin, share)

    for refused in (
        submit(quick()),
        api.post(f"{BRISTOL}/sealed/setup", json={"players": 1}),
        api.post(f"{BRISTOL}/sealed/invite", json={"players": 4}),
        api.get("/readyz"),
    ):
        assert "is full" in ok(refused, 503)["detail"]
    metrics = api.get("/metrics").text
    assert 'referee_redis_fault{cause="full",server="Redis"} 1.0' in metrics
    assert "referee_redis_up 1.0" in metrics

    assert ok(submit(first, "first"), 202)["id"] == jobs[0]["id"]
    assert ok(api.post(f"{unwanted['url']}/cancel"))["status"] == "cancelled"
    phones.advance(3)
    assert table.join() == 0
    crew.hire()
    for job in jobs:
        assert ok(api.get(f"{job['url']}?wait=30"))["status"] == "finished"
    assert "Redis is full" in crew.log.read_text()

    admin.config_set("maxmemory", 0, "appendfsync", "always")
    assert ok(api.post(f"{BRISTOL}/ai/move?wait=30", json=quick()))["status"] == "finished"
    assert ok(api.get("/readyz")) == {"status": "ready", "workers": 1}
