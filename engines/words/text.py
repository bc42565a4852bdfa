"""Puts a view into words.

`wording` is that of the view's version. `seat` is the reader, or None for a spectator; in a game
with hidden information the view's own seat is taken instead. `names` are by seat, and a seat with
none is "seat 2". Each function raises what `Game.imagine` does, or InvalidOptions for the seat.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from referee.engines.core.seats import check_seat_option
from referee.engines.core.sentences import listing, one_line, plural
from referee.engines.core.wire import Event, Level, events_seen_by
from referee.engines.search.advice import Advice
from referee.engines.words.foresight import foresee, result_for, shared_start
from referee.engines.words.wire import Topic, WordedAction, WordedEnding
from referee.engines.words.wording import Scene, Wording

Names = Sequence[str | None]
_WARNINGS = {"win": " (wins at once)", "loss": " (loses at once)", None: ""}
_PLAIN_REASONS = {
    "random": "It was picked at random.",
    "easy": "It follows a rule of thumb.",
    "medium": "It looked best at a glance.",
}
_OUR_WORDS = re.compile(r"^you$|\bseat \d")


def scene_of(wording: Wording, view: Any, seat: int | None = None, names: Names = ()) -> Scene:
    game = wording.game
    state = game.imagine(view)
    if game.facts.hidden_information:
        seat = view.seat
    check_seat_option(seat, state.seats(), "/seat")
    given = [one_line(name or "") for name in names[: state.seats()]]
    given += [""] * (state.seats() - len(given))
    # Viewed afresh, because a client may have left out or changed the derived fields.
    return Scene(game.view(state, seat), state, seat, _told_apart(given))


def _told_apart(names: list[str]) -> tuple[str, ...]:
    """A name that reads like another's, or like the words for a seat, gets its seat's number."""
    alike = [unicodedata.normalize("NFKC", name).casefold() for name in names]
    return tuple(
        f"{name} (seat {seat})"
        if name and (alike.count(alike[seat]) > 1 or _OUR_WORDS.search(alike[seat]))
        else name
        for seat, name in enumerate(names)
    )


def position_text(
    wording: Wording,
    view: Any,
    seat: int | None = None,
    names: Names = (),
    numbers: Sequence[int] | None = None,
) -> str:
    """The position, what the seat remembers, and its legal actions, by `numbers` or from 0."""
    scene = scene_of(wording, view, seat, names)
    reader = "You are a spectator." if scene.seat is None else f"You are seat {scene.seat}."
    opening = [f"{wording.game.facts.name}, {plural(scene.state.seats(), 'player')}. {reader}"]
    if named := [f"seat {number} is {name}" for number, name in enumerate(scene.names) if name]:
        opening.append(f"Players: {listing(named)}.")
    if ending := _ending(wording, scene):
        opening += [f"The game is over. {ending.headline}", f"Why: {' '.join(ending.reasons)}"]
    else:
        opening.append(f"Now: {wording.prompt(scene)}")
    topics = wording.position(scene)
    if ending is None and scene.seat is not None:
        lines = tuple(_action_lines(_actions(wording, scene), numbers)) or ("You have none now.",)
        topics = [*topics, Topic("Your legal actions", lines)]
    blocks = [opening, *([f"{it.title}:", *it.lines] for it in topics if it.lines)]
    return "\n\n".join("\n".join(_lines(block)) for block in blocks) + "\n"


def worded_prompt(wording: Wording, view: Any, seat: int | None = None, names: Names = ()) -> str:
    """Who must decide what. Empty once the game is over."""
    scene = scene_of(wording, view, seat, names)
    return "" if scene.state.outcome() else one_line(wording.prompt(scene))


def worded_out(wording: Wording, view: Any, seat: int | None = None, names: Names = ()) -> str:
    """Empty unless the game goes on without the seat."""
    scene = scene_of(wording, view, seat, names)
    return "" if scene.seat is None or scene.state.outcome() else one_line(wording.out(scene))


def named_picture(wording: Wording, view: Any, seat: int | None, names: Names) -> str:
    return wording.picture(scene_of(wording, view, seat, names))


def worded_actions(
    wording: Wording, view: Any, seat: int | None = None, names: Names = ()
) -> list[WordedAction]:
    """One for each of the seat's legal actions, in their order."""
    return _actions(wording, scene_of(wording, view, seat, names))


def worded_events(
    wording: Wording,
    view: Any,
    events: Iterable[Event],
    seat: int | None = None,
    names: Names = (),
    before: Any = None,
) -> Iterator[str]:
    """A line for each event of one or more whole steps. Another seat's secret gets an empty one.

    `before` is a checked view from just before them. With it, a line can say what was replaced.
    """
    scene, earlier = replace(scene_of(wording, view, seat, names), before=before), list[Event]()
    for event in events:
        seen = events_seen_by(scene.seat, [event])
        yield one_line(wording.event(scene, event, earlier)) if seen else ""
        earlier += seen


