"""Where a library has no public hook, we rely on its insides. An upgrade must not pass unread."""

import inspect
from hashlib import sha256
from pkgutil import resolve_name

import pytest

# By the file that relies on them: each function or class, and the digest of its source.
RELIED_ON = {
    "service/server/http_worker.py": {
        "gunicorn.workers.base:Worker.handle_error": "75426448",
        "gunicorn.workers.base_async:AsyncWorker.handle": "6eb3b127",
        "gunicorn.http:get_parser": "b7d8dcde",
    },
    "service/server/keep_alive.py": {"gunicorn.http.parser:Parser": "3a9c06e3"},
    "service/http/connections.py": {
        "gunicorn.http.body:ChunkedReader": "c1aa79e0",
        "gunicorn.http.body:Body": "2a2afc0b",
    },
    "service/http/metrics.py": {
        "prometheus_client.values:MultiProcessValue": "8077cd2c",
        "prometheus_client.values:close_all_multiprocess_files": "6f256af8",
    },
    "referee/store/connection.py": {
        "redis.connection:ConnectionPool.get_connection": "1616e950",
        "redis.connection:BlockingConnectionPool.get_connection": "3ec72b15",
        "redis.connection:AbstractConnection.connect_check_health": "6d69f8fe",
        "redis.connection:SSLConnection._wrap_socket_with_ssl": "742b6f9b",
    },
    "worker/queue/runner.py": {
        "rq.job:Job._execute": "653df714",
        "rq.queue:Queue.dequeue_any": "e5b7c178",
    },
}


def digest_of(name):
    return sha256(inspect.getsource(resolve_name(name)).encode()).hexdigest()[:8]


@pytest.mark.parametrize("ours", RELIED_ON)
def test_what_we_patch_is_as_we_read_it(ours):
    now = {name: digest_of(name) for name in RELIED_ON[ours]}
    assert now == RELIED_ON[ours], f"check {ours} against the new source, then update the digest"
