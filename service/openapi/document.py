"""The OpenAPI document, from the table of operations."""

import json
import re
from collections.abc import Iterable
from typing import Any, get_args

import msgspec
import yaml

from referee.api import limits, pictures
from referee.api.ai import Move
from referee.api.answers import GameDetails, GameList
from referee.api.fields import SEED, Seed
from referee.api.operation import Operation
from referee.api.problems import STATUSES, Problem
from referee.engines.game import Game
from referee.sealed import webhooks
from referee.service.http.problems import MEDIA_TYPE
from referee.service.openapi.examples import example, example_values
from referee.service.openapi.flat import flattened
from referee.service.openapi.requests import RequestSchemas
from referee.service.openapi.schemas import (
    NULL,
    JsonSchema,
    constant,
    game_schemas,
    name_in,
    prefix_of,
    ref,
    struct_schemas,
)
from referee.service.routes.about import VERSION
from referee.service.routes.answers import Health, JobEnded, Limits, Readiness
from referee.service.routes.jobs import JobAnswer
from referee.service.routes.operations import operations as all_operations

_DESCRIPTION = """Board-game rules as a service. Send a state and an action, and get the next state.

Seats count from 0. Unknown fields in a request are refused, and an optional field that is null
counts as left out. Answers may gain fields, event types, codes and statuses. A game's states, views
and actions are fixed by its `version`."""
_BODY_STATUSES = (400, 401, 403, 404, 408, 409, 413, 415, 422, 429, 500, 503)
_WAIT = {
    "name": "wait",
    "in": "query",
    "description": "Hold the answer until what it waits for happens, at most this many seconds.",
    "schema": {"type": "number", "minimum": 0, "maximum": limits.WAIT_SECONDS},
    "example": 10,
}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A retry with the same key and body gets the same job.",
    "schema": {"type": "string", "maxLength": limits.IDEMPOTENCY_KEY_CHARACTERS},
}
# openapi-python-client drops an answer unless it knows one of its media types.
_PICTURE = {
    "description": f"`{pictures.MEDIA_TYPE}`, or `{pictures.TEXT_MEDIA_TYPE}` if `format` says so.",
    "content": {name: {"schema": {"type": "string"}} for name in (pictures.MEDIA_TYPE, "text/*")},
}
_API_KEY = {"type": "http", "scheme": "bearer", "description": "If the operator set any."}
_JOB_ID = {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}


def openapi_yaml(games: Iterable[Game[Any]], flat: bool = False) -> str:
    document = flattened(openapi(games)) if flat else openapi(games)
    # The round trip unshares objects, which YAML would otherwise write as anchors.
    unshared = json.loads(json.dumps(document))
    return yaml.safe_dump(unshared, sort_keys=False, allow_unicode=True, width=100)


def openapi(games: Iterable[Game[Any]]) -> Any:
    paths = {"/v1/games": {"get": _read("list_games", "service", "List the games", "GameList")}}
    schemas = struct_schemas([GameList, Health, Limits, Readiness, Problem, JobAnswer])
    schemas[name_in(SEED)] = dict(Seed("").json_schema)
    jobs: list[JsonSchema] = []
    for game in games:
        section = _GameSection(game, schemas["JobAnswer"])
        paths |= _naming(game, section.paths)
        schemas |= _naming(game, section.schemas)
        jobs += section.jobs
    schemas["Job"] = {"description": schemas.pop("JobAnswer")["description"], "oneOf": jobs}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Referee", "version": VERSION, "description": _DESCRIPTION},
        "paths": paths | _service_paths(),
        "webhooks": _webhooks(schemas),
        "security": [{}, {"api_key": []}],
        "components": {
            "schemas": schemas,
            "responses": _problem_responses(),
            "securitySchemes": {"api_key": _API_KEY},
        },
    }


