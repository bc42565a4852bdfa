"""`referee check`: the conformance suite, on this machine's cores."""

import signal
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from textwrap import indent
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from engines.conformance import Profile, recordings
from engines.conformance.findings import Check, Findings
from engines.conformance.playing import play_checked
from engines.conformance.recordings import Recording
from engines.conformance.suite import Report, Task, check_game, profile_of
from engines.game import Game
from engines.registry import GAMES, PluginError, blaming
from engines.words import plural
from service.plugins import InstalledGame
from service.settings import usable_cores

_COLOURS = {"passed": "green", "failed": "red", "warning": "yellow", "not run": "cyan"}
_MARGIN = " " * 11
_LARGEST_CHUNK = 100


@click.command()
@click.argument("game_id", metavar="GAME", type=InstalledGame())
@click.option(
    "--games",
    type=click.IntRange(min=1),
    show_default="as many as the checks need",
    help="How many to play of each version.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0, help="The first game's seed.")
@click.option(
    "--processes", type=click.IntRange(min=1), default=usable_cores(), help="Cores to use."
)
@click.option("--strict", is_flag=True, help="Exit with 1 after a warning too.")
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add recorded games to this file, for each sound version that it lacks.",
)
@click.option(
    "--replay",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Check that the games in this file still play as recorded.",
)
def check(
    game_id: str,
    games: int | None,
    seed: int,
    processes: int,
    strict: bool,
    record: Path | None,
    replay: Path | None,
) -> None:
    """Run the conformance suite on every version of GAME, and exit with 1 if a check fails."""
    statuses: Counter[str] = Counter()
    to_replay, kept = _read(replay, GAMES[game_id]), _read(record, GAMES[game_id])
    for version in GAMES[game_id].facts.versions:
        try:
            game, profile = _subject(game_id, version)
            with closing(_Players(game, processes, games)) as players:
                report = check_game(game, seed, games, players.play)
        except PluginError as error:
            raise click.ClickException(str(error)) from error
        except BrokenProcessPool as error:
            raise click.ClickException(f"a process that played {game_id} died") from error
        if replay:
            report.results.append(recordings.check_replays(game, to_replay))
        _print(game, report)
        sound = all(result.status != "failed" for result in report.results)
        if record and sound and all(recording.version != version for recording in kept):
            kept += recordings.record(game, profile)
            _write(record, kept)
            click.echo(f"Recorded version {version} in {record}\n")
        statuses.update(result.status for result in report.results)
    click.echo(
        f"{statuses['passed']} passed, {statuses['failed']} failed, "
        f"{plural(statuses['warning'], 'warning')}, {statuses['not run']} not run"
    )
    sys.exit(1 if statuses["failed"] or (strict and statuses["warning"]) else 0)


def _read(path: Path | None, game: Game[Any]) -> list[Recording]:
    if path is None or not path.exists():
        return []
    try:
        found = msgspec.json.Decoder(Recording).decode_lines(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise click.ClickException(f"{path} is not a file of recorded games: {error}") from error
    for recording in found:
        if recording.game != game.facts.id or recording.version not in game.facts.versions:
            held = f"version {recording.version} of {recording.game}"
            raise click.ClickException(f"{path} has {held}, which is no version of {game.facts.id}")
    return found


def _write(path: Path, kept: list[Recording]) -> None:
    try:
        with click.open_file(path, "wb", atomic=True) as file:
            file.write(msgspec.json.Encoder().encode_lines(kept))
    except OSError as error:
        raise click.ClickException(f"cannot write {path}: {error.strerror}") from error


@cache
def _subject(game_id: str, version: int) -> tuple[Game[Any], Profile]:
    game = GAMES[game_id].at_version(version)
    with blaming(GAMES.origin(game_id), "has a broken profile"):
        return game, profile_of(game)


def _play(game_id: str, version: int, task: Task) -> Findings:
    return play_checked(*_subject(game_id, version), *task)


class _Players:
    """Processes that play one version's games, with a progress bar on a terminal."""

    def __init__(self, game: Game[Any], processes: int, games: int | None) -> None:
        self._game, self._processes, self._planned = game, processes, 0
        # Ctrl-C ends the children at once, and only the parent reports it.
        self._pool = ProcessPoolExecutor(
            processes, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL)
        )
        console = Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        self._progress = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )
        self._games, self._bar = games, self._progress.add_task(f"Version {game.version}")

    def play(self, tasks: list[Task]) -> Iterator[Findings]:
        self._planned += len(tasks)
        self._progress.update(self._bar, total=self._games or self._planned)
        chunk = max(1, min(_LARGEST_CHUNK, len(tasks) // (8 * self._processes)))
        play = partial(_play, self._game.facts.id, self._game.version)
        played = self._pool.map(play, tasks, chunksize=chunk)
        # Only now: the bar has a thread, and the pool has forked by this point.
        self._progress.start()
        for findings in played:
            self._progress.advance(self._bar)
            yield findings

    def close(self) -> None:
        if not self._progress.disable:
            self._progress.stop()
        self._pool.shutdown(cancel_futures=True)


def _print(game: Game[Any], report: Report) -> None:
    games, positions = report.findings.seen["games"], report.findings.samples[Check.PLAY]
    played = f"{plural(games, 'game')}, {plural(positions, 'position')}"
    click.secho(f"{game.facts.name}, version {game.version}: {played}", bold=True)
    for result in report.results:
        status = click.style(result.status.ljust(7), fg=_COLOURS[result.status])
        count = f" ({result.samples:,})" if result.status == "passed" else ""
        click.echo(f"  {status}  {result.check.value}{count}")
        details = [result.remark] if result.remark else []
        if failure := result.failure:
            details.insert(0, f"Seed {failure.seed}, step {failure.step}: {failure.reason}")
            again = f"referee check {game.facts.id} --seed {failure.seed} --games 1"
            details += [] if result.check is Check.RECORDINGS else [f"Repeat: {again}"]
        for detail in details:
            click.echo(indent(detail, _MARGIN))
    for note in report.notes:
        click.echo(f"  note     {note}")
    click.echo()
