"""Plays one seeded game under the checks. The seed alone decides the moves and the samples."""

from collections.abc import Callable
from random import Random
from typing import Any

from referee.engines.core.profile import Profile
from referee.engines.core.wire import Event, TurnStarted
from referee.engines.game import Game, overrides
from referee.engines.match import Match
from referee.engines.search.budget import Budget
from referee.testing import damage, learning, pictures, rules, secrecy, texts
from referee.testing.findings import FAULTS, Check, Findings, reason_for, require
from referee.testing.trial import Trial, deal
from referee.testing.watchdog import watched

# Random play rarely wins, so the easy bot plays some games. A prime, to meet every case in turn.
_BOT_PLAYS_ONE_GAME_IN = 7
# The share of positions that are checked in depth. Rare kinds of decision, and the end, would
# seldom be among them, so the first of each kind in a game has a better chance.
_USUAL_SHARE, _NEW_KIND_SHARE = 1 / 20, 1 / 5
_MOST_IN_DEPTH = 20
# Each check in depth, with the share of those positions that it runs in.
_IN_DEPTH: dict[Check, tuple[Callable[[Trial, Match, Random], None], float]] = {
    Check.LISTED: (rules.check_listed_actions_apply, 1),
    Check.NEAR_MISSES: (rules.check_near_misses_are_refused, 1),
    Check.VIEWS: (secrecy.check_views_answer_as_states, 1),
    Check.CHANCE: (secrecy.check_chance_does_not_show, 1 / 2),
    Check.SECRETS: (secrecy.check_secrets_do_not_show, 1),
    Check.BOTS: (secrecy.check_bots_move_legally, 1),
    Check.NO_CHEATING: (secrecy.check_bots_do_not_cheat, 1 / 5),
    Check.DAMAGE: (damage.check_damage_never_crashes, 1),
    Check.OBSERVATIONS: (learning.check_observations, 1 / 2),
    Check.CHANCE_NODES: (learning.check_chance_nodes, 1),
    Check.SAMPLES: (learning.check_samples, 1 / 3),
    Check.PICTURES: (pictures.check_views_are_drawn, 1 / 3),
    Check.WORDS: (texts.check_words, 1 / 3),
}


def play_checked(game: Game[Any], profile: Profile, seed: int, thorough: bool) -> Findings:
    """The cheap checks run in every position.

    A thorough game has the same moves. It adds a twin that goes through JSON before every step,
    and the other checks in a sample of positions.
    """
    trial = Trial(game, profile, seed)
    trial.saw("games")
    try:
        with watched(f"playing version {game.version}", trial):
            _CheckedGame(trial, thorough).play()
    except FAULTS as error:
        trial.fail(Check.PLAY, reason_for(error))
    trial.findings.samples[Check.PLAY] += trial.step + 1
    return trial.findings


class _CheckedGame:
    def __init__(self, trial: Trial, thorough: bool) -> None:
        self.trial, self.thorough = trial, thorough
        self.log: list[Event] = []
        self.current = deal(trial.game, trial.profile, trial.seed, self.log)
        self.twin = self.current
        self.pieces = trial.census(self.current.state)
        self.moves, self.sampling = Random(f"moves {trial.seed}"), Random(f"sample {trial.seed}")
        self.kinds_met: set[type | None] = set()
        self.checked_in_depth = 0
        self.numbered: set[int] | None = None

    def play(self) -> None:
        trial, current, events = self.trial, self.current, self.log
        if self.thorough:
            trial.run(Check.VERSION, rules.check_version, current)
            self._number_actions()
        while True:
            legal = rules.check_position(trial.game, current.state)
            if trial.profile.census:
                trial.run(Check.PIECES, self._check_pieces)
            if turns := [event.turn for event in events if isinstance(event, TurnStarted)]:
                trial.run(Check.TURN_STARTED, rules.check_turns_started, trial, current, turns)
            if self.thorough:
                trial.run(Check.STORAGE, self._reload_twin)
                if self.numbered is not None:
                    trial.run(Check.NUMBERING, learning.check_numbered, trial, self.numbered, legal)
                self._sample(legal)
            if not legal or trial.step == trial.step_limit:
                break
            events = self._move(len(legal))
            self.log += events
            trial.step += 1
        self._finish()

    def _number_actions(self) -> None:
        try:
            self.numbered = learning.numbered_actions(self.trial)
        except FAULTS as error:
            self.trial.fail(Check.NUMBERING, reason_for(error))

    def _check_pieces(self) -> None:
        now = self.trial.census(self.current.state)
        require(now == self.pieces, "a piece was made or lost: {} became {}", self.pieces, now)

    def _reload_twin(self) -> None:
        self.twin = rules.reloaded(self.twin)

    def _move(self, choices: int) -> list[Event]:
        trial = self.trial
        events: list[Event] = []
        if trial.seed % _BOT_PLAYS_ONE_GAME_IN == 0:
            index = self.current.play_bot("easy", f"{trial.seed} {trial.step}", Budget(1), events)
        else:
            index = int(self.moves.random() * choices)
            self.current.play(index, events)
        if self.thorough:
            trial.run(Check.STORAGE, self._move_twin, index, events)
        return events

    def _move_twin(self, index: int, expected: list[Event]) -> None:
        events: list[Event] = []
        self.twin.play(index, events)
        require(self.twin.dump() == self.current.dump(), "the reloaded game has another state")
        require(events == expected, "the reloaded game has other events")

    def _sample(self, legal: list[int]) -> None:
        trial = self.trial
        kind = type(trial.game.describe(legal[0])) if legal else None
        share = _USUAL_SHARE if kind in self.kinds_met else _NEW_KIND_SHARE
        self.kinds_met.add(kind)
        if self.sampling.random() >= share or self.checked_in_depth == _MOST_IN_DEPTH:
            return
        self.checked_in_depth += 1
        skipped = set() if legal else {Check.BOTS, Check.NO_CHEATING}
        if trial.profile.scramble is None:
            skipped.add(Check.SECRETS)
        if not overrides(trial.game, "observe"):
            skipped.add(Check.OBSERVATIONS)
        if not (trial.game.facts.hidden_information and overrides(trial.game, "sample")):
            skipped.add(Check.SAMPLES)
        for check, (function, share) in _IN_DEPTH.items():
            random = Random(f"{check.name} {trial.seed} {trial.step}")
            if check not in skipped and random.random() < share:
                trial.run(check, function, trial, self.current, random)

    def _finish(self) -> None:
        trial, current = self.trial, self.current
        trial.run(Check.STORAGE, rules.reloaded, current)
        trial.run(Check.EVENTS, rules.check_events, current, self.log, self.thorough)
        for kind in set(map(type, self.log)):
            trial.saw(f"event {kind.__name__}")
        if trial.profile.option_axes:
            trial.findings.samples[Check.OPTIONS] += 1
        if outcome := current.state.outcome():
            trial.saw(f"ending {outcome.reason}")
            trial.findings.samples[Check.END] += 1
        elif trial.profile.max_steps is None:
            trial.saw("unfinished")
        else:
            trial.fail(Check.END, "the game does not end within the profile's max_steps")
