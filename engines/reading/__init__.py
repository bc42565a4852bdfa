"""Reads JSON values into a game's wire types, however a language or store spells "nothing"."""

from engines.reading.faults import Fault, Unreadable
from engines.reading.reader import Reader

__all__ = ["Fault", "Reader", "Unreadable"]
