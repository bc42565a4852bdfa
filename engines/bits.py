"""Small sets of numbers, held as bit masks."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

_BITS_SET: Final = bytes([value.bit_count() for value in range(1 << 16)])


def count(mask: i64) -> i64:
    """The size of a set of numbers below 32."""
    return _BITS_SET[mask & 0xFFFF] + _BITS_SET[mask >> 16]


def has(mask: i64, number: i64) -> bool:
    return (mask >> number) & 1 == 1


def lowest(mask: i64) -> i64:
    return count((mask & -mask) - 1)


def members(mask: i64) -> list[int]:
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def mask_of(numbers: Iterable[int]) -> i64:
    mask: i64 = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def subsets(mask: i64, size: i64) -> list[int]:
    """Every subset of that size, in the order of their sorted members."""
    if size == 0:
        return [0]
    found: list[int] = []
    while count(mask) >= size:
        first = mask & -mask
        mask ^= first
        for rest in subsets(mask, size - 1):
            found.append(first | rest)
    return found
