"""A board in the form that the rules use. Sets of spaces are bit masks."""

from typing import Final

from mypy_extensions import i64

from referee.engines.core import bits
from referee.engines.epidemic import wire

POSITIONS: Final = 5
_REMEMBERED_MAPS: Final = 1021  # a prime, so that all spaces count towards the remainder


class Board:
    """Built from a layout that `options` has checked, with its flipped cards turned."""

    def __init__(self, layout: wire.Board, flipped: tuple[str, ...]) -> None:
        self.layout = layout
        self.regions = [
            bits.mask_of([space.number for space in region.spaces]) for region in layout.regions
        ]
        self.everywhere: i64 = sum(self.regions)
        self.size: i64 = bits.count(self.everywhere)
        self.track_length: i64 = layout.track_length
        self.level_1_step: i64 = layout.mutation_steps[0]
        self.level_2_step: i64 = layout.mutation_steps[1]
        self.bonuses = [
            bonus
            for card in layout.bonuses
            for bonus in (card.back if card.card in flipped else card.front)
        ]
        self.neighbours = [0] * (self.size + 1)
        for one, other in layout.links:
            self.neighbours[one] |= 1 << other
            self.neighbours[other] |= 1 << one
        # _walks[n][space]: where a walk of exactly n links can end.
        self._walks = [[1 << space for space in range(self.size + 1)]]
        for _ in range(max(self.bonuses) + 1):
            self._walks.append([self.next_to(ends) for ends in self._walks[-1]])
        self._next_by_map = [-1] * _REMEMBERED_MAPS  # a set of spaces << 5 | the next to infect

    def next_to(self, spaces: i64) -> i64:
        found: i64 = 0
        for space in bits.members(spaces):
            found |= self.neighbours[space]
        return found

    def walk_ends(self, start: i64, links: i64) -> i64:
        return self._walks[links][start]

    def path(self, start: i64, end: i64, links: i64) -> list[int]:
        path: list[int] = [start]
        for left in range(links - 1, -1, -1):
            path.append(bits.lowest(self.neighbours[path[-1]] & self._walks[left][end]))
        return path

    def region_of(self, space: i64) -> i64:
        for region in self.regions:
            if bits.has(region, space):
                return region
        return 0

    def next_to_infect(self, infected: i64) -> i64:
        """The clean space with the most infected neighbours; on a tie, the highest."""
        # Spreading has no chance in it, so a search meets the same few maps again and again.
        index = infected % _REMEMBERED_MAPS
        known: i64 = self._next_by_map[index]
        if known >> 5 != infected:
            known = infected << 5 | self._most_exposed(infected)
            self._next_by_map[index] = known
        return known & 31

    def _most_exposed(self, infected: i64) -> i64:
        best: i64 = 0
        most: i64 = -1
        clean = self.everywhere & ~infected
        while clean:
            space = bits.lowest(clean)
            neighbours: i64 = self.neighbours[space]
            pressure = bits.count(neighbours & infected)
            if pressure >= most:
                best, most = space, pressure
            clean &= clean - 1
        return best
