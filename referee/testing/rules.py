"""Checks of the rules: turns, storage, events, and which actions are accepted."""

from random import Random
from typing import Any

from referee.engines.core.chance import GameChance
from referee.engines.core.errors import Refusal
from referee.engines.core.rules import NOBODY, State
from referee.engines.core.seats import COMMON_RULES
from referee.engines.core.wire import Event, GameEnded, Secret, events_seen_by
from referee.engines.game import Game
from referee.engines.match import Match
from referee.testing.findings import require
from referee.testing.mutations import as_json
from referee.testing.trial import Trial, attempts, load, received, verdict, viewers


def check_position(game: Game[Any], state: State) -> list[int]:
    """A live state has an action, and a finished one has a declared ending. Gives the list."""
    legal, outcome = game.legal(state), state.outcome()
    if outcome is None:
        require(legal, "a live game has no action")
        require(len(set(legal)) == len(legal), "an action is listed twice")
        require(0 <= state.to_act() < state.seats(), "no seat is to act")
    else:
        require(not legal, "a finished game lists actions")
        require(state.to_act() == NOBODY, "a finished game has a seat to act")
        require(outcome.reason in game.facts.endings, "undeclared ending {}", outcome.reason)
        require(set(outcome.winners) <= set(range(state.seats())), "a winner has no seat")
    return legal


def reloaded(current: Match) -> Match:
    """The same game, after a trip through JSON."""
    stored = current.dump()
    again = load(current.game, stored)
    require(again.dump() == stored, "loading a state changed it")
    return again


def check_version(current: Match) -> None:
    game = current.game
    allowed = [game.version] if len(game.facts.versions) > 1 else [game.version, None]
    written = [("state", current.dump()), *(("view", current.view(s)) for s in viewers(current))]
    for kind, value in written:
        found = getattr(value, "version", None)
        require(found in allowed, "a {} of version {} says {}", kind, game.version, found)


def check_events(current: Match, log: list[Event], thorough: bool) -> None:
    """`log` has every event since the deal."""
    for kind in set(map(type, log)):
        require(kind in current.game.wire.events, "undeclared event {}", kind.__name__)
    if not thorough:
        return
    for event in log:
        again = received(event, type(event))
        require(as_json(again) == as_json(event), "{} changes in JSON", event)
    secrets = [event for event in log if isinstance(event, Secret)]
    require({event.seen_by for event in secrets} <= set(viewers(current)), "a secret has no seat")
    require(len(events_seen_by(None, log)) == len(log) - len(secrets), "a spectator saw a secret")
    logged = [(e.reason, tuple(e.winners)) for e in log if isinstance(e, GameEnded)]
    outcome = current.state.outcome()
    expected = [(outcome.reason, tuple(outcome.winners))] if outcome else []
    require(logged == expected, "GameEnded was logged with {}, not {}", logged, expected)


def check_turns_started(trial: Trial, current: Match, turns: list[int]) -> None:
    """`turns` are those that one step logged. All but the last passed with no decision."""
    whose_turn, state = trial.profile.whose_turn, current.state
    if state.outcome() is None:
        seat = whose_turn(state) if whose_turn else state.to_act()
        reason = "TurnStarted({}) began the turn of seat {}: log the seat, not a count of turns"
        require(turns[-1] == seat, reason, turns[-1], seat)
    if whose_turn is None:
        for turn in turns:
            require(0 <= turn < state.seats(), "TurnStarted({}) names no seat", turn)


def check_listed_actions_apply(trial: Trial, current: Match, random: Random) -> None:
    game, before, pieces = current.game, current.dump(), trial.census(current.state)
    for index, action in enumerate(current.all_actions()):
        sent = received(action, game.wire.action)
        found = current.find(sent, game.owner(current.state, sent))
        require(found == index, "{} is taken for another action", action)
        branch = Match(game, current.state.copy(), GameChance(before.rng))
        branch.play(index, None)
        check_position(game, branch.state)
        require(trial.census(branch.state) == pieces, "{} made or lost a piece", action)
    require(current.dump() == before, "playing on a copy changed the original")


def check_declared(trial: Trial, game: Game[Any], refusal: Refusal) -> None:
    rule = refusal.rule
    require(rule in COMMON_RULES or rule in game.facts.rules, "undeclared rule {}", rule)
    require(refusal.detail, "{} gives no reason", rule)
    trial.check_params(refusal, game.facts.rules)


def check_near_misses_are_refused(trial: Trial, current: Match, random: Random) -> None:
    before, listed = current.dump(), current.all_actions()
    for action in attempts(current, random):
        for seat in (None, random.randrange(current.state.seats())):
            allowed = action in (listed if seat is None else current.actions_of(seat))
            refusal = verdict(current, action, seat)
            require((refusal is None) == allowed, "{} for seat {}: {}", action, seat, refusal)
            if refusal:
                check_declared(trial, current.game, refusal)
                trial.saw(f"rule {refusal.rule}")
    require(current.dump() == before, "trying an action changed the state")
