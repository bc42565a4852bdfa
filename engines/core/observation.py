"""A seat's view as numbers, for a learner."""

from array import array

from mypy_extensions import i64


class Observation:
    """Numbers from 0 to 1, written one after another, in named parts.

    The same players and options must always give the same parts, of the same sizes.
    """

    def __init__(self) -> None:
        self.size: i64 = 0
        self._starts: dict[str, int] = {}
        # Most numbers are 0, and only the others are kept.
        self._places: list[int] = []
        self._values: list[object] = []

    def part(self, name: str) -> None:
        """Name what is written next."""
        if name in self._starts:
            raise ValueError(f"the observation already has a part named {name}")
        self._starts[name] = self.size

    def flag(self, value: bool) -> None:
        self.one_of(0 if value else None, 1)

    def number(self, value: int, most: int) -> None:
        """One number: a value from 0 to `most`, as a share of that."""
        if value:
            if not 0 < value <= most:
                raise ValueError(f"an observation has {value} for a number from 0 to {most}")
            self._places.append(self.size)
            self._values.append(value / most)
        self.size += 1

    def one_of(self, index: int | None, size: int) -> None:
        """`size` numbers: 1 at the index, if there is one, and 0 elsewhere."""
        if index is not None:
            self._mark(index, size)
        self.size += size

    def some_of(self, indexes: tuple[int, ...] | None, size: int) -> None:
        """`size` numbers: 1 at each of the indexes, and 0 elsewhere."""
        for index in indexes or ():
            self._mark(index, size)
        self.size += size

    def skip(self, size: int) -> None:
        """Zeros, in place of something that is absent."""
        self.size += size

    def _mark(self, index: int, size: int) -> None:
        if not 0 <= index < size:
            raise ValueError(f"an observation has {index} for an index from 0 to {size - 1}")
        self._places.append(self.size + index)
        self._values.append(1.0)

    def parts(self) -> dict[str, slice]:
        """Where each part lies. Anything written before the first name is `unnamed`."""
        starts = self._starts if 0 in self._starts.values() else {"unnamed": 0, **self._starts}
        bounds = [*starts.values(), self.size]
        return {name: slice(bounds[at], bounds[at + 1]) for at, name in enumerate(starts)}

    def values(self) -> "array[float]":
        """As 32-bit floats."""
        values = array("f", [0.0]) * self.size
        for at, value in enumerate(self._values):
            values[self._places[at]] = value  # type: ignore[call-overload]
        return values
