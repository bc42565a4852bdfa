"""The actions of a sealed game as bytes, and what proves that they replay to the same game.

A step is 31 bits of the hash of its action's JSON, under a bit that says whether a bot moved for a
person. Format r1 has each action's index among the legal ones instead.
"""

import struct
from hashlib import blake2b
from typing import Any

import msgspec

from referee.engines.game import Game
from referee.engines.match import Match
from referee.sealed.contents import STEP_BYTES, Contents

BY_STAND_IN = 1 << 31
_CODE = BY_STAND_IN - 1
_UNKNOWN = -(1 << 40)
_FINGERPRINT_BYTES = 8
_MOST_REMEMBERED = 50_000
_CANONICAL = msgspec.json.Encoder(order="sorted")
# For each game, the core action that a code last stood for. It only saves hashing.
_remembered: dict[Game[Any], dict[int, int]] = {}


def code_of(game: Game[Any], action: int) -> int:
    digest = blake2b(_CANONICAL.encode(game.describe(action)), digest_size=STEP_BYTES).digest()
    return int.from_bytes(digest) & _CODE


def find_action(current: Match, step: int) -> int:
    """The legal core action that a step stands for. Raises LookupError."""
    game, code = current.game, step & _CODE
    legal, known = game.legal(current.state), _remembered.setdefault(game, {})
    if (action := known.get(code)) in legal:
        assert action is not None
        return action
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    known[code] = {code_of(game, action): action for action in legal}[code]
    return known[code]


def play_known(current: Match, steps: list[int]) -> list[int]:
    """Play the first steps in compiled code, as far as `find_action` has met their codes."""
    known = _remembered.get(current.game, {})
    actions = [known.get(step & _CODE, _UNKNOWN) for step in steps]
    return actions[: current.play_while_legal(actions)]


def fingerprint(current: Match) -> bytes:
    return blake2b(_CANONICAL.encode(current.dump()), digest_size=_FINGERPRINT_BYTES).digest()


def unpacked(contents: Contents) -> list[int]:
    return list(
        struct.unpack(f">{contents.step}{'H' if contents.is_r1 else 'I'}", contents.history)
    )


def packed(steps: list[int]) -> bytes:
    return struct.pack(f">{len(steps)}I", *steps)


def same_actions(steps: list[int], others: list[int]) -> bool:
    """Whether two lists of steps are the same, whoever took them."""
    return [step | BY_STAND_IN for step in steps] == [step | BY_STAND_IN for step in others]
