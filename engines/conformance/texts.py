"""Checks that a game's words tell no secret, foretell only what happens, and never fail."""

from random import Random
from typing import Any

from engines import match, picture
from engines.conformance.damage import accepted
from engines.conformance.findings import require
from engines.conformance.mutations import mutated
from engines.conformance.secrecy import scrambled
from engines.conformance.trial import Trial, some_viewers
from engines.match import Match
from engines.picture.foresight import foresee, foretold, result_for
from engines.picture.text import scene_of
from engines.wire import Event, events_seen_by

_MUTANTS = 2
_PLAYED = 4


def check_words(trial: Trial, current: Match, random: Random) -> None:
    check_wording(trial, current, random, current.game.wording())


def check_wording(trial: Trial, current: Match, random: Random, wording: picture.Wording) -> None:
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


def _all_words(wording: picture.Wording, current: Match, seat: int | None) -> list[object]:
    view = current.view(seat)
    actions = picture.worded_actions(wording, view, seat)
    labels = {action.label for action in actions} - {""}
    each = len(labels) == len(current.actions_of(seat))
    require(each, "the legal actions of seat {} do not each have a label of their own", seat)
    ending = picture.worded_ending(wording, view, seat)
    require(ending is None or ending.headline, "the ending has no headline")
    text = picture.position_text(wording, view, seat)
    more = (picture.worded_names, picture.worded_refusals, picture.worded_legend)
    rules = picture.how_to_play(wording, view)
    return [text, actions, ending, rules, *(words(wording, view, seat) for words in more)]


def _check_what_follows(
    wording: picture.Wording, view: Any, world: Match, seat: int | None, random: Random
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
            told = picture.worded_events(wording, after.view(viewer), seen, viewer)
            require(all(told), "an event among {} has no words", seen)
