"""The input file, as numbered lines."""

import gzip
import hashlib
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from referee.api import limits
from referee.cli.files import reading


class Line(NamedTuple):
    number: int
    text: bytes


def is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def lines_of(path: Path) -> Iterator[Line]:
    """Blank lines are counted, and not given. Of one that is too long, only enough to show it."""
    opened, most = gzip.open if is_gzip(path) else open, limits.BODY_BYTES + 1
    try:
        with reading(path), opened(path, "rt", encoding="utf-8-sig") as file:
            for number, text in enumerate(iter(lambda: file.readline(most), ""), 1):
                rest = text
                while len(rest) == most and not rest.endswith("\n"):
                    rest = file.readline(most)
                if rest is not text or not text.isspace():
                    yield Line(number, text.removesuffix("\n").encode())
    except (EOFError, zlib.error):
        raise click.ClickException(f"cannot read {path}: it is cut short or damaged") from None


def survey(path: Path) -> tuple[int, str]:
    """The number of lines and their digest, which line endings and gzip do not change."""
    if path.exists() and not path.is_file():
        raise click.ClickException(f"{path} must be a file, since it is read twice")
    count, digest = 0, hashlib.sha256()
    for line in lines_of(path):
        count += 1
        digest.update(b"%d %b\n" % line)
    if not count:
        raise click.ClickException(f"{path} is empty")
    return count, digest.hexdigest()
