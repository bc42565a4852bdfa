"""Small pieces of the sentences in refusals."""

from collections.abc import Iterable


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    *most, last = [str(item) for item in items] or ["none"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
