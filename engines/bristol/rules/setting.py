"""What never changes during a game: the version, the players and the options, worked out."""

from typing import Any

from msgspec.structs import astuple
from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.rules.components import CHARACTERS
from referee.engines.bristol.rules.ruleset import Version
from referee.engines.core.cards import cards_of


class Setting:
    def __init__(self, version: Version, players: int, options: wire.Options) -> None:
        self.version = version
        self.seating = version.seatings[players - 1]
        self.options = options
        self.players: i64 = players
        self.pawns: i64 = players + self.seating.ghosts
        self.player_mask: i64 = (1 << players) - 1
        self.rules = version.rulesets[options.ruleset or "basic"]
        self.mild = options.strain == "mild"
        self.violent = options.strain == "violent"
        self.redraws_threes = not self.violent and (
            players not in self.rules.player_counts_keeping_threes
        )
        # A ghost's health is always that of its cards.
        self.lasting_plague: i64 = self.player_mask if self.rules.plague_lasts else 0

        chosen = list(options.characters or ())
        self.characters = (chosen + [name for name in CHARACTERS if name not in chosen])[
            : self.pawns
        ]
        standard = version.standard
        custom = options.components or standard
        self.gate: i64 = (standard.gate or 0) if custom.gate is None else custom.gate
        self.starts = _override(standard.starts, custom.starts)
        # By card value, so the first entry is unused.
        self.symptom_copies = [0, *_override(standard.symptoms, custom.symptoms)]
        self.remedy_copies = _override(standard.remedies, custom.remedies)
        self.symptom_cards = cards_of(self.symptom_copies)
        self.remedy_cards = cards_of(self.remedy_copies)


def _override(standard: Any, custom: Any) -> list[int]:
    pairs = zip(astuple(standard), astuple(custom or standard), strict=True)
    return [(usual or 0) if own is None else own for usual, own in pairs]
