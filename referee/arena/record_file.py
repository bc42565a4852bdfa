"""The file of `--record`: one JSON line for each game, which only ever grows by whole lines."""

import gzip
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from referee.arena.errors import SimulationError


def packed(records: list[Any], path: Path) -> bytes:
    """A piece of the file. Gzip streams that follow one another read as one."""
    lines = msgspec.json.Encoder().encode_lines(records)
    return gzip.compress(lines, compresslevel=3, mtime=0) if path.suffix.lower() == ".gz" else lines


class RecordFile:
    """What the file held is kept until there are games to put in its place."""

    def __init__(self, path: Path) -> None:
        self.path, self.games, self._size = path, 0, 0
        try:
            self._file = path.open("ab")
        except OSError as error:
            raise SimulationError(f"cannot write {path}: {error.strerror}") from None

    def add(self, piece: bytes, games: int) -> None:
        try:
            if not self._size:
                self._cut()
            left = memoryview(piece)
            while left:
                left = left[os.write(self._file.fileno(), left) :]
            self._size, self.games = self._size + len(piece), self.games + games
        except OSError as error:
            self._cut()
            raise SimulationError(f"cannot write {self.path}: {error.strerror}") from None
        except KeyboardInterrupt:
            self._cut()
            raise

    def _cut(self) -> None:
        with suppress(OSError):  # a pipe cannot be cut
            os.ftruncate(self._file.fileno(), self._size)

    def close(self) -> None:
        self._file.close()
