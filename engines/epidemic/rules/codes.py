"""The codes of refused actions and impossible states. Each is added beside its check."""

from typing import Final

from referee.engines.core.rulebook import Rulebook

RULES: Final = Rulebook()
STATE_RULES: Final = Rulebook()
