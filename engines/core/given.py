"""Chance that the caller gives, for dice on a real table or a scripted game."""

from collections.abc import Collection
from typing import Any

from mypy_extensions import i64

from referee.engines.core.chance import Chance
from referee.engines.core.errors import ChanceNeeded, ImpossibleChance

DRAWS = "draws"


class GivenChance(Chance):
    """For one action. `lists` is of the game's `chance` type, and `rest` decides past their ends.

    It may not decide the kinds in `asked`.
    """

    def __init__(self, lists: Any, asked: Collection[str], rest: Chance, pointer: str) -> None:
        self._lists = lists
        self._asked = asked
        self._rest = rest
        self._pointer = pointer
        self._used: dict[str, int] = dict.fromkeys(lists.__struct_fields__, 0)
        self._last_kind = ""

    def is_given(self) -> bool:
        return True

    def given(self, kind: str, words: str, count: int = 1, **params: object) -> Any:
        entries, used = getattr(self._lists, kind), self._used[kind]
        if used < len(entries):
            self._used[kind], self._last_kind = used + 1, kind
            return entries[used]
        if kind in self._asked:
            raise ChanceNeeded(words, params={"kind": kind, "count": count, **params})
        return None

    def impossible(self, reason: str) -> Exception:
        kind = self._last_kind
        return ImpossibleChance(reason, pointer=f"{self._pointer}/{kind}/{self._used[kind] - 1}")

    def below(self, bound: i64) -> i64:
        wanted = f"a number from 0 to {bound - 1}"
        drawn = self.given(DRAWS, f"draw {wanted}", below=bound) if DRAWS in self._used else None
        if drawn is None:
            return self._rest.below(bound)
        if drawn >= bound:
            raise self.impossible(f"this draw is {wanted}, not {drawn}")
        return int(drawn)

    def used(self) -> Any:
        lists = self._lists
        return type(lists)(**{kind: getattr(lists, kind)[:n] for kind, n in self._used.items()})

    def left(self) -> Any:
        lists = self._lists
        return type(lists)(**{kind: getattr(lists, kind)[n:] for kind, n in self._used.items()})
