"""The folder in which `referee serve` keeps what must survive a restart."""

import fcntl
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from referee.cli.serve.errors import StartError

# After a kill -9, the old Redis holds the lock for a moment while it saves.
LOCK_WAIT_SECONDS = 2.0
_IN_A_BACKUP = {"secret_keys", "appendonlydir"}


@dataclass(frozen=True)
class DataFolder:
    path: Path
    lock_descriptor: int


def default_data_folder(environ: Mapping[str, str]) -> Path:
    base = Path(environ.get("XDG_DATA_HOME", ""))
    # The XDG standard says to ignore a relative path.
    return (base if base.is_absolute() else Path.home() / ".local" / "share") / "referee"


@contextmanager
def claim_data_folder(path: Path) -> Iterator[DataFolder]:
    """Create the folder, close it to other users and hold it against a second `serve`."""
    path = path.absolute()
    with ExitStack() as held:
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            _make_private(path)
            lock = held.enter_context((path / "lock").open("a"))
            _lock(lock.fileno(), path)
        except OSError as error:
            raise StartError(
                f"Cannot use the data folder {path}: {error.strerror}. "
                "Choose another with --data-dir."
            ) from error
        yield DataFolder(path, lock.fileno())


def _make_private(path: Path) -> None:
    if not path.stat().st_mode & 0o077:
        return
    # Closing a folder that has other uses, such as /tmp, would break them.
    names = {entry.name for entry in path.iterdir()}
    if names - _IN_A_BACKUP and "lock" not in names:
        raise StartError(
            f"The data folder {path} holds other files and is open to other users. "
            "Close it with `chmod 700`, or choose another with --data-dir."
        )
    path.chmod(0o700)


def _lock(descriptor: int, path: Path) -> None:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while time.monotonic() < deadline:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        except BlockingIOError:
            time.sleep(0.05)
    raise StartError(
        f"Another `referee serve` is using the data folder {path}. "
        "Stop it, or choose another folder with --data-dir."
    )
