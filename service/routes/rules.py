"""The rules, for open states and views. None of this needs Redis."""

from typing import Any

from engines import match
from engines.errors import GameOver, IllegalAction, Refusal
from engines.game import Game
from engines.match import Match
from engines.wire import Action, Event, events_seen_by
from service import limits
from service.http.fields import Items, OneOf, Seed, Wire
from service.http.forms import Form
from service.http.problems import Fault, note_refusal, refused
from service.http.turns import give_way
from service.routes import inputs
from service.routes.answers import Choices, Perspective, Position, SeatView, Verdict
from service.routes.operation import Call, Handler, Operation
from service.sealed.game import SealedGame


def _set_up(call: Call, seed: str | int, events: list[Event]) -> Match:
    game = inputs.rules_for_setup(call.game, call.body)
    return match.start(game, call.body["players"], call.body["options"], str(seed), events)


def _position(call: Call, current: Match, events: list[Event]) -> Position:
    choices = _choices(current, call.body.get("seat"))
    position = Position(
        choices.to_act, choices.legal_actions, choices.outcome, current.dump(), events
    )
    if call.body["views"]:
        seats = range(current.state.seats())
        position.seats = [_perspective(current, seat, events) for seat in seats]
        position.spectator = _perspective(current, None, events)
    return position


def _perspective(current: Match, seat: int | None, events: list[Event]) -> Perspective:
    return Perspective(current.view(seat), current.actions_of(seat), events_seen_by(seat, events))


def _choices(current: Match, seat: int | None) -> Choices:
    actions = current.all_actions() if seat is None else current.actions_of(seat)
    return Choices(current.to_act(), actions, current.state.outcome())


def verdict(current: Match | SealedGame, seat: int | None, action: Action) -> Verdict:
    try:
        current.find(action, seat)
    except (IllegalAction, GameOver) as refusal:
        return refusing(refusal)
    return Verdict(True)


def refusing(refusal: Refusal) -> Verdict:
    note_refusal(refusal.code, refusal.rule)
    return Verdict(False, refusal.rule or refusal.code, refusal.detail, refusal.params)


def setup(call: Call) -> Position:
    events: list[Event] = []
    seed = inputs.seed_in(call.body)
    position = _position(call, _set_up(call, seed, events), events)
    position.seed = seed
    return position


def legal_actions_in_state(call: Call) -> Choices:
    return _choices(inputs.open_match(call.game, call.body), call.body["seat"])


def legal_actions_in_view(call: Call) -> Choices:
    return _choices(*inputs.viewed_match(call.game, call.body))


def validate_in_state(call: Call) -> Verdict:
    return verdict(inputs.open_match(call.game, call.body), call.body["seat"], call.body["action"])


def validate_in_view(call: Call) -> Verdict:
    return verdict(*inputs.viewed_match(call.game, call.body), call.body["action"])


def apply(call: Call) -> Position:
    current = inputs.open_match(call.game, call.body)
    events: list[Event] = []
    current.play(current.find(call.body["action"], call.body["seat"]), events)
    return _position(call, current, events)


def view(call: Call) -> SeatView:
    current, seat = inputs.open_match(call.game, call.body), call.body["seat"]
    outcome = current.state.outcome()
    return SeatView(current.to_act(), current.actions_of(seat), outcome, current.view(seat))


def _replay(call: Call, current: Match, events: list[Event]) -> Position:
    for index, action in enumerate(call.body["actions"]):
        try:
            current.play(current.find(action, None), events)
        except (IllegalAction, GameOver) as refusal:
            error = refused(refusal, index=index)
            error.problem.errors = [Fault(f"/actions/{index}", refusal.detail)]
            raise error from None
        give_way()
    return _position(call, current, events)


def replay_from_state(call: Call) -> Position:
    return _replay(call, inputs.open_match(call.game, call.body), [])


def replay_from_setup(call: Call) -> Position:
    events: list[Event] = []
    # Release 1.0 dealt games from the seed "", and clients have stored them.
    seed = "" if call.body["seed"] == "" else inputs.seed_in(call.body)
    position = _replay(call, _set_up(call, seed, events), events)
    position.seed = seed
    return position


def operations(game: Game[Any]) -> list[Operation]:
    state, seen = inputs.state_field(game), inputs.view_field(game)
    action, views = inputs.action_field(game), inputs.views_field()
    actor = inputs.seat_field(game, "List or accept only this seat's actions.")
    viewer = inputs.seat_field(game, "Left out, a spectator.")
    new_game = {
        **inputs.setup_fields(game),
        "seed": Seed('Decides all chance; 7 and "7" are the same. Left out, 128 random bits.'),
        "sealed": OneOf((False,), "An open game is not sealed."),
    }
    one_action = Wire(game.wire, "action", "An action.", required=True)
    actions = {"actions": Items(one_action, 0, limits.REPLAY_ACTIONS, "In order.", required=True)}
    return [
        Operation(
            "setup",
            "Shuffle and deal a new game",
            {Form("", {**new_game, **views}): Handler(setup, Position)},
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
            {Form("state", {**state, **action, **actor, **views}): Handler(apply, Position)},
        ),
        Operation(
            "view",
            "Show what one seat sees",
            {Form("state", {**state, **viewer}): Handler(view, SeatView)},
        ),
        Operation(
            "replay",
            "Take a list of actions, from a state or from a seed",
            {
                Form("state", {**state, **actions, **views}): Handler(replay_from_state, Position),
                Form("players", {**new_game, **actions, **views}): Handler(
                    replay_from_setup, Position
                ),
            },
            is_slow=True,
        ),
    ]
