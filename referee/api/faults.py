"""Turns what marshmallow and the games' readers found into one refusal."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec.structs import astuple

from referee.api.reading.faults import MAX_FAULTS, Fault, not_one_of, pointer_step, quoted, summary
from referee.engines.core.errors import Refusal

__all__ = ["MAX_FAULTS", "not_one_of", "quoted", "refusal"]


def refusal(kind: type[Refusal], messages: Any) -> Refusal:
    """`messages` are those of a ValidationError: texts and faults, in lists and dicts."""
    faults = list(islice(_faults(messages, ""), MAX_FAULTS))
    return kind._saying(summary(faults, "the body"), map(astuple, faults))


def _faults(messages: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, pointer + pointer_step(key))
    elif isinstance(messages, list):
        for message in messages:
            yield from _faults(message, pointer)
    elif isinstance(messages, Fault):
        yield Fault(pointer + messages.pointer, messages.detail)
    else:
        yield Fault(pointer, messages)
