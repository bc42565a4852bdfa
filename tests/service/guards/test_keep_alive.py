import time

import pytest

from referee.service.server.keep_alive import HEADER_SECONDS
from tests.service.guards.raw import answer, connect, head
from tests.support.stack import Stack

REQUEST = head(b"Content-Length: 14") + b'{"players": 2}'


def used_once(stack, request=REQUEST):
    connection = connect(stack)
    connection.sendall(request)
    answer(connection)
    return connection


def test_a_connection_idles_for_longer_than_its_headers_or_an_unread_body_may_take(stack):
    unread = head(b"Content-Length: 99", target=b"/nowhere") + b"{"
    with used_once(stack) as idle, used_once(stack) as slow, used_once(stack, unread) as stalled:
        started = time.monotonic()
        slow.sendall(REQUEST[:30])
        assert slow.recv(1) == stalled.recv(1) == b""
        assert time.monotonic() - started == pytest.approx(HEADER_SECONDS, abs=2)
        time.sleep(0.5)
        idle.sendall(REQUEST)
        assert answer(idle)[0] == 200


def test_the_idle_time_is_a_setting(tmp_path):
    settings = {"REFEREE_KEEP_ALIVE_SECONDS": "1"}
    with Stack(tmp_path, settings, command="api") as api, used_once(api) as idle:
        started = time.monotonic()
        assert idle.recv(1) == b""
        assert 0.5 < time.monotonic() - started < HEADER_SECONDS - 1
        assert '"error"' not in api.log()
