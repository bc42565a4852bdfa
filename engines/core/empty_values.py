"""The ways in which languages and stores write nothing, and lists with gaps."""

from typing import Any

_DEEPEST = 4
_MOST_FIELDS = 32


def is_blank(value: Any) -> bool:
    """Null, "", [] or {}. Zero and false are values."""
    return not value and not isinstance(value, int | float)


def looks_unset(value: Any, depth: int = _DEEPEST) -> bool:
    """Blank, 0, false, or an object of only those: an unset value, where there is no null."""
    if not value:
        return True
    if type(value) is not dict or not depth or len(value) > _MOST_FIELDS:
        return False
    for inner in value.values():  # noqa: SIM110 - every request runs this, and all() is slower
        if inner and not looks_unset(inner, depth - 1):
            return False
    return True


def as_list(value: Any, most: int, gaps: bool) -> list[Any] | None:
    """The list that a value stands for, if any. An object may be one, keyed by index."""
    if isinstance(value, list):
        return value
    if is_blank(value):
        return []
    if not isinstance(value, dict) or len(value) > most:
        return None
    left, items = len(value), []
    for index in range(most if gaps else left):
        key = str(index)
        items.append(value.get(key))
        left -= key in value
        if not left:
            return items
    return None
