"""Loaded by schemathesis, whose rule that an invalid body is refused has one exception here.

The service takes every spelling of "nothing", and the reference describes only the clean one.
"""

import jsonschema_rs
import schemathesis
import yaml
from schemathesis.core.failures import AcceptedNegativeData

from tests.support.stack import ROOT

COMPONENTS = yaml.load((ROOT / "openapi.yaml").read_text(), yaml.CSafeLoader)["components"]
EMPTY = {"array": list, "object": dict}


def is_nothing(value):
    """Null, "", [], {}, 0, false, or an object of only those."""
    return all(map(is_nothing, value.values())) if isinstance(value, dict) else not value


def without_nothing(value, schema):
    """The value without the known, optional fields that say nothing, and with its empty lists."""
    schema = schema.get("anyOf", [schema])[0]
    if "$ref" in schema:
        return without_nothing(value, COMPONENTS["schemas"][schema["$ref"].rpartition("/")[2]])
    if "discriminator" in schema and isinstance(value, dict):
        member = schema["discriminator"]["mapping"].get(str(value.get("type")))
        return without_nothing(value, {"$ref": member}) if member else value
    if value in (None, "", [], {}) and (empty := EMPTY.get(schema.get("type"))):
        value = empty()
    if isinstance(value, list):
        return [without_nothing(item, schema.get("items", {})) for item in value]
    if not isinstance(value, dict) or "properties" not in schema:
        return value
    fields, required = schema["properties"], schema.get("required", [])
    lists = {name: [] for name in required if fields[name].get("type") == "array"}
    return lists | {
        name: without_nothing(field, fields.get(name, {}))
        for name, field in value.items()
        if name not in fields or not is_nothing(field) or (name in required and name not in lists)
    }


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """Keeps every failure, unless the body's only fault is how it spells nothing."""
    request = case.operation.definition.raw.get("requestBody")
    if not (isinstance(failure, AcceptedNegativeData) and request):
        return True
    schema = request["content"]["application/json"]["schema"]
    is_valid = jsonschema_rs.validator_for(schema | {"components": COMPONENTS}).is_valid
    return is_valid(case.body) or not is_valid(without_nothing(case.body, schema))
