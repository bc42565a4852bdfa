"""The items of one job that a worker claims together, and settles together."""

from collections import deque
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from msgspec import json

from referee.worker.queue.script import JobScript


class Lease(NamedTuple):
    """A worker's hold on one item. The fields are arguments of the job script."""

    id: str
    item: int
    token: str


class ItemResult(NamedTuple):
    verdict: Literal["done", "failed", "paused", "returned"]
    value: bytes = b""
    progress: int = 0


class Hand:
    """`claimed` is the script's answer to a claim."""

    def __init__(self, script: JobScript, token: str, claimed: list[Any]) -> None:
        self.job_id, self.kind, self.shared = (part.decode() for part in claimed[:3])
        self._script, self._token = script, token
        self._untried = deque((int(index), payload) for index, payload in claimed[3])
        self._results: list[tuple[int, str, str, int]] = []

    def __iter__(self) -> Iterator[tuple[Lease, bytes]]:
        """Each item with its payload, until the hand is settled."""
        while self._untried:
            index, payload = self._untried.popleft()
            yield Lease(self.job_id, index, self._token), payload

    def keep(self, lease: Lease, result: ItemResult) -> None:
        # Values travel as strings, so that Lua never rewrites their numbers.
        self._results.append((lease.item, result.verdict, result.value.decode(), result.progress))

    def settle(self) -> None:
        """Store what is kept, and hand back what is untried. Safe to repeat after an error."""
        while self._untried:  # the last first, as each goes to the front of the job
            self._results.append((self._untried.pop()[0], "returned", "", 0))
        if self._results:
            results = json.encode(self._results)
            self._script.run("settle", id=self.job_id, token=self._token, results=results)
            self._results.clear()
