"""Connections share a TLS context, and each still checks the server."""

import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.store.connection import connect
from referee.store.health import check_health
from tests.support.redis_server import RedisServer, free_port


@pytest.fixture
def secured(tmp_path):
    """The port and the certificate of a Redis at 127.0.0.1."""
    port, key, certificate = free_port(), tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=redis -addext"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), "subjectAltName=IP:127.0.0.1", *files], check=True)
    with RedisServer(
        tmp_path / "redis",
        *("--bind", "127.0.0.1", "--tls-port", port, "--tls-auth-clients", "no"),
        *("--tls-cert-file", certificate, "--tls-key-file", key),
    ):
        yield port, certificate


def test_many_connections_build_one_context(secured, monkeypatch):
    port, certificate = secured
    built, build = [], ssl.create_default_context
    monkeypatch.setattr(ssl, "create_default_context", lambda: built.append(1) or build())
    with connect(f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}") as client:
        client.ping()
        with ThreadPoolExecutor(20) as pool:
            list(pool.map(lambda _: client.blpop("nothing", 0.2), range(20)))
        assert client.info("clients")["connected_clients"] > 1
    assert len(built) == 1

    for unproven in (f"127.0.0.1:{port}", f"localhost:{port}?ssl_ca_certs={certificate}"):
        with connect(f"rediss://{unproven}") as client:
            assert [check_health(client).fault for _ in range(2)] == ["refusing"] * 2
