"""A user's function as an entry. The service never runs one."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from referee.api import local
from referee.arena.errors import SimulationError
from referee.engines.core.errors import Refusal
from referee.engines.match import Match

_NAME = re.compile(r"(.+):([^\W\d]\w*)")
_HOST = Path(__file__).with_name("bot_host.py")
_CLOSING_SECONDS = 2


def is_own(entry: str) -> bool:
    return bool(_NAME.fullmatch(entry))


def choose(name: str, function: Callable[..., object], current: Match, seed: str, step: int) -> int:
    """The index of the action that a function of this process takes. Its errors stay its own."""
    try:
        view, actions, own_seed = local.plain(_question(current, seed, step))
        return _index_of(function(view, actions, Random(own_seed)), current)
    except Exception as error:
        error.add_note(f"The bot was {_where(name, current, seed, step)}.")
        raise


class BotProcess:
    """Runs `mine.py:choose` or `package.module:choose`. Raises SimulationError.

    In one process, bots would share their modules, their globals and the state of every library.
    """

    def __init__(self, entry: str) -> None:
        self._entry = entry
        command = [sys.executable, "-P", str(_HOST), entry, str(os.getpid())]
        self._process: Any = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        if fault := self._answer(f"{entry} crashed as it loaded").get("fault"):
            self.close()
            raise SimulationError(fault)

    def choose(self, current: Match, seed: str, step: int) -> int:
        """The index of the action that the bot takes."""
        with suppress(OSError):  # then no answer comes either
            self._process.stdin.write(msgspec.json.encode(_question(current, seed, step)) + b"\n")
            self._process.stdin.flush()
        answer = self._answer("crashed, or was killed")
        if not (fault := answer.get("fault")):
            try:
                return _index_of(answer["action"], current)
            except Refusal as refusal:
                reason = f"{refusal.detail} ({refusal.rule or refusal.code})"
                fault = f"returned {answer['action']!r:.200}: {reason}"
        raise SimulationError(f"{_where(self._entry, current, seed, step)}, {fault}")

    def _answer(self, otherwise: str) -> Any:
        line = self._process.stdout.readline()
        return msgspec.json.decode(line) if line.endswith(b"\n") else {"fault": otherwise}

    def close(self) -> None:
        try:
            self._process.communicate(timeout=_CLOSING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


def _question(current: Match, seed: str, step: int) -> list[object]:
    """Only the seat's view. Python hashes a string seed, so `rng` tells nothing of the deal."""
    seat = current.check_live()
    return [current.view(seat), current.actions_of(seat), f"{seed}/{step}"]


def _index_of(chosen: object, current: Match) -> int:
    return current.find(local.read_action(current, chosen), current.to_act())


def _where(name: str, current: Match, seed: str, step: int) -> str:
    game = f"the game with seed {json.dumps(seed)}"
    return f"{name} in seat {current.to_act()}, at step {step} of {game}"