def worded_names(
    wording: Wording, view: Any, seat: int | None = None, names: Names = ()
) -> list[str]:
    """As others call each, the reader too."""
    scene = replace(scene_of(wording, view, seat, names), seat=None)
    return [one_line(wording.subject(scene, it)) for it in range(wording.pawns(scene))]


def worded_reason(wording: Wording, view: Any, level: Level, advice: Advice) -> str:
    """Why a bot chose its move, told to the seat to act."""
    if level != "strong":
        return _PLAIN_REASONS[level]
    game, scene = wording.game, scene_of(wording, view)
    scene = replace(scene, seat=scene.state.to_act())
    owners = [game.owner(scene.state, game.describe(it)) for it in game.legal(scene.state)]
    is_lost = advice.exact and advice.win_probability == 0
    if owners.count(scene.state.to_act()) == 1:
        return "There is no other move" + (", and the game is lost." if is_lost else ".")
    if foresee(wording, scene, wording.worlds(scene), advice.action)[1] == "win":
        return "It wins the game at once."
    return one_line(wording.reason(scene, advice))


def worded_refusals(
    wording: Wording, view: Any, seat: int | None = None, names: Names = ()
) -> list[tuple[str, str, str]]:
    """The label, rule and detail of each usual move that the seat to act may not make."""
    game, scene = wording.game, scene_of(wording, view, seat, names)
    if scene.seat != scene.state.to_act():
        return []
    offered = {type(game.describe(action)) for action in game.legal(scene.state)}
    usual = wording.usual_moves(scene).items()
    refusals = [
        (name, game.explain(scene.state, it)) for name, it in usual if type(it) not in offered
    ]
    return [(one_line(name), why.rule or why.code, one_line(why.detail)) for name, why in refusals]


def worded_legend(
    wording: Wording, view: Any, seat: int | None = None, names: Names = ()
) -> list[Topic]:
    scene = scene_of(wording, view, seat, names)
    return [] if scene.state.outcome() else _topics(wording.legend(scene))


def worded_ending(
    wording: Wording, view: Any, seat: int | None = None, names: Names = ()
) -> WordedEnding | None:
    """None while the game is live."""
    return _ending(wording, scene_of(wording, view, seat, names))


def how_to_play(wording: Wording, view: Any) -> list[Topic]:
    """The rules in short, for the players and options of the view's game."""
    return _topics(wording.how_to_play(scene_of(wording, view)))


def _topics(topics: list[Topic]) -> list[Topic]:
    return [Topic(one_line(it.title), _lines(it.lines)) for it in topics if it.lines]


def _lines(lines: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(one_line, lines)))


def _ending(wording: Wording, scene: Scene) -> WordedEnding | None:
    outcome = scene.state.outcome()
    if outcome is None:
        return None
    headline, reasons = wording.headline(scene, outcome), wording.reasons(scene, outcome)
    return WordedEnding(result_for(scene.seat, outcome), one_line(headline), _lines(reasons))


def _actions(wording: Wording, scene: Scene) -> list[WordedAction]:
    game, worlds, worded = wording.game, wording.worlds(scene), []
    for core in game.legal(scene.state):
        action = game.describe(core)
        if game.owner(scene.state, action) != scene.seat:
            continue
        called = wording.label(scene, action)
        certain, result = foresee(wording, scene, worlds, core)
        worded.append(
            WordedAction(
                one_line(called.label),
                one_line(called.group),
                _lines(called.picks),
                parts=tuple(dict.fromkeys(wording.parts(scene, action))),
                help=one_line(wording.help(scene, action)),
                consequences=(*certain, *_lines(wording.conditions(scene, core, certain))),
                result=result,
            )
        )
    return worded


def _action_lines(actions: list[WordedAction], given: Sequence[int] | None) -> Iterator[str]:
    """What neighbouring actions have in common is said once, before them."""
    numbered = zip(range(len(actions)) if given is None else given, actions, strict=True)
    for _, run in groupby(numbered, lambda it: it[1].help or it[0]):
        numbers, alike = zip(*run, strict=True)
        shared = shared_start(action.consequences for action in alike)
        common = _part("Rule", [alike[0].help]) + _part("Effect", shared)
        if len(alike) > 1:
            unbroken = numbers == tuple(range(numbers[0], numbers[-1] + 1))
            which = f"{numbers[0]} to {numbers[-1]}" if unbroken else listing(numbers)
            yield f"About actions {which}.{common}"
        for number, action in zip(numbers, alike, strict=True):
            own = common if len(alike) == 1 else _part("Effect", action.consequences[len(shared) :])
            yield f"{number}. {action.label}{_WARNINGS[action.result]}.{own}"


def _part(heading: str, sentences: Sequence[str]) -> str:
    return f" {heading}: {' '.join(sentences)}" if any(sentences) else ""
