"""One step by a bot in a sealed game, which shows at a time that tells nothing of its hand."""

import math
import secrets
import time

from referee import engines
from referee.api.bots import DEFAULT_MILLISECONDS, BotSettings, Timer
from referee.engines.core.wire import Level
from referee.sealed import seating
from referee.sealed.game import SealedGame

ITERATIONS = 200
# A forced move takes no thought, and whether a move is forced is often a secret. So a step shows
# a fixed time after it became due, and never before the longest thought could have ended.
_STRONG_SECONDS, _QUICK_SECONDS = 0.6, 0.025
_LONGEST_THOUGHT_SECONDS = 0.2 if engines.BUILD == "compiled" else _STRONG_SECONDS
ADVICE_SECONDS = 4


def thought_ms(level: Level) -> int:
    """The work of a step, as jobs and the rate limit price it."""
    return BotSettings(level, "", ITERATIONS).cost_ms()


def choose_step(
    sealed: SealedGame, level: Level, timer: Timer, started: float, waited: float = 0
) -> float:
    """Play for the seat to act, and give the time at which to record that.

    The work `started` then, when the step had already `waited` some seconds for a worker.
    """
    seat, has_secrets = sealed.check_live(), sealed.match.game.facts.hidden_information
    # With secrets, it may be one who could speak up.
    may_be_advised = not has_secrets and _others_may_act(sealed, seat)
    # Nobody may choose this seed, or a player could foresee or steer the bot.
    bot = BotSettings(level, secrets.token_hex(16), ITERATIONS, DEFAULT_MILLISECONDS)
    is_forced = len(sealed.match.game.legal(sealed.match.state)) == 1
    index = 0 if is_forced else sealed.match.ask_bot(level, bot.seed, bot.budget(timer))
    sealed.play(index, by_stand_in=sealed.contents.bots[seat] is None)
    if not has_secrets:
        return started + ADVICE_SECONDS * may_be_advised
    beat = _STRONG_SECONDS if level in ("medium", "strong") else _QUICK_SECONDS
    first = started + max(beat - waited, min(beat, _LONGEST_THOUGHT_SECONDS))
    # A stalled machine may have missed a beat.
    return first + beat * max(0, math.ceil((time.monotonic() - first) / beat))


def _others_may_act(sealed: SealedGame, seat: int) -> bool:
    """Out of turn, as with Epidemic's advice. Only phones in `sync` hear of the chance in time."""
    levels = enumerate(seating.levels(sealed.contents)) if sealed.contents.invited else ()
    return any(other != seat and not bot and sealed.actions_of(other) for other, bot in levels)
