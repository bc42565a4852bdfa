"""Why a sealed state is refused."""

from referee.api.about import STEP_LIMIT
from referee.engines.core.errors import Refusal


class InvalidSeal(Refusal):
    code = "invalid_seal"


class BrokenSeal(InvalidSeal):
    """The key is known, and does not open this token as one of this game."""


class StepLimit(InvalidSeal):
    def __init__(self, limit: int) -> None:
        worded = STEP_LIMIT.illegal(limit=limit)
        super().__init__(worded.detail, rule=worded.rule, params=worded.params)


class NoSuchGame(Refusal):
    code = "not_found"


class SealExpired(Refusal):
    code = "seal_expired"


class StateSpent(Refusal):
    code = "state_spent"

    def __init__(self, latest_state: str) -> None:
        super().__init__("another action has already been taken here: go on from latest_state")
        self.latest_state = latest_state


class WrongSeatKey(Refusal):
    code = "wrong_seat_key"

    def __init__(self, detail: str = "this seat_key opens no seat of this game") -> None:
        super().__init__(detail)


class Forbidden(Refusal):
    code = "forbidden"
