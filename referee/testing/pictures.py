"""Checks that a game draws any view that it accepts."""

from random import Random
from xml.etree import ElementTree

from referee.engines import match
from referee.engines.match import Match
from referee.engines.words import named_picture, worded_actions
from referee.testing.damage import accepted
from referee.testing.findings import require
from referee.testing.mutations import mutated
from referee.testing.trial import Trial, viewers

_SVG = "{http://www.w3.org/2000/svg}"
_ACTIVE = {"a", "foreignObject", "script"}
_MUTANTS = 4
_NAME = "<script>&"


def check_views_are_drawn(trial: Trial, current: Match, random: Random) -> None:
    wire_type, seat = current.game.wire.view, random.choice(viewers(current))
    _check_picture(current, seat)
    _check_parts(current, current.to_act())
    for _ in range(_MUTANTS):
        value = mutated(wire_type, current.view(seat), random)
        if other := accepted(trial, value, wire_type, match.imagine):
            _check_picture(
                other, value.get("seat") if other.game.facts.hidden_information else None
            )
            trial.saw("damaged view drawn")


def _check_parts(current: Match, seat: int | None) -> None:
    """In the picture with names, as a player sees it."""
    wording, view = current.game.wording(), current.view(seat)
    root = _checked(current, named_picture(wording, view, seat, [_NAME] * current.state.seats()))
    drawn = {it.get("data-part") for it in root.iterfind(f"{_SVG}rect")}
    for action in worded_actions(wording, view, seat):
        missing = sorted(set(action.parts) - drawn)
        require(not missing, "{} has parts that the picture lacks: {}", action.label, missing)


def _check_picture(current: Match, seat: int | None) -> None:
    _checked(current, current.game.render(current.view(seat)))


def _checked(current: Match, picture: str) -> ElementTree.Element:
    root = ElementTree.fromstring(picture.encode())
    require(root.tag == f"{_SVG}svg", "the picture is not an svg element in SVG's namespace")
    title, name = root.findtext(f"{_SVG}title", ""), current.game.facts.name
    require(title.startswith(name), "the picture's title does not start with {}", name)
    require(root.findtext(f"{_SVG}desc"), "the picture has no desc")
    for element in root.iter():
        tag = element.tag.removeprefix(_SVG)
        require(tag != element.tag and tag not in _ACTIVE, "the picture has a <{}> element", tag)
        for attribute, value in element.items():
            outside = attribute.endswith("href") and not value.startswith(("#", "data:image/"))
            active = outside or attribute.startswith("on")
            require(not active, "the picture runs or loads something with {}", attribute)
    return root
