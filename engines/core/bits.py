"""Small sets of numbers, held as bit masks."""

from collections.abc import Iterable

from mypy_extensions import i64


def count(mask: i64) -> i64:
    """The size of a set of numbers below 32. mypyc would box the mask for `int.bit_count`."""
    mask -= mask >> 1 & 0x55555555
    mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333)
    return ((mask + (mask >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 0xFF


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


def mask_of_list(numbers: list[int]) -> i64:
    """As `mask_of`, without an iterator, which costs a playout dearly."""
    mask: i64 = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def subsets(mask: i64, size: i64) -> list[int]:
    """Every subset of that size, in the order of their sorted members."""
    found: list[int] = []
    _add_subsets(mask, size, 0, found)
    return found


def _add_subsets(mask: i64, size: i64, chosen: i64, found: list[int]) -> None:
    if size == 0:
        found.append(chosen)
        return
    while mask:
        first = mask & -mask
        mask ^= first
        _add_subsets(mask, size - 1, chosen | first, found)
