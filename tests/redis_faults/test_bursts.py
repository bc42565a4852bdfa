"""A crowd that comes at once is served, and real overload is called that."""

import asyncio
import json
import resource
import socket
import threading
from collections import Counter
from contextlib import ExitStack
from urllib.parse import urlsplit

import gevent
import gevent.event
import pytest

from referee.cli.serve.listener import listen
from referee.store import connection
from referee.store.health import Overloaded, cause_of
from referee.store.wakeups import Wakeups
from tests.service.invited.tables import BRISTOL, Table

PHONES = 3000


def test_a_burst_of_syncs_is_served(stack):
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 4 * PHONES), hard))
    table, url = Table.dealt(stack), urlsplit(stack.url)
    token, cursor = table.advance(5)["sealed_state"], table.sync()["cursor"]
    bodies = [{"game_id": table.id, "sealed_state": token, "cursor": it} for it in (cursor, None)]

    async def ask(number, gate):
        body = json.dumps(bodies[number % 2])
        reader, writer = await asyncio.open_connection(url.hostname, url.port)
        writer.write(
            f"POST /v1/games/{BRISTOL}/sealed/sync?wait=1 HTTP/1.1\r\nHost: x\r\n".encode()
        )
        writer.write(
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n".encode()
        )
        await gate.wait()
        writer.write(body.encode())
        status = (await reader.readline()).split()[1]
        writer.close()
        return status

    async def crowd():
        gate = asyncio.Barrier(PHONES)
        return await asyncio.gather(*(ask(number, gate) for number in range(PHONES)))

    assert Counter(asyncio.run(asyncio.wait_for(crowd(), 90))) == {b"200": PHONES}


def test_a_crowd_can_connect_while_the_api_is_too_busy_to_accept():
    with listen("127.0.0.1", 0) as listener, ExitStack() as held:
        address = listener.getsockname()
        crowd = [held.enter_context(socket.create_connection(address, 0.9)) for _ in range(500)]
        assert {phone.getpeername() for phone in crowd} == {address}


def test_a_waiter_that_comes_between_the_news_and_anothers_timeout_is_not_forgotten():
    signal, wakeups, values = gevent.event.Event(), Wakeups(None), iter(["", "news"])
    wakeups._next_signal = lambda channel: signal
    earlier = gevent.spawn(signal.wait)
    gevent.sleep(0)
    later = gevent.spawn(wakeups.wait_for, "game", lambda: next(values), bool, 0.1)
    earlier.kill(block=False)
    signal.set()
    assert later.get(timeout=2) == "news"


def test_a_pool_that_stays_busy_is_overloaded_and_not_silent(redis_server, monkeypatch):
    monkeypatch.setattr(connection, "LONGEST_QUEUE_SECONDS", 0.3)
    client = connection.connect(f"{redis_server.url}?max_connections=1&timeout=0.05")
    client.ping()
    taken = client.connection_pool.get_connection()
    threading.Timer(0.2, client.connection_pool.release, [taken]).start()
    assert client.ping()
    client.connection_pool.get_connection()
    with pytest.raises(Overloaded) as raised:
        client.ping()
    assert cause_of(raised.value) == "overloaded"