def _webhooks(schemas: dict[str, JsonSchema]) -> dict[str, Any]:
    """Adds the schemas of their bodies."""
    types = {**webhooks.TYPES, JobEnded: "job.ended"}
    schemas |= struct_schemas(types)
    headers = [
        {"name": f"webhook-{name}", "in": "header", "required": True, "schema": {"type": "string"}}
        for name in ("id", "timestamp", "signature")
    ]
    described = {}
    for data, name in types.items():
        time = {"type": "string", "format": "date-time"}
        fields = {"type": constant(name), "timestamp": time, "data": ref(data.__name__)}
        body = f"{data.__name__}Webhook"
        schemas[body] = {"type": "object", "properties": fields, "required": list(fields)}
        post = {
            "operationId": name.replace(".", "_"),
            "summary": data.__doc__,
            "parameters": headers,
            "requestBody": _json("Signed as Standard Webhooks 1.0 says.", ref(body)),
            "responses": {"2XX": {"description": "Taken. After any other, it is sent again."}},
        }
        described[name] = {"post": post}
    return described


def _naming(game: Game[Any], part: dict[str, Any]) -> Any:
    return json.loads(json.dumps(part).replace("<game>", prefix_of(game)))


def _may_be_unset(annotation: Any) -> bool:
    return annotation is msgspec.UnsetType or any(map(_may_be_unset, get_args(annotation)))


class _GameSection:
    def __init__(self, game: Game[Any], any_job: JsonSchema) -> None:
        self._game, self._prefix, self._any_job = game, prefix_of(game), any_job
        self._id = game.facts.id.replace("-", "_")
        self._requests = RequestSchemas(self._prefix)
        self._values = example_values(game)
        operations = all_operations(game)
        answers = [_answer(operation) for operation in operations]
        answers = [answer for answer in answers if answer is not pictures.Picture]
        extras = msgspec.defstruct("AdviceFields", list(game.wire.advice_fields.items()))
        self.schemas = game_schemas(game, [GameDetails, extras, *answers])
        self._extend_move(self.schemas.pop(f"{self._prefix}AdviceFields"))
        self.jobs: list[JsonSchema] = []

        root = f"/v1/games/{game.facts.id}"
        self.paths = {root: {"get": self._about()}}
        for operation in operations:
            self.paths[f"{root}/{operation.path}"] = {"post": self._operation(operation)}
            if operation.is_job:
                self.paths[f"{root}/{operation.path}/{{id}}"] = {"get": self._read_job(operation)}
        self.schemas |= self._requests.named

    def _about(self) -> dict[str, Any]:
        version = {
            "name": "version",
            "in": "query",
            "description": "The version to describe. Left out, 1.",
            "schema": {"type": "integer", "enum": list(self._game.facts.versions)},
        }
        details = f"{self._prefix}GameDetails"
        described = _read(f"{self._id}_about", self._id, "Describe it", details, (422,))
        return described | {"parameters": [version]}

    def _extend_move(self, extras: JsonSchema) -> None:
        move = self.schemas[self._prefix + Move.__name__]
        move["properties"] |= extras["properties"]
        fields = self._game.wire.advice_fields
        move["required"] += [name for name in fields if not _may_be_unset(fields[name])]

    def _operation(self, operation: Operation) -> dict[str, Any]:
        examples = {
            form.marker or "example": {"value": example(form, self._values)}
            for form in operation.handlers
        }
        name = "".join(word.title() for word in _words(operation))
        body_schema = {"schema": self._requests.add(f"{name}Request", list(operation.handlers))}
        described: dict[str, Any] = {
            "operationId": self._operation_id(operation),
            "tags": [self._id],
            "summary": operation.summary,
            "requestBody": {
                "required": True,
                "content": {"application/json": body_schema | {"examples": examples}},
            },
        }
        answer = _answer(operation)
        if operation.is_job:
            responses = self._job_responses(operation)
            described["parameters"] = [_WAIT, _IDEMPOTENCY_KEY]
        elif answer is pictures.Picture:
            responses = {"200": _PICTURE}
        else:
            responses = {"200": _json("The answer.", ref(self._prefix + answer.__name__))}
        if operation.waits:
            described["parameters"] = [_WAIT]
        return described | {
            "responses": dict(sorted((responses | _problems(_BODY_STATUSES)).items()))
        }

    def _operation_id(self, operation: Operation) -> str:
        return "_".join([self._id, *_words(operation)])

    def _read_job(self, operation: Operation) -> dict[str, Any]:
        name, summary = f"{self._operation_id(operation)}_job", f"Read a job of `{operation.path}`"
        described = _read(name, self._id, summary, self._add_job(operation), (404, 422, 503))
        return described | {"parameters": [_JOB_ID, _WAIT]}

    def _add_job(self, operation: Operation) -> str:
        """Returns the name of the schema. Operations with one kind of result share it."""
        result = self._prefix + _answer(operation).__name__
        name = f"{result}Job"
        if ref(name) not in self.jobs:
            self.jobs.append(ref(name))
        # Results of two games can look alike, so `game` and `kind` tell a client which it has.
        own = {
            "game": constant(self._game.facts.id),
            "kind": constant(operation.job_kind),
            "result": {"anyOf": [ref(result), NULL]},
        }
        self.schemas[name] = self._any_job | {"properties": self._any_job["properties"] | own}
        return name

    def _job_responses(self, operation: Operation) -> dict[str, Any]:
        job = ref(self._add_job(operation))
        location = {"description": "The job's URL.", "required": True, "schema": {"type": "string"}}
        links = {
            name: {"operationId": name, "parameters": {"id": "$response.body#/id"}}
            for name in (f"{self._operation_id(operation)}_job", "read_job", "cancel_job")
        }
        common = {"headers": {"Location": location}, "links": links}
        return {
            "200": _json("The job ended within `wait`.", job) | common,
            "202": _json("The job was accepted.", job) | common,
        }


