"""Between the wire and the core. Loading refuses a state that cannot exist."""

from typing import Any, Final

from mypy_extensions import i64

from engines import bits
from engines.epidemic import wire
from engines.epidemic.actions import CARDS
from engines.epidemic.board import TOKENS
from engines.epidemic.options import board_for
from engines.epidemic.state import (
    CURE_FOUND,
    LIVE,
    MAP_OVERRUN,
    MUTATION_COMPLETE,
    REASONS,
    SUPPLY_EMPTY,
    EpidemicState,
    Setting,
    nibble,
)
from engines.errors import ImpossibleState
from engines.wire import Outcome

STATE_RULES: Final = {
    "row_cards": "The row holds each action card once: five, or four with no_time.",
    "token_count": "The map, the cards and the hands hold at most 15 tokens.",
    "no_such_space": "Every space named is on the map.",
    "one_token_per_space": "A space holds at most one token.",
    "off_the_track": "A marker cannot be past the end of the track.",
    "no_such_seat": "Every seat named is in the game.",
    "advice_fields": "phase, held and advisers fit the advice variant and each other.",
    "outcome_mismatch": "The outcome is the one ending that the position shows.",
}


def setting_for(players: int, options: wire.Options | None) -> Setting:
    chosen = options or wire.Options()
    return Setting(players, chosen, board_for(players, chosen))


def load(table: wire.Table) -> EpidemicState:
    state = EpidemicState(setting_for(table.players, table.options))
    _load_supply(state, table)
    _load_row(state, table)
    _load_map(state, table)
    state.research = _marker(state, "research", table.research)
    state.mutation = _marker(state, "mutation", table.mutation)
    state.turn = _seat(state, "/turn", table.turn)
    _load_advice(state, table)
    _load_ending(state, table)
    return state


def _load_supply(state: EpidemicState, table: wire.Table) -> None:
    on_map, held = len(table.infected), sum(table.held or ())
    on_cards = sum([slot.tokens or 0 for slot in table.row])
    total = on_map + on_cards + held
    if total > TOKENS:
        raise ImpossibleState(
            "token_count",
            "/row" if on_cards else "/held" if held else "/infected",
            f"the game has {TOKENS} tokens, but this state uses {total}: "
            f"{on_map} on the map, {on_cards} on cards and {held} in hands",
        )
    state.supply = TOKENS - total


def _load_row(state: EpidemicState, table: wire.Table) -> None:
    length = state.setting.row_length
    if len(table.row) != length:
        raise ImpossibleState(
            "row_cards",
            "/row",
            f"with these options the row has {length} cards, not {len(table.row)}",
        )
    row: list[int] = []
    for index, slot in enumerate(table.row):
        card = CARDS.index(slot.card)
        if card in row:
            raise ImpossibleState(
                "row_cards", f"/row/{index}/card", f"{slot.card} is in the row twice"
            )
        row.append(card)
        state.add_tokens(index, slot.tokens or 0)
    state.lay_row(row)


def _load_map(state: EpidemicState, table: wire.Table) -> None:
    for index, space in enumerate(table.infected):
        pointer = f"/infected/{index}"
        if bits.has(state.infected, _space(state, pointer, space)):
            raise ImpossibleState("one_token_per_space", pointer, f"space {space} is listed twice")
        state.infected |= 1 << space
    state.specialists = _space(state, "/specialists", table.specialists)


def _space(state: EpidemicState, pointer: str, space: int) -> int:
    size = state.setting.board.size
    if not 1 <= space <= size:
        raise ImpossibleState(
            "no_such_space", pointer, f"there is no space {space}: spaces are 1 to {size}"
        )
    return space


def _marker(state: EpidemicState, name: str, step: int) -> int:
    end = state.setting.board.track_length
    if step > end:
        raise ImpossibleState(
            "off_the_track", f"/{name}", f"{name} is at {step}, but the track ends at {end}"
        )
    return step


