"""`referee simulate`: the work of `ai/simulate` on this machine's cores, with no service."""

import os
import re
import signal
from contextlib import closing, nullcontext
from itertools import islice
from pathlib import Path
from typing import Any

import click
import msgspec

import referee
from referee.api import inputs, limits
from referee.api.forms import Forms, load_request
from referee.api.local import as_sent
from referee.arena import own_bots, request, running
from referee.arena.plan import Plan
from referee.arena.record_file import RecordFile
from referee.cli.files import check_python_text, json_of, read_json
from referee.cli.game_files import games_in
from referee.cli.plugins import InstalledGame
from referee.cli.progress import progress_bar
from referee.cli.simulate import chart, tables
from referee.cli.simulate.sweep import Sweep
from referee.engines.core.errors import Refusal
from referee.engines.registry import GAMES
from referee.pool import usable_cores

_FLAGS = {
    "/players": "the number of --levels",
    "/levels/[0-9]+": "each of --levels",
    "/budget/iterations": "--iterations",
    "/options/": "in --options, ",
    "/state/": "in --state, ",
    "/": "--",
}
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument("game_id", metavar="GAME", type=InstalledGame())
@click.option(
    "--levels",
    required=True,
    help="One for each seat: a level (easy), a level with its budget (strong:200 or strong:50ms), "
    "or your own function choose(view, legal_actions, rng) (mine.py:choose).",
)
@click.option("--games", default=100, help="How many to play.")
@click.option("--rotate", is_flag=True, help="Rank the entries: each plays every seat of a deal.")
@click.option("--options", help='The game\'s options: {"ruleset": "published"}, or a JSON file.')
@click.option("--state", type=_FILE, help="Start every game from this file's state or saved game.")
@click.option("--sweep", multiple=True, help="Repeat for each value: components.gate=9,17,25.")
@click.option("--version", default=1, help="The version of the game's rules.")
@click.option("--seed", help="Makes the run repeatable.")
@click.option("--iterations", default=limits.BULK_DEFAULT_ITERATIONS, help="For each strong move.")
@click.option("--record", type=_FILE, help="Keep each game as a JSON line; gzipped if FILE.gz.")
@click.option("--record-steps", is_flag=True, help="Add each step's view and legal actions.")
@click.option("--chart", "chart_file", type=_FILE, help="Draw the results in FILE.svg.")
@click.option(
    "--processes", type=click.IntRange(min=1), default=usable_cores(), help="Cores to use."
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as ai/simulate gives it.")
def simulate(game_id: str, chart_file: Path | None, as_json: bool, **wanted: Any) -> None:
    """Let bots play GAME, and show how each did."""
    if wanted["record_steps"] and not wanted["record"]:
        raise click.ClickException("--record-steps needs --record FILE")
    if len(wanted["sweep"]) > 1:
        raise click.ClickException("--sweep varies one option: put the others in --options")
    if chart_file and not (chart_file.suffix.lower() == ".svg" and chart_file.parent.is_dir()):
        raise click.ClickException("--chart takes a file ending in .svg, in a folder that exists")
    sweep = Sweep.parse(wanted["sweep"][0]) if wanted["sweep"] else None
    runs = _run(_plans(game_id, sweep, wanted), wanted)
    if not as_json:
        tables.show(runs)
    elif sweep is None:
        click.echo(msgspec.json.encode(runs[0][1]))
    else:
        each = [{"value": v, "result": run[1]} for v, run in zip(sweep.values, runs, strict=True)]
        click.echo(msgspec.json.encode({"option": sweep.option, "runs": each}))
    if chart_file:
        try:
            chart_file.write_text(chart.draw(GAMES[game_id].facts.name, runs), encoding="utf-8")
        except OSError as error:
            raise click.ClickException(f"cannot write {chart_file}: {error.strerror}") from None
    if causes := [error["detail"] for _, result in runs for error in result.errors]:
        raise click.ClickException(f"some games were not played: {'; '.join(causes)}")


def _plans(game_id: str, sweep: Sweep | None, wanted: dict[str, Any]) -> list[tuple[str, Plan]]:
    """Everything is checked before the first game is played."""
    game, names = GAMES[game_id], _entries(wanted["levels"])
    body = {name: wanted[name] for name in ("games", "rotate")} | {
        "levels": ["random" if own_bots.is_own(name) else name for name in names],
        "seed": wanted["seed"] or inputs.fresh_seed(),
        "budget": {"iterations": wanted["iterations"]},
        "record": bool(wanted["record"]),
    }
    options = _options(wanted["options"] or "null")
    if wanted["state"] is None:
        body |= {"players": len(names), "version": wanted["version"]}
    elif options is not None or sweep is not None:
        raise click.ClickException("a --state has its own options: leave out --options and --sweep")
    else:
        body["state"] = _state_in(wanted["state"], game_id)
    variants = [("", options)]
    if sweep is not None:
        variants = [(sweep.label(v), sweep.options_with(options, v)) for v in sweep.values]
    forms, plans = Forms(*request.forms(game)), []
    for label, options in variants:
        own = {} if options is None else {"options": options}
        try:
            plan = request.plan_for(game, load_request(forms, as_sent(**body, **own))[1])
        except Refusal as refusal:
            cause = _in_terms_of_flags(refusal.detail)
            raise click.ClickException(f"with {label}: {cause}" if label else cause) from None
        steps = wanted["record_steps"]
        plans.append((label, msgspec.structs.replace(plan, names=names, record_steps=steps)))
    for name in dict.fromkeys(filter(own_bots.is_own, names)):
        _try_loading(name)
    return plans


def _options(given: str) -> Any:
    if os.path.exists(given):  # unlike a Path's, this takes text that is too long for a name
        return read_json(Path(given))
    try:
        return json_of(given, "--options")
    except click.ClickException as error:
        raise click.ClickException(
            f"{error.message}. Nor is it the name of a file. If your shell strips the quotes, save "
            "the JSON in a file, and give its name."
        ) from None


def _state_in(path: Path, game_id: str) -> Any:
    """Where the file's one game has come to."""
    games = list(islice(games_in(path, game_id), 2))
    if len(games) != 1:
        held = "several games" if games else "no game"
        raise click.ClickException(f"--state takes one position, but {path} holds {held}")
    replay = games[0].replay
    if "state" in replay and not replay["actions"]:
        return replay["state"]  # as it came, since it may leave a deck to chance
    if "history" in games[0].found and "state" in games[0].found:
        return games[0].found["state"]
    try:
        return referee.load(game_id).replay(**replay).state
    except Refusal as refusal:
        raise click.ClickException(f"the game in {path} does not replay: {refusal}") from None


def _try_loading(entry: str) -> None:
    file = Path(entry.rpartition(":")[0]).expanduser()
    if file.suffix.lower() == ".py" and file.is_file():
        check_python_text(file)
    own_bots.BotProcess(entry).close()


def _entries(levels: str) -> list[str]:
    """Commas part them, and so do spaces, except in the path of a file."""
    pieces = [piece.strip() for piece in levels.split(",")]
    alone = len(pieces) == 1 and not Path(pieces[0].rpartition(":")[0]).is_file()
    return [
        entry
        for piece in pieces
        for entry in ([piece] if ".py:" in piece.lower() and not alone else piece.split())
    ]


def _in_terms_of_flags(detail: str) -> str:
    for pointer, flag in _FLAGS.items():
        detail = re.sub(f"^{pointer}", flag, detail)
    return detail


def _run(plans: list[tuple[str, Plan]], wanted: dict[str, Any]) -> tables.Runs:
    games, file = wanted["games"], wanted["record"] and RecordFile(wanted["record"])
    total = sum(plan.whole_deals(games) for _, plan in plans)
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with closing(file) if file else nullcontext(), progress_bar("Games", total) as advance:
            return [
                (label, running.run(plan, games, wanted["processes"], file, advance))
                for label, plan in plans
            ]
    finally:
        signal.signal(signal.SIGTERM, before)
        if file:
            click.echo(f"{file.games} games are recorded in {file.path}", err=True)
