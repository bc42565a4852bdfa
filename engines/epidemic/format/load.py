"""Checks a stored state or view, and builds the core state."""

from typing import Final

from referee.engines.core import bits
from referee.engines.core.seats import NO_SUCH_SEAT, check_stored_seat
from referee.engines.core.wire import Outcome
from referee.engines.epidemic import wire
from referee.engines.epidemic.format.options import setting_for
from referee.engines.epidemic.rules.actions import CARDS
from referee.engines.epidemic.rules.codes import STATE_RULES
from referee.engines.epidemic.rules.setting import pack_nibbles
from referee.engines.epidemic.rules.state import (
    CURE_FOUND,
    LIVE,
    MAP_OVERRUN,
    MUTATION_COMPLETE,
    PHASES,
    REASONS,
    SUPPLY_EMPTY,
    TOKEN_PHASE,
    EpidemicState,
)
from referee.engines.epidemic.versions import Version

_NO_SUCH_SEAT: Final = STATE_RULES.add(
    "no_such_seat", "Every seat named is in the game.", NO_SUCH_SEAT
)


def load(version: Version, stored: wire.SharedFields) -> EpidemicState:
    """Raises InvalidOptions or ImpossibleState."""
    state = EpidemicState(setting_for(version, stored.players, stored.options))
    _load_supply(state, stored)
    _load_row(state, stored)
    _load_map(state, stored)
    state.research = _checked_marker(state, "research", stored.research)
    state.mutation = _checked_marker(state, "mutation", stored.mutation)
    check_stored_seat(stored.turn, stored.players, "/turn", _NO_SUCH_SEAT)
    state.turn = stored.turn
    _load_advice(state, stored)
    _load_ending(state, stored)
    return state


_TOKEN_COUNT: Final = STATE_RULES.add(
    "token_count",
    "The map, the cards and the hands hold at most 15 tokens.",
    "the game has {tokens} tokens, but this state uses {used}: "
    "{on_map} on the map, {on_cards} on cards and {held} in hands",
)


def _load_supply(state: EpidemicState, stored: wire.SharedFields) -> None:
    on_map, held = len(stored.infected), sum(stored.held or ())
    on_cards = sum([slot.tokens or 0 for slot in stored.row])
    tokens, used = state.setting.tokens, on_map + on_cards + held
    if used > tokens:
        pointer = "/row" if on_cards else "/held" if held else "/infected"
        raise _TOKEN_COUNT.impossible(
            pointer, tokens=tokens, used=used, on_map=on_map, on_cards=on_cards, held=held
        )
    state.supply = tokens - used


_ROW_CARDS: Final = STATE_RULES.add(
    "row_cards",
    "The row holds each action card once: five, or four with no_time.",
    {
        "length": "with these options the row has {expected} cards, not {found}",
        "repeated": "{card} is in the row twice",
    },
)


def _load_row(state: EpidemicState, stored: wire.SharedFields) -> None:
    length = state.setting.row_length
    if len(stored.row) != length:
        raise _ROW_CARDS.impossible("/row", "length", expected=length, found=len(stored.row))
    row: list[int] = []
    for index, slot in enumerate(stored.row):
        card = CARDS.index(slot.card)
        if card in row:
            raise _ROW_CARDS.impossible(f"/row/{index}/card", "repeated", card=slot.card)
        row.append(card)
        state.add_tokens(index, slot.tokens or 0)
    state.lay_row(row)


_NO_SUCH_SPACE: Final = STATE_RULES.add(
    "no_such_space",
    "Every space named is on the map.",
    "there is no space {space}: spaces are {first} to {last}",
    first=1,
)
_ONE_TOKEN_PER_SPACE: Final = STATE_RULES.add(
    "one_token_per_space", "A space holds at most one token.", "space {space} is listed twice"
)


def _load_map(state: EpidemicState, stored: wire.SharedFields) -> None:
    for index, space in enumerate(stored.infected):
        pointer = f"/infected/{index}"
        if bits.has(state.infected, _checked_space(state, pointer, space)):
            raise _ONE_TOKEN_PER_SPACE.impossible(pointer, space=space)
        state.infected |= 1 << space
    state.specialists = _checked_space(state, "/specialists", stored.specialists)


