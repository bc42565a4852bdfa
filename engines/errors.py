"""The ways in which the rules say no."""


class Refusal(Exception):
    """Input that has the right shape, but that the rules do not accept."""

    code = ""

    def __init__(self, detail: str, *, rule: str | None = None, pointer: str | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.rule = rule
        self.pointer = pointer


class IllegalAction(Refusal):
    code = "illegal_action"

    def __init__(self, rule: str, detail: str) -> None:
        super().__init__(detail, rule=rule)


class GameOver(Refusal):
    code = "game_over"

    def __init__(self, reason: str) -> None:
        super().__init__(f"the game has ended ({reason}), so nobody can act", rule="game_over")


class ImpossibleState(Refusal):
    """`pointer` starts at the state or view."""

    code = "impossible_state"

    def __init__(self, rule: str, pointer: str, detail: str) -> None:
        super().__init__(detail, rule=rule, pointer=pointer)


class InvalidOptions(Refusal):
    """`pointer` starts at the object that holds `options`."""

    code = "invalid_options"

    def __init__(self, pointer: str, detail: str) -> None:
        super().__init__(detail, pointer=pointer)
