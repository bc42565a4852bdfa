"""The bounds that are proved so far, and those that rest on an assumption about a cycle.

A search that meets a position which it is still searching assumes the upper bound that it is
trying to prove there. That is sound if the proof then succeeds, since going round wins nothing.
If it fails, the upper bounds that were found meanwhile are withdrawn.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.epidemic.rules.state import EpidemicState

# A chance is a whole number of parts in CERTAIN, so four nested shuffles of five are exact. Deeper
# ones are rounded outwards. A pair of bounds is one int.
CERTAIN: Final = 207_360_000
UNKNOWN: Final = CERTAIN
LOST: Final = 0
WON: Final = CERTAIN << 28 | CERTAIN
_CHANCE: Final = (1 << 28) - 1
_OPEN: Final = 1 << 56  # it is being searched, and its upper bound is only assumed
_USED: Final = 1 << 57  # something rests on that assumption

_MAX_ENTRIES: Final = 900_000
_ENTRIES_PER_PAGE: Final = 3  # what an empty page weighs
_SKETCH_PAGES: Final = 127  # one large dict would stall the search whenever it grew

Page = dict[int, int]


def pair(low: i64, high: i64) -> i64:
    return low << 28 | high


def low_of(bounds: i64) -> i64:
    return bounds >> 28 & _CHANCE


def high_of(bounds: i64) -> i64:
    return bounds & _CHANCE


def _key(sketch: i64) -> i64:
    """A dict looks at the lowest bits first, and those of sketches are too much alike."""
    return sketch ^ (sketch >> 14) % 16381


class BoundsTable:
    """Bounds by sketch. Each real map has a page of its own."""

    def __init__(self, tables: int = 1) -> None:
        self._tables: i64 = tables  # that share the memory
        self._sketches: list[Page] = [{} for _ in range(_SKETCH_PAGES)]
        self._maps: dict[int, Page] = {}
        self._blank: Page = {}
        self._entries: i64 = 0
        self._assumptions_used: i64 = 0
        self._doubtful: list[tuple[Page, int, int]] = []  # each with its earlier upper bound

    def is_full(self) -> bool:
        return (self._entries + len(self._doubtful)) * self._tables >= _MAX_ENTRIES

    def page(self, sketch: i64, state: EpidemicState | None) -> Page:
        """For reading only."""
        if state is None:
            return self._sketches[sketch % _SKETCH_PAGES]
        return self._maps.get(state.infected << 5 | state.specialists, self._blank)

    def own_page(self, sketch: i64, state: EpidemicState | None) -> Page:
        page = self.page(sketch, state)
        if state is not None and page is self._blank:
            page = {}
            self._maps[state.infected << 5 | state.specialists] = page
            self._entries += _ENTRIES_PER_PAGE
        return page

    def read(self, sketch: i64, state: EpidemicState | None) -> i64:
        """The bounds, leaving out any assumption about this very position."""
        bounds: i64 = self.page(sketch, state).get(_key(sketch), UNKNOWN)
        return pair(low_of(bounds), CERTAIN) if bounds & _OPEN else bounds

    def assumed(self, page: Page, sketch: i64) -> i64:
        """The bounds assumed for a position that is being searched, or else -1."""
        bounds: i64 = page.get(_key(sketch), UNKNOWN)
        if bounds == UNKNOWN:
            self._entries += 1
        if not bounds & _OPEN:
            return -1
        if not bounds & _USED:
            page[_key(sketch)] = bounds | _USED
            self._assumptions_used += 1
        return bounds & (_OPEN - 1)

    def assume(self, page: Page, sketch: i64, bounds: i64) -> i64:
        """Gives the mark that `close` needs."""
        page[_key(sketch)] = bounds | _OPEN
        return len(self._doubtful)

    def close(self, page: Page, sketch: i64, mark: i64, before: i64, found: i64) -> i64:
        """End the search of a position, and give what stands of the bounds that it found."""
        if self._assumptions_used:
            assumed: i64 = page[_key(sketch)]
            if assumed & _USED:
                self._assumptions_used -= 1
                if high_of(found) > high_of(assumed):
                    self._withdraw(mark)
                    found = pair(low_of(found), high_of(before))
                if not self._assumptions_used:
                    self._doubtful.clear()
        self.write(page, sketch, before, found)
        return found

    def write(self, page: Page, sketch: i64, before: i64, found: i64) -> None:
        if self._assumptions_used:
            self._doubtful.append((page, sketch, high_of(before)))
        page[_key(sketch)] = found

    def _withdraw(self, mark: i64) -> None:
        while len(self._doubtful) > mark:
            page, sketch, high = self._doubtful.pop()
            page[_key(sketch)] = pair(low_of(page[_key(sketch)]), high)
