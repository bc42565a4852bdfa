"""A bot's answer."""


class Advice:
    """`alternatives` pairs other actions with their win probability, best first. It is None for
    one that got only a glance.

    `extras` holds the wire values of the game's `advice_fields`; one left out is null.
    """

    def __init__(self, action: int, win_probability: float | None = None) -> None:
        self.action = action
        self.win_probability = win_probability
        self.exact = False
        self.alternatives: list[tuple[int, float | None]] = []
        self.extras: dict[str, object] = {}
