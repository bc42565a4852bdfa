"""Every game draws any view that it accepts as well-formed SVG."""

from random import Random
from xml.etree import ElementTree

import msgspec
import pytest

from engines import match
from tests.conformance.checks import accepted, viewers
from tests.conformance.mutations import mutated
from tests.conformance.playing import play_checked
from tests.conformance.profiles.all import PROFILES

SVG = "{http://www.w3.org/2000/svg}"
INERT = {"svg", "title", "desc", "g", "rect", "circle", "path", "text"}
GAMES_PLAYED = 30


def check_picture(current, seat):
    root = ElementTree.fromstring(current.game.render(current.view(seat)).encode())
    assert root.tag == f"{SVG}svg"
    assert root.findtext(f"{SVG}title").startswith(current.game.facts.name)
    assert root.findtext(f"{SVG}desc")
    assert {element.tag.removeprefix(SVG) for element in root.iter()} <= INERT


def check_views_are_drawn(profile, current, random, tally):
    game, seat = profile.game, random.choice(viewers(current))
    check_picture(current, seat)
    for _ in range(4):
        value = mutated(game.wire.view, current.view(seat), random)
        other = accepted(
            game, lambda value=value: match.imagine(game, msgspec.convert(value, game.wire.view))
        )
        if other:
            check_picture(other, value.get("seat"))
            tally["mutants drawn"] += 1


@pytest.mark.parametrize("game_id", sorted(PROFILES))
def test_any_accepted_view_is_drawn(game_id):
    profile, mutants = PROFILES[game_id], 0

    def check_some_and_the_last(profile, current, random, tally):
        if current.to_act() is None or random.random() < 0.1:
            check_views_are_drawn(profile, current, random, tally)

    for seed in Random(0).sample(range(10 * len(profile.cases)), GAMES_PLAYED):
        tally = play_checked(
            profile, seed, reload=False, dear_one_in=1, dear_checks=[check_some_and_the_last]
        )
        mutants += tally["mutants drawn"]
    assert mutants >= 20, "too few mutants to mean anything"