def _seat(state: EpidemicState, pointer: str, seat: int) -> int:
    if seat >= state.seats():
        raise ImpossibleState(
            "no_such_seat", pointer, f"there is no seat {seat}: seats are 0 to {state.seats() - 1}"
        )
    return seat


def _load_advice(state: EpidemicState, table: wire.Table) -> None:
    held, advisers = table.held or (), table.advisers or ()
    state.choosing_token = table.phase == "token"
    if not state.setting.advice and (state.choosing_token or any(held) or advisers):
        field = "phase" if state.choosing_token else "advisers" if advisers else "held"
        raise ImpossibleState("advice_fields", f"/{field}", f"this {field} needs options.advice")
    if held and len(held) != state.seats():
        raise ImpossibleState(
            "advice_fields", "/held", f"held needs one number for each of {state.seats()} seats"
        )
    if state.choosing_token and state.supply == 0:
        raise ImpossibleState(
            "advice_fields", "/phase", "phase token needs a token in the supply, which is empty"
        )
    for seat, tokens in enumerate(held):
        state.held |= tokens << 4 * seat
    for index, seat in enumerate(advisers):
        pointer = f"/advisers/{index}"
        if _seat(state, pointer, seat) == state.turn or state.has_advised(seat):
            raise ImpossibleState(
                "advice_fields",
                pointer,
                "advisers lists seats other than the active one, each once",
            )
        state.advisers |= 1 << seat


def _load_ending(state: EpidemicState, table: wire.Table) -> None:
    board = state.setting.board
    stated = table.outcome if isinstance(table.outcome, Outcome) else None
    # An empty supply ends nothing by itself, so only the outcome can tell of it.
    ran_dry = stated is not None and stated.reason == REASONS[SUPPLY_EMPTY] and state.supply == 0
    for ending, holds in (
        (CURE_FOUND, state.research == board.track_length),
        (MUTATION_COMPLETE, state.mutation == board.track_length),
        (MAP_OVERRUN, state.infected == board.everywhere),
        (SUPPLY_EMPTY, ran_dry),
    ):
        if holds and state.ending != LIVE:
            raise ImpossibleState(
                "outcome_mismatch",
                "/outcome",
                f"the position shows both {REASONS[state.ending]} and {REASONS[ending]}, "
                "but a game stops at its first ending",
            )
        if holds:
            state.ending = ending
    if state.ending != LIVE and state.choosing_token:
        raise ImpossibleState(
            "advice_fields",
            "/phase",
            f"phase token needs a live game, and this one shows {REASONS[state.ending]}",
        )
    shown = state.outcome()
    if stated is not None and Outcome(stated.reason, tuple(sorted(stated.winners))) != shown:
        truth = f"{shown.reason} with winners {list(shown.winners)}" if shown else "a live game"
        raise ImpossibleState("outcome_mismatch", "/outcome", f"the position shows {truth}")


def _open_fields(state: EpidemicState) -> dict[str, Any]:
    setting = state.setting
    fields: dict[str, Any] = {
        "game": "epidemic",
        "version": 1,
        "players": setting.players,
        "options": setting.options,
        "row": tuple(
            [wire.Slot(CARDS[card], state.tokens_at(slot)) for slot, card in enumerate(state.row())]
        ),
        "infected": tuple(bits.members(state.infected)),
        "specialists": state.specialists,
        "research": state.research,
        "mutation": state.mutation,
        "turn": state.turn,
        "outcome": state.outcome(),
    }
    if setting.advice:
        fields["phase"] = "token" if state.choosing_token else "action"
        fields["held"] = tuple([nibble(state.held, seat) for seat in range(setting.players)])
        fields["advisers"] = tuple(bits.members(state.advisers))
    return fields


def dump(state: EpidemicState, rng: str) -> wire.State:
    return wire.State(**_open_fields(state), rng=rng)


def view(state: EpidemicState) -> wire.View:
    slots: i64 = state.setting.row_length
    return wire.View(
        **_open_fields(state),
        supply=state.supply,
        mutation_level=state.level(),
        bonuses=tuple([state.bonus(slot) for slot in range(slots)]),
    )
