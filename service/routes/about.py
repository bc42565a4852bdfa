"""What the service says of its games and of itself."""

from importlib.metadata import version
from typing import Any, get_args

import msgspec

import engines
from engines.game import Game
from engines.seats import COMMON_RULES
from engines.wire import Level, Version
from service import limits
from service.backends import Backends
from service.http.problems import ApiError
from service.routes.answers import GameDetails, GameSummary, Health, Limits, Readiness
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
        versions=list(get_args(Version)),
        url=f"/v1/games/{facts.id}",
    )


def details(game: Game[Any]) -> GameDetails:
    facts = game.facts
    return GameDetails(
        **msgspec.structs.asdict(summary(game)),
        options=msgspec.json.schema(game.wire.options),
        components=facts.components,
        levels=list(get_args(Level)),
        rules={**COMMON_RULES, **facts.rules},
        state_rules=dict(facts.state_rules),
        endings=dict(facts.endings),
    )


def limits_in_force(settings: Settings) -> Limits:
    fixed = {name.lower(): value for name, value in vars(limits).items()}
    known = fixed | {"simulation_steps": MAX_STEPS} | vars(settings) | vars(settings.job_limits)
    return Limits(**{name: known[name] for name in Limits.__struct_fields__})


def health() -> Health:
    return Health("ok", VERSION, engines.BUILD)


def readiness(backends: Backends) -> Readiness:
    workers = backends.jobs.workers()
    if not workers:
        raise ApiError("unavailable", "no worker is running: start one with `referee worker`")
    return Readiness("ready", workers)
