"""Bodies and clients that misbehave, against gunicorn."""

import socket
from contextlib import ExitStack, suppress

import pytest

from referee.api import limits
from tests.service.guards.raw import CHUNKED, answer, chunks, connect, head
from tests.service.samples import EPIDEMIC, ok, problem

BODY = b'{"players": 2}'
LENGTH = b"Content-Length: %d" % len(BODY)
END = b"0\r\n\r\n"
JSON = {"Content-Type": "application/json"}


def send_often(connection, piece):
    for _ in range(1000):
        connection.sendall(piece)


@pytest.mark.parametrize("chunked", [False, True])
def test_the_body_limit_is_exact(stack, chunked):
    def send(size):
        body = BODY.ljust(size)
        pieces = (body[start : start + 1000] for start in range(0, size, 1000))
        return stack.post(f"{EPIDEMIC}/setup", data=pieces if chunked else body, headers=JSON)

    assert ok(send(limits.BODY_BYTES))["to_act"] == 0
    for size in (limits.BODY_BYTES + 1, 4 * limits.BODY_BYTES):
        assert str(limits.BODY_BYTES) in problem(send(size), 413, "too_large")["detail"]


def test_a_stated_length_is_refused_before_the_body_comes(stack):
    with connect(stack) as connection:
        connection.sendall(head(b"Content-Length: %d" % 10**12))
        assert answer(connection)[0] == 413


def test_a_connection_is_reused_after_small_chunks_and_after_a_refusal(stack):
    with connect(stack) as connection:
        for target, status in ((b"/nowhere", 404), (f"{EPIDEMIC}/setup".encode(), 200)) * 2:
            connection.sendall(head(CHUNKED, target=target) + chunks(BODY.ljust(12_000), 1) + END)
            assert answer(connection)[0] == status


def test_the_most_chunks_are_taken_however_they_are_read(stack):
    with connect(stack) as connection:
        connection.sendall(head(CHUNKED) + chunks(BODY.ljust(20_000 * 50), 50) + END)
        assert answer(connection)[0] == 200


def test_too_many_chunks_are_refused(stack):
    with connect(stack) as connection:
        with suppress(ConnectionError):
            connection.sendall(head(CHUNKED) + chunks(BODY.ljust(20_001), 1) + END)
        status, refusal = answer(connection)
    assert (status, refusal["code"]) == (413, "too_large")
    assert "chunks" in refusal["detail"]


@pytest.mark.parametrize(
    "sent",
    [
        head(CHUNKED) + b"zz\r\n",
        head(CHUNKED) + b"2\r\n{}xx",
        head(CHUNKED) + b"2;\x01\r\n{}\r\n" + END,
        head(CHUNKED) + chunks(BODY, 5),
        head(CHUNKED) + chunks(BODY, 5) + b"0\r\nbad trailer\r\n\r\n",
        head(CHUNKED) + chunks(BODY, 5) + b"0\r\n" + b"A: 1\r\n" * 200 + b"\r\n",
        head(b"Content-Length: 99") + BODY,
    ],
    ids=["size", "overrun", "extension", "no end", "trailer", "many trailers", "cut short"],
)
def test_a_broken_body_is_the_clients_fault(stack, sent):
    with connect(stack) as connection:
        connection.sendall(sent)
        connection.shutdown(socket.SHUT_WR)
        status, refusal = answer(connection)
    assert (status, refusal["code"]) == (400, "malformed_json")


@pytest.mark.parametrize(
    "start",
    [
        head(LENGTH, host=b"a" * 300),
        head(LENGTH, host=b"..\xff"),
        head(LENGTH, host=b"xn--:x"),
        head(LENGTH, b"Authorization: Bearer \xff", b"Origin: \xff", b"Cookie: \xff;;="),
        head(LENGTH, target=b"/v1/jobs/\xff%ff%00/cancel"),
        head(LENGTH, target=b"/v1/jobs/x?wait=\xff").replace(b"POST", b"GET"),
        head(LENGTH, target=b"/v1/jobs/x?wait=%ff").replace(b"POST", b"GET"),
        head(LENGTH, b"Connection: Upgrade", b"Upgrade: websocket"),
        head(LENGTH, target=b"//v1//games/"),
    ],
    ids=range(9),
)
def test_odd_targets_and_headers_get_no_500(stack, start):
    with connect(stack) as connection:
        connection.sendall(start + BODY)
        status, body = answer(connection)
    assert status < 500, body


@pytest.mark.parametrize(
    ("framing", "piece"),
    [
        (b"Content-Length: %d" % 10**12, b" " * 2**16),
        (CHUNKED, chunks(b" " * 2**16, 2**16)),
        (CHUNKED, chunks(b" " * 11_000, 1)),
    ],
    ids=["length", "large chunks", "small chunks"],
)
def test_a_refused_body_is_not_read_for_ever(stack, framing, piece):
    with connect(stack) as connection:
        connection.sendall(head(framing, target=b"/nowhere"))
        with pytest.raises(ConnectionError):
            send_often(connection, piece)


def test_a_pipeline_lets_others_in(stack):
    count = 1500
    request = head(LENGTH) + BODY
    with connect(stack) as other, connect(stack) as busy:
        other.sendall(request)
        answer(other)
        busy.sendall(b"GET /nowhere HTTP/1.1\r\nHost: referee\r\n\r\n" * count)
        received = busy.recv(1)
        other.sendall(request)
        answer(other)
        busy.setblocking(False)
        with suppress(BlockingIOError):
            while more := busy.recv(2**20):
                received += more
    assert received.count(b"HTTP/1.1 404") < count


def test_idle_and_slow_clients_are_dropped_while_others_are_served(stack):
    beginnings = (b"", head(LENGTH)[:30], head(LENGTH) + b"{", head(CHUNKED) + b"5\r\n{")
    with ExitStack() as held:
        waiting = [(held.enter_context(connect(stack)), sent) for sent in beginnings * 50]
        for connection, sent in waiting:
            connection.sendall(sent)
        ok(stack.post(f"{EPIDEMIC}/setup", json={"players": 2}))
        for connection, _ in waiting:
            connection.setblocking(False)
            with pytest.raises(BlockingIOError):
                connection.recv(1)
            connection.settimeout(30)
        for connection, sent in waiting:
            if b"\r\n\r\n" in sent:
                status, refusal = answer(connection)
                assert (status, refusal["code"]) == (408, "request_timeout")
            assert connection.recv(1) == b""
