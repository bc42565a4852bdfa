"""All that a plug-in game imports. docs/game-interface.md describes each name."""

from referee.engines.core.chance import Chance, FastChance
from referee.engines.core.errors import IllegalAction, ImpossibleState, InvalidOptions
from referee.engines.core.observation import Observation
from referee.engines.core.profile import Profile
from referee.engines.core.rulebook import Rule, Rulebook
from referee.engines.core.rules import NOBODY, Log, State
from referee.engines.core.seats import NO_SUCH_SEAT, check_seat_option, check_stored_seat
from referee.engines.core.wire import (
    Action,
    Draws,
    Event,
    Facts,
    GameEnded,
    Leniency,
    Level,
    Outcome,
    Record,
    Rng,
    Secret,
    Small,
    Smalls,
    TurnStarted,
    Version,
    WireTypes,
)
from referee.engines.game import Game
from referee.engines.search.advice import Advice
from referee.engines.search.budget import Budget
from referee.engines.search.comparison import Comparison
from referee.engines.simple import (
    FaceUp,
    Hidden,
    PerSeat,
    Private,
    Seat,
    SimpleGame,
    SimpleState,
    Tell,
)
from referee.engines.words import Label, Scene, Topic, Wording

__all__ = [
    "NOBODY",
    "NO_SUCH_SEAT",
    "Action",
    "Advice",
    "Budget",
    "Chance",
    "Comparison",
    "Draws",
    "Event",
    "FaceUp",
    "Facts",
    "FastChance",
    "Game",
    "GameEnded",
    "Hidden",
    "IllegalAction",
    "ImpossibleState",
    "InvalidOptions",
    "Label",
    "Leniency",
    "Level",
    "Log",
    "Observation",
    "Outcome",
    "PerSeat",
    "Private",
    "Profile",
    "Record",
    "Rng",
    "Rule",
    "Rulebook",
    "Scene",
    "Seat",
    "Secret",
    "SimpleGame",
    "SimpleState",
    "Small",
    "Smalls",
    "State",
    "Tell",
    "Topic",
    "TurnStarted",
    "Version",
    "WireTypes",
    "Wording",
    "check_seat_option",
    "check_stored_seat",
]
