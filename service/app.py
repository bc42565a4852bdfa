"""The Flask application. It keeps nothing between requests."""

from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Flask, Response, request

from engines.game import Game
from engines.registry import GAMES
from service.backends import Backends
from service.http.bodies import json_response, read_json
from service.http.forms import Forms, load_request
from service.http.problems import answer_errors_as_problems
from service.routes import about, jobs, table
from service.routes.answers import GameList
from service.routes.operation import Call, Operation
from service.settings import Settings
from worker.jobs import JobSpec


def create_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    backends = Backends(settings)
    answer_errors_as_problems(app)

    def route(method: str, path: str, respond: Callable[..., Response]) -> None:
        app.add_url_rule(path, path, respond, methods=[method])

    listing = GameList([about.summary(game) for game in GAMES.values()])
    route("GET", "/v1/games", _constant(listing))
    for name, game in GAMES.items():
        route("GET", f"/v1/games/{name}", _constant(about.details(game)))
        for operation in table.operations(game):
            route("POST", f"/v1/games/{name}/{operation.path}", _serve(operation, game, backends))
    route("GET", "/v1/jobs/<job_id>", lambda job_id: jobs.read(backends, job_id))
    route("POST", "/v1/jobs/<job_id>/cancel", lambda job_id: jobs.cancel(backends, job_id))
    route("GET", "/healthz", _constant(about.health()))
    route("GET", "/readyz", lambda: json_response(about.readiness(backends)))
    route("GET", "/openapi.yaml", lambda: Response(_reference(), mimetype="application/yaml"))
    return app


def _constant(answer: object) -> Callable[[], Response]:
    return lambda: json_response(answer)


def _serve(operation: Operation, game: Game[Any], backends: Backends) -> Callable[[], Response]:
    forms = Forms(*operation.ways)

    def respond() -> Response:
        form, body = load_request(forms, read_json(request, operation.max_bytes))
        wait = jobs.wait_seconds() if operation.is_job else 0
        answer = operation.ways[form].handle(Call(game, body, backends))
        if isinstance(answer, JobSpec):
            return jobs.submit(backends, answer, wait)
        return json_response(answer)

    return respond


@cache
def _reference() -> str:
    # Imported late: most processes never serve it, and apispec is not small.
    from service.reference.document import openapi_yaml

    return openapi_yaml()
