"""HTTP written by hand, for what no client library would send."""

import json
import socket
from http.client import HTTPResponse
from urllib.parse import urlsplit

from tests.service.samples import EPIDEMIC

CHUNKED = b"Transfer-Encoding: chunked"
SETUP = f"{EPIDEMIC}/setup".encode()


def connect(stack):
    url = urlsplit(stack.url)
    return socket.create_connection((url.hostname, url.port), timeout=30)


def head(*headers, target=SETUP, host=b"referee"):
    start = (b"POST %s HTTP/1.1" % target, b"Host: " + host, b"Content-Type: application/json")
    return b"\r\n".join((*start, *headers, b"", b""))


def chunks(body, size):
    pieces = (body[start : start + size] for start in range(0, len(body), size))
    return b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in pieces)


def answer(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())
