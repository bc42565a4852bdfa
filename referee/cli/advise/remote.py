"""Answers lines on a service's workers, through `ai/batch`."""

import re
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

import click
import msgspec

from referee.api.forms import Body
from referee.cli.advise import items
from referee.cli.advise.client import Client, Reply
from referee.cli.advise.items import Answer, Request
from referee.cli.advise.lines import Line

BATCH_LINES = 250
_BATCHES_AHEAD = 4
_WAIT_SECONDS = 2  # then the answers so far are written
_CANCEL_SECONDS = 1
_TOO_MUCH_OR_FAULTY = (409, 413, 422)
_PLACE = re.compile(r"/requests/[0-9]+")


@dataclass(eq=False)
class _Slot:
    line: int
    id: str | None = None
    request: msgspec.Raw | None = None
    answer: Answer | None = None

    def fill(self, outcome: dict[str, Any]) -> None:
        if "pointer" in (error := outcome.get("error", {})):
            error["pointer"] = _PLACE.sub("", error["pointer"], count=1)
        self.answer = items.answer(self.line, self.id, outcome)


@dataclass(eq=False)
class _Batch:
    """`slots` are yet to be written, and `asked` are those of the `job`, in its order."""

    slots: deque[_Slot]
    asked: list[_Slot] = field(default_factory=list)
    job: str | None = None
    attempt: int = 0

    def unanswered(self) -> list[_Slot]:
        return [slot for slot in self.slots if slot.answer is None]


class Remote:
    """`run` goes into each Idempotency-Key, so a run that was killed finds its jobs again."""

    def __init__(self, client: Client, game_id: str, defaults: Body, run: str) -> None:
        self._client, self._game_id, self._defaults, self._run = client, game_id, defaults, run
        self._ahead: list[_Batch] = []
        self._submit_at = 0.0
        self._told_of_queue = False

    def answers(self, lines: Iterable[Line]) -> Generator[Answer, None, None]:
        batches = self._batches(lines)
        try:
            while True:
                self._submit_waiting()
                if len(self._ahead) < _BATCHES_AHEAD and (batch := next(batches, None)):
                    self._ahead.append(batch)
                elif self._ahead:
                    yield from self._follow(self._ahead[0])
                else:
                    return
        finally:
            self._cancel()

    def _batches(self, lines: Iterable[Line]) -> Iterator[_Batch]:
        """Cut by line number, so that a run which goes on sends the same ones."""
        for _, block in groupby(lines, lambda line: (line.number - 1) // BATCH_LINES):
            yield _Batch(deque(_slot(items.read(self._game_id, line)) for line in block))

    def _submit_waiting(self) -> None:
        while time.monotonic() >= self._submit_at:
            waiting = (one for one in self._ahead if one.job is None and one.unanswered())
            if (batch := next(waiting, None)) is None:
                return
            self._submit(batch)

    def _submit(self, batch: _Batch) -> None:
        batch.asked = batch.unanswered()
        body = self._defaults | {"requests": [slot.request for slot in batch.asked]}
        key = f"{self._run}-{batch.asked[0].line}-{batch.attempt}"
        reply = self._client.call(f"/v1/games/{self._game_id}/ai/batch", body, key)
        if reply.is_busy:
            self._submit_at = time.monotonic() + reply.pause
        elif reply.status in _TOO_MUCH_OR_FAULTY:
            self._narrow_down(batch, reply)
        else:
            self._take(batch, reply)

    def _narrow_down(self, batch: _Batch, reply: Reply) -> None:
        """The service has lower limits, or is of another release. Halves find the lines."""
        pointers = [fault["pointer"] for fault in reply.body.get("errors", [])]
        if not all(map(_PLACE.match, pointers)):
            raise self._client.refusal(reply)
        if len(batch.asked) > 1:
            slots, at = list(batch.slots), self._ahead.index(batch)
            cut = slots.index(batch.asked[len(batch.asked) // 2])
            self._ahead[at : at + 1] = _Batch(deque(slots[:cut])), _Batch(deque(slots[cut:]))
        elif "code" in reply.body:
            detail = _PLACE.sub("", reply.reason)
            error = {"code": reply.body["code"], "detail": detail, "status": reply.status}
            batch.asked[0].fill({"error": error | ({"pointer": pointers[0]} if pointers else {})})
        else:
            raise self._client.refusal(reply)

    def _follow(self, batch: _Batch) -> Iterator[Answer]:
        if batch.job is not None:
            self._read(batch)
        elif batch.slots[0].answer is None:
            time.sleep(max(0, self._submit_at - time.monotonic()))
        while batch.slots and (answer := batch.slots[0].answer):
            batch.slots.popleft()
            yield answer
        if not batch.slots:
            self._ahead.remove(batch)

    def _read(self, batch: _Batch) -> None:
        reply = self._client.call(f"/v1/jobs/{batch.job}?wait={_WAIT_SECONDS}")
        if reply.is_busy:
            time.sleep(reply.pause)
        elif reply.status == 404:  # it expired, or the service came back without its data
            batch.job = None
        else:
            self._take(batch, reply)
            if batch.job is None and batch.unanswered():
                cause = (reply.body["error"] or {"detail": "it was cancelled"})["detail"]
                raise click.ClickException(f"a job of {self._client.url} ended early: {cause}")
            if reply.body["status"] == "queued" and not self._told_of_queue:
                self._told_of_queue = True
                click.echo(f"No worker of {self._client.url} has taken the job yet.", err=True)

    def _take(self, batch: _Batch, reply: Reply) -> None:
        """Even a job that was cancelled or has failed gives the items that it finished."""
        job = reply.body
        if reply.status not in (200, 202) or job.get("kind") != "batch":
            raise self._client.refusal(reply)
        for slot, outcome in zip(batch.asked, (job["result"] or {}).get("items", []), strict=False):
            if outcome is not None and slot.answer is None:
                slot.fill(outcome)
        if job["status"] in ("queued", "running"):
            batch.job = job["id"]
        else:
            batch.job, batch.attempt = None, batch.attempt + 1

    def _cancel(self) -> None:
        for batch in self._ahead:
            if batch.job is not None:
                self._client.try_once(f"/v1/jobs/{batch.job}/cancel", {}, timeout=_CANCEL_SECONDS)


def _slot(read: Request | Answer) -> _Slot:
    if isinstance(read, Answer):
        return _Slot(read.line, answer=read)
    # The id stays here, which a service of release 1.1 needs.
    sent = {name: value for name, value in read.sent.items() if name != "id"}
    return _Slot(read.line, read.body["id"], msgspec.Raw(msgspec.json.encode(sent)))
