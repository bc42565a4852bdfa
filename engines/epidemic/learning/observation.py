"""A view as numbers."""

from referee.engines.core.observation import Observation
from referee.engines.core.wire import Outcome
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.actions import CARDS
from referee.engines.epidemic.rules.setting import Setting
from referee.engines.epidemic.rules.state import PHASES, REASONS, TOP_LEVEL


def observe(setting: Setting, view: wire.View, seat: int) -> Observation:
    out, board, tokens = Observation(), setting.board, setting.tokens
    out.part("seat")
    out.one_of(seat, view.players)
    out.part("turn")
    out.one_of(view.turn, view.players)
    out.part("row")
    for slot, bonus in zip(view.row, view.bonuses or (), strict=True):
        out.one_of(CARDS.index(slot.card), len(CARDS))
        out.number(slot.tokens or 0, tokens)
        out.number(bonus, max(board.bonuses))
    out.part("infected")
    out.some_of(tuple([space - 1 for space in view.infected]), board.size)
    out.part("specialists")
    out.one_of(view.specialists - 1, board.size)
    out.part("track")
    out.number(view.research, board.track_length)
    out.number(view.mutation, board.track_length)
    out.one_of(view.mutation_level, TOP_LEVEL + 1)
    out.part("supply")
    out.number(view.supply or 0, tokens)
    if setting.advice:
        out.part("advice")
        out.one_of(PHASES.index(view.phase), len(PHASES))
        for held in view.held or ():
            out.number(held, tokens)
        out.some_of(view.advisers, view.players)
    out.part("ending")
    outcome = view.outcome
    out.one_of(REASONS.index(outcome.reason) if isinstance(outcome, Outcome) else 0, len(REASONS))
    return out
