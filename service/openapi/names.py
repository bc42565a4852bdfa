"""Finds the names that a game takes in the reference, and those that clash within it."""

import json
import re
from typing import Any

from referee.engines.game import Game
from referee.service.openapi.document import openapi
from referee.service.openapi.schemas import mark_events, prefix_of, struct_schemas

_ROLES = ("options", "state", "view", "components")


class NameClash(Exception):
    pass


def claimed_names(game: Game[Any]) -> list[str]:
    """Each name that no other game may have, in words. Raises NameClash."""
    prefix = prefix_of(game)
    if not prefix:
        raise NameClash("its name, which starts the names of its schemas, has no letter or digit")
    try:
        shared, document = openapi([]), openapi([game])
    except KeyError as error:  # a schema that the reference extends has lost its name
        if not str(error.args[0]).startswith(prefix):
            raise
        raise _clash(str(error.args[0]), prefix) from error
    schemas = document["components"]["schemas"]
    if clashing := sorted(_clashing(game, document, shared["components"]["schemas"])):
        raise _clash(clashing[0], prefix)
    operations = [
        operation["operationId"]
        for path, methods in document["paths"].items()
        if path not in shared["paths"]
        for operation in methods.values()
    ]
    return [
        f"schema prefix, {prefix}",
        *(f"schema, {name}" for name in schemas if name not in shared["components"]["schemas"]),
        *(f"operation id, {name}" for name in operations),
    ]


def _clash(name: str, prefix: str) -> NameClash:
    return NameClash(f"two schemas would be {name}: rename the class {name.removeprefix(prefix)}")


def _clashing(game: Game[Any], document: Any, shared: dict[str, Any]) -> set[str]:
    wire, prefix, schemas = game.wire, prefix_of(game), document["components"]["schemas"]
    roles = {role: getattr(wire, role) for role in _ROLES}
    types = [*roles.values(), wire.action, *wire.events, *wire.advice_fields.values()]
    own = json.loads(json.dumps(struct_schemas(types, prefix)))
    mark_events(own, game)
    # msgspec gives longer names to two classes with one name, which leaves references dangling.
    dangling = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(document)))
    dangling -= set(schemas)
    overwritten = {name for name in own if schemas.get(name, own[name]) != own[name]}
    overwriting = {name for name in shared if name != "Job" and schemas.get(name) != shared[name]}
    misplaced = {prefix + role.title() for role in roles if roles[role].__name__ != role.title()}
    return dangling | overwritten | overwriting | (misplaced & set(own))
