"""Reads the files that commands are given."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import decode_source
from pathlib import Path
from typing import Any

import click

from referee.api.decoding import decode
from referee.api.problems import ApiError
from referee.engines.core.errors import Refusal


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Puts a failure to read a file into words."""
    try:
        yield
    except UnicodeDecodeError:
        raise _not_utf8(path) from None
    except (EOFError, zlib.error):
        raise click.ClickException(f"cannot read {path}: it is cut short or damaged") from None
    except OSError as error:
        raise click.ClickException(f"cannot read {path}: {error.strerror or error}") from None


def _not_utf8(path: Path) -> click.ClickException:
    return click.ClickException(
        f"{path} is not UTF-8 text. Save it with the encoding UTF-8, which PowerShell calls "
        "`-Encoding utf8`."
    )


def check_python_text(path: Path) -> None:
    """Python itself would speak of null bytes, or of a codec."""
    with reading(path):
        try:
            decode_source(path.read_bytes())
        except SyntaxError:
            raise _not_utf8(path) from None


def json_of(text: str, source: str) -> Any:
    """As the API would read it. `source` names it in an error."""
    try:
        return decode(text.encode(errors="replace"))
    except (ApiError, Refusal) as error:
        raise click.ClickException(str(error).replace("the body", source)) from None


def read_json(path: Path) -> Any:
    with reading(path):
        return json_of(path.read_text(encoding="utf-8-sig"), str(path))
