"""One step by a bot in a sealed game, which takes a time that tells nothing of its hand."""

import math
import secrets
import time

from referee.api.bots import DEFAULT_MILLISECONDS, BotSettings
from referee.engines.core.wire import Level
from referee.sealed.game import SealedGame
from referee.sealed.issuer import TokenIssuer
from referee.worker.queue.control import Control

# A forced move takes no thought, and whether a move is forced is often a secret. So every step is
# held back to a time that even the longest thought leaves room for.
_STRONG_MS = DEFAULT_MILLISECONDS + 100
_QUICK_MS = 25
_CHECK_SECONDS = 0.05


def step_ms(level: Level) -> int:
    return _STRONG_MS if level == "strong" else _QUICK_MS


def take_bot_step(
    issuer: TokenIssuer, sealed: SealedGame, level: Level, control: Control
) -> str | None:
    """Move for the seat to act. The answer, and StateSpent, are those of `TokenIssuer.record`."""
    started, seat = time.monotonic(), sealed.match.check_live()
    sealed.check_room()
    # Nobody may choose this seed, or a player could foresee or steer the bot.
    bot = BotSettings(level, secrets.token_hex(16))
    index = sealed.match.ask_bot(level, bot.seed, bot.budget(control.budget))
    sealed.play(index, by_stand_in=sealed.contents.bots[seat] is None)
    if sealed.match.game.facts.hidden_information:
        _wait_out(started, step_ms(level) / 1000, control)
    return issuer.record(sealed, seat)


def _wait_out(started: float, beat: float, control: Control) -> None:
    """Until the first whole number of beats: a stalled machine may have missed one."""
    until = started + beat * math.ceil((time.monotonic() - started) / beat)
    while until - time.monotonic() > 2 * _CHECK_SECONDS:
        time.sleep(_CHECK_SECONDS)
        control.check()
    time.sleep(max(0, until - time.monotonic()))
