"""The checks by name, and what playing has shown of each."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from traceback import walk_tb

from referee.testing.places import is_authors, place_in


class Check(Enum):
    """Each value says what must hold. Reports follow this order."""

    PLAY = "A live game has a seat to act and an action, and an ending is declared"
    END = "Games end"
    OPTIONS = "Games play with every combination of the sample options"
    PIECES = "No piece is made or lost"
    STORAGE = "A game plays on the same after a trip through JSON"
    VERSION = "States and views name their version"
    EVENTS = "Events are declared, and secret ones have a seat"
    TURN_STARTED = "TurnStarted.turn is the seat whose turn it is"
    LISTED = "Every listed action is accepted and applies"
    NEAR_MISSES = "Other actions are refused with a declared rule"
    PARAMS = "Every number in a refusal's detail is among its params"
    VIEWS = "A view answers as its state does"
    CHANCE = "Future chance shows in no view, list or refusal"
    SECRETS = "Hidden pieces show in no view, list or refusal"
    BOTS = "Bots move legally"
    NO_CHEATING = "Bots answer the same, whatever is hidden from them"
    DAMAGE = "Damaged options, states and views are refused, or play without a crash"
    PICTURES = "Every view is drawn as harmless SVG"
    WORDS = "Words tell no secret, foretell only what happens, and never fail"
    NUMBERING = "Every legal action has one number"
    OBSERVATIONS = "Observations keep their shape and bounds, and hold only the view"
    CHANCE_NODES = "The same draws of chance give the same state"
    SAMPLES = "Sampled states keep the view, and differ from the truth and from each other"
    RECORDINGS = "Recorded games play as they were recorded"


# A game that calls `sys.exit(0)` must not end the run as a success.
FAULTS = (Exception, SystemExit)


class Broken(Exception):
    """What a check raises. Unlike an assertion, it survives `python -O`."""


def require(holds: object, reason: str, *values: object) -> None:
    """`reason` is formatted with `values` only on failure, as most checks are in a hot loop."""
    if not holds:
        raise Broken(reason.format(*values))


@dataclass(frozen=True, order=True)
class Failure:
    seed: int
    step: int
    reason: str


def reason_for(error: BaseException) -> str:
    """A check's own words, or the author's exception and line. Then its notes."""
    reason = str(error)
    if not isinstance(error, Broken):
        cause = _unwrapped(error)
        reason = f"{type(cause).__name__}: {cause} ({place_in(walk_tb(cause.__traceback__))})"
    return "\n".join([reason, *getattr(error, "__notes__", ())])


def _unwrapped(error: BaseException) -> BaseException:
    """SimpleGame, for one, raises its own error from the author's."""
    raiser, _ = list(walk_tb(error.__traceback__))[-1]
    cause = error.__cause__
    if cause is None or cause.__traceback__ is None or is_authors(raiser):
        return error
    inner = _unwrapped(cause)
    if any(is_authors(frame) for frame, _ in walk_tb(inner.__traceback__)):
        return inner
    error.add_note(f"Because of {type(inner).__name__}: {inner}")
    return error


@dataclass
class Findings:
    """`seen` counts what happened, under names such as "games" and "ending escaped"."""

    samples: Counter[Check] = field(default_factory=Counter)
    seen: Counter[str] = field(default_factory=Counter)
    failures: dict[Check, Failure] = field(default_factory=dict)

    def fail(self, check: Check, failure: Failure) -> None:
        """Keeps the earliest, so that the order in which games finish makes no difference."""
        self.failures[check] = min(failure, self.failures.get(check, failure))

    def add(self, other: "Findings") -> None:
        self.samples.update(other.samples)
        self.seen.update(other.seen)
        for check, failure in other.failures.items():
            self.fail(check, failure)

    def named(self, kind: str) -> set[str]:
        """What was seen of one kind: "ending", "event", "rule" or "secret"."""
        return {name.partition(" ")[2] for name in self.seen if name.startswith(f"{kind} ")}
