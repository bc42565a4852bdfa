"""The sealed state: `<format>.<key id>.<base64url of nonce and AES-GCM-SIV ciphertext>`.

A token holds how the game was set up and which actions were taken, not the cards. Its length
therefore follows from the options and the step alone, and every past event can be told again.
"""

import base64
import binascii
import hashlib
import hmac
import os
import re
import time
from collections.abc import Sequence

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV

from engines.wire import Level
from service.sealed.errors import InvalidSeal, SealExpired

FORMAT = "r1"
ACTION_BYTES = 2
_NONCE_BYTES = 12
_LENGTH_BYTES = 4
_PADDING_BLOCK = 96
_STRAY = re.compile(r"[^A-Za-z0-9_.-]")
_DASHES = str.maketrans({"\u2010": "-", "\u2011": "-", "\u2013": "--", "\u2014": "--"})


class Contents(msgspec.Struct, frozen=True, array_like=True):
    """A stored format, in this order of fields. Every secret in it has a fixed width."""

    game_id: str
    version: int
    players: int
    options: bytes  # JSON
    seed: str
    seats: tuple[bytes | None, ...]  # the SHA-256 of each player's key
    bots: tuple[Level | None, ...]
    turn_timeout: int | None
    history: bytes  # each action's index among the legal ones
    deadline: int | None
    expires: int

    @property
    def step(self) -> int:
        return len(self.history) // ACTION_BYTES


_DECODER = msgspec.msgpack.Decoder(Contents)


class Keyring:
    """The first secret seals, and all of them open."""

    def __init__(self, secrets: Sequence[str]) -> None:
        self._ciphers = {
            _derive(secret, b"id")[:4].hex(): AESGCMSIV(_derive(secret, b"seal"))
            for secret in secrets
        }

    def seal(self, game: str, contents: Contents) -> str:
        key_id, cipher = next(iter(self._ciphers.items()))
        packed = msgspec.msgpack.encode(contents)
        plain = len(packed).to_bytes(_LENGTH_BYTES) + packed
        plain += bytes(-len(plain) % _PADDING_BLOCK)
        nonce = os.urandom(_NONCE_BYTES)
        box = nonce + cipher.encrypt(nonce, plain, _binding(key_id, game))
        return f"{FORMAT}.{key_id}.{_text(box)}"

    def open(self, game: str, token: str) -> Contents:
        contents = self.open_even_expired(game, token)
        if contents.expires <= time.time():
            raise SealExpired("this sealed state has expired: set up a new game")
        return contents

    def open_even_expired(self, game: str, token: str) -> Contents:
        parts = as_issued(token).split(".")
        if len(parts) != 3 or parts[0] != FORMAT:
            raise InvalidSeal("this is not a sealed state: send sealed_state just as you got it")
        _, key_id, text = parts
        if key_id not in self._ciphers:
            raise InvalidSeal(
                "this state was sealed with a key that is not in this service's REFEREE_SECRET_KEYS"
            )
        try:
            box = base64.urlsafe_b64decode(text + "==")
            # The decoder skips stray characters, and one state must have one spelling.
            if _text(box) != text:
                raise InvalidTag
            nonce, binding = box[:_NONCE_BYTES], _binding(key_id, game)
            plain = self._ciphers[key_id].decrypt(nonce, box[_NONCE_BYTES:], binding)
        except (InvalidTag, binascii.Error, ValueError):
            raise InvalidSeal(
                f"this sealed state was changed or cut short, or is not of a game of {game}"
            ) from None
        length = int.from_bytes(plain[:_LENGTH_BYTES])
        return _DECODER.decode(plain[_LENGTH_BYTES : _LENGTH_BYTES + length])


def as_issued(token: str) -> str:
    """A token without what chat apps, mail and editors add to long text, or make of its dashes.

    Being generous is safe, since the cipher refuses any real change.
    """
    if _STRAY.search(token):
        token = _STRAY.sub("", token.translate(_DASHES))
    token = token.strip(".")
    return token[:1].lower() + token[1:]


def hash_seat_key(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _derive(secret: str, purpose: bytes) -> bytes:
    return hmac.digest(secret.encode(), b"referee " + purpose, "sha256")


def _binding(key_id: str, game: str) -> bytes:
    return f"{FORMAT}.{key_id}.{game}".encode()


def _text(box: bytes) -> str:
    return base64.urlsafe_b64encode(box).rstrip(b"=").decode()
