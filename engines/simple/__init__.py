"""The short way to write a game: a `Table` with the rules, and a `SimpleGame` that names it."""

from engines.simple.game import SimpleGame
from engines.simple.table import FaceUp, Hidden, PerSeat, Private, Seat, Table, Tell

__all__ = ["FaceUp", "Hidden", "PerSeat", "Private", "Seat", "SimpleGame", "Table", "Tell"]
