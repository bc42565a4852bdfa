"""What languages and stores make of a JSON value. Each takes the value and its wire type."""

from functools import cache

from msgspec import inspect

from referee.engines.registry import GAMES
from referee.testing.mutations import as_json
from tests.engines.driving import start

type_info = cache(inspect.type_info)


def _rewrite(value, change):
    """Inner values first."""
    if isinstance(value, dict):
        value = {key: _rewrite(inner, change) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [_rewrite(inner, change) for inner in value]
    return change(value)


def _dropping(value, *unwanted):
    def drop(one):
        if not isinstance(one, dict):
            return one
        return {k: v for k, v in one.items() if repr(v) not in map(repr, unwanted)}

    return _rewrite(value, drop)


def php(value, _):
    return _rewrite(value, lambda one: [] if one == {} else one)


def php_force_object(value, _):
    return _rewrite(value, lambda one: dict(enumerate(one)) if isinstance(one, list) else one)


def lua(value, _):
    return _rewrite(_dropping(value, None), lambda one: {} if one == [] else one)


def gson(value, _):
    return _dropping(value, None)


def go_nil_slices(value, _):
    return _rewrite(value, lambda one: None if one == [] else one)


def proto3(value, _):
    """Also Go's omitempty, where numbers are optional or pointers."""
    return _dropping(value, None, [], "", False)


def firebase(value, _):
    """It keeps only leaves, and gives an array where more than half of the indexes are used."""

    def stored(one):
        if not isinstance(one, dict | list):
            return one
        pairs = one.items() if isinstance(one, dict) else enumerate(one)
        kept = {str(key): inner for key, inner in pairs if inner is not None}
        if kept and all(map(str.isdigit, kept)):
            length = max(map(int, kept)) + 1
            if 2 * len(kept) >= length:
                return [kept.get(str(index)) for index in range(length)]
        return kept or None

    return _rewrite(value, stored)


def _members(kind):
    if isinstance(kind, inspect.Metadata):
        return _members(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [member for inner in kind.types for member in _members(inner)]
    return [] if isinstance(kind, inspect.NoneType) else [kind]


def _every_field(value, kind, unset):
    """As one class for all the types of a union writes it."""
    kinds = _members(kind)
    if value is None:
        return unset(kinds[0])
    if isinstance(value, list):
        return [_every_field(item, kinds[0].item_type, unset) for item in value]
    if not isinstance(value, dict):
        return value
    kinds.sort(key=lambda struct: struct.tag == value.get("type"))
    fields = {field.encode_name: field.type for struct in kinds for field in struct.fields}
    return value | {name: _every_field(value.get(name), fields[name], unset) for name in fields}


def flat_model(value, wire_type):
    def unset(kind):
        return "" if isinstance(kind, inspect.LiteralType) else None

    return _every_field(value, type_info(wire_type), unset)


def unity(value, wire_type):
    def unset(kind):
        if isinstance(kind, inspect.StructType):
            return _every_field({}, kind, unset)
        if isinstance(kind, inspect.CollectionType):
            return []
        if isinstance(kind, inspect.IntType | inspect.FloatType):
            return 0
        return False if isinstance(kind, inspect.BoolType) else ""

    return _every_field(value, type_info(wire_type), unset)


STORES = [php, php_force_object, lua, gson, go_nil_slices, proto3, firebase, flat_model, unity]
_BOARD = as_json(GAMES["epidemic"].facts.components.board)
_PIECES = {"gate": 6, "symptoms": {"1": 5, "2": 5, "3": 2}, "remedies": {"arsenic/whip": 0}}
_FEW_REMEDIES = dict.fromkeys(as_json(GAMES["bristol-1350"].facts.components.standard.remedies), 0)
# The game, its players and options, and whether these can be written without null.
TABLES = [
    ("epidemic", 1, None, True),
    ("epidemic", 3, {"advice": True, "no_time": True, "flipped": ["progress"]}, True),
    ("epidemic", 2, {"board": _BOARD, "first_player": 1}, False),
    ("bristol-1350", 1, {"ruleset": "published"}, True),
    ("bristol-1350", 4, None, True),
    ("bristol-1350", 7, {"ruleset": "published", "strain": "violent"}, True),
    ("bristol-1350", 2, {"characters": ["knight", "sheriff"], "components": _PIECES}, False),
    ("bristol-1350", 3, {"components": {"remedies": _FEW_REMEDIES | {"leeches/whip": 6}}}, False),
]


def positions(game, players, options, random):
    """Each state of one random game, with a seat's view of it and the action that was taken."""
    current = start(game, players, options, str(random.random()))
    while True:
        actions, seat = current.all_actions(), random.choice([current.to_act(), 0, None])
        index = random.randrange(len(actions)) if actions else None
        action = as_json(actions[index]) if actions else None
        yield as_json(current.dump()), as_json(current.view(seat)), action
        if not actions:
            return
        current.play(index, None)
