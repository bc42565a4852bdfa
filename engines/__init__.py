"""The rules and the bots. No I/O, no clock and no global randomness."""

from referee.engines._build import choose_build, is_built

__all__ = ["BUILD", "is_built"]

BUILD = choose_build()
