"""A user's function as an entry. Only the command loads one: the service runs no caller's code."""

import json
import os
import re
import runpy
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from referee.api import local
from referee.arena.errors import SimulationError
from referee.engines.core.errors import Refusal
from referee.engines.match import Match

_NAME = re.compile(r"(.+):([^\W\d]\w*)")


def is_own(entry: str) -> bool:
    return bool(_NAME.fullmatch(entry))


@cache
def load(entry: str) -> Callable[..., object]:
    """Loads `mine.py:choose` or `package.module:choose`, once in each process."""
    place, _, name = entry.rpartition(":")
    try:
        if place.endswith(".py"):
            file = Path(place).expanduser().resolve(strict=True)
            sys.path.insert(0, str(file.parent))  # as `python mine.py` would
            found = runpy.run_path(str(file), run_name=file.stem)
        else:
            sys.path.insert(0, os.getcwd())
            found = vars(import_module(place))
    except (Exception, SystemExit) as error:
        raise SimulationError(f"{place} cannot be loaded:\n{_trace(error)}") from None
    function: Callable[..., object] | None = found.get(name)
    if not callable(function):
        raise SimulationError(f"{place} has no function {name}(view, legal_actions, rng)")
    return function


def choose(
    entry: str, function: Callable[..., object], current: Match, seed: str, step: int
) -> int:
    """The index of the action that the user's function takes. It is given only its seat's view."""
    seat = current.check_live()
    view, actions = local.plain([current.view(seat), current.actions_of(seat)])
    where = f"{entry} in seat {seat}, at step {step} of the game with seed {json.dumps(seed)},"
    try:
        # Python hashes a string seed, so the generator tells nothing of the deal.
        chosen = function(view, actions, Random(f"{seed}/{step}"))
    except (Exception, SystemExit) as error:
        raise SimulationError(f"{where} raised an error:\n{_trace(error)}") from None
    try:
        return current.find(local.read_action(current, chosen), seat)
    except Refusal as refusal:
        reason = f"{refusal.detail} ({refusal.rule or refusal.code})"
        raise SimulationError(f"{where} returned {chosen!r:.200}: {reason}") from None


def _trace(error: BaseException) -> str:
    """The traceback from the user's own code on."""
    trace: Any = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [
        frame
        for frame in trace.stack[1:]
        if not frame.filename.startswith("<frozen") and "importlib" not in frame.filename
    ]
    return "".join(trace.format()).rstrip()
