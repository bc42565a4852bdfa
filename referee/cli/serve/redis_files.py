"""The private Redis's files in the data folder: keeping them portable, and naming their repair."""

import os
import re
from pathlib import Path
from shlex import quote

from referee.cli.serve.errors import StartError

_FOLDER = "appendonlydir"
_MANIFEST = "appendonly.aof.manifest"
_SINGLE_FILE = "appendonly.aof"  # Redis 6 has only this
_SIGNATURES = (b"REDIS", b"VALKEY")
# A signature; fields of two strings, each a small number or a length and text; the end; a checksum.
_STRING = rb"(?:\xc0.|\xc1..|\xc2....|%b)" % b"|".join(b"\\x%02x.{%d}" % (n, n) for n in range(64))
_EMPTY_SNAPSHOT = re.compile(rb"(?s)(?:REDIS\d{4}|VALKEY\d{3})(?:\xfa%b{2})*\xff.{8}" % _STRING)
_EMPTY_SNAPSHOT_BYTES = 1024  # at most


def prepare(data: Path) -> None:
    """Raises StartError if Redis could not use these files, or would write over them."""
    manifest = data / _FOLDER / _MANIFEST
    try:
        files = _files(data)
        for file in files:
            file.open("r+b").close()
        if manifest.exists():
            _drop_empty_snapshot(manifest)
        elif any(file.parent == manifest.parent and _holds_data(file) for file in files):
            raise StartError(f"{manifest} is missing. Restore it from a backup, {_or_reset(data)}")
    except OSError as error:
        raise StartError(
            f"Cannot use {error.filename or data}: {error.strerror}. Correct that, for example "
            f"with `chown -R` and `chmod -R u+rwX` on {data}, and restart."
        ) from error


def has_snapshot(data: Path) -> bool:
    return any(_start_of(file).startswith(_SIGNATURES) for file in _files(data))


def repair(log_file: Path, offset: int) -> str | None:
    """What to do, if Redis's log blames the data from `offset` on."""
    data = log_file.parent
    said = log_file.read_bytes()[offset:].decode(errors="replace") if log_file.is_file() else ""
    if re.search("Can't handle RDB format version|Wrong signature", said) or (
        "Bad file format" in said and any(_start_of(f).startswith(b"VALKEY") for f in _files(data))
    ):
        return (
            f"Another version of Redis or Valkey wrote {data / _FOLDER}. Run `referee serve` once "
            "with that version anywhere on PATH, which makes the folder portable."
        )
    if re.search("(?im)# .*(append.only file|AOF|RDB|short read)", said):
        return (
            f"The data in {data / _FOLDER} is damaged. Copy that folder, run `redis-check-aof "
            f"--fix {quote(str(data / _FOLDER / _MANIFEST))}` and restart, {_or_reset(data)}"
        )
    return None


def _or_reset(data: Path) -> str:
    return f"or move {data / _FOLDER} away to start with no jobs and no records of games."


def _files(data: Path) -> list[Path]:
    folder = data / _FOLDER
    found = [data / _SINGLE_FILE, *(folder.iterdir() if folder.exists() else ())]
    return [file for file in found if file.is_file()]


def _start_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(_EMPTY_SNAPSHOT_BYTES)


def _holds_data(file: Path) -> bool:
    return file.suffix in (".aof", ".rdb") and file.stat().st_size > 0


def _drop_empty_snapshot(manifest: Path) -> None:
    """A folder of release 1.0 has one until it passes 64 MB. Other versions refuse even that."""
    lines = manifest.read_bytes().splitlines(keepends=True)
    for snapshot in manifest.parent.glob("*.base.rdb"):
        kept = [line for line in lines if os.fsencode(snapshot.name) not in line.split()]
        if kept and _EMPTY_SNAPSHOT.fullmatch(_start_of(snapshot)):
            with (draft := manifest.with_suffix(".draft")).open("wb") as file:
                file.writelines(kept)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(manifest)
            snapshot.unlink()
            return
