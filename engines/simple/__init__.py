"""The short way to write a game: a `SimpleState` with the rules, named by a `SimpleGame`."""

from referee.engines.simple.game import SimpleGame
from referee.engines.simple.state import FaceUp, Hidden, PerSeat, Private, Seat, SimpleState, Tell

__all__ = ["FaceUp", "Hidden", "PerSeat", "Private", "Seat", "SimpleGame", "SimpleState", "Tell"]
