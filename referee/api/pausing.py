"""Lets a server that runs requests in turns attend to others during a long loop."""

from collections.abc import Callable

_pauses: list[Callable[[], None]] = []
on_pause = _pauses.append


def give_way() -> None:
    for pause in _pauses:
        pause()
