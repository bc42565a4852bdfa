"""The small file beside the answers, which says what they answer and keeps a second run out."""

import fcntl
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click
import msgspec

_MEANINGS = {
    "game": "another game",
    "input": "another input",
    "level": "another --level",
    "budget": "other --iterations",
    "seed": "another --seed",
}


def not_ours(out: Path, why: str) -> click.ClickException:
    return click.ClickException(f"{out} {why}: choose another --out, or delete it to start again")


@contextmanager
def claiming(out: Path, terms: dict[str, Any]) -> Iterator[str]:
    """Gives a name for the run, which stays the same for as long as `out` is there."""
    path = out.with_name(f"{out.name}.run")
    if out.exists() and not out.is_file():
        raise click.ClickException("--out must be a file, so that a run can go on where it stopped")
    if _has_content(out) and not _has_content(path):
        raise not_ours(out, f"is there already, with no {path.name} to say what it answers")
    with path.open("a+b") as file:
        try:
            # Unlike with flock, the processes of the pool do not hold it after a kill.
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise click.ClickException(f"another run is writing {out}") from None
        file.seek(0)
        earlier = _earlier(file.read(), path)
        changed = [meaning for name, meaning in _MEANINGS.items() if earlier[name] != terms[name]]
        if changed and _has_content(out):
            raise not_ours(out, f"holds the answers for {changed[0]}")
        if changed or not out.exists():
            earlier = terms | {"run": secrets.token_hex(16)}
            file.truncate(0)
            file.write(msgspec.json.encode(earlier) + b"\n")
            file.flush()
        yield earlier["run"]


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _earlier(text: bytes, path: Path) -> dict[str, Any]:
    if not text:
        return dict.fromkeys(_MEANINGS)
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        if (earlier := msgspec.json.decode(text, type=dict)).keys() >= {*_MEANINGS, "run"}:
            return earlier
    raise not_ours(path, "is not a file of `referee advise`")
