"""The file of `--out`. Its bytes depend only on its answers, however often a run was stopped."""

import gzip
import os
import shutil
import signal
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import msgspec

from referee.api.problems import JobError
from referee.cli.advise.items import Answer
from referee.cli.advise.lines import Line, is_gzip
from referee.cli.advise.run_file import not_ours

_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_STOPS = (signal.SIGINT, signal.SIGTERM)


class _Item(msgspec.Struct):
    line: int
    error: JobError | None = None


class AnswerFile:
    def __init__(self, path: Path) -> None:
        self.path, self.answered, self.failed = path, 0, 0
        self.first_failed: Answer | None = None
        self._file: BinaryIO
        self._packer = zlib.compressobj(3, wbits=_GZIP_FORMAT) if is_gzip(path) else None
        self._size = 0  # of the whole lines that were found, unpacked
        self._is_writing = self._must_stop = False

    def pass_over_answered(self, lines: Iterator[Line]) -> None:
        """Takes from `lines` those that an earlier run answered. It changes no file."""
        try:
            for text in self._whole_lines():
                item = msgspec.json.decode(text, type=_Item)
                if (line := next(lines, None)) is None or line.number != item.line:
                    raise ValueError
                self._count(Answer(item.line, text, item.error["detail"] if item.error else None))
                self._size += len(text)
        except (ValueError, msgspec.DecodeError, gzip.BadGzipFile, zlib.error):
            why = f"was changed since it was written, after {self.answered} of its lines"
            raise not_ours(self.path, why) from None

    @contextmanager
    def appending(self) -> Iterator[None]:
        """Meanwhile Ctrl-C and SIGTERM raise KeyboardInterrupt, but only between lines."""
        with self._packed_again() if self._packer and self._size else self._cut() as self._file:
            before = {one: signal.signal(one, self._stop) for one in _STOPS}
            try:
                yield
            finally:
                # After a write that failed, an ending would make the stream unreadable.
                if self._packer and self.answered and not self._is_writing:
                    self._file.write(self._packer.flush())
                for one, handler in before.items():
                    signal.signal(one, handler)

    def add(self, answer: Answer) -> None:
        self._is_writing = True
        self._write(answer.text)
        self._count(answer)
        self._is_writing = False
        if self._must_stop:
            raise KeyboardInterrupt

    def _stop(self, *_signal: object) -> None:
        self._must_stop = True
        if not self._is_writing:
            raise KeyboardInterrupt

    def _count(self, answer: Answer) -> None:
        self.answered += 1
        if answer.fault is not None:
            self.failed += 1
            self.first_failed = self.first_failed or answer

    def _write(self, text: bytes) -> None:
        if self._packer:
            text = self._packer.compress(text) + self._packer.flush(zlib.Z_SYNC_FLUSH)
        self._file.write(text)
        self._file.flush()

    def _whole_lines(self) -> Iterator[bytes]:
        opened = gzip.open if self._packer else open
        # A kill leaves part of a line, and a gzip stream without its end.
        with suppress(FileNotFoundError, EOFError), opened(self.path, "rb") as file:
            yield from (text for text in file if text.endswith(b"\n"))

    def _cut(self) -> BinaryIO:
        file = self.path.open("ab")
        file.truncate(self._size)
        return file

    def _packed_again(self) -> BinaryIO:
        """A gzip stream can go on only from the packer that made it."""
        path = self.path.resolve()
        copy = path.with_name(f"{path.name}.run.tmp")
        self._file = copy.open("wb")
        try:
            shutil.copymode(path, copy)
            for text in self._whole_lines():
                self._write(text)
            os.fsync(self._file)
            copy.replace(path)
        except BaseException:
            copy.unlink(missing_ok=True)
            self._file.close()
            raise
        return self._file
