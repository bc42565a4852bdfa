"""Plays whole games of Epidemic with `strong`, asking it afresh at every turn."""

import argparse
import math
import os
import time
from collections import Counter
from typing import Any

from benchmarks.epidemic_boards import VARIANTS, deals
from referee import engines
from referee.engines.core.chance import GameChance, fast_chance
from referee.engines.epidemic.bots.strong.turn_player import key_of
from referee.engines.epidemic.format.view import view_of
from referee.engines.epidemic.rules.state import CURE_FOUND, LIVE, TOKEN_PHASE, EpidemicState
from referee.engines.registry import GAMES
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget


def ask(state: EpidemicState, limits: argparse.Namespace, tally: Counter[str]) -> Advice:
    began, cpu_began = time.monotonic(), time.process_time_ns()
    budget = Budget(limits.iterations)
    if limits.iterations is None:
        budget = Budget(None, lambda: (time.monotonic() - began) * 1000 / limits.milliseconds)
    advice = GAMES["epidemic"].advise(view_of(state), "strong", fast_chance(""), budget)
    tally.update(moves=1, iterations=budget.spent, ns=time.process_time_ns() - cpu_began)
    return advice


def sure_length(state: EpidemicState, advice: Advice) -> int | None:
    """The length of the line, if playing it wins. A line stops at a shuffle, so it had none."""
    game, end, chance = GAMES["epidemic"], state.copy(), GameChance("")
    line: Any = advice.extras["line"]
    for step in line:
        legal = {game.describe(action): action for action in game.legal(end)}
        game.play(end, legal[step], chance, None)
    return len(line) if end.ending == CURE_FOUND else None


def play_out(
    state: EpidemicState, seed: str, limits: argparse.Namespace, tally: Counter[str]
) -> None:
    chance = GameChance(seed)
    seen: set[tuple[int, bool]] = set()
    promised, last_length, opening = False, None, ""
    while state.ending == LIVE:
        position = key_of(state), state.phase == TOKEN_PHASE
        if position in seen:
            tally["circled"] += 1
            break
        advice = ask(state, limits, tally)
        length = sure_length(state, advice)
        proved = advice.exact and advice.win_probability == 1
        if not seen:
            opening = "sure" if length else "proved" if proved else "open"
            odds = advice.win_probability or 0
            tally[f"{opening} forecast"] += round(1000 * odds)
            tally[f"{opening} variance"] += round(1000 * odds * (1 - odds))
        if last_length and (length is None or length >= last_length):
            tally["no shorter"] += 1
        seen.add(position)
        promised, last_length = promised or proved, length
        GAMES["epidemic"].play(state, advice.action, chance, None)
    won = state.ending == CURE_FOUND
    tally.update({"games": 1, "won": won, opening: 1, f"{opening} won": won})
    tally.update({"steps to win": len(seen) * won, "broken": promised and not won})


def report(variant: str, tally: Counter[str]) -> None:
    print(f"{variant}: won {tally['won']} of {tally['games']}")
    for opening, meaning in (
        ("sure", "a win without shuffles"),
        ("proved", "a certain win through shuffles"),
        ("open", "no certain win"),
    ):
        print(
            f"  first answer had {meaning}: won {tally[f'{opening} won']} of {tally[opening]}, "
            f"forecast {tally[f'{opening} forecast'] / 1000:.1f} "
            f"± {1.96 * math.sqrt(tally[f'{opening} variance'] / 1000):.1f}"
        )
    print(
        f"  lost after a proved win {tally['broken']}, circled {tally['circled']}, "
        f"winning line got no shorter on {tally['no shorter']} of {tally['moves']} moves\n"
        f"  {tally['steps to win'] / max(tally['won'], 1):.1f} actions a win, "
        f"{tally['ns'] / tally['moves'] / 1e6:.1f} CPU ms a move, "
        f"{tally['ns'] / max(tally['iterations'], 1) / 1e6:.3f} CPU ms an iteration, "
        f"load {os.getloadavg()[0]:.1f}, {engines.BUILD}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", choices=VARIANTS)
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--iterations", type=int, help="for each move")
    budget.add_argument("--milliseconds", type=int, default=500, help="for each move (500)")
    parser.add_argument("--seed", default="0", help="decides how the shuffles fall")
    parser.add_argument("--every", type=int, default=1, help="play only every nth deal")
    limits = parser.parse_args()
    for variant in limits.variants:
        tally: Counter[str] = Counter()
        for number, state in enumerate(deals(VARIANTS[variant])):
            if number % limits.every == 0:
                play_out(state, f"{limits.seed}/{number}", limits, tally)
        report(variant, tally)


if __name__ == "__main__":
    main()
