"""The codes of refusals. Each is declared beside the check that gives it."""

from typing import Final

from referee.engines.core.rulebook import Rulebook

RULES: Final = Rulebook()
STATE_RULES: Final = Rulebook()
