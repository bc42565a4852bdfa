"""Derives openapi-flat.yaml: the same API in OpenAPI 3.0, with no union and no enum.

Clients generated for Java, Kotlin, Swift, Dart and Go refuse a tag or a value that they do not
know, if they read a union at all. Here a union is one class with the fields of all its members.
"""

from typing import Any

from referee.api import pictures
from referee.api.fields import SEED
from referee.service.openapi.schemas import NULL, JsonSchema, name_in

_DESCRIPTION = """This is the flat edition of /openapi.yaml, for generators. Each game has one class
for its actions and one for its events: `type` says which fields are in use."""
_KEPT = ("type", "format", "minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")
_FILE = {"type": "string", "format": "binary"}
_ANY_OBJECT = {"type": "object", "additionalProperties": True}


def flattened(document: Any) -> Any:
    named = document["components"]["schemas"]
    flat = {name: _named(schema, named) for name, schema in named.items() if name != name_in(SEED)}
    paths = _with_flat_schemas(document["paths"])
    responses = _with_flat_schemas(document["components"]["responses"])
    used = _names_used([paths, responses], flat, set())
    description = f"{document['info']['description']}\n\n{_DESCRIPTION}"
    # OpenAPI 3.0 has no place for webhooks.
    return {name: part for name, part in document.items() if name != "webhooks"} | {
        "openapi": "3.0.3",
        "info": document["info"] | {"description": description},
        "paths": paths,
        "components": document["components"]
        | {"schemas": {name: flat[name] for name in flat if name in used}, "responses": responses},
    }


def _with_flat_schemas(part: Any) -> Any:
    if isinstance(part, list):
        return [_with_flat_schemas(item) for item in part]
    if not isinstance(part, dict):
        return part
    if pictures.MEDIA_TYPE in part:
        # Java and Kotlin clients would parse a string as JSON.
        return {media_type: {"schema": _FILE} for media_type in part}
    return {
        key: _flat(value) if key == "schema" else _with_flat_schemas(value)
        for key, value in part.items()
        if key != "examples"
    }


def _names_used(part: Any, named: dict[str, JsonSchema], found: set[str]) -> set[str]:
    if isinstance(part, dict):
        if "$ref" in part and (name := name_in(part)) in named and name not in found:
            found.add(name)
            _names_used(named[name], named, found)
        part = list(part.values())
    for item in part if isinstance(part, list) else ():
        _names_used(item, named, found)
    return found


def _named(schema: JsonSchema, named: dict[str, JsonSchema]) -> JsonSchema:
    if "oneOf" not in schema:
        return _flat(schema)
    members = [named[name_in(member)] for member in schema["oneOf"]]
    properties = {}
    for key in dict.fromkeys(key for member in members for key in member["properties"]):
        having = [member for member in members if key in member["properties"]]
        choices = [member["properties"][key] for member in having]
        field = {"anyOf": choices if len(having) == len(members) else [*choices, NULL]}
        properties[key] = field | _where_used(key, having)
    required = [key for key in properties if all(key in member["required"] for member in members)]
    return _flat(schema | {"oneOf": [], "properties": properties, "required": required})


def _where_used(key: str, members: list[JsonSchema]) -> JsonSchema:
    """Describes a field of a tagged union by the types that have it."""
    tags_by_meaning: dict[str, list[str]] = {}
    for member in members:
        if key != "type" and (tag := member["properties"].get("type", {}).get("const")):
            meaning = member["properties"][key].get("description", "")
            tags_by_meaning.setdefault(meaning, []).append(f"`{tag}`")
    uses = [f"In {', '.join(tags)}. {meaning}".strip() for meaning, tags in tags_by_meaning.items()]
    return {"description": " ".join(uses)} if uses else {}


def _choices(schema: JsonSchema) -> list[JsonSchema]:
    if schema.get("$ref") == SEED["$ref"]:
        return [{"type": "string"}]  # 7 is the same as "7", and a seed comes back as it was sent
    members = schema.get("anyOf") or schema.get("oneOf")
    return [choice for member in members for choice in _choices(member)] if members else [schema]


def _flat(schema: JsonSchema) -> JsonSchema:
    choices = _choices(schema)
    present = [choice for choice in choices if choice.get("type") != "null"]
    flat = _common(present)
    values = [
        f"`{value}`"
        for choice in present
        for value in choice.get("enum", [choice["const"]] if "const" in choice else [])
    ]
    known = f"Known values: {', '.join(dict.fromkeys(values))}." if values else ""
    notes: JsonSchema = {"nullable": True} if len(present) < len(choices) or not flat else {}
    if description := f"{schema.get('description', '')} {known}".strip():
        notes["description"] = description
    if "$ref" in flat:
        # OpenAPI 3.0 ignores whatever stands beside a reference.
        return {"allOf": [flat], **notes} if "nullable" in notes else flat
    return flat | notes


def _common(choices: list[JsonSchema]) -> JsonSchema:
    """The narrowest single type that holds every choice. `{}` is any value."""
    if all("$ref" in choice for choice in choices):
        targets = {choice["$ref"] for choice in choices}
        return {"$ref": targets.pop()} if len(targets) == 1 else dict(_ANY_OBJECT)
    first = choices[0]
    if len(choices) == 1 and "properties" in first:
        return _object(first)
    flat = {
        key: first[key]
        for key in _KEPT
        if key in first and all(choice.get(key) == first[key] for choice in choices)
    }
    match flat.get("type"):
        case None:
            return {}
        case "array":
            items = [
                item
                for choice in choices
                for item in choice.get("prefixItems") or [choice.get("items") or {}]
            ]
            item = flat["items"] = _flat({"anyOf": items})
            if item.get("type") == "string" and item.get("nullable"):
                item["format"] = "or-null"  # for a type mapping: Dart casts each item to String
            if item.get("items", {}).get("type") == "array":
                flat["items"] = {}  # the Dart for lists that are typed three deep does not compile
        case "object":
            values = [choice.get("additionalProperties", True) for choice in choices]
            # The Dart for a typed map of maps does not compile.
            typed = all(isinstance(one, dict) and one.get("type") != "object" for one in values)
            flat["additionalProperties"] = _flat({"anyOf": values}) if typed else True
        case "number":
            flat["format"] = "double"  # else Go rounds it, and Kotlin wants a BigDecimal
        case "integer" if max(-flat.get("minimum", 0), flat.get("maximum", 0)) >= 2**31:
            flat["format"] = "int64"
    return flat


def _object(schema: JsonSchema) -> JsonSchema:
    properties = {key: _flat(field) for key, field in schema["properties"].items()}
    # Some generated models refuse null in a required field, though it is nullable.
    required = [key for key in schema.get("required", []) if not properties[key].get("nullable")]
    return {"type": "object", "properties": properties} | (
        {"required": required} if required else {}
    )
