"""Ends a turn, or announces the end of the game. Each ending is set where its cause is played."""

from referee.engines.core.rules import Log
from referee.engines.core.wire import GameEnded, TurnStarted
from referee.engines.epidemic.rules.state import ACTION_PHASE, EpidemicState


def end_turn(state: EpidemicState, log: Log) -> None:
    state.phase = ACTION_PHASE
    state.advisers = 0
    state.turn = state.turn + 1 if state.turn + 1 < state.setting.players else 0
    if log is not None:
        log.append(TurnStarted(state.turn))


def announce_end(state: EpidemicState, log: Log) -> None:
    if log is not None:
        outcome = state.outcome()
        assert outcome is not None
        log.append(GameEnded(outcome.reason, outcome.winners))
