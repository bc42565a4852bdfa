"""The sealing key that `referee serve` keeps, so that games survive a restart."""

import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from marshmallow import ValidationError
from redis import RedisError

from referee.cli.serve.errors import StartError
from referee.runtime.settings import Settings, parse_keys
from referee.sealed.ledger import live_tokens
from referee.sealed.tokens import Keyring
from referee.worker.storage import Storage

_GAMES_SAMPLED = 200


def stored_secret_keys(folder: Path, settings: Settings) -> tuple[str, ...]:
    """The folder's keys. The first call makes one, but never over stored games."""
    path = folder / "secret_keys"
    try:
        if not path.exists():
            refuse_other_keys(settings, f"{path} is missing. Restore it from a backup")
            _create(path)
        keys = parse_keys(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, ValidationError) as error:
        raise StartError(f"Cannot use the sealing keys in {path}: {error}.") from error
    refuse_other_keys(replace(settings, secret_keys=keys), f"Restore {path} from a backup")
    return keys


def refuse_other_keys(
    settings: Settings, remedy: str = "Add their key to REFEREE_SECRET_KEYS"
) -> None:
    """Raises StartError if Redis holds live games, and these keys open none of them."""
    if settings.redis_url is None:
        return
    keyring, known = Keyring(settings.secret_keys), set()
    with suppress(RedisError):
        for server in Storage(settings).servers().values():
            with server:
                known |= set(map(keyring.has_key_of, islice(live_tokens(server), _GAMES_SAMPLED)))
    if known == {False}:
        raise StartError(
            f"The games in Redis were sealed with another key, and would not open. {remedy}. "
            "To give them up and start afresh, choose a new --data-dir, or with a Redis of your "
            "own, delete its keys referee:game:*."
        )


def _create(path: Path) -> None:
    # The temporary file has mode 0600, and a crash never leaves half a key in place.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
    os.replace(draft.name, path)
