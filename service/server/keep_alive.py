"""Lets a connection idle for long, but gives a request's headers only a short time.

gunicorn has one timeout for both.
"""

from contextlib import suppress
from typing import Any

import gevent
from gunicorn.http import RequestParser

HEADER_SECONDS = 5


class KeepAliveParser(RequestParser):
    def __next__(self) -> Any:
        """The next request. None, after a timeout, makes gunicorn close the connection."""
        if self.mesg is not None and not self._next_request_begins():
            return None
        with suppress(TimeoutError), gevent.Timeout(HEADER_SECONDS, TimeoutError):
            return super().__next__()
        return None

    def _next_request_begins(self) -> bool:
        parser: Any = self
        body_is_read = False
        with suppress(TimeoutError), gevent.Timeout(HEADER_SECONDS, TimeoutError):
            body_is_read = not parser.mesg.should_close() and parser.finish_body()
        if not body_is_read:
            return False
        parser.unreader.sock.settimeout(parser.cfg.keepalive)
        try:
            parser.unreader.unread(parser.unreader.read())
        except TimeoutError:
            return False
        parser.unreader.sock.settimeout(None)
        return True
