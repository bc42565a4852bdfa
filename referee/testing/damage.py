"""Checks that whatever a client may write is properly refused, or else plays without a crash."""

from collections.abc import Callable
from random import Random
from typing import Any

import msgspec

from referee.engines import match
from referee.engines.core.errors import ImpossibleState, InvalidOptions, Refusal, UnsupportedVersion
from referee.engines.game import Game
from referee.engines.match import Match
from referee.testing.findings import require
from referee.testing.inventing import JSON
from referee.testing.mutations import mutated
from referee.testing.rules import check_declared, check_position, reloaded
from referee.testing.secrecy import check_advice
from referee.testing.trial import Trial, answers, attempts, received, some_viewers, verdict

_MUTANTS = 3
_STEPS_RELOADED = 6


def accepted(
    trial: Trial, value: JSON, wire_type: Any, read: Callable[[Game[Any], Any], Match]
) -> Match | None:
    """What `read` makes of a JSON value, or None if that is properly refused."""
    try:
        typed = received(value, wire_type)
        game = trial.game
        if wire_type is not game.wire.options:
            game = match.rules_for(game, typed)
    except (msgspec.ValidationError, UnsupportedVersion):
        return None
    try:
        return read(game, typed)
    except Refusal as refusal:
        declared = isinstance(refusal, ImpossibleState) and refusal.rule in game.facts.state_rules
        reason = "undeclared state rule {}"
        require(declared or isinstance(refusal, InvalidOptions), reason, refusal.rule)
        pointed = (refusal.pointer or "").startswith("/")
        require(refusal.detail and pointed, "a refusal lacks its reason or its pointer")
        if declared:
            trial.check_params(refusal, game.facts.state_rules)
        return None


def survive_state(trial: Trial, value: JSON, random: Random) -> bool:
    """Make every kind of call on a state, and play on. False if it is refused."""

    def resume(game: Game[Any], stored: Any) -> Match:
        return match.resume(game, stored, lambda: "fresh")

    current = accepted(trial, value, trial.game.wire.state, resume)
    if current is None:
        return False
    game = current.game
    for seat in some_viewers(current, random):
        answers(match.imagine(game, received(current.view(seat), game.wire.view)), seat, [])
    for action in attempts(current, random):
        if refusal := verdict(current, action, None):
            check_declared(trial, game, refusal)
    if current.to_act() is not None:
        check_advice(current, current.view(current.to_act()), random)
    _play_on(trial, current, random)
    return True


def _play_on(trial: Trial, current: Match, random: Random) -> None:
    pieces = trial.census(current.state)
    for step in range(trial.step_limit + 1):
        if step < _STEPS_RELOADED:
            current = reloaded(current)
        legal = check_position(current.game, current.state)
        if not legal:
            break
        current.play(random.randrange(len(legal)), [])
    else:
        require(trial.profile.max_steps is None, "the game does not end")
    require(trial.census(reloaded(current).state) == pieces, "a piece was made or lost")


def _survive_view(trial: Trial, value: JSON, random: Random) -> bool:
    current = accepted(trial, value, trial.game.wire.view, match.imagine)
    if current is None:
        return False
    check_position(current.game, current.state)
    view = received(value, trial.game.wire.view)
    hidden = current.game.facts.hidden_information
    seat = view.seat if hidden else current.to_act()
    answers(current, seat, attempts(current, random))
    if seat is not None and seat == current.to_act():
        check_advice(current, view, random)
    return True


def _survive_options(trial: Trial, value: JSON, random: Random) -> bool:
    def start(game: Game[Any], options: Any) -> Match:
        players = random.randint(game.facts.min_players, game.facts.max_players)
        return match.start(game, players, options, "damaged", [])

    current = accepted(trial, value, trial.game.wire.options, start)
    if current is not None:
        _play_on(trial, current, random)
    return current is not None


def check_damage_never_crashes(trial: Trial, current: Match, random: Random) -> None:
    wire, state = current.game.wire, current.dump()
    view = current.view(random.choice(some_viewers(current, random)))
    options = getattr(state, "options", None) or {}
    for kind, wire_type, original, survive, mutants in (
        ("state", wire.state, state, survive_state, _MUTANTS),
        ("view", wire.view, view, _survive_view, _MUTANTS),
        ("options", wire.options, options, _survive_options, int(random.random() < 0.25)),
    ):
        for _ in range(mutants):
            value = mutated(wire_type, original, random, edits=random.choice((1, 1, 2, 3)))
            try:
                survived = survive(trial, value, random)
            except Exception as error:
                error.add_note(f"with the {kind} {msgspec.json.encode(value).decode()}")
                raise
            trial.saw(f"damaged {kind} {'accepted' if survived else 'refused'}")
