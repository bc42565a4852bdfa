"""`describe`: a seat's position, moves and log in words, so that no client writes a rule again."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from referee.api import inputs, limits, rules
from referee.api.answers import GameAction
from referee.api.fields import Items, integer, text
from referee.api.forms import Body, Fields, Form
from referee.api.operation import Call, Handler, Operation
from referee.api.pausing import give_way
from referee.engines.core.seats import SPECTATOR
from referee.engines.core.wire import Event, Secret, events_seen_by
from referee.engines.game import Game
from referee.engines.match import Match
from referee.engines.words import (
    Topic,
    WordedAction,
    WordedEnding,
    how_to_play,
    worded_actions,
    worded_ending,
    worded_events,
    worded_legend,
    worded_names,
    worded_out,
    worded_prompt,
    worded_refusals,
)

_EVENTS_PER_TURN = 500


class DescribedAction(WordedAction, frozen=True, kw_only=True):
    """A legal action, with its words."""

    seat: int
    action: GameAction


class RuledOut(Struct):
    """A move that a player would look for, and why it is not legal now."""

    label: str
    rule: str
    detail: str


class LogLine(Struct):
    """An event in words."""

    step: Annotated[int, Meta(description="How many actions had been taken. The deal is 0.")]
    type: Annotated[str, Meta(description="That of the event.")]
    secret: bool
    text: str
    by_bot: Annotated[bool, Meta(description="Whether a bot took this step for a person.")]


class Description(Struct):
    """What one seat sees, in English. Every string is plain text, and may change in any release."""

    names: Annotated[list[str], Meta(description="By seat, and then any pawns without a player.")]
    prompt: Annotated[str, Meta(description="Who must decide what. Empty once the game is over.")]
    out: Annotated[str, Meta(description="Empty unless the game goes on without this seat.")]
    actions: list[DescribedAction]
    ruled_out: list[RuledOut]
    legend: Annotated[list[Topic], Meta(description="The pieces in play, and what they do.")]
    ending: WordedEnding | None
    log: list[LogLine]
    how_to_play: list[Topic]


def description(
    current: Match,
    seat: int | None,
    body: Body,
    steps: Mapping[int, Sequence[Event]],
    stand_ins: Mapping[int, int],
    before: Any = None,
) -> Description:
    """`steps` has the events of each step, from the deal or from the view `before`.

    `stand_ins` has the seat that a bot stood in for, by the index of each action that it took.
    """
    wording, view = current.game.wording(), current.view(seat)
    names = body["names"] or ()
    asked = (wording, view, seat, names)
    seen = [(step, it) for step, events in steps.items() for it in events_seen_by(seat, events)]
    told = worded_events(wording, view, [it for _, it in seen], seat, names, before)
    subjects = worded_names(*asked)
    marks = {index + 1: _mark(subjects, it, seat) for index, it in stand_ins.items()}
    return Description(
        names=subjects,
        prompt=worded_prompt(*asked),
        out=worded_out(*asked),
        actions=[] if seat is None else _actions(current, seat, worded_actions(*asked)),
        ruled_out=[RuledOut(*one) for one in worded_refusals(*asked)],
        legend=worded_legend(*asked),
        ending=worded_ending(*asked),
        log=_log(seen, told, marks, -1 if body.get("since") is None else body["since"]),
        how_to_play=how_to_play(wording, view),
    )


def _actions(current: Match, seat: int, worded: list[WordedAction]) -> list[DescribedAction]:
    return [
        DescribedAction(**msgspec.structs.asdict(words), seat=seat, action=action)
        for words, action in zip(worded, current.actions_of(seat), strict=True)
    ]


def _mark(subjects: list[str], absent: int, reader: int | None) -> str:
    return f"(A bot, for {'you' if absent == reader else subjects[absent]}.) "


def _log(
    seen: list[tuple[int, Event]], told: Iterable[str], marks: dict[int, str], since: int
) -> list[LogLine]:
    """The first line of a step tells the move itself, and so carries a stand-in's mark."""
    lines, last_step = [], -1
    for index, ((step, event), words) in enumerate(zip(seen, told, strict=True)):
        if step > since:
            kind = str(event.__struct_config__.tag)
            words = (marks.get(step, "") if step != last_step else "") + words
            lines.append(LogLine(step, kind, isinstance(event, Secret), words, step in marks))
        last_step = step
        if index % _EVENTS_PER_TURN == 0:
            give_way()
    return lines


def _of_view(call: Call) -> Description:
    current, seat = inputs.viewed_match(call.game, call.body)
    return description(current, None if seat == SPECTATOR else seat, call.body, {}, {})


def _of_story(call: Call) -> Description:
    seat, steps = call.body["seat"], {0: list[Event]()}
    current = rules.story_start(call, steps[0], rules.replay_seed(call.body))
    before, events, starts = current.view(seat), list[Event](), list[int]()
    by_bot, stand_ins = set(call.body["by_bot"] or ()), {}

    def note(current: Match, _found: int) -> None:
        if len(starts) in by_bot:
            stand_ins[len(starts)] = current.check_live()
        starts.append(len(events))

    rules.take_all(current, call.body, events, note)
    for step, (start, end) in enumerate(zip(starts, [*starts[1:], len(events)], strict=False), 1):
        steps[step] = events[start:end]
    return description(current, seat, call.body, steps, stand_ins, before)


def names_field(game: Game[Any]) -> Fields:
    name = text(0, limits.NAME_CHARACTERS, "A name, or null.")
    return {"names": Items(name, 0, inputs.most_players(game), "What to call the seats.")}


def since_field() -> Fields:
    return {"since": integer(-1, limits.REPLAY_ACTIONS, "Give the log after this step only.")}


def operation(game: Game[Any]) -> Operation:
    reader = {**inputs.seat_field(game, "The reader. Left out, a spectator."), **names_field(game)}
    handlers = {
        Form("view", {**inputs.view_field(game), **reader}): Handler(_of_view, Description),
        **dict.fromkeys(
            rules.story_forms(game, {**reader, **since_field()}), Handler(_of_story, Description)
        ),
    }
    return Operation("describe", "Put a seat's moves and log into words", handlers, is_slow=True)
