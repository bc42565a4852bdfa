"""What the API says of a game."""

from typing import Any, get_args

import msgspec

from referee.api.answers import GameDetails, GameSummary
from referee.api.faults import not_one_of
from referee.api.problems import ApiError
from referee.engines.core.rulebook import Rulebook, merged
from referee.engines.core.seats import COMMON_RULES
from referee.engines.core.wire import Level
from referee.engines.game import Game

SEALED_RULES = Rulebook()
STEP_LIMIT = SEALED_RULES.add(
    "step_limit",
    "A sealed game has reached the most actions that its token holds.",
    "a sealed game holds at most {limit} actions",
)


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
        cooperative=facts.cooperative,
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


def details_of_version(by_version: dict[str, GameDetails], wanted: str) -> GameDetails:
    if wanted not in by_version:
        raise ApiError("unsupported_version", f"version {not_one_of(wanted, by_version)}")
    return by_version[wanted]
