"""What the service says of its games and of itself."""

from importlib.metadata import version
from typing import TypeVar

from flask import request
from msgspec.structs import replace

from referee import engines
from referee.api import limits
from referee.api.about import details_of_version
from referee.api.answers import GameDetails, GameSummary
from referee.api.problems import ApiError
from referee.arena.playing import MAX_STEPS
from referee.runtime.settings import Settings
from referee.service.http.callers import path_prefix
from referee.service.routes.answers import Health, Limits, Readiness
from referee.worker.storage import Storage

VERSION = version("referee")
Summary = TypeVar("Summary", bound=GameSummary)


def requested_details(by_version: dict[str, GameDetails]) -> GameDetails:
    """The details of the version that the query names, or of version 1."""
    wanted = ",".join(request.args.getlist("version") or ["1"])
    return as_reached(details_of_version(by_version, wanted))


def as_reached(game: Summary) -> Summary:
    return replace(game, url=path_prefix() + game.url)


def limits_in_force(settings: Settings) -> Limits:
    fixed = {name.lower(): value for name, value in vars(limits).items()}
    known = fixed | {"simulation_steps": MAX_STEPS} | vars(settings) | vars(settings.job_limits)
    return Limits(**{name: known[name] for name in Limits.__struct_fields__})


def health() -> Health:
    return Health("ok", VERSION, engines.BUILD)


def readiness(storage: Storage) -> Readiness:
    found = storage.health()
    complaints = [line for name, server in found.items() for line in server.complaints(name)]
    if any(server.fault for server in found.values()):
        raise ApiError("unavailable", "; ".join(complaints))
    storage.games_redis.refuse_if_misplaced()
    workers = storage.jobs.workers()
    if not workers:
        no_worker = "no worker is running: start one with `referee worker`"
        raise ApiError("unavailable", "; ".join([no_worker, *complaints]))
    return Readiness("ready", workers, complaints)
