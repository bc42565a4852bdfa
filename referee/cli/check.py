"""`referee check`: the conformance suite, on this machine's cores."""

import math
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from textwrap import indent
from typing import Any

import click

from referee.arena.record_file import packed
from referee.cli.game_files import FiledGame, games_in, not_games
from referee.cli.plugins import InstalledGame, check_plugins
from referee.cli.progress import progress_bar
from referee.engines.core.errors import Refusal
from referee.engines.core.profile import Profile
from referee.engines.core.sentences import plural
from referee.engines.game import Game
from referee.engines.registry import GAMES, blaming
from referee.pool import in_order, usable_cores
from referee.testing import recordings
from referee.testing.findings import FAULTS, Check, Findings, reason_for
from referee.testing.playing import play_checked
from referee.testing.recordings import Expected, Recording
from referee.testing.suite import Report, Task, check_game, profile_of
from referee.testing.watchdog import TIME_LIMIT, Hung, watched

_COLOURS = {"passed": "green", "failed": "red", "warning": "yellow", "not run": "cyan"}
_MARGIN = " " * 11
_LARGEST_CHUNK = 100
_SHORTEST_LIMIT = 0.1


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    before = TIME_LIMIT.set(seconds)
    try:
        yield
    except Hung as hung:
        advice = "If the game is only slow, raise --time-limit."
        raise click.ClickException(f"{hung}\n{advice}") from None
    finally:
        TIME_LIMIT.reset(before)


def _load_plugins(context: click.Context, option: click.Parameter, seconds: float) -> float:
    """Loading deals a game of each plug-in, so it comes under the limit, and before GAME."""
    if math.isnan(seconds) or 0 < seconds < _SHORTEST_LIMIT:
        raise click.BadParameter(f"give at least {_SHORTEST_LIMIT}, or 0 for no limit")
    with _time_limit(seconds), watched("loading the plug-ins"):
        GAMES.load()
    check_plugins()
    return seconds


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
@click.option(
    "--time-limit",
    type=click.FloatRange(0, 86_400),
    metavar="SECONDS",
    default=10,
    is_eager=True,
    callback=_load_plugins,
    help="For one step or one check. 0 is no limit, as for a debugger.",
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
    help="Check that the games in this file still play as recorded. Any file of games will do.",
)
def check(
    game_id: str,
    games: int | None,
    seed: int,
    processes: int,
    time_limit: float,
    strict: bool,
    record: Path | None,
    replay: Path | None,
) -> None:
    """Run the conformance suite on every version of GAME, and exit with 1 if a check fails."""
    statuses: Counter[str] = Counter()
    to_replay = _to_replay(replay, game_id) if replay else []
    kept, versions = _kept(record, game_id) if record and record.exists() else ([], set())
    if replay and not to_replay:
        raise click.ClickException(f"{replay} holds no recorded games: write some with --record")
    with _time_limit(time_limit):
        for version in GAMES[game_id].facts.versions:
            game, profile = _subject(game_id, version)
            report = check_game(game, seed, games, partial(_play_all, game, processes))
            if replay:
                report.results.append(recordings.check_replays(game, to_replay))
            _print(game, report)
            sound = all(result.status != "failed" for result in report.results)
            if record and sound and version not in versions:
                kept += _record(game, profile)
                _write(record, kept)
                click.echo(f"Recorded version {version} in {record}\n")
            statuses.update(result.status for result in report.results)
    click.echo(
        f"{statuses['passed']} passed, {statuses['failed']} failed, "
        f"{plural(statuses['warning'], 'warning')}, {statuses['not run']} not run"
    )
    sys.exit(1 if statuses["failed"] or (strict and statuses["warning"]) else 0)


def _to_replay(path: Path, game_id: str) -> list[Expected]:
    return [_expected(path, game_id, filed) for filed in games_in(path, game_id)]


def _kept(path: Path, game_id: str) -> tuple[list[Any], set[int]]:
    """The games that `--record` wrote before, and their versions."""
    kept, versions = [], set()
    for filed in games_in(path, game_id):
        if "digests" not in filed.found:
            raise click.ClickException(f"{path} is not from --record: give that a file of its own")
        kept.append(filed.found)
        versions.add(_expected(path, game_id, filed).version)
    return kept, versions


def _expected(path: Path, game_id: str, filed: FiledGame) -> Expected:
    try:
        expected = recordings.expected_of(*filed)
    except (ValueError, Refusal) as error:
        raise not_games(path, filed.line, str(error)) from None
    if expected.version not in GAMES[game_id].facts.versions:
        held = f"version {expected.version} on line {filed.line}"
        raise click.ClickException(f"{path} has {held}, which is no version of {game_id}")
    return expected


def _record(game: Game[Any], profile: Profile) -> list[Recording]:
    try:
        return recordings.record(game, profile)
    except FAULTS as error:
        reason = f"cannot record version {game.version}: {reason_for(error)}"
        raise click.ClickException(reason) from error


def _write(path: Path, kept: list[Any]) -> None:
    try:
        with click.open_file(path, "wb", atomic=True) as file:
            file.write(packed(kept, path))
    except OSError as error:
        raise click.ClickException(f"cannot write {path}: {error.strerror}") from error


@cache
def _subject(game_id: str, version: int) -> tuple[Game[Any], Profile]:
    game = GAMES[game_id].at_version(version)
    with blaming(GAMES.origin(game_id), "has a broken profile"):
        return game, profile_of(game)


def _play(game_id: str, version: int, limit: float, tasks: list[Task]) -> list[Findings]:
    TIME_LIMIT.set(limit)  # only a forked process inherits it
    return [play_checked(*_subject(game_id, version), *task) for task in tasks]


def _play_all(game: Game[Any], processes: int, tasks: list[Task]) -> Iterator[Findings]:
    size = max(1, min(_LARGEST_CHUNK, len(tasks) // (8 * processes)))
    chunks = (tasks[first : first + size] for first in range(0, len(tasks), size))
    play = partial(_play, game.facts.id, game.version, TIME_LIMIT.get())
    with progress_bar(f"Version {game.version}", len(tasks), transient=True) as advance:
        for _, findings in in_order(play, chunks, processes):
            advance(len(findings))
            yield from findings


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
