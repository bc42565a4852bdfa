"""Reads JSON values into a game's wire types, however a language or store spells "nothing"."""

from referee.api.reading.faults import Fault, Unreadable
from referee.api.reading.reader import Reader

__all__ = ["Fault", "Reader", "Unreadable"]
