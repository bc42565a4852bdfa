"""The Flask application. It keeps nothing between requests."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from referee.api.about import details_by_version, summary
from referee.api.answers import GameList
from referee.engines.game import Game
from referee.engines.registry import GAMES
from referee.runtime.settings import Settings
from referee.service.http import metrics
from referee.service.http.allowances import Allowances
from referee.service.http.bodies import json_response
from referee.service.http.callers import require_api_key
from referee.service.http.connections import share_the_process
from referee.service.http.delivery import prepare_answers
from referee.service.http.lean_flask import LeanFlask
from referee.service.http.observer import Observer
from referee.service.http.problems import answer_errors_as_problems
from referee.service.routes import about, jobs
from referee.service.routes.operations import operations
from referee.service.routes.serving import serve
from referee.service.web.pages import serve_pages
from referee.worker.storage import Storage


def create_app(settings: Settings) -> Flask:
    app = LeanFlask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    storage = Storage(settings)
    allowances = Allowances(storage)
    answer_errors_as_problems(app)
    prepare_answers(app)
    _guard(app, settings)

    def route(method: str, path: str, respond: Callable[..., Response]) -> None:
        app.add_url_rule(path, path, respond, methods=[method])

    listing = [summary(game) for game in GAMES.values()]
    route("GET", "/v1/games", lambda: json_response(GameList([*map(about.as_reached, listing)])))
    for name, game in GAMES.items():
        route("GET", f"/v1/games/{name}", _describe(game))
        for operation in operations(game):
            path = f"/v1/games/{name}/{operation.path}"
            route("POST", path, serve(operation, game, storage, allowances))
            if operation.is_job:
                read = partial(jobs.read_of_kind, storage, name, operation.job_kind)
                route("GET", f"{path}/<job_id>", read)
    route("GET", "/v1/jobs/<job_id>", lambda job_id: jobs.read(storage, job_id))
    route("POST", "/v1/jobs/<job_id>/cancel", lambda job_id: jobs.cancel(storage, job_id))
    route("GET", "/v1/limits", _constant(about.limits_in_force(settings)))
    route("GET", "/healthz", _constant(about.health()))
    route("GET", "/readyz", lambda: json_response(about.readiness(storage)))
    route("GET", "/openapi.yaml", partial(_reference, flat=False))
    route("GET", "/openapi-flat.yaml", partial(_reference, flat=True))
    route("GET", "/metrics", lambda: metrics.scrape(storage))
    serve_pages(app)
    # Last, since it learns the routes from the app.
    app.wsgi_app = Observer(app)  # type: ignore[method-assign]
    return app


def _guard(app: Flask, settings: Settings) -> None:
    share_the_process(app)
    if settings.api_keys or settings.app_keys:
        require_api_key(app, settings.api_keys, settings.app_keys)
    if settings.cors_origins:
        # flask-cors guesses whether a string is a pattern, so each is made an exact one.
        origins = [
            re.compile(".*" if origin == "*" else re.escape(origin) + r"\Z")
            for origin in settings.cors_origins
        ]
        CORS(
            app,
            origins=origins,
            expose_headers=["Location", "Retry-After", "X-Request-Id"],
            max_age=600,
        )
    if settings.trusted_proxies:
        proxied = ProxyFix(app.wsgi_app, x_for=settings.trusted_proxies)
        app.wsgi_app = proxied  # type: ignore[method-assign]


def _constant(answer: object) -> Callable[[], Response]:
    return lambda: json_response(answer)


def _describe(game: Game[Any]) -> Callable[[], Response]:
    by_version = details_by_version(game)
    return lambda: json_response(about.requested_details(by_version))


def _reference(flat: bool) -> Response:
    return Response(_reference_text(flat), mimetype="application/yaml")


@cache
def _reference_text(flat: bool) -> str:
    # Imported late: most processes never serve it, and apispec is not small.
    from referee.service.openapi.document import openapi_yaml

    return openapi_yaml(GAMES.values(), flat)
