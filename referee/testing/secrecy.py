"""Checks that a seat, and its bot, learn all that they need from a view and nothing more."""

from random import Random
from typing import Any, get_args

from referee.engines import match
from referee.engines.core.chance import fast_chance
from referee.engines.core.errors import Refusal
from referee.engines.core.wire import Level
from referee.engines.match import Match
from referee.engines.search.budget import Budget
from referee.testing.findings import Broken, require
from referee.testing.mutations import as_json, differences
from referee.testing.trial import Trial, answers, attempts, load, received, some_viewers

LEVELS: tuple[Level, ...] = get_args(Level)
_QUICK_ITERATIONS = 2
_COMPARED_ITERATIONS = 12


def check_views_answer_as_states(trial: Trial, current: Match, random: Random) -> None:
    game, actions = current.game, attempts(current, random)
    for seat in some_viewers(current, random):
        imagined = match.imagine(game, received(current.view(seat), game.wire.view))
        same = answers(imagined, seat, actions) == answers(current, seat, actions)
        require(same, "the view of seat {} answers otherwise than the state", seat)


def _with_other_chance(current: Match, random: Random) -> Any:
    return as_json(current.dump()) | {"rng": f"scrambled {random.random()}"}


def scrambled(trial: Trial, current: Match, seat: int | None, random: Random) -> Match:
    """The same game to this seat, but with other chance and other secrets."""
    state = _with_other_chance(current, random)
    if trial.profile.scramble:
        trial.profile.scramble(state, seat, random)
    try:
        return load(current.game, state)
    except Refusal as refusal:
        raise Broken(f"the profile's scramble made a state that is refused: {refusal}") from None


def _check_alike(current: Match, other: Match, seat: int | None, random: Random) -> None:
    actions = attempts(current, random)
    parts = ("view", "seat to act", "legal actions", "refusals")
    both = answers(current, seat, actions), answers(other, seat, actions)
    for part, one, two in zip(parts, *both, strict=True):
        require(one == two, "what seat {} cannot see changes its {}", seat, part)


def check_chance_does_not_show(trial: Trial, current: Match, random: Random) -> None:
    other = load(current.game, _with_other_chance(current, random))
    _check_alike(current, other, random.choice(some_viewers(current, random)), random)


def check_secrets_do_not_show(trial: Trial, current: Match, random: Random) -> None:
    original = as_json(current.dump())
    for seat in some_viewers(current, random):
        other = scrambled(trial, current, seat, random)
        _check_alike(current, other, seat, random)
        for path in differences(original, as_json(other.dump())) & set(trial.profile.secrets):
            trial.saw(f"secret {path}")


def check_advice(current: Match, view: Any, random: Random) -> None:
    for level in LEVELS:
        chance = fast_chance(str(random.random()))
        advice = match.advise(current.game, view, level, chance, Budget(_QUICK_ITERATIONS))
        require(advice.action in current.game.legal(current.state), "{} chose illegally", level)


def check_bots_move_legally(trial: Trial, current: Match, random: Random) -> None:
    check_advice(current, current.view(current.to_act()), random)


def check_bots_do_not_cheat(trial: Trial, current: Match, random: Random) -> None:
    other = scrambled(trial, current, current.to_act(), random)
    for level in LEVELS:
        same = _all_advice(other, level) == _all_advice(current, level)
        require(same, "{} reads a secret, or has chance that it was not given", level)


def _all_advice(current: Match, level: Level) -> list[object]:
    """All that a caller learns from the bot, by either way of asking it."""
    budget = Budget(_COMPARED_ITERATIONS)
    advice = match.advise(
        current.game, current.view(current.to_act()), level, fast_chance("s"), budget
    )
    played = load(current.game, current.dump()).play_bot(level, "t", Budget(1), None)
    estimates = advice.win_probability, advice.exact, advice.alternatives, advice.extras
    return [advice.action, *estimates, budget.spent, played]
