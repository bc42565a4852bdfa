"""The ways in which the rules say no."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from referee.engines.core.sentences import listing

Params = Mapping[str, object]


class Refusal(Exception):
    """Input that has the right shape, but that the rules do not accept.

    With a `rule`, `params` holds each number and name that `detail` mentions. In a replay,
    `index` is that of the refused action.
    """

    code = ""

    def __init__(
        self,
        detail: str,
        *,
        rule: str | None = None,
        pointer: str | None = None,
        params: Params | None = None,
    ) -> None:
        super().__init__(detail)
        self.detail = detail
        self.rule = rule
        self.pointer = pointer
        self.params = dict(params or {})
        self.index: int | None = None
        self._errors: list[tuple[str, str]] = []

    @classmethod
    def _saying(cls, detail: str, errors: Iterable[tuple[str, str]] = ()) -> Self:
        """A refusal of this kind in these words, whatever its constructor takes."""
        refusal = cls.__new__(cls)
        Refusal.__init__(refusal, detail)
        refusal._errors = list(errors)
        refusal.pointer = refusal._errors[0][0] if refusal._errors else None
        return refusal

    @property
    def errors(self) -> list[tuple[str, str]]:
        """The pointer and the detail of each fault."""
        return self._errors or ([] if self.pointer is None else [(self.pointer, self.detail)])

    def __reduce__(self) -> tuple[Any, ...]:
        return self._saying, (self.detail,), vars(self)


class IllegalAction(Refusal):
    code = "illegal_action"

    def __init__(self, rule: str, detail: str, params: Params | None = None) -> None:
        super().__init__(detail, rule=rule, params=params)


class GameOver(Refusal):
    code = "game_over"
    SENTENCE = "the game has ended ({reason}), so nobody can act"

    def __init__(self, reason: str) -> None:
        detail = self.SENTENCE.format(reason=reason)
        super().__init__(detail, rule="game_over", params={"reason": reason})


class ImpossibleState(Refusal):
    """`pointer` starts at the state or view."""

    code = "impossible_state"

    def __init__(self, rule: str, pointer: str, detail: str, params: Params | None = None) -> None:
        super().__init__(detail, rule=rule, pointer=pointer, params=params)


class InvalidOptions(Refusal):
    """`pointer` starts at the object that holds `options`."""

    code = "invalid_options"

    def __init__(self, pointer: str, detail: str) -> None:
        super().__init__(detail, pointer=pointer)


class UnsupportedVersion(Refusal):
    """`pointer` starts at the object that holds `version`."""

    code = "unsupported_version"

    def __init__(self, version: object, known: Iterable[int]) -> None:
        detail = f"the version must be {listing(known, 'or')}, not {version}"
        super().__init__(detail, pointer="/version")


class ChanceNeeded(Refusal):
    """`detail` says what to roll or draw. `params` has its `kind`, and the missing `count`."""

    code = "chance_needed"


class ImpossibleChance(Refusal):
    """`pointer` leads to the entry."""

    code = "impossible_chance"
