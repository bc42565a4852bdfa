"""Checks that a game's words tell no secret, foretell only what happens, and never fail."""

from random import Random
from typing import Any

from referee.engines import match
from referee.engines.core.wire import Event, events_seen_by
from referee.engines.match import Match
from referee.engines.words import (
    Wording,
    how_to_play,
    position_text,
    worded_actions,
    worded_ending,
    worded_events,
    worded_legend,
    worded_names,
    worded_out,
    worded_refusals,
)
from referee.engines.words.foresight import foresee, foretold, result_for
from referee.engines.words.text import scene_of
from referee.testing.damage import accepted
from referee.testing.findings import require
from referee.testing.mutations import mutated
from referee.testing.secrecy import scrambled
from referee.testing.trial import Trial, some_viewers

_MUTANTS = 2
_PLAYED = 4


def check_words(trial: Trial, current: Match, random: Random) -> None:
    check_wording(trial, current, random, current.game.wording())


def check_wording(trial: Trial, current: Match, random: Random, wording: Wording) -> None:
    for seat in some_viewers(current, random):
        words = _all_words(wording, current, seat)
        other = scrambled(trial, current, seat, random)
        same = _all_words(wording, other, seat) == words
        require(same, "what seat {} cannot see changes its text", seat)
        _check_what_follows(wording, current.view(seat), other, seat, random)
    wire_type = current.game.wire.view
    for _ in range(_MUTANTS):
        value = mutated(wire_type, current.view(seat), random)
        damaged = accepted(trial, value, wire_type, match.imagine)
        if damaged and damaged.game.version == wording.game.version:
            hidden = damaged.game.facts.hidden_information
            _all_words(wording, damaged, value.get("seat") if hidden else damaged.to_act())


def _all_words(wording: Wording, current: Match, seat: int | None) -> list[object]:
    view = current.view(seat)
    actions = worded_actions(wording, view, seat)
    labels = {action.label for action in actions} - {""}
    each = len(labels) == len(current.actions_of(seat))
    require(each, "the legal actions of seat {} do not each have a label of their own", seat)
    ending = worded_ending(wording, view, seat)
    require(ending is None or ending.headline, "the ending has no headline")
    text = position_text(wording, view, seat)
    more = (worded_names, worded_out, worded_refusals, worded_legend)
    rules = how_to_play(wording, view)
    return [text, actions, ending, rules, *(words(wording, view, seat) for words in more)]


def _check_what_follows(
    wording: Wording, view: Any, world: Match, seat: int | None, random: Random
) -> None:
    """Plays some of the seat's actions in a world that fits its view."""
    game, scene = world.game, scene_of(wording, view, seat)
    worlds, stored = wording.worlds(scene), world.dump()
    own = [
        it for it in game.legal(world.state) if game.owner(world.state, game.describe(it)) == seat
    ]
    for action in random.sample(own, min(len(own), _PLAYED)):
        after, log = match.resume(game, stored, lambda: "fresh"), list[Event]()
        after.play_action(action, log)
        certain, result = foresee(wording, scene, worlds, action)
        happened = foretold(wording, scene, log)
        reason = "{} was said to lead to {}, but led to {}"
        require(
            happened[: len(certain)] == certain, reason, game.describe(action), certain, happened
        )
        came = result_for(seat, after.state.outcome())
        require(result in (None, came), reason, game.describe(action), result, came)
        for viewer in some_viewers(after, random):
            seen = events_seen_by(viewer, log)
            told = worded_events(wording, after.view(viewer), seen, viewer)
            require(all(told), "an event among {} has no words", seen)
