"""Plays a range of a simulation's games.

Each deal and each decision has a seed of its own, so the result does not depend on how the games
are split into items, or on where an item pauses.
"""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from referee.api.bots import Timer, start_timer
from referee.arena.plan import Plan
from referee.arena.tally import Played, Tally
from referee.engines.match import Match

MAX_STEPS = 2000

# Gives the index of a legal action, from the match, the deal's seed and the step.
Chooser = Callable[[Match, str, int], int]


class GameRange(Struct):
    """The games from `next` up to `stop`. `history` is the part of the next one already played."""

    next: int
    stop: int
    history: list[int] = []
    tally: Tally = msgspec.field(default_factory=Tally)
    of_this_deal: list[Played] = []


def play(
    plan: Plan,
    games: GameRange,
    guests: Mapping[int, Chooser],
    timer: Timer = start_timer,
    should_pause: Callable[[], bool] = lambda: False,
) -> bool:
    """Gives False when it is time to pause. `guests` play in place of some entries."""
    while games.next < games.stop:
        if not _play_next_game(plan, games, guests, timer, should_pause):
            return False
        games.next, games.history = games.next + 1, []
        if len(games.of_this_deal) == plan.games_per_deal():
            games.tally.add_deal(games.of_this_deal)
            games.of_this_deal = []
    return True


def _play_next_game(
    plan: Plan,
    games: GameRange,
    guests: Mapping[int, Chooser],
    timer: Timer,
    should_pause: Callable[[], bool],
) -> bool:
    seed, seating, history = plan.seed_of(games.next), plan.seating(games.next), games.history
    current = plan.start(seed)
    first_state = current.dump() if plan.record and plan.state else None
    game, groups = current.game, current.game.groups(current.state)
    actions: list[int] = []
    steps: list[Any] = []

    def take(index: int) -> None:
        actions.append(game.legal(current.state)[index])
        if plan.record_steps:
            seat = current.to_act()
            shown = {"view": current.view(seat), "legal_actions": current.actions_of(seat)}
            steps.append(msgspec.Raw(msgspec.json.encode({"seat": seat, **shown})))
        current.play_action(actions[-1], None)

    for index in history:
        take(index)
    while (seat := current.to_act()) is not None and len(history) < MAX_STEPS:
        entry, step = seating[seat], len(history)
        if entry in guests:
            history.append(guests[entry](current, seed, step))
        else:
            bot = plan.seats[entry]
            history.append(current.ask_bot(bot.level, f"{seed}/{step}", bot.budget(timer)))
        take(history[-1])
        if should_pause():
            return False
    outcome = current.state.outcome()
    games.of_this_deal.append(Played(len(history), outcome, seating, groups))
    if plan.record:
        names = plan.entry_names()
        start = {"players": len(seating), "options": plan.options or {}, "version": plan.version}
        start = {"state": first_state} if first_state else start | {"seed": seed}
        replay = start | {"actions": [game.describe(one) for one in actions]}
        levels = [names[one] for one in seating]
        record = {"game": plan.game, "replay": replay, "levels": levels, "outcome": outcome}
        games.tally.records.append(record | {"steps": steps} if plan.record_steps else record)
    return True
