"""The listening socket. The supervisor owns it, so the port outlives a restart of gunicorn."""

import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from referee.cli.serve.errors import StartError

LOOPBACK_FOR_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# The kernel lowers this to its own limit. gunicorn leaves an inherited socket's as it is, and
# Python's default of 128 drops most of a crowd that reconnects at once.
BACKLOG = 65_535


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        # IPv4 first: for a name such as localhost, it is the one that every client tries.
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise StartError(
            f"Cannot listen on {host} port {port}: {cause.partition(' (while')[0]}. "
            "Choose another --port or --host."
        ) from error


def local_address(listener: socket.socket) -> str:
    """host:port, as a client on this machine would write it."""
    host, port = listener.getsockname()[:2]
    host = LOOPBACK_FOR_WILDCARD.get(host, host)
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def fetch(address: str, path: str) -> bytes | None:
    """The body, if the answer is 200."""
    try:
        with closing(HTTPConnection(address, timeout=1)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            body = response.read()
            return body if response.status == 200 else None
    except (OSError, HTTPException):
        return None


def answers_ok(address: str, path: str) -> bool:
    return fetch(address, path) is not None
