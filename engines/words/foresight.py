"""What an action is sure to do, found by playing it through the rules until chance is needed."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from referee.engines.core.chance import Chance
from referee.engines.core.errors import Refusal
from referee.engines.core.rules import Rules, State
from referee.engines.core.sentences import one_line
from referee.engines.core.wire import Event, Outcome, events_seen_by
from referee.engines.words.wire import Result
from referee.engines.words.wording import Scene, Wording


def play_until_chance(game: Rules[Any], state: State, action: int, log: list[Event]) -> bool:
    """Whether the action was played to its end. If not, only `log` is of any use."""
    try:
        game.play(state, action, Chance(), log)  # the base class refuses every draw
    except (NotImplementedError, Refusal):  # a simple game turns the one into the other
        return False
    return True


def foretold(wording: Wording, scene: Scene, events: Iterable[Event]) -> list[str]:
    sentences = (wording.foretell(scene, it) for it in events_seen_by(scene.seat, events))
    return [one_line(sentence) for sentence in sentences if sentence]


def shared_start(stories: Iterable[Sequence[str]]) -> list[str]:
    steps = zip(*stories, strict=False)
    return [step[0] for step in takewhile(lambda step: len(set(step)) == 1, steps)]


def result_for(seat: int | None, outcome: Outcome | None) -> Result | None:
    if seat is None or outcome is None:
        return None
    return "win" if seat in outcome.winners else "loss"


def foresee(
    wording: Wording, scene: Scene, worlds: list[State], action: int
) -> tuple[list[str], Result | None]:
    """The sentences that come true in every world, and the result if they share that too."""
    stories, results = [], set()
    for world in worlds:
        state, log = world.copy(), list[Event]()
        finished = play_until_chance(wording.game, state, action, log)
        stories.append(foretold(wording, scene, log))
        results.add(result_for(scene.seat, state.outcome()) if finished else None)
    certain = shared_start(stories)
    agreed = len(results) == 1 and all(story == certain for story in stories)
    return certain, results.pop() if agreed else None
