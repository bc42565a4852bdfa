"""How a game is put into words. The defaults need nothing but its facts and wire types."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from referee.engines.core.rules import Rules, State
from referee.engines.core.sentences import capital, listing, percent
from referee.engines.core.wire import Action, DeckRemade, Event, GameEnded, Outcome, TurnStarted
from referee.engines.search.advice import Advice
from referee.engines.svg.canvas import label
from referee.engines.svg.plain_view import plain_word, rows_of
from referee.engines.words.fields import fields_of, shows_all
from referee.engines.words.wire import Label, Topic

_CLOSE = 0.015


@dataclass(frozen=True)
class Scene:
    """One view, and who reads it. `state` is imagined from the view, so its secrets are made up."""

    view: Any
    state: Any
    seat: int | None
    names: tuple[str, ...]  # one for each seat; empty where none was given
    before: Any = None  # when events are told: the view from before them, if the caller has it


class Wording:
    """Override any method. Line breaks and control characters are removed from what it returns."""

    def __init__(self, game: Rules[Any]) -> None:
        self.game = game

    def name(self, scene: Scene, seat: int) -> str:
        """What the reader calls a seat, in the middle of a sentence."""
        return "you" if seat == scene.seat else self._given_name(scene, seat) or f"seat {seat}"

    def subject(self, scene: Scene, seat: int) -> str:
        """The same, at the start of a sentence. A player's own spelling stays."""
        name = self.name(scene, seat)
        return name if seat != scene.seat and self._given_name(scene, seat) else capital(name)

    def _given_name(self, scene: Scene, seat: int) -> str:
        return scene.names[seat] if 0 <= seat < len(scene.names) else ""

    def pawns(self, scene: Scene) -> int:
        """How many have a name: the seats, and after them any pawns that the game plays."""
        return int(scene.state.seats())

    def legend(self, scene: Scene) -> list[Topic]:
        """The pieces that matter now, and what each does."""
        return []

    def usual_moves(self, scene: Scene) -> dict[str, Action]:
        """By label, one action of each type that a player would look for now, legal or not."""
        return {}

    def position(self, scene: Scene) -> list[Topic]:
        """All that the view shows. No line may start with text that a client wrote."""
        unseen = "hidden" if self.game.facts.hidden_information else "none"
        notes = _field_notes(self.game.wire.view)
        lines = [
            f"{name}: {', '.join(values)}. {notes.get(name, '')}"
            for name, values in rows_of(scene.view, unseen)
        ]
        return [Topic("Position", tuple(lines))]

    def prompt(self, scene: Scene) -> str:
        """Who must decide what, in a live game."""
        seat = scene.state.to_act()
        return (
            "You are to act." if seat == scene.seat else f"{self.subject(scene, seat)} is to act."
        )

    def label(self, scene: Scene, action: Action) -> Label:
        kind, details = _spelled_out(action)
        return Label(f"{kind}: {details}", kind, (details,)) if details else Label(kind)

    def parts(self, scene: Scene, action: Action) -> tuple[str, ...]:
        """What a player taps for an action, by the names that the picture gives its parts."""
        return ()

    def picture(self, scene: Scene) -> str:
        """The game's picture, for a scene with names."""
        game: Any = self.game  # a `Game`, which is in the layer above
        return str(game.render(scene.view))

    def out(self, scene: Scene) -> str:
        """Tells a reader who has no move left to make in a live game. Empty for any other."""
        return ""

    def help(self, scene: Scene, action: Action) -> str:
        """What this kind of move does."""
        return _summary(type(action))

    def event(self, scene: Scene, event: Event, earlier: Sequence[Event]) -> str:
        """What happened. The view may be from any time after it."""
        match event:
            case TurnStarted(turn) if turn == scene.seat:
                return "Your turn began."
            case TurnStarted(turn):
                return f"The turn passed to {self.name(scene, turn)}."
            case DeckRemade(deck):
                return f"The discards were shuffled into a new deck of {deck}."
            case GameEnded(reason, winners):
                return f"The game ended. {self.headline(scene, Outcome(reason, winners))}"
        kind, details = _spelled_out(event)
        return f"{kind}: {details}." if details else f"{kind}."

    def worlds(self, scene: Scene) -> list[State]:
        """States such that what an action does in all of them, it does in any that fits the view.

        No sample can promise that, so by default a game with secrets foretells nothing.
        """
        return [scene.state] if shows_all(self.game) else []

    def foretell(self, scene: Scene, event: Event) -> str:
        """An event as a consequence, without what is hidden in it. Empty to leave it out."""
        match event:
            case TurnStarted():
                return ""
            case GameEnded(reason, winners):
                result = "win" if scene.seat in winners else "lose"
                return f"The game will end ({label(reason).lower()}), and you will {result}."
        return self.event(scene, event, ())

    def conditions(self, scene: Scene, action: int, certain: Sequence[str]) -> list[str]:
        """Further consequences of a core action, each of which says what it depends on."""
        return []

    def reason(self, scene: Scene, advice: Advice) -> str:
        """What a searching bot's move gains over the next best, for a seat that has a choice."""
        if not advice.alternatives or advice.win_probability is None:
            return "It did best in a short search."
        return self.by_the_odds(scene, advice.win_probability, *advice.alternatives[0])

    def by_the_odds(self, scene: Scene, best: float, action: int, odds: float | None) -> str:
        other = self.quoted(scene, action)
        if odds is None:
            return f"It did better than {other} at first sight, and so got most of the search."
        ours, theirs = percent(best), percent(odds)
        if odds > best - _CLOSE:
            return f"It is a close call: {other} does about as well."
        return (
            f"It wins about {ours} of the games that the bot tried, against {theirs} for {other}."
        )

    def quoted(self, scene: Scene, action: int) -> str:
        """A core action's label, for the middle of a sentence."""
        return f"\u201c{self.label(scene, self.game.describe(action)).label}\u201d"

    def headline(self, scene: Scene, outcome: Outcome) -> str:
        """Who won."""
        winners = sorted(set(outcome.winners), key=lambda seat: (seat != scene.seat, seat))
        if not winners:
            return "Nobody wins."
        names = [self.subject(scene, winners[0]), *(self.name(scene, it) for it in winners[1:])]
        verb = "win" if len(winners) > 1 or scene.seat in winners else "wins"
        lost = scene.seat is not None and scene.seat not in winners
        return f"{'You lose. ' * lost}{listing(names)} {verb}."

    def reasons(self, scene: Scene, outcome: Outcome) -> list[str]:
        """Why the game ended, and why so for the reader."""
        return [self.game.facts.endings.get(outcome.reason, f"{label(outcome.reason)}.")]

    def how_to_play(self, scene: Scene) -> list[Topic]:
        """The rules in short, for the players and options of this game."""
        shape = inspect.type_info(self.game.wire.action)
        forms = [it.cls for it in getattr(shape, "types", [shape])]
        moves = [f"{label(str(it.__struct_config__.tag))}. {_summary(it)}" for it in forms]
        return [
            Topic("Goal", (self.game.facts.summary,)),
            Topic("Moves", tuple(moves)),
            Topic("Endings", tuple(self.game.facts.endings.values())),
        ]


def _summary(form: type) -> str:
    return (form.__doc__ or "").strip().split("\n\n")[0].replace("`", "")


def _spelled_out(tagged: Action | Event) -> tuple[str, str]:
    """The type, and the other fields."""
    fields = msgspec.to_builtins(tagged)
    details = {name: it for name, it in fields.items() if name not in ("secret", "seen_by")}
    return label(str(details.pop("type"))), _fields_in_words(details)


def _fields_in_words(fields: dict[str, Any]) -> str:
    return ", ".join(
        f"{str(name).replace('_', ' ')} {_value_in_words(value)}"
        for name, value in fields.items()
        if value is not None and (name != "type" or len(fields) == 1)
    )


def _value_in_words(value: object) -> str:
    if isinstance(value, dict):
        return f"({_fields_in_words(value)})"
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_value_in_words, value)) or 'none'})"
    return plain_word(value, "none")


@cache
def _field_notes(view: Any) -> dict[str, str]:
    return {
        label(name): (shape.extra_json_schema or {}).get("description", "").replace("`", "")
        for name, shape in fields_of(view).items()
        if isinstance(shape, inspect.Metadata)
    }
