"""What the service says of its games and of itself."""

from importlib.metadata import version
from typing import Any, get_args

import msgspec
from flask import request

import engines
from engines.game import Game
from engines.rulebook import merged
from engines.seats import COMMON_RULES
from engines.wire import Level
from service import limits
from service.backends import Backends
from service.http.faults import not_one_of
from service.http.problems import ApiError
from service.routes.answers import GameDetails, GameSummary, Health, Limits, Readiness
from service.sealed.errors import SEALED_RULES
from service.settings import Settings
from worker.simulations import MAX_STEPS

VERSION = version("referee")


def summary(game: Game[Any]) -> GameSummary:
    facts = game.facts
    return GameSummary(
        id=facts.id,
        name=facts.name,
        summary=facts.summary,
        designer=facts.designer,
        min_players=facts.min_players,
        max_players=facts.max_players,
        hidden_information=facts.hidden_information,
        versions=list(facts.versions),
        url=f"/v1/games/{facts.id}",
    )


def details(game: Game[Any]) -> GameDetails:
    facts = game.facts
    rules, state_rules = merged(COMMON_RULES, SEALED_RULES, facts.rules), merged(facts.state_rules)
    return GameDetails(
        **msgspec.structs.asdict(summary(game)),
        version=game.version,
        options=msgspec.json.schema(game.wire.options),
        components=facts.components,
        levels=list(get_args(Level)),
        rules=dict(rules),
        state_rules=dict(state_rules),
        rule_params=rules.param_names(),
        state_rule_params=state_rules.param_names(),
        rule_sentences=rules.sentences(),
        state_rule_sentences=state_rules.sentences(),
        endings=dict(facts.endings),
    )


def details_by_version(game: Game[Any]) -> dict[str, GameDetails]:
    return {str(number): details(game.at_version(number)) for number in game.facts.versions}


def requested_details(by_version: dict[str, GameDetails]) -> GameDetails:
    """The details of the version that the query names, or of version 1."""
    wanted = ",".join(request.args.getlist("version") or ["1"])
    if wanted not in by_version:
        raise ApiError("unsupported_version", f"version {not_one_of(wanted, by_version)}")
    return by_version[wanted]


def limits_in_force(settings: Settings) -> Limits:
    fixed = {name.lower(): value for name, value in vars(limits).items()}
    known = fixed | {"simulation_steps": MAX_STEPS} | vars(settings) | vars(settings.job_limits)
    return Limits(**{name: known[name] for name in Limits.__struct_fields__})


def health() -> Health:
    return Health("ok", VERSION, engines.BUILD)


def readiness(backends: Backends) -> Readiness:
    found = backends.health()
    complaints = [line for name, server in found.items() for line in server.complaints(name)]
    if any(server.fault for server in found.values()):
        raise ApiError("unavailable", "; ".join(complaints))
    backends.games_redis.refuse_if_misplaced()
    workers = backends.jobs.workers()
    if not workers:
        no_worker = "no worker is running: start one with `referee worker`"
        raise ApiError("unavailable", "; ".join([no_worker, *complaints]))
    return Readiness("ready", workers, complaints)