def _words(operation: Operation) -> list[str]:
    return re.split("[/-]", operation.path)


def _answer(operation: Operation) -> type:
    answer, *others = {handler.answer for handler in operation.handlers.values()}
    if others:
        raise TypeError(f"every form of {operation.path} must have the same type of answer")
    return answer


def _service_paths() -> dict[str, Any]:
    return {
        "/v1/jobs/{id}": {
            "get": _read("read_job", "jobs", "Read a job", "Job", (404, 422, 503))
            | {"parameters": [_JOB_ID, _WAIT]}
        },
        "/v1/jobs/{id}/cancel": {
            "post": _read("cancel_job", "jobs", "Stop a job", "Job", (404, 503))
            | {"parameters": [_JOB_ID]}
        },
        "/v1/limits": {"get": _read("limits", "service", "Every limit in force", "Limits")},
        "/healthz": {"get": _read("health", "health", "Are the rules served?", "Health")},
        "/readyz": {
            "get": _read("readiness", "health", "Is the AI served too?", "Readiness", (503,))
        },
    }


def _read(
    name: str, tag: str, summary: str, answer: str, statuses: Iterable[int] = ()
) -> dict[str, Any]:
    responses = {"200": _json("The answer.", ref(answer))} | _problems(statuses)
    if tag != "health":
        responses = dict(sorted((responses | _problems([401])).items()))
    return {"operationId": name, "tags": [tag], "summary": summary, "responses": responses}


def _json(description: str, schema: JsonSchema) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _problems(statuses: Iterable[int]) -> dict[str, Any]:
    return {str(status): {"$ref": f"#/components/responses/Problem{status}"} for status in statuses}


def _problem_responses() -> dict[str, Any]:
    responses = {}
    for status in sorted(set(STATUSES.values())):
        codes = ", ".join(f"`{code}`" for code, its in STATUSES.items() if its == status)
        response = {"description": codes, "content": {MEDIA_TYPE: {"schema": ref("Problem")}}}
        if status in (429, 503):
            response["headers"] = {"Retry-After": {"required": True, "schema": {"type": "integer"}}}
        responses[f"Problem{status}"] = response
    return responses
