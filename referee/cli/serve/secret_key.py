"""The sealing key that `referee serve` keeps, so that games survive a restart."""

import os
import secrets
import tempfile
from pathlib import Path

from marshmallow import ValidationError

from referee.cli.serve.errors import StartError
from referee.runtime.settings import parse_keys


def stored_secret_keys(folder: Path) -> str:
    """The folder's keys in the form of REFEREE_SECRET_KEYS. The first call makes one."""
    path = folder / "secret_keys"
    try:
        if not path.exists():
            _create(path)
        return ",".join(parse_keys(path.read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, ValidationError) as error:
        raise StartError(f"Cannot use the sealing keys in {path}: {error}.") from error


def _create(path: Path) -> None:
    # The temporary file has mode 0600, and a crash never leaves half a key in place.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
    os.replace(draft.name, path)
