"""gunicorn's gevent worker, with problem+json for the errors that never reach Flask."""

import json
import socket
from contextlib import nullcontext
from http import HTTPStatus
from typing import Any

from gunicorn import http, util
from gunicorn.workers.ggevent import GeventWorker

from referee.runtime.logs import without_request_text
from referee.service.server.keep_alive import KeepAliveParser
from referee.service.server.main import DRAIN_SECONDS

CODES = {
    HTTPStatus.REQUEST_URI_TOO_LONG: "too_large",
    HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE: "too_large",
    HTTPStatus.INTERNAL_SERVER_ERROR: "internal_error",
}
LONGEST_DETAIL = 300


def write_problem(sock: socket.socket, status_int: int, reason: str, mesg: str) -> None:
    status = HTTPStatus(status_int)
    if status is HTTPStatus.INTERNAL_SERVER_ERROR:
        detail = "The server failed to handle this request."
    else:
        detail = f"The HTTP request was refused: {mesg}"[:LONGEST_DETAIL]
    body = json.dumps(
        {
            "type": "about:blank",
            "title": status.phrase,
            "status": status.value,
            "code": CODES.get(status, "malformed_request"),
            "detail": detail,
        }
    )
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\n"
        "Connection: close\r\n"
        "Content-Type: application/problem+json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n"
    )
    util.write_nonblock(sock, (head + body).encode("ascii"))


class HttpWorker(GeventWorker):
    def init_process(self) -> None:
        # gunicorn has no hook for its error page. Replacing the writer alone keeps
        # its choice of status and its logging.
        util.write_error = write_problem
        http.RequestParser = KeepAliveParser  # type: ignore[misc]
        super().init_process()

    def run(self) -> None:
        # Not before: an error in starting up must keep its message.
        self.log.error_log.addFilter(without_request_text)
        super().run()

    def handle_quit(self, sig: int, frame: object) -> None:
        """The service is stopping. gunicorn's own handler would cut open requests at once."""
        self.cfg.set("graceful_timeout", DRAIN_SECONDS)
        self.alive = False

    def timeout_ctx(self) -> Any:
        return nullcontext()  # the parser has timeouts of its own
