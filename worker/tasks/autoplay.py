"""Keeps invited games going: takes each step that is due from a bot, with nobody asking."""

import time
from contextlib import suppress
from functools import partial

from msgspec import json

from referee.api.bots import Timer, start_timer
from referee.engines.core.errors import Refusal
from referee.engines.registry import GAMES
from referee.sealed.errors import NoSuchGame, SealExpired, StateSpent
from referee.sealed.game import SealedGame
from referee.sealed.issuer import RETRY_SECONDS, TokenIssuer
from referee.worker.queue.control import Control, Done, Later
from referee.worker.queue.model import JSON
from referee.worker.tasks.bot_step import choose_step
from referee.worker.tasks.step_queue import USUAL_STEP_SECONDS, Step, StepQueue

_STEPS_AVERAGED = 100


class BotSteps:
    """A chosen step is held only in memory. If this worker dies, the timetable asks another."""

    def __init__(self, issuer: TokenIssuer, queue: StepQueue) -> None:
        self._issuer, self._queue = issuer, queue
        self._held_until: dict[tuple[str, int], float] = {}
        self._mean_seconds = self._noted_seconds = USUAL_STEP_SECONDS

    def queue_due(self) -> None:
        """About once a second: acts on deadlines, and replaces steps that were lost."""
        issuer, now = self._issuer, time.monotonic()
        self._held_until = {moment: at for moment, at in self._held_until.items() if at > now}
        for game, game_id in issuer.ledger.claim_due(RETRY_SECONDS):
            try:
                contents, _ = issuer.latest(game, game_id)
                if contents.is_over or contents.to_act is None:
                    issuer.ledger.drop_due(game, game_id)  # it ended while its slot was being moved
                elif issuer.bot_due(game, contents, contents.to_act):
                    self._queue.call_bot(game, contents)
            except (NoSuchGame, SealExpired):
                issuer.ledger.drop_due(game, game_id)
            except Refusal:
                continue  # another worker may have the key
        if self._mean_seconds != self._noted_seconds:
            self._noted_seconds = self._mean_seconds
            self._queue.note_step_seconds(self._mean_seconds)

    def begin(self, entry: bytes) -> Later | None:
        with suppress(Refusal):  # as above, or the game is gone
            return self._think(json.decode(entry, type=Step), start_timer)
        return None

    def run_job(self, shared: JSON, payload: JSON, control: Control) -> Done | Later:
        game_id, step, _lane = payload
        later = self._think(Step(shared["game"], game_id, step, time.time()), control.budget)
        return later or Done(None)

    def _think(self, due: Step, timer: Timer) -> Later | None:
        started, waited = time.monotonic(), max(0, time.time() - due.due_at)
        moment = due.game_id, due.step
        if self._held_until.get(moment, 0) > started:
            return None
        contents, token = self._issuer.latest(due.game, due.game_id)
        seat = contents.to_act
        if contents.step != due.step or seat is None:
            return None
        if (level := self._issuer.bot_due(due.game, contents, seat)) is None:
            return None
        sealed = SealedGame(GAMES[due.game], contents, token, since=due.step)
        at = choose_step(sealed, level, timer, started, waited)
        self._held_until[moment] = at
        publish = partial(self._publish, sealed, seat, time.monotonic() - started)
        return Later(at, publish, partial(self._queue.add, due))

    def _publish(self, sealed: SealedGame, seat: int, thought: float) -> Done:
        started = time.monotonic()
        with suppress(StateSpent):
            self._issuer.record(sealed, seat)
        seconds = thought + time.monotonic() - started
        self._mean_seconds += (seconds - self._mean_seconds) / _STEPS_AVERAGED
        return Done(None)
