"""`--sweep`: one option, and the values that it takes in turn."""

from copy import deepcopy
from typing import Any, NamedTuple

import click
import msgspec


class Sweep(NamedTuple):
    option: str
    values: list[Any]

    @classmethod
    def parse(cls, text: str) -> "Sweep":
        option, _, listed = (part.strip() for part in text.partition("="))
        try:
            values = msgspec.json.decode(f"[{listed}]")
        except msgspec.DecodeError:
            values = [_value(word.strip()) for word in listed.split(",") if word.strip()]
        if not (values and all(option.split("."))):
            raise click.ClickException("--sweep takes an option and values: components.gate=9,17")
        return cls(option.removeprefix("options."), values)

    def options_with(self, options: Any, value: object) -> Any:
        *outer, last = self.option.split(".")
        changed: Any = deepcopy({} if options is None else options)
        inner = changed
        for name in outer:
            inner = inner.setdefault(name, {}) if isinstance(inner, dict) else None
        if not isinstance(inner, dict):
            raise click.ClickException(f"--options has no object in which to set {self.option}")
        inner[last] = value
        return changed

    def label(self, value: object) -> str:
        shown = value if isinstance(value, str) else msgspec.json.encode(value).decode()
        return f"{self.option}={shown}"


def _value(word: str) -> object:
    try:
        return msgspec.json.decode(word.lower() if word in ("True", "False") else word)
    except msgspec.DecodeError:
        return word
