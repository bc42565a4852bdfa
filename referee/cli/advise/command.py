"""`referee advise`: the work of `ai/batch` for a file of any length."""

import os
import re
import time
from collections.abc import Generator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import click

from referee.api import ai, limits
from referee.api.forms import Body, Form, Forms, load_request
from referee.cli.advise import local
from referee.cli.advise.answer_file import AnswerFile
from referee.cli.advise.client import KEY_VARIABLE, Client
from referee.cli.advise.items import Answer
from referee.cli.advise.lines import lines_of, survey
from referee.cli.advise.remote import Remote
from referee.cli.advise.run_file import claiming
from referee.cli.plugins import InstalledGame
from referee.cli.progress import progress_bar
from referee.engines.core.errors import Refusal
from referee.pool import usable_cores

_FILE = click.Path(dir_okay=False, path_type=Path)
_REDRAW_SECONDS = 0.25


@click.command()
@click.argument("game_id", metavar="GAME", type=InstalledGame())
@click.argument("file", type=_FILE)
@click.option("--out", type=_FILE, required=True, help="For the answers; gzipped if FILE.gz.")
@click.option(
    "--level",
    default=ai.DEFAULT_LEVEL,
    help="A level (easy), or a level with its budget (strong:200 or strong:50ms).",
)
@click.option("--iterations", default=limits.BULK_DEFAULT_ITERATIONS, help="For each strong move.")
@click.option("--seed", help="Makes the run repeatable.")
@click.option(
    "--processes",
    type=click.IntRange(min=1),
    default=usable_cores(),
    help="Cores to use, without --url.",
)
@click.option("--url", help=f"Let this service do the work. {KEY_VARIABLE} holds the key.")
def advise(
    game_id: str, file: Path, out: Path, processes: int, url: str | None, **wanted: Any
) -> None:
    """Ask a bot for a move in each position of FILE.

    Each line is a request of ai/batch, such as {"id": "a", "state": {...}}, and may have its own
    level, seed and budget. After a stop, the same command goes on.
    """
    defaults = _defaults(**wanted)
    client = None if url is None else Client(url, os.environ.get(KEY_VARIABLE, "").strip())
    total, digest = survey(file)
    lines, written = islice(lines_of(file), total), AnswerFile(out)
    try:
        with claiming(out, {"game": game_id, "input": digest, **defaults}) as run:
            written.pass_over_answered(lines)
            if client is None:
                answers = local.answers(game_id, defaults, lines, processes)
            else:
                answers = Remote(client, game_id, defaults, run).answers(lines)
            _write(answers, written, total)
    except OSError as error:
        raise click.ClickException(f"cannot write {out}: {error.strerror or error}") from None
    if (written.answered, survey(file)) != (total, (total, digest)):
        raise click.ClickException(f"{file} was changed during the run")
    if first := written.first_failed:
        raise click.ClickException(
            f"{written.failed} of {total} lines failed. The first is line {first.line}: "
            f"{first.fault}"
        )


def _defaults(level: str, iterations: int, seed: str | None) -> Body:
    budget = {"iterations": iterations}
    if own := re.fullmatch("([a-z]+):([0-9]{1,9})(ms)?", level):
        level, budget = own[1], {"milliseconds" if own[3] else "iterations": int(own[2])}
    sent = {"level": level, "seed": seed or None, "budget": budget}
    try:
        return load_request(Forms(Form("", ai.bot_fields())), sent)[1]
    except Refusal as refusal:
        flag = "the budget of --level" if own else "--iterations"
        detail = re.sub("^/", "--", re.sub("^/budget/[a-z]+", flag, refusal.detail))
        raise click.ClickException(detail) from None


def _write(answers: Generator[Answer, None, None], written: AnswerFile, total: int) -> None:
    shown, redraw_at = written.answered, 0.0
    try:
        with written.appending(), closing(answers), progress_bar("Lines", total - shown) as advance:
            for answer in answers:
                written.add(answer)
                if time.monotonic() >= redraw_at or written.answered == total:
                    advance(written.answered - shown)
                    shown, redraw_at = written.answered, time.monotonic() + _REDRAW_SECONDS
    finally:
        rest = "" if written.answered == total else ". The same command goes on from there"
        click.echo(f"{written.answered} of {total} lines are in {written.path}{rest}.", err=True)
