"""The sealed state as text: `<format>.<key id>.<nonce and AES-GCM-SIV ciphertext>`.

Format r2 is in hex, which no chat app takes for markup. Format r1 is in base64url, and has a length
before its contents and padding after them.
"""

import base64
import binascii
import hmac
import os
import re
import time
from collections.abc import Sequence

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV
from msgspec.structs import replace

from referee.sealed.contents import Contents
from referee.sealed.errors import BrokenSeal, InvalidSeal, SealExpired

FORMAT = "r2"
_FIRST_FORMAT = "r1"
_NONCE_BYTES = 12
_LENGTH_BYTES = 4
_DAY_SECONDS = 86_400
_STRAY = re.compile(r"[^A-Za-z0-9_.-]")
_DASHES = str.maketrans({"\u2010": "-", "\u2011": "-", "\u2013": "--", "\u2014": "--"})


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
        nonce = os.urandom(_NONCE_BYTES)
        binding = _binding(FORMAT, key_id, game)
        box = nonce + cipher.encrypt(nonce, msgspec.msgpack.encode(contents), binding)
        return f"{FORMAT}.{key_id}.{box.hex()}"

    def open(self, game: str, token: str) -> Contents:
        contents = self.open_even_expired(game, token)
        if contents.expires <= time.time():
            raise SealExpired("this sealed state has expired: set up a new game")
        return contents

    def open_even_expired(self, game: str, token: str) -> Contents:
        parts = as_issued(token).split(".")
        if len(parts) != 3 or parts[0] not in (FORMAT, _FIRST_FORMAT):
            raise InvalidSeal("this is not a sealed state: send sealed_state just as you got it")
        form, key_id, text = parts
        if key_id not in self._ciphers:
            raise InvalidSeal(
                "this state was sealed with a key that is not in this service's REFEREE_SECRET_KEYS"
            )
        try:
            box = bytes.fromhex(text) if form == FORMAT else _from_base64(text)
            nonce, binding = box[:_NONCE_BYTES], _binding(form, key_id, game)
            plain = self._ciphers[key_id].decrypt(nonce, box[_NONCE_BYTES:], binding)
        except (InvalidTag, binascii.Error, ValueError):
            raise BrokenSeal(
                f"this sealed state was changed or cut short, or is not of a game of {game}"
            ) from None
        if form == _FIRST_FORMAT:
            plain = plain[_LENGTH_BYTES:][: int.from_bytes(plain[:_LENGTH_BYTES])]
        contents = _DECODER.decode(plain)
        if contents.deadline is not None and contents.expires <= contents.deadline + 1:
            # Up to release 1.1, a token could expire before a bot had stood in.
            return replace(contents, expires=contents.deadline + _DAY_SECONDS)
        return contents

    def has_key_of(self, token: str) -> bool:
        return token.split(".")[1] in self._ciphers


def as_issued(token: str) -> str:
    """A token without what chat apps, mail and editors add to long text, or make of its dashes.

    Being generous is safe, since the cipher refuses any real change.
    """
    if _STRAY.search(token):
        token = _STRAY.sub("", token.translate(_DASHES))
    token = token.strip(".")
    lower = token.lower()
    return lower if lower.startswith(FORMAT) else lower[:1] + token[1:]


def _derive(secret: str, purpose: bytes) -> bytes:
    return hmac.digest(secret.encode(), b"referee " + purpose, "sha256")


def _binding(form: str, key_id: str, game: str) -> bytes:
    return f"{form}.{key_id}.{game}".encode()


def _from_base64(text: str) -> bytes:
    box = base64.urlsafe_b64decode(text + "==")
    # The decoder ignores the last character's spare bits, and one state must have one spelling.
    if base64.urlsafe_b64encode(box).rstrip(b"=").decode() != text:
        raise InvalidTag
    return box
