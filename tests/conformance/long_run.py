"""The conformance checks over many games: python -m tests.conformance.long_run --games 100000"""

import os
import sys
import time
import traceback
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import click

from engines import match
from tests.conformance.playing import play_checked
from tests.conformance.profiles.all import PROFILES

GAMES_PER_TASK = 100
POSITIVE = click.IntRange(min=1)


def play(task, reload_one_in, dear_one_in):
    game_id, seed = task
    reload = Random(f"reload {seed}").randrange(reload_one_in) == 0
    try:
        return play_checked(PROFILES[game_id], seed, reload=reload, dear_one_in=dear_one_in), None
    except Exception:
        return Counter(failures=1), traceback.format_exc()


def report(game_id, tally):
    click.echo(f"\n{game_id}")
    for name, count in sorted(tally.items()):
        if not name.startswith(("event ", "rule ", "secret ")):
            click.echo(f"{count:>12,}  {name}")


@click.command(context_settings={"show_default": True})
@click.option("--games", type=POSITIVE, default=100_000, help="Shared evenly among the titles.")
@click.option("--game", type=click.Choice(sorted(PROFILES)), help="Play only this title.")
@click.option("--first-seed", type=int, default=0)
@click.option("--processes", type=POSITIVE, default=os.cpu_count() or 1)
@click.option("--reload-one-in", type=POSITIVE, default=100, help="Games reloaded at every step.")
@click.option("--dear-one-in", type=POSITIVE, default=2000, help="Positions checked in depth.")
def main(games, game, first_seed, processes, reload_one_in, dear_one_in):
    """Play seeded games across all player counts and options, and exit with 1 if any fails."""
    if not __debug__:
        raise click.UsageError("the checks are assertions: run Python without -O")
    titles = [game] if game else sorted(PROFILES)
    tasks = [(titles[n % len(titles)], first_seed + n // len(titles)) for n in range(games)]
    build = "interpreted" if match.__file__.endswith(".py") else "compiled"
    click.echo(
        f"Engines {build}. Every position: turn and piece checks. One game in {reload_one_in}: "
        f"reloaded at every step. One position in {dear_one_in}: all other checks."
    )
    tallies, started = defaultdict(Counter), time.monotonic()
    sample = f"--reload-one-in {reload_one_in} --dear-one-in {dear_one_in}"
    with ProcessPoolExecutor(processes) as pool:
        task = partial(play, reload_one_in=reload_one_in, dear_one_in=dear_one_in)
        results = zip(tasks, pool.map(task, tasks, chunksize=GAMES_PER_TASK), strict=True)
        for done, ((game_id, seed), (tally, failure)) in enumerate(results, 1):
            tallies[game_id].update(tally)
            if failure:
                click.echo(f"FAILED: --game {game_id} --first-seed {seed} --games 1 {sample}")
                click.echo(failure)
            if done % 5000 == 0:
                click.echo(f"{done:,} games after {time.monotonic() - started:.0f} s", err=True)
    for game_id, tally in tallies.items():
        report(game_id, tally)
    failures = sum(tally["failures"] for tally in tallies.values())
    click.echo(f"\n{games:,} games, {failures} failed, in {time.monotonic() - started:.0f} s")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
