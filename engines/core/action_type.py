"""One type of action, with its listing, refusal and effect in one place."""

from abc import abstractmethod
from typing import Any, Generic, TypeVar

from mypy_extensions import i64

from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log, State
from referee.engines.core.wire import Action

S = TypeVar("S", bound=State)


class ActionType(Generic[S]):
    """`kind` is the part of a core action that tells its type, and `form` is its wire class."""

    def __init__(self, kind: i64, form: Any) -> None:
        self.kind = kind
        self.form = form
        self.name: str = form.__struct_config__.tag

    @abstractmethod
    def add_legal(self, state: S, actions: list[int]) -> None:
        """Append the legal actions of this type."""

    def refuse(self, state: S, action: Any) -> IllegalAction:
        """Why a wire action of this type is not listed, in a phase that offers the type."""
        raise AssertionError(f"{self.name} is always legal in its phase")

    @abstractmethod
    def play(self, state: S, action: i64, chance: Chance, log: Log) -> None:
        """Apply a legal action of this type."""

    def describe(self, action: i64) -> Action:
        """The wire form. A type with arguments overrides this."""
        described: Action = self.form()
        return described
