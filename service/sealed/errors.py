"""Why a sealed state is refused."""

from engines.errors import Refusal


class InvalidSeal(Refusal):
    code = "invalid_seal"


class SealExpired(Refusal):
    code = "seal_expired"


class StateSpent(Refusal):
    code = "state_spent"

    def __init__(self, latest_state: str) -> None:
        super().__init__("another action has already been taken here: go on from latest_state")
        self.latest_state = latest_state
