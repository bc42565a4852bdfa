"""Sources of chance. The rules are handed one and never make their own."""

from hashlib import blake2b
from typing import Any, Final

from mypy_extensions import i64

_BLOCK_BYTES: Final = 64
_RNG_BYTES: Final = 16
_LOW_32: Final = 0xFFFFFFFF
# multiplier * 2^32 - 1 is a safe prime, and no product overflows 63 bits when compiled.
_MULTIPLIER: Final = 987654933


class Chance:
    def below(self, bound: i64) -> i64:
        """A uniform number from 0 to bound - 1, for a bound of at most 256."""
        raise NotImplementedError

    def shuffle(self, items: list[int]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def is_given(self) -> bool:
        """Whether a caller may have given chance. Ask this first, where speed matters."""
        return False

    def given(self, kind: str, words: str, count: int = 1, **params: object) -> Any:
        """The caller's next entry of a kind, or None if the rules are to draw it.

        If the caller wants to be asked, this raises: `words` say what to do, as in "roll two dice",
        and `count` how many entries that still takes.
        """
        return None

    def impossible(self, reason: str) -> Exception:
        """What to raise if the entry that was given last cannot happen."""
        raise NotImplementedError


class GameChance(Chance):
    """BLAKE2b of `rng` and a counter, so that the dice seen so far predict nothing.

    Stored seeds and states depend on every detail of this class.
    """

    def __init__(self, rng: str) -> None:
        self.rng = rng
        self._next_rng = rng
        self._block = b""
        self._blocks_made: i64 = 0
        self._offset: i64 = _BLOCK_BYTES

    def below(self, bound: i64) -> i64:
        if not 1 <= bound <= 256:
            raise ValueError(f"a game draws from 1 to 256 possibilities, not from {bound}")
        # Bytes past the last whole multiple of the bound would favour low numbers.
        limit = 256 - 256 % bound
        while True:
            if self._offset == _BLOCK_BYTES:
                self._refill()
            byte: i64 = self._block[self._offset]
            self._offset += 1
            if byte < limit:
                return byte % bound

    def settle(self) -> None:
        """End a step: from here on, `rng` alone decides what is drawn."""
        self.rng = self._next_rng
        self._blocks_made = 0
        self._offset = _BLOCK_BYTES

    def _refill(self) -> None:
        self._block = blake2b(f"{self._blocks_made}:{self.rng}".encode()).digest()
        self._offset = 0
        if self._blocks_made == 0:
            self._next_rng = self._block[:_RNG_BYTES].hex()
            self._offset = _RNG_BYTES
        self._blocks_made += 1


class FastChance(Chance):
    """A multiply-with-carry generator for bots and playouts. It takes bounds up to 2^30."""

    def __init__(self, value: i64) -> None:
        self.value = value

    def below(self, bound: i64) -> i64:
        self.value = (self.value & _LOW_32) * _MULTIPLIER + (self.value >> 32)
        return ((self.value & _LOW_32) * bound) >> 32

    def fork(self) -> "FastChance":
        """A generator with a stream of its own."""
        return FastChance((self.below(1 << 29) << 30 | self.below(1 << 30)) + 1)


def fast_chance(seed: str) -> FastChance:
    digest = blake2b(seed.encode(), digest_size=7, person=b"bots").digest()
    return FastChance(int.from_bytes(digest, "big") + 1)


class ScriptedChance(Chance):
    """Gives chosen draws, and then those of `rest`. This turns any rule's chance into nodes.

    Run a step with the draws so far. If `next_bound` is then 0, the step is complete. Otherwise
    drop the result, choose a number below `next_bound`, and run the step again with that one too.
    A draw with one possibility is no node, and is not in `draws`.
    """

    def __init__(self, draws: list[int], rest: Chance) -> None:
        self.draws = draws
        self.next_bound: i64 = 0
        self._rest = rest
        self._used: i64 = 0

    def below(self, bound: i64) -> i64:
        if bound == 1:
            return self._rest.below(1)
        if self._used == len(self.draws):
            self.next_bound = self.next_bound or bound
            self.draws.append(self._rest.below(bound))
        drawn: i64 = self.draws[self._used]
        if not 0 <= drawn < bound:
            raise ValueError(f"draw {self._used} must be from 0 to {bound - 1}, not {drawn}")
        self._used += 1
        return drawn
