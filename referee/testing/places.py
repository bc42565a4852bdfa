"""Finds the line of a game's own code in a stack."""

import sys
from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points, packages_distributions
from pathlib import Path
from types import FrameType

from referee.engines.registry import ENTRY_POINT_GROUP


@cache
def _libraries() -> set[str]:
    """By name and not by folder, since a plug-in is installed among them."""
    plugins = {entry.dist.name for entry in entry_points(group=ENTRY_POINT_GROUP) if entry.dist}
    others = [name for name, owners in packages_distributions().items() if not plugins & {*owners}]
    return {"__main__", "referee", *sys.stdlib_module_names, *others}


def is_authors(frame: FrameType) -> bool:
    package = frame.f_globals.get("__name__", "").partition(".")[0]
    return package not in _libraries() and not frame.f_code.co_filename.startswith("<")


def place_in(stack: Iterable[tuple[FrameType, int]]) -> str:
    """The author's last line, or else the last of all. The innermost frame comes last."""
    lines = list(stack)
    frame, number = ([line for line in lines if is_authors(line[0])] or lines)[-1]
    return f"{'/'.join(Path(frame.f_code.co_filename).parts[-2:])}, line {number}"
