"""JSON Schemas for the games and the answers, from their msgspec types."""

from collections.abc import Iterable
from typing import Any

import msgspec

from referee.engines.game import Game

JsonSchema = dict[str, Any]
NULL: JsonSchema = {"type": "null"}
_PLACE = "#/components/schemas/"
_SEALED_MARKS = {
    "step": {"type": "integer", "description": "In a sealed game: the step that caused it."},
    "by_bot": {"type": "boolean", "description": "In a sealed game: a bot moved for a person."},
}


def ref(name: str) -> JsonSchema:
    return {"$ref": _PLACE + name}


def name_in(reference: JsonSchema) -> str:
    return str(reference["$ref"]).removeprefix(_PLACE)


def prefix_of(game: Game[Any]) -> str:
    return "".join(filter(str.isalnum, game.facts.name.replace("'", "").title()))


def struct_schemas(types: Iterable[Any], prefix: str = "") -> dict[str, JsonSchema]:
    _, named = msgspec.json.schema_components(types, ref_template=f"{_PLACE}{prefix}{{name}}")
    return {prefix + name: _tidied(schema) for name, schema in named.items()}


def _tidied(schema: JsonSchema) -> JsonSchema:
    # Generators name classes by title, and two games may both have a State.
    del schema["title"]
    if "description" in schema:
        paragraphs = schema["description"].split("\n\n")
        schema["description"] = "\n\n".join(" ".join(text.split()) for text in paragraphs)
    if "properties" not in schema:  # an Enum or a NamedTuple
        return schema
    for field in schema["properties"].values():
        field.pop("default", None)
        _name_enum_types(field)
        for choice in field.get("anyOf", [field]):
            if choice.get("type") == "object":
                # Unless told, openapi-typescript takes a free-form object to be an empty one.
                choice.setdefault("additionalProperties", True)
    tags = schema["properties"].get("type", {}).get("enum", [])
    if len(tags) == 1:
        schema["properties"]["type"] = constant(tags[0])
    # Only answers may gain fields, and so only they may gain values.
    if schema.get("additionalProperties") is not False:
        for field in schema["properties"].values():
            _open_enums(field)
    return schema


def _name_enum_types(schema: JsonSchema) -> None:
    if "enum" in schema and None not in schema["enum"]:
        schema["type"] = "string" if isinstance(schema["enum"][0], str) else "integer"
    for inner in _inner(schema):
        _name_enum_types(inner)


def _open_enums(schema: JsonSchema) -> None:
    """A generated enum would refuse the value that a later release adds."""
    if "enum" in schema and "type" in schema:
        known = ", ".join(f"`{value}`" for value in schema.pop("enum"))
        schema["description"] = f"{schema.get('description', '')} Known values: {known}.".strip()
    for inner in _inner(schema):
        _open_enums(inner)


def _name_union(schema: JsonSchema, name: str, members: list[JsonSchema]) -> None:
    """Refers to a union by its name, where msgspec has spelt it out."""
    choices = schema.get("anyOf", [])
    if all(member in choices for member in members):
        others = [choice for choice in schema.pop("anyOf") if choice not in members]
        schema |= {"anyOf": [ref(name), *others]} if others else ref(name)
    for inner in [*_inner(schema), *schema.get("properties", {}).values()]:
        _name_union(inner, name, members)


def _inner(schema: JsonSchema) -> list[JsonSchema]:
    return [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]


def game_schemas(game: Game[Any], answers: Iterable[Any]) -> dict[str, JsonSchema]:
    wire, prefix = game.wire, prefix_of(game)
    roles = {
        role: getattr(wire, role) for role in ("options", "state", "view", "components", "chance")
    }
    named = struct_schemas([*roles.values(), wire.action, *wire.events, *answers], prefix)
    for role, struct in roles.items():
        named.setdefault(prefix + role.title(), ref(prefix + struct.__name__))

    actions = getattr(wire.action, "__args__", [wire.action])
    action = _tagged_union(prefix, _names_by_tag(actions))
    for schema in named.values():
        _name_union(schema, f"{prefix}Action", action["oneOf"])
    named[f"{prefix}Action"] = action
    events = _names_by_tag(wire.events)
    mark_events(named, game)
    named[f"{prefix}OtherEvent"] = {
        "description": "An event of a type that a later release added.",
        "type": "object",
        "properties": {"type": {"type": "string", "not": {"enum": list(events)}}, **_SEALED_MARKS},
        "required": ["type"],
    }
    # TypeScript cannot say "any other string", and a plain string would stop all narrowing.
    # A tag in the mapping gives it a literal that no real event has. Validators ignore the mapping.
    named[f"{prefix}Event"] = _tagged_union(prefix, events | {"(other)": "OtherEvent"})
    return named


def mark_events(named: dict[str, JsonSchema], game: Game[Any]) -> None:
    """Adds the fields that a sealed game gives each event."""
    for event in game.wire.events:
        own = named.get(prefix_of(game) + event.__name__, {}).get("properties", {})
        own |= {name: mark for name, mark in _SEALED_MARKS.items() if name not in own}


def _names_by_tag(structs: Iterable[Any]) -> dict[str, str]:
    return {struct.__struct_config__.tag: struct.__name__ for struct in structs}


def _tagged_union(prefix: str, names: dict[str, str]) -> JsonSchema:
    mapping = {tag: _PLACE + prefix + name for tag, name in names.items()}
    return {
        "oneOf": [{"$ref": target} for target in mapping.values()],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }


def constant(value: str) -> JsonSchema:
    """With its default, a generated constructor fills the field in."""
    return {"type": "string", "const": value, "default": value}
