"""The program in which a user's bot runs: `python -P bot_host.py ENTRY PARENT_PID`.

It reads a question from each line, and writes a line for each, after one for the loading. It
imports nothing of Referee, so that it starts fast and takes few names from the bot.
"""

import os
import pkgutil
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, BinaryIO

import msgspec

_GRACE_SECONDS = 1


def _start_from(folder: Path, program: str) -> None:
    """As `python` starts a program there: the folder's modules come before ours."""
    sys.argv = [program]
    sys.path.insert(0, str(folder))
    for module in pkgutil.iter_modules([str(folder)]):
        if module.name not in sys.builtin_module_names:
            sys.modules.pop(module.name, None)


def _load(place: str) -> ModuleType:
    if not place.lower().endswith(".py"):
        _start_from(Path.cwd(), place)
        return import_module(place)
    file = Path(place).expanduser().resolve(strict=True)
    _start_from(file.parent, str(file))
    # Not named `__main__`, which would start its training. What that pickled says so, though.
    module = sys.modules[file.stem] = sys.modules["__main__"] = ModuleType(file.stem)
    module.__file__ = str(file)
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    return module


def _trace(error: BaseException) -> str:
    """The traceback of the user's own code."""
    trace = traceback.TracebackException.from_exception(error)
    ours = (__file__, "<frozen", os.path.dirname(import_module.__code__.co_filename))
    trace.stack[:] = [frame for frame in trace.stack if not frame.filename.startswith(ours)]
    return "".join(trace.format()).rstrip()


def _serve(entry: str, questions: BinaryIO, send: Callable[..., None]) -> None:
    place, _, name = entry.rpartition(":")
    try:
        function = getattr(_load(place), name, None)
    except (Exception, SystemExit) as error:
        return send(fault=f"{place} cannot be loaded:\n{_trace(error)}")
    if not callable(function):
        return send(fault=f"{place} has no function {name}(view, legal_actions, rng)")
    send()
    for line in questions:
        view, actions, seed = msgspec.json.decode(line)
        try:
            send(action=function(view, actions, Random(seed)))
        except (Exception, SystemExit) as error:
            send(fault=f"raised an error:\n{_trace(error)}")


def _as_json(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def _end_with(parent: int) -> None:
    """An idle bot ends when its questions do. This is for one that is still thinking."""
    while os.getppid() == parent:
        time.sleep(_GRACE_SECONDS)
    time.sleep(_GRACE_SECONDS)
    os._exit(1)


def main(entry: str, parent: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C
    if sys.platform != "win32":  # where a launcher stands between the two
        threading.Thread(target=_end_with, args=[int(parent)], daemon=True).start()
    with open(os.dup(0), "rb") as questions, open(os.dup(1), "wb") as answers:
        # What the bot reads or prints, even from C, must not touch these.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr

        def send(**answer: object) -> None:
            line = msgspec.json.encode(answer, enc_hook=_as_json) + b"\n"
            try:
                answers.write(line)
                answers.flush()
            except OSError:  # the run has ended
                os._exit(1)

        _serve(entry, questions, send)


if __name__ == "__main__":
    main(*sys.argv[1:])
