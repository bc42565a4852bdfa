"""Declares a refusal's code, meaning and sentence together."""

from collections.abc import Mapping
from string import Formatter
from typing import Any

from referee.engines.core.errors import IllegalAction, ImpossibleState, Params
from referee.engines.core.sentences import listing, plural


class _Wording(Formatter):
    """`{cost:token}` gives "3 tokens". A list gives "1, 2 and 3", and `{ends:or}` "1, 2 or 3"."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list | tuple):
            return listing(value, format_spec or "and")
        return plural(value, format_spec) if format_spec else str(value)


_WORDING = _Wording()


class Rule:
    """One reason to refuse. With several sentences, the param `case` says which one was used."""

    def __init__(self, code: str, sentences: str | Mapping[str, str], constants: Params) -> None:
        self.code = code
        self.sentences = {"": sentences} if isinstance(sentences, str) else dict(sentences)
        self._constants = constants
        self._names = {
            case: [name for _, name, _, _ in _WORDING.parse(sentence) if name]
            for case, sentence in self.sentences.items()
        }

    def param_names(self) -> list[str]:
        """Every name that `params` can have."""
        names = [name for mentioned in self._names.values() for name in mentioned]
        return list(dict.fromkeys(names if "" in self.sentences else ["case", *names]))

    def illegal(self, case: str = "", /, **values: object) -> IllegalAction:
        return IllegalAction(self.code, *self._worded(case, values))

    def impossible(self, pointer: str, case: str = "", /, **values: object) -> ImpossibleState:
        return ImpossibleState(self.code, pointer, *self._worded(case, values))

    def _worded(self, case: str, values: Params) -> tuple[str, Params]:
        known = {**self._constants, **values}
        params: dict[str, object] = {"case": case} if case else {}
        for name in self._names[case]:
            value = known[name]
            params[name] = list(value) if isinstance(value, tuple) else value
        return _WORDING.vformat(self.sentences[case], (), params), params


class Rulebook(dict[str, str]):
    """Maps each code to its meaning, as `Facts.rules` and `Facts.state_rules` do."""

    def __init__(self) -> None:
        super().__init__()
        self.declared: dict[str, Rule] = {}

    def add(
        self, code: str, meaning: str, sentence: str | Mapping[str, str], /, **constants: object
    ) -> Rule:
        """`sentence` is a template, or one for each case. `constants` are fixed params."""
        if code in self:
            raise ValueError(f"the rule {code} is declared twice")
        self[code] = meaning
        self.declared[code] = Rule(code, sentence, constants)
        return self.declared[code]

    def param_names(self) -> dict[str, list[str]]:
        """By code. A rule that has only a meaning has none."""
        declared = self.declared
        return {code: declared[code].param_names() if code in declared else [] for code in self}

    def sentences(self) -> dict[str, dict[str, str]]:
        """By code and case. A rule's only sentence has the case "default"."""
        return {
            code: {case or "default": sentence for case, sentence in rule.sentences.items()}
            for code, rule in self.declared.items()
        }


def merged(*tables: Mapping[str, str]) -> Rulebook:
    """One rulebook with the codes of several, any of which may be a plain mapping."""
    book = Rulebook()
    for table in tables:
        book.update(table)
        if isinstance(table, Rulebook):
            book.declared.update(table.declared)
    return book
