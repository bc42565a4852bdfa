"""Checks what PettingZoo and OpenSpiel rely on: numbering, observations, chance and samples."""

from collections.abc import Callable
from random import Random
from typing import Any

from referee.engines.core.chance import Chance, GameChance, ScriptedChance, fast_chance
from referee.engines.core.errors import Refusal
from referee.engines.core.rules import State
from referee.engines.match import Match
from referee.testing.findings import Broken, Check, Failure, Findings, require
from referee.testing.secrecy import scrambled
from referee.testing.trial import Trial, load, received, some_viewers, table_for

_WORLDS = 3
# The two ways in which a sampler can be no sampler. One position may leave no doubt, so these
# are judged over a whole run.
_SAMENESS = {
    "samples unlike the truth": "every sample was the true state",
    "samples unlike each other": "the samples of a view were always the same: draw from `chance`",
}


def numbered_actions(trial: Trial) -> set[int] | None:
    """None if the game has no numbering for these options."""
    game, table = trial.game, table_for(trial.game, trial.profile, trial.seed)
    actions = game.possible_actions(*table)
    if actions is not None:
        require(actions == game.possible_actions(*table), "the numbering changes between calls")
        forms = {repr(game.describe(action)) for action in actions}
        require(len(forms) == len(actions), "an action has two numbers")
    return None if actions is None else set(actions)


def check_numbered(trial: Trial, numbered: set[int], legal: list[int]) -> None:
    for action in legal:
        if action not in numbered:
            raise Broken(f"the legal action {trial.game.describe(action)} has no number")


def check_observations(trial: Trial, current: Match, random: Random) -> None:
    game, seat = current.game, random.randrange(current.state.seats())
    players, options = table_for(game, trial.profile, trial.seed)
    first = game.observe(game.view(game.setup(players, options, GameChance(""), None), 0), 0)
    seen = game.observe(current.view(seat), seat)
    if first is None or seen is None:
        raise Broken("`observe` gave no observation")
    require(seen.size, "the observation is empty")
    require((seen.size, seen.parts()) == (first.size, first.parts()), "its shape has changed")
    values = seen.values()
    require(0 <= min(values) <= max(values) <= 1, "a number is not from 0 to 1")
    other = scrambled(trial, current, seat, random)
    if other.view(seat) == current.view(seat):  # if not, another check says so
        again = game.observe(received(other.view(seat), game.wire.view), seat)
        require(again and again.values() == values, "equal views give different observations")


def check_chance_nodes(trial: Trial, current: Match, random: Random) -> None:
    game, legal = current.game, current.game.legal(current.state)
    players, options = table_for(game, trial.profile, trial.seed)
    action = random.choice(legal) if legal else None

    def step(chance: Chance) -> State:
        if action is None:
            dealt: State = game.setup(players, options, chance, None)
            return dealt
        state = current.state.copy()
        game.play(state, action, chance, None)
        return state

    _check_draws_decide(step, lambda state: game.dump(state, ""), str(trial.seed))


def _check_draws_decide(
    step: Callable[[Chance], State], dump: Callable[[State], Any], seed: str
) -> None:
    recorded = ScriptedChance([], GameChance(seed))
    expected = dump(step(recorded))
    replayed = ScriptedChance(recorded.draws.copy(), GameChance("other"))
    same = dump(step(replayed)) == expected and not replayed.next_bound
    require(same, "the same draws give another state: take all chance from `chance`")


def check_samples(trial: Trial, current: Match, random: Random) -> None:
    game, seat = current.game, random.choice(some_viewers(current, random))
    view, seeds = current.view(seat), [str(random.random()) for _ in range(_WORLDS)]
    worlds = [game.dump(game.sample(view, fast_chance(seed)), "") for seed in seeds]
    again = game.dump(game.sample(view, fast_chance(seeds[0])), "")
    require(again == worlds[0], "the sampler has chance that it was not given")
    for world in worlds:
        try:
            loaded = load(game, world)
        except Refusal as refusal:
            raise Broken(f"a sample is a state that is refused: {refusal}") from None
        require(loaded.view(seat) == view, "a sample has another view for seat {}", seat)
        same = loaded.actions_of(seat) == current.actions_of(seat)
        require(same, "a sample has other actions for seat {}", seat)
    truth = game.dump(current.state, "")
    for name, unlike in zip(_SAMENESS, (truth, worlds[0]), strict=True):
        if any(world != unlike for world in worlds):
            trial.saw(name)


def judge_samples(findings: Findings, first_seed: int, enough: int) -> None:
    if findings.samples[Check.SAMPLES] >= enough:
        for name, reason in _SAMENESS.items():
            if not findings.seen[name]:
                return findings.fail(Check.SAMPLES, Failure(first_seed, 0, reason))