def _checked_space(state: EpidemicState, pointer: str, space: int) -> int:
    size = state.setting.board.size
    if not 1 <= space <= size:
        raise _NO_SUCH_SPACE.impossible(pointer, space=space, last=size)
    return space


_OFF_THE_TRACK: Final = STATE_RULES.add(
    "off_the_track",
    "A marker cannot be past the end of the track.",
    "{marker} is at {step}, but the track ends at {last}",
)


def _checked_marker(state: EpidemicState, marker: str, step: int) -> int:
    last = state.setting.board.track_length
    if step > last:
        raise _OFF_THE_TRACK.impossible(f"/{marker}", marker=marker, step=step, last=last)
    return step


_ADVICE_FIELDS: Final = STATE_RULES.add(
    "advice_fields",
    "phase, held and advisers fit the advice variant and each other.",
    {
        "not_in_play": "this {field} needs options.{option}",
        "held_length": "{field} needs one number for each of {players} seats",
        "empty_supply": "phase {phase} needs a token in the supply, which is empty",
        "wrong_adviser": "{field} lists seats other than the active one, each once",
        "game_ended": "phase {phase} needs a live game, and this one shows {reason}",
    },
    option="advice",
    phase=PHASES[TOKEN_PHASE],
)


def _load_advice(state: EpidemicState, stored: wire.SharedFields) -> None:
    held, advisers, players = stored.held or (), stored.advisers or (), stored.players
    if stored.phase is not None:
        state.phase = PHASES.index(stored.phase)
    choosing_token = state.phase == TOKEN_PHASE
    if not state.setting.advice and (choosing_token or any(held) or advisers):
        field = "phase" if choosing_token else "advisers" if advisers else "held"
        raise _ADVICE_FIELDS.impossible(f"/{field}", "not_in_play", field=field)
    if held and len(held) != players:
        raise _ADVICE_FIELDS.impossible("/held", "held_length", field="held", players=players)
    if choosing_token and state.supply == 0:
        raise _ADVICE_FIELDS.impossible("/phase", "empty_supply")
    state.held = pack_nibbles(list(held))
    for index, seat in enumerate(advisers):
        pointer = f"/advisers/{index}"
        check_stored_seat(seat, players, pointer, _NO_SUCH_SEAT)
        if seat == state.turn or state.has_advised(seat):
            raise _ADVICE_FIELDS.impossible(pointer, "wrong_adviser", field="advisers")
        state.advisers |= 1 << seat


_OUTCOME_MISMATCH: Final = STATE_RULES.add(
    "outcome_mismatch",
    "The outcome is the one ending that the position shows.",
    {
        "two_endings": "the position shows both {reason} and {other_reason}, "
        "but a game stops at its first ending",
        "ended": "the position shows {reason} with winners {winners!s}",
        "live": "the position shows a live game",
    },
)


def _load_ending(state: EpidemicState, stored: wire.SharedFields) -> None:
    board = state.setting.board
    stated = stored.outcome if isinstance(stored.outcome, Outcome) else None
    # An empty supply ends nothing by itself, so only the outcome can tell of it.
    ran_out = stated is not None and stated.reason == REASONS[SUPPLY_EMPTY] and state.supply == 0
    for ending, holds in (
        (CURE_FOUND, state.research == board.track_length),
        (MUTATION_COMPLETE, state.mutation == board.track_length),
        (MAP_OVERRUN, state.infected == board.everywhere),
        (SUPPLY_EMPTY, ran_out),
    ):
        if holds and state.ending != LIVE:
            first, second = REASONS[state.ending], REASONS[ending]
            raise _OUTCOME_MISMATCH.impossible(
                "/outcome", "two_endings", reason=first, other_reason=second
            )
        if holds:
            state.ending = ending
    if state.ending != LIVE and state.phase == TOKEN_PHASE:
        raise _ADVICE_FIELDS.impossible("/phase", "game_ended", reason=REASONS[state.ending])
    shown = state.outcome()
    if stated is not None and Outcome(stated.reason, tuple(sorted(stated.winners))) != shown:
        if shown is None:
            raise _OUTCOME_MISMATCH.impossible("/outcome", "live")
        raise _OUTCOME_MISMATCH.impossible(
            "/outcome", "ended", reason=shown.reason, winners=shown.winners
        )
