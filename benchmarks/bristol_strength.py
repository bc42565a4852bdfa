"""How Bristol 1350's bots fare in one seat, and how good the strong bot's beliefs are.

    python -m benchmarks.bristol_strength --games 400 --iterations 200

The figures depend on the arguments and the release, not on the machine.
"""

import argparse
import time
from dataclasses import dataclass, field
from statistics import fmean
from typing import cast

import engines
from engines import match
from engines.bristol.format.wire import Options, RulesetName
from engines.bristol.rules.state import BristolState
from engines.chance import fast_chance
from engines.match import Match
from engines.registry import GAMES
from engines.search.budget import Budget
from engines.wire import Level
from worker.simulations.intervals import wilson

GAME = GAMES["bristol-1350"]
LEVELS: tuple[Level, ...] = ("strong", "easy", "random")
TARGET_ODDS_RATIO = 2


@dataclass
class Record:
    """One level's games in the measured seat. A forecast is (belief, truth, round)."""

    games: int
    wins: int = 0
    plague_wins: int = 0
    iterations: int = 0
    seconds: float = 0
    forecasts: list[tuple[float, bool, int]] = field(default_factory=list)

    def interval(self) -> list[float]:
        return wilson(self.wins, self.games)

    def odds(self) -> float:
        # Half a game on each side keeps a clean sweep finite.
        return (self.wins + 0.5) / (self.games - self.wins + 0.5)

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.wins / self.games:.1%} ({low * 100:.1f} to {high * 100:.1f})"


def measure(
    level: Level, ruleset: RulesetName, players: int, arguments: argparse.Namespace
) -> Record:
    """Every level meets the same deals in the same seat, which moves round from game to game."""
    record = Record(arguments.games)
    for number in range(arguments.games):
        seed, seat = f"{arguments.seed} {ruleset} {players} {number}", number % players
        current = match.start(GAME, players, Options(ruleset=ruleset), seed, None)
        step = 0
        while (actor := current.to_act()) is not None:
            step += 1
            if actor == seat:
                move(current, level, f"{seed} {step}", Budget(arguments.iterations), record)
            else:
                current.play_bot("easy", f"{seed} {step}", Budget(1), None)
        outcome = current.state.outcome()
        if outcome is not None and seat in outcome.winners:
            record.wins += 1
            record.plague_wins += cast(BristolState, current.state).symptoms.is_plagued(seat)
    return record


def move(current: Match, level: Level, seed: str, budget: Budget, record: Record) -> None:
    state, seat = cast(BristolState, current.state), current.to_act()
    began = time.process_time()
    advice = GAME.advise(current.view(seat), level, fast_chance(seed), budget)
    record.seconds += time.process_time() - began
    record.iterations += budget.spent
    for pawn, belief in enumerate(cast(list[float], advice.extras.get("beliefs", []))):
        if pawn != seat and state.is_in_game(pawn):
            record.forecasts.append((belief, state.symptoms.is_plagued(pawn), state.round))
    current.play(GAME.legal(state).index(advice.action), None)


def brier_scores(forecasts: list[tuple[float, bool, int]]) -> tuple[float, float, float]:
    """For the beliefs, the base rate, and a base rate for each round; both known in hindsight."""
    base_rate = fmean(truth for _, truth, _ in forecasts)
    by_round: dict[int, list[bool]] = {}
    for _, truth, round_number in forecasts:
        by_round.setdefault(round_number, []).append(truth)
    rates = {round_number: fmean(truths) for round_number, truths in by_round.items()}
    return (
        fmean((belief - truth) ** 2 for belief, truth, _ in forecasts),
        base_rate * (1 - base_rate),
        fmean((rates[round_number] - truth) ** 2 for _, truth, round_number in forecasts),
    )


def report(ruleset: RulesetName, players: int, arguments: argparse.Namespace) -> bool:
    """Print one table's figures, and say whether it meets the targets."""
    strong, easy, random = (measure(level, ruleset, players, arguments) for level in LEVELS)
    ratio = strong.odds() / easy.odds()
    brier, base, by_round = brier_scores(strong.forecasts)
    met = (
        ratio >= TARGET_ODDS_RATIO
        and strong.interval()[0] > easy.interval()[1]
        and easy.interval()[0] > random.interval()[1]
        and brier < base
    )
    print(
        f"{ruleset}, {players} players: {'target met' if met else 'TARGET MISSED'}\n"
        f"  among easy seats: strong {strong}, easy {easy}, random {random}\n"
        f"  odds of strong to easy: {ratio:.1f}\n"
        f"  wins by the plague: strong {strong.plague_wins}, easy {easy.plague_wins}\n"
        f"  Brier: beliefs {brier:.4f}, base rate {base:.4f}, base rate by round {by_round:.4f}\n"
        f"  {strong.seconds / strong.iterations * 1000:.3f} ms an iteration",
        flush=True,
    )
    return met


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=positive, default=400, help="for each level and table")
    parser.add_argument("--iterations", type=positive, default=200, help="for each strong move")
    parser.add_argument("--players", type=int, nargs="+", choices=range(1, 10), default=[4, 6])
    rulesets = ["basic", "published"]
    parser.add_argument("--rulesets", nargs="+", choices=rulesets, default=rulesets)
    parser.add_argument("--seed", default="strength")
    arguments = parser.parse_args()
    print(f"{engines.BUILD} engines, {arguments.games} games, {arguments.iterations} iterations")
    met = [
        report(ruleset, players, arguments)
        for ruleset in arguments.rulesets
        for players in arguments.players
    ]
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
