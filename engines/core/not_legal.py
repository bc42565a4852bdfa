"""The default refusal of an action: it says what is legal instead."""

from typing import Final

import msgspec

from referee.engines.core.errors import IllegalAction
from referee.engines.core.rulebook import Rulebook, merged
from referee.engines.core.wire import Action, Facts

_MOST_NAMED: Final = 12
_RULES: Final = Rulebook()
_NOT_LEGAL: Final = _RULES.add(
    "not_legal",
    "The action is not among the legal ones. `legal` holds values that `field` may have instead.",
    {
        "all": "{field} must be {legal:or} here, not {value}",
        "some": "{field} cannot be {value} here: {count} values are legal, such as {legal:or}",
        "none": "seat {seat} has no legal action now",
    },
)


def listing_not_legal(facts: Facts) -> Facts:
    """The facts of a game that uses this refusal."""
    return msgspec.structs.replace(facts, rules=merged(_RULES, facts.rules))


def not_legal(action: Action, seat: int, legal: list[Action]) -> IllegalAction:
    """Names the first field in which the action parts from all the seat's legal actions."""
    if not legal:
        return _NOT_LEGAL.illegal("none", seat=seat)
    alike = [_fields(one) for one in legal]
    for field, value in _fields(action).items():
        allowed = list(dict.fromkeys(one[field] for one in alike))
        if value not in allowed:
            case = "all" if len(allowed) <= _MOST_NAMED else "some"
            named = allowed[:_MOST_NAMED]
            return _NOT_LEGAL.illegal(
                case, field=field, value=value, legal=named, count=len(allowed)
            )
        alike = [one for one in alike if one[field] == value]
    raise ValueError(f"{action} is legal")


def _fields(action: Action) -> dict[str, object]:
    """Numbers and names as they are, and any other value as JSON text."""
    fields: dict[str, object] = {"type": action.__struct_config__.tag}
    values = msgspec.structs.astuple(action)
    for name, value in zip(action.__struct_encode_fields__, values, strict=True):
        plain = None if value is msgspec.UNSET else msgspec.to_builtins(value)
        fields[name] = plain if type(plain) in (int, str) else msgspec.json.encode(plain).decode()
    return fields
