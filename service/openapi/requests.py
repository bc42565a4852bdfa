"""JSON Schemas for requests, from the forms that the API reads them with."""

from collections.abc import Sequence
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import fields

from referee.api.fields import SEED, Described, Seed
from referee.api.forms import Form, Part
from referee.engines.core.sentences import listing
from referee.service.openapi.schemas import NULL, JsonSchema, ref


class RequestSchemas:
    """Collects the schemas of bodies, and of the objects inside them."""

    def __init__(self, prefix: str) -> None:
        plugin = MarshmallowPlugin()
        APISpec("", "", "3.1.0", plugins=[plugin])
        assert plugin.converter is not None
        self._converter = plugin.converter
        self._prefix = prefix
        self.named: dict[str, JsonSchema] = {}

    def add(self, name: str, forms: Sequence[Form]) -> JsonSchema:
        """One object for all the forms: generators would require the fields of each of a oneOf."""
        declared: dict[str, fields.Field[Any]] = {}
        for form in forms:
            declared |= {
                key: field for key, field in form.schema.fields.items() if key not in declared
            }
        required = [key for key in declared if all(key in _required(form) for form in forms)]
        schema: JsonSchema = {
            "type": "object",
            "properties": {
                key: self._value(field, key not in required)
                | {"description": field.metadata["description"]}
                for key, field in declared.items()
            },
            "required": required,
            "additionalProperties": False,
        }
        if len(forms) > 1:
            markers = listing([f"`{form.marker}`" for form in forms if form.marker], "or")
            schema["description"] = f"Give only one of {markers}."
            # Validators obey this, and generators pass over it.
            schema["if"] = {"anyOf": [_only(form, list(declared)) for form in forms]}
            schema["else"] = {"not": {}}
        self.named[self._prefix + name] = schema
        return ref(self._prefix + name)

    def _value(self, field: fields.Field[Any], nullable: bool) -> JsonSchema:
        schema = self._present_value(field)
        return {"anyOf": [schema, NULL]} if nullable else schema

    def _present_value(self, field: fields.Field[Any]) -> JsonSchema:
        if isinstance(field, Seed):
            return dict(SEED)
        if isinstance(field, Described):
            return dict(field.json_schema)
        if isinstance(field, Part):
            return self.add(field.title, field.forms.forms)
        converter = self._converter
        schema: JsonSchema = converter.field2type_and_format(field)
        schema |= converter.field2range(field, schema) | converter.field2length(field)
        schema |= converter.field2pattern(field)
        if isinstance(field, fields.List):
            schema["items"] = self._value(field.inner, field.inner.allow_none)
        return schema


def _required(form: Form) -> list[str]:
    return [key for key, field in form.schema.fields.items() if field.required]


def _only(form: Form, all_fields: list[str]) -> JsonSchema:
    """Holds of a body that has what this form needs, and nothing of the other forms."""
    given = {key: {"not": NULL} for key in _required(form)}
    absent = {key: NULL for key in all_fields if key not in form.schema.fields}
    return {"required": list(given), "properties": given | absent}
