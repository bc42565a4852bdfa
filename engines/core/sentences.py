"""Small pieces of sentences."""

from collections.abc import Iterable

# Not printable, but some scripts and emoji are spelled with them.
_JOINERS = "\u200c\u200d"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def counted(number: int, noun: str, several: str = "") -> str:
    """As one would say it: "one die", "two dice"."""
    said = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{said} {noun if number == 1 else several or noun + 's'}"


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    *most, last = [str(item) for item in items] or ["none"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def one_line(words: str) -> str:
    """Text that cannot break a line, steer a terminal or turn the direction of writing."""
    if not words.isprintable():
        words = "".join(it if it.isprintable() or it in _JOINERS else " " for it in words)
    return " ".join(words.split())


def percent(share: float) -> str:
    """Only a certainty is 0% or 100%."""
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.01), 0.99):.0%}"
