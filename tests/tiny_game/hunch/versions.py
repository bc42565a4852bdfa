"""The rule switches and components of each version. To correct one, add a version."""

from msgspec import Struct


class Version(Struct, frozen=True):
    """The die has a face for each card."""

    number: int
    cards: tuple[int, ...]
    guess_next_seat_only: bool


VERSIONS = {
    1: Version(1, cards=(1, 2, 3, 4, 5, 6), guess_next_seat_only=False),
    2: Version(2, cards=(1, 2, 3, 4, 5, 6, 7, 8), guess_next_seat_only=True),
}
