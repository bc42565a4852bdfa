import json
import socket
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest

from tests.support.stack import ROOT

GET = b"GET /healthz HTTP/1.1\r\nHost: referee\r\n"
BAD_REQUESTS = {
    "request line": (b"nonsense\r\n\r\n", 400, "malformed_request"),
    "not text": (b"\xff\xfe / HTTP/1.1\r\n\r\n", 400, "malformed_request"),
    "header name": (GET + b"bad name: 1\r\n\r\n", 400, "malformed_request"),
    "length": (GET + b"Content-Length: some\r\n\r\n", 400, "malformed_request"),
    "long path": (b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n\r\n", 414, "too_large"),
    "huge header": (GET + b"Big: " + b"a" * 9000 + b"\r\n\r\n", 431, "too_large"),
    "many headers": (GET + b"A: 1\r\n" * 200 + b"\r\n", 431, "too_large"),
    "expectation": (GET + b"Expect: miracles\r\n\r\n", 417, "malformed_request"),
    "coding": (GET + b"Transfer-Encoding: rot13\r\n\r\n", 501, "malformed_request"),
}


def connect(stack):
    url = urlsplit(stack.url)
    return socket.create_connection((url.hostname, url.port), timeout=30)


def read_response(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response, json.loads(response.read())


@pytest.mark.parametrize(("sent", "status", "code"), BAD_REQUESTS.values(), ids=BAD_REQUESTS)
def test_errors_that_gunicorn_answers_are_problems(stack, sent, status, code):
    with connect(stack) as connection:
        connection.sendall(sent)
        response, problem = read_response(connection)
    assert response.getheader("Content-Type") == "application/problem+json"
    assert (response.status, problem["status"], problem["code"]) == (status, status, code)
    assert problem.keys() == {"type", "title", "status", "code", "detail"}


def test_slow_clients_do_not_stall_the_others(stack):
    head = (
        b"POST /v1/games/epidemic/setup HTTP/1.1\r\nHost: referee\r\n"
        b"Content-Type: application/json\r\nContent-Length: 14\r\n\r\n"
    )
    with ExitStack() as held:
        slow = [held.enter_context(connect(stack)) for _ in range(100)]
        for connection in slow:
            connection.sendall(head + b'{"players"')
        assert stack.get("/healthz").status_code == 200
        for connection in slow:
            connection.sendall(b": 2}")
            assert read_response(connection)[0].status in (200, 201)


def test_gunicorn_imports_no_client_library_before_gevent_patches():
    script = "import sys, referee.service.server.main, referee.service.server.http_worker"
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"{script}; print(*sys.modules)"], cwd=ROOT, text=True
    )
    assert not {"redis", "rq", "flask"} & set(loaded.split())
