"""The rules and the bots. No I/O, no clock and no global randomness."""

from referee.engines._build import choose_build

BUILD = choose_build()
