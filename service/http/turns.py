"""Slow work in an API process takes turns, so that quick requests never queue behind much of it.

gevent cannot interrupt a request. With one slow piece at a time, and a rest after each, a quick
request waits for one piece at most.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

import gevent
from gevent.lock import Semaphore

from referee.api.pausing import on_pause
from referee.service.http.callers import caller

_SLICE_SECONDS = 0.01
# Enough for a client that has just connected to send its request, and for Redis to answer.
_LEAST_REST = 1 / 8


class FairSemaphore:
    """A few places. A caller holds or awaits only `each` of them, so callers alternate."""

    def __init__(self, places: int, each: int) -> None:
        self._places, self._each = Semaphore(places), each
        self._callers: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    @contextmanager
    def place(self) -> Iterator[None]:
        with self._callers.setdefault(caller(), Semaphore(self._each)), self._places:
            yield

    def go_to_the_back(self) -> None:
        self._places.release()
        try:
            gevent.sleep(0)
        finally:
            self._places.acquire()


class _Turns:
    def __init__(self) -> None:
        self._places = FairSemaphore(1, each=2)  # a caller's batch does not hold up its pictures
        self._holder: object = None
        self._began = self._ended = self._worked = 0.0

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._places.place():
            self._begin()
            try:
                yield
            finally:
                self._end()

    def give_way(self) -> None:
        """Call it between the steps of a long loop, inside a turn or not."""
        if self._holder is not gevent.getcurrent():
            gevent.sleep(0)
        elif time.monotonic() - self._began > _SLICE_SECONDS:
            self._end()
            self._places.go_to_the_back()
            self._begin()

    def _begin(self) -> None:
        if self._worked > _SLICE_SECONDS:
            rested = time.monotonic() - self._ended
            if rested < self._worked:
                # In a busy process, the others get as much time as slow work does.
                with suppress(TimeoutError), gevent.Timeout(self._worked - rested, TimeoutError):
                    gevent.sleep(max(0, self._worked * _LEAST_REST - rested))
                    gevent.idle()
            self._worked = 0
        self._holder, self._began = gevent.getcurrent(), time.monotonic()

    def _end(self) -> None:
        self._holder, self._ended = None, time.monotonic()
        self._worked += self._ended - self._began


_turns = _Turns()
take_turn = _turns.take
on_pause(_turns.give_way)
