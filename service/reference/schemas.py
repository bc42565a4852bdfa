"""JSON Schemas for the reference: from msgspec for the games and answers, apispec for requests."""

from collections.abc import Iterable
from typing import Any

import msgspec
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import fields

from engines.game import Game
from service.http.fields import Described
from service.http.forms import Form, Part

JsonSchema = dict[str, Any]
_PLACE = "#/components/schemas/"


def ref(name: str) -> JsonSchema:
    return {"$ref": _PLACE + name}


def one_of(schemas: list[JsonSchema]) -> JsonSchema:
    return schemas[0] if len(schemas) == 1 else {"oneOf": schemas}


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
    return schema


def _name_enum_types(schema: JsonSchema) -> None:
    if "enum" in schema and None not in schema["enum"]:
        schema["type"] = "string" if isinstance(schema["enum"][0], str) else "integer"
    for inner in [*schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        _name_enum_types(inner)


def game_schemas(game: Game[Any], answers: Iterable[Any]) -> dict[str, JsonSchema]:
    wire, prefix = game.wire, prefix_of(game)
    roles = {role: getattr(wire, role) for role in ("options", "state", "view", "components")}
    named = struct_schemas([*roles.values(), wire.action, *wire.events, *answers], prefix)
    for role, struct in roles.items():
        named.setdefault(prefix + role.title(), ref(prefix + struct.__name__))

    actions = getattr(wire.action, "__args__", [wire.action])
    named[f"{prefix}Action"] = _tagged_union(prefix, _names_by_tag(actions))
    events = _names_by_tag(wire.events)
    named[f"{prefix}OtherEvent"] = {
        "description": "An event of a type that a later release added.",
        "type": "object",
        "properties": {"type": {"type": "string", "not": {"enum": list(events)}}},
        "required": ["type"],
    }
    # TypeScript cannot say "any other string", and a plain string would stop all narrowing.
    # A tag in the mapping gives it a literal that no real event has. Validators ignore the mapping.
    named[f"{prefix}Event"] = _tagged_union(prefix, events | {"(other)": "OtherEvent"})
    return named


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


class RequestSchemas:
    """Collects the schemas of forms, and of the forms inside them."""

    def __init__(self, prefix: str) -> None:
        plugin = MarshmallowPlugin()
        APISpec("", "", "3.1.0", plugins=[plugin])
        assert plugin.converter is not None
        self._converter = plugin.converter
        self._prefix = prefix
        self.named: dict[str, JsonSchema] = {}

    def add(self, forms: Iterable[Form]) -> JsonSchema:
        return one_of([self._form(form) for form in forms])

    def _form(self, form: Form) -> JsonSchema:
        declared = form.schema.fields
        self.named[self._prefix + form.name] = {
            "type": "object",
            "properties": {name: self._property(field) for name, field in declared.items()},
            "required": [name for name, field in declared.items() if field.required],
            "additionalProperties": False,
        }
        return ref(self._prefix + form.name)

    def _property(self, field: fields.Field[Any]) -> JsonSchema:
        return {**self._nullable(field), "description": field.metadata["description"]}

    def _nullable(self, field: fields.Field[Any]) -> JsonSchema:
        schema = self._value(field)
        if not field.allow_none:
            return schema
        union = "oneOf" if "oneOf" in schema else "anyOf"
        return {union: [*schema.get(union, [schema]), {"type": "null"}]}

    def _value(self, field: fields.Field[Any]) -> JsonSchema:
        if isinstance(field, Described):
            return dict(field.json_schema)
        if isinstance(field, Part):
            return self.add(field.forms.forms)
        converter = self._converter
        schema: JsonSchema = converter.field2type_and_format(field)
        schema |= converter.field2range(field, schema) | converter.field2length(field)
        schema |= converter.field2pattern(field)
        if isinstance(field, fields.List):
            schema["items"] = self._nullable(field.inner)
        return schema
