"""`referee simulate`: the work of `ai/simulate` on this machine's cores, with no service."""

import math
import multiprocessing
import re
import signal
from functools import partial
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from engines.errors import Refusal
from engines.registry import GAMES
from referee._api import limits
from referee._api.forms import Forms, load_request
from service.plugins import InstalledGame
from service.routes.bulk import simulation_for, simulation_form
from service.settings import usable_cores
from worker.model import JSON, Item, ItemOutcome, JobSpec, job_error
from worker.simulations import Simulation, assemble, run_games
from worker.tasks import Control, Done

_FLAGS = {
    "/players": "the number of --levels",
    "/levels/[0-9]+": "each of --levels",
    "/budget/iterations": "--iterations",
    "/options/": "in --options, ",
    "/": "--",
}


@click.command()
@click.argument("game_id", metavar="GAME", type=InstalledGame())
@click.option("--levels", required=True, help="One for each seat, such as strong,easy,easy,easy.")
@click.option("--games", default=100, help="How many to play.")
@click.option("--options", help='The game\'s options as JSON, such as {"ruleset": "published"}.')
@click.option("--version", default=1, help="The version of the game's rules.")
@click.option("--seed", help="Makes the run repeatable.")
@click.option("--iterations", default=limits.BULK_DEFAULT_ITERATIONS, help="For each strong move.")
@click.option(
    "--processes", type=click.IntRange(min=1), default=usable_cores(), help="Cores to use."
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as ai/simulate gives it.")
def simulate(game_id: str, processes: int, as_json: bool, **wanted: Any) -> None:
    """Let bots play GAME, and show how each seat did."""
    game, levels = GAMES[game_id], wanted["levels"].replace(",", " ").split()
    try:
        request = {
            "players": len(levels),
            "levels": levels,
            "games": wanted["games"],
            "version": wanted["version"],
            "seed": wanted["seed"],
            "options": msgspec.json.decode(wanted["options"] or "null"),
            "budget": {"iterations": wanted["iterations"]},
        }
        spec = simulation_for(game, load_request(Forms(simulation_form(game)), request)[1])
        result = assemble(spec.shared, _run(spec, processes))
    except msgspec.DecodeError as error:
        raise click.ClickException(f"--options is not valid JSON: {error}") from None
    except Refusal as refusal:
        raise click.ClickException(_in_terms_of_flags(refusal.detail)) from None
    if as_json:
        click.echo(msgspec.json.encode(result))
    else:
        _print(result)
    if result.errors:
        causes = "; ".join(error["detail"] for error in result.errors)
        raise click.ClickException(f"some games were not played: {causes}")


def _in_terms_of_flags(detail: str) -> str:
    for pointer, flag in _FLAGS.items():
        detail = re.sub(f"^{pointer}", flag, detail)
    return detail


def _run(spec: JobSpec, processes: int) -> list[ItemOutcome | None]:
    outcomes: list[ItemOutcome | None] = []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        multiprocessing.Pool(min(processes, len(spec.items)), _leave_ctrl_c_to_the_parent) as pool,
        Progress(*columns, console=Console(stderr=True)) as progress,
    ):
        bar = progress.add_task("Games", total=sum(item.weight for item in spec.items))
        for outcome, games in pool.imap_unordered(partial(_play, spec.shared), spec.items):
            outcomes.append(outcome)
            progress.advance(bar, games)
    return outcomes


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(shared: JSON, item: Item) -> tuple[ItemOutcome, int]:
    try:
        answer = run_games(shared, item.payload, Control(lambda: None, slice_ends=math.inf))
    except Refusal as refusal:
        return {"error": job_error(refusal)}, item.weight
    assert isinstance(answer, Done)
    return {"result": answer.result}, item.weight


def _print(result: Simulation) -> None:
    table = Table("Seat", "Level", "Wins", "Win rate", "95% interval")
    for seat, record in enumerate(result.seats):
        low, high = record.interval
        rate, interval = f"{record.win_rate:.1%}", f"{low:.1%} to {high:.1%}"
        table.add_row(str(seat), record.level, str(record.wins), rate, interval)
    Console().print(table)
    endings = result.endings | {"unfinished": result.unfinished}
    click.echo("Endings: " + ", ".join(f"{reason} {count}" for reason, count in endings.items()))
    click.echo(
        f"{result.games} games, {result.mean_steps:.1f} steps on average, seed {result.seed}"
    )
