"""What can happen in Epidemic. None of it is secret."""

from referee.engines.core.wire import Event, GameEnded, TurnStarted


class RowDealt(Event, frozen=True):
    """The action cards were laid out. `removed` left the game (There Is No Time)."""

    cards: list[str]
    removed: str | None


class RegionSeeded(Event, frozen=True):
    """Set-up infected these spaces."""

    region: str
    spaces: list[int]


class CardChosen(Event, frozen=True):
    """A player chose a card, which fixed its position and bonus."""

    seat: int
    card: str
    position: int
    bonus: int


class TokensPaid(Event, frozen=True):
    """One token went from the supply to each of these cards."""

    cards: list[str]


class DiseaseSpread(Event, frozen=True):
    """A token went on the map. `source` is `card` or `supply`."""

    space: int
    source: str


class ResearchAdvanced(Event, frozen=True):
    """The research marker moved."""

    to: int


class MutationAdvanced(Event, frozen=True):
    """The mutation marker moved."""

    to: int
    level: int


class SpecialistsMoved(Event, frozen=True):
    """The specialists walked. `path` is one walk that ends on `to`, its start included."""

    to: int
    path: list[int]


class SpacesCured(Event, frozen=True):
    """Tokens went from the map to the supply."""

    spaces: list[int]


class CardHalved(Event, frozen=True):
    """Tokens went from a card to the supply."""

    card: str
    removed: int


class CardSlid(Event, frozen=True):
    """The chosen card went to the left end of the row."""

    card: str


class RowShuffled(Event, frozen=True):
    """Cards changed places, and the tokens stayed. `cards` is the whole new row."""

    cards: list[str]


class TokenTaken(Event, frozen=True):
    """A player took a token from the supply."""

    seat: int


class AdviceGiven(Event, frozen=True):
    """A player put a held token on a card."""

    seat: int
    card: str


ALL = (
    RowDealt,
    RegionSeeded,
    TurnStarted,
    CardChosen,
    TokensPaid,
    DiseaseSpread,
    ResearchAdvanced,
    MutationAdvanced,
    SpecialistsMoved,
    SpacesCured,
    CardHalved,
    CardSlid,
    RowShuffled,
    TokenTaken,
    AdviceGiven,
    GameEnded,
)
