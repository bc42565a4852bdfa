"""The rules, for open states and views. None of this needs Redis."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from referee.api import inputs, limits
from referee.api.answers import Choices, Perspective, PositionAnswer, SeatView, Verdict
from referee.api.fields import Items, OneOf, Seed, Wire, integer
from referee.api.forms import Body, Fields, Form
from referee.api.operation import Call, Handler, Operation
from referee.api.pausing import give_way
from referee.engines import match
from referee.engines.core.errors import (
    GameOver,
    IllegalAction,
    ImpossibleChance,
    InvalidOptions,
    Refusal,
)
from referee.engines.core.given import GivenChance
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action, Event, events_seen_by
from referee.engines.game import Game
from referee.engines.match import Match


def deal(call: Call, seed: str | int, events: list[Event]) -> Match:
    game = inputs.rules_for_setup(call.game, call.body)
    return match.start(game, call.body["players"], call.body["options"], str(seed), events)


def _position(call: Call, current: Match, events: list[Event]) -> PositionAnswer:
    listed = choices(current, call.body.get("seat"))
    position = PositionAnswer(
        listed.to_act, listed.legal_actions, listed.outcome, current.dump(), events
    )
    if call.body["views"]:
        seats = range(current.state.seats())
        position.seats = [_perspective(current, seat, events) for seat in seats]
        position.spectator = _perspective(current, None, events)
    return position


def _perspective(current: Match, seat: int | None, events: list[Event]) -> Perspective:
    return Perspective(current.view(seat), current.actions_of(seat), events_seen_by(seat, events))


def choices(current: Match, seat: int | None) -> Choices:
    actions = current.all_actions() if seat is None else current.actions_of(seat)
    return Choices(current.to_act(), actions, current.state.outcome())


def verdict(call: Call, find: Callable[[Action, int | None], int], seat: int | None) -> Verdict:
    try:
        find(call.body["action"], seat)
    except Refusal as refusal:
        call.note(refusal)
        return Verdict(False, refusal.rule or refusal.code, refusal.detail, refusal.params)
    return Verdict(True)


def take(current: Match, action: Action, seat: int | None, events: list[Event]) -> None:
    current.play(current.find(action, seat), events)


def take_given(current: Match, body: Body, events: list[Event]) -> GivenChance:
    """Takes the action of a body for `apply`."""
    found = current.find(body["action"], body["seat"])
    return current.play_given(found, events, body["chance"], body["ask_chance"] or (), "/chance")


def chances_in(body: Body) -> list[Any]:
    """For each action of a body for `replay`, the chance that is given, or None."""
    chances, count = body["chances"] or [], len(body["actions"])
    if len(chances) > count:
        raise InvalidOptions("/chances", f"give at most one entry for each of {count} actions")
    # Some stores drop the nulls at the end of a list.
    return [*chances, *[None] * (count - len(chances))]


def take_all(
    current: Match,
    body: Body,
    events: Log,
    before_each: Callable[[Match, int], None] = lambda current, found: None,
) -> None:
    """Takes the actions of a body for `replay`."""
    for index, (action, chance) in enumerate(zip(body["actions"], chances_in(body), strict=True)):
        try:
            found = current.find(action, None)
            before_each(current, found)
            if chance is None:
                current.play(found, events)
            else:
                current.play_given(found, events, chance, (), f"/chances/{index}")
        except (IllegalAction, GameOver, ImpossibleChance) as refusal:
            refusal.index, refusal.pointer = index, refusal.pointer or f"/actions/{index}"
            raise
        give_way()


def replay_seed(body: Body) -> str | int | None:
    """None for a body that starts from a state."""
    if "state" in body:
        return None
    # Release 1.0 dealt games from the seed "", and clients have stored them.
    return "" if body["seed"] == "" else inputs.seed_in(body)


def setup(call: Call) -> PositionAnswer:
    events: list[Event] = []
    seed = inputs.seed_in(call.body)
    position = _position(call, deal(call, seed, events), events)
    position.seed = seed
    return position


def legal_actions_in_state(call: Call) -> Choices:
    return choices(inputs.open_match(call.game, call.body), call.body["seat"])


def legal_actions_in_view(call: Call) -> Choices:
    return choices(*inputs.viewed_match(call.game, call.body))


def validate_in_state(call: Call) -> Verdict:
    return verdict(call, inputs.open_match(call.game, call.body).find, call.body["seat"])


def validate_in_view(call: Call) -> Verdict:
    current, seat = inputs.viewed_match(call.game, call.body)
    return verdict(call, current.find, seat)


def apply(call: Call) -> PositionAnswer:
    current = inputs.open_match(call.game, call.body)
    events: list[Event] = []
    if call.body["chance"] is None and not call.body["ask_chance"]:
        take(current, call.body["action"], call.body["seat"], events)
        return _position(call, current, events)
    left = take_given(current, call.body, events).left()
    return replace(_position(call, current, events), chance_left=left)


def view(call: Call) -> SeatView:
    current, seat = inputs.open_match(call.game, call.body), call.body["seat"]
    outcome = current.state.outcome()
    return SeatView(current.to_act(), current.actions_of(seat), outcome, current.view(seat))


def story_start(call: Call, events: list[Event], seed: str | int | None) -> Match:
    """The position before the `actions` of a body for `replay`, given its `replay_seed`."""
    if seed is None:
        return inputs.open_match(call.game, call.body)
    current = deal(call, seed, events)
    current.check_seat(call.body.get("seat"))
    return current


def replay(call: Call) -> PositionAnswer:
    events: list[Event] = []
    seed = replay_seed(call.body)
    current = story_start(call, events, seed)
    take_all(current, call.body, events)
    position = _position(call, current, events)
    if seed is not None:
        position.seed = seed
    return position


def _new_game_fields(game: Game[Any]) -> Fields:
    return {
        **inputs.setup_fields(game),
        "seed": Seed('Decides all chance; 7 and "7" are the same. Left out, 128 random bits.'),
    }


def story_forms(game: Game[Any], more: Fields) -> list[Form]:
    """The bodies of `replay`, with more fields."""
    action = Wire(game.wire, "action", "An action.", required=True)
    actions = Items(action, 0, limits.REPLAY_ACTIONS, "In order.", required=True)
    index = integer(0, limits.REPLAY_ACTIONS - 1, "An index into `actions`.", required=True)
    by_bot = Items(index, 0, limits.REPLAY_ACTIONS, "The actions that a bot took for a person.")
    chance = Wire(game.wire, "chance", "As `apply` takes it, or null.")
    chances = Items(chance, 0, limits.REPLAY_ACTIONS, "For each action, the chance that is given.")
    shared = {"actions": actions, "chances": chances, "by_bot": by_bot}
    shared_fields = {**shared, **inputs.views_field(), **more}
    return [
        Form("state", {**inputs.state_field(game), **shared_fields}),
        Form("players", {**_new_game_fields(game), **shared_fields}),
    ]


def operations(game: Game[Any]) -> list[Operation]:
    state, seen = inputs.state_field(game), inputs.view_field(game)
    action, views = inputs.action_field(game), inputs.views_field()
    actor = inputs.seat_field(game, "List or accept only this seat's actions.")
    viewer = inputs.seat_field(game, "Left out, a spectator.")
    kinds = game.wire.chance.__struct_fields__
    kind = OneOf(kinds, "A kind of chance.", required=True)
    given = {
        "chance": Wire(game.wire, "chance", "Real dice, or a script. Past its end, `rng` decides."),
        "ask_chance": Items(kind, 0, len(kinds), "The kinds that `rng` may not decide."),
    }
    applying = Form("state", {**state, **action, **actor, **views, **given})
    return [
        Operation(
            "setup",
            "Shuffle and deal a new game",
            {Form("", {**_new_game_fields(game), **views}): Handler(setup, PositionAnswer)},
        ),
        Operation(
            "legal-actions",
            "List the legal actions",
            {
                Form("state", {**state, **actor}): Handler(legal_actions_in_state, Choices),
                Form("view", {**seen, **actor}): Handler(legal_actions_in_view, Choices),
            },
        ),
        Operation(
            "validate",
            "Check an action without taking it",
            {
                Form("state", {**state, **action, **actor}): Handler(validate_in_state, Verdict),
                Form("view", {**seen, **action, **actor}): Handler(validate_in_view, Verdict),
            },
        ),
        Operation(
            "apply",
            "Take an action",
            {applying: Handler(apply, PositionAnswer)},
        ),
        Operation(
            "view",
            "Show what one seat sees",
            {Form("state", {**state, **viewer}): Handler(view, SeatView)},
        ),
        Operation(
            "replay",
            "Take a list of actions, from a state or from a seed",
            dict.fromkeys(story_forms(game, {}), Handler(replay, PositionAnswer)),
            is_slow=True,
        ),
    ]
