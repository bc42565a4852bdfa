"""The rules and the bot. Action 0 is a roll, and any other is target * 16 + card."""

from typing import Any, Final

from referee.kit import (
    Action,
    Advice,
    Budget,
    Chance,
    FastChance,
    Game,
    GameEnded,
    IllegalAction,
    Level,
    Log,
    Observation,
    Outcome,
    Profile,
    TurnStarted,
)

from . import wire
from .facts import WIRE, facts_of
from .profile import PROFILE
from .refusals import NO_SUCH_CARD, NOT_A_RIVAL
from .state import HunchState, cards_behind, checked, public_fields, rounds_of
from .versions import VERSIONS

ROLL: Final = 0
PER_TARGET: Final = 16


class Hunch(Game[HunchState]):
    def __init__(self, version: int = 1) -> None:
        self.rules = VERSIONS[version]
        super().__init__(facts_of(self.rules), WIRE, version)

    def setup(self, players: int, options: Any, chance: Chance, log: Log) -> HunchState:
        state = HunchState(self.rules, players, rounds_of(options), list(self.rules.cards))
        chance.shuffle(state.cards)
        if log is not None:
            for seat in range(players):
                log.append(wire.CardDealt(seen_by=seat, card=state.cards[seat]))
            log.append(TurnStarted(state.to_act()))
        return state

    def legal(self, state: HunchState) -> list[int]:
        if state.ending is not None:
            return []
        rivals, cards = state.rivals(), self.rules.cards
        return [ROLL] + [rival * PER_TARGET + card for rival in rivals for card in cards]

    def play(self, state: HunchState, action: int, chance: Chance, log: Log) -> None:
        seat = state.to_act()
        if action == ROLL:
            face = 1 + int(chance.below(len(self.rules.cards)))
            if log is not None:
                log.append(wire.DieRolled(seat, face))
            reason, won = "lucky_roll", face == state.cards[seat]
        else:
            target, card = divmod(action, PER_TARGET)
            if log is not None:
                log.append(wire.CardGuessed(seat, target, card))
            reason, won = "good_guess", card == state.cards[target]
        if won:
            _end(state, Outcome(reason, (seat,)), log)
            return
        state.turn += 1
        if not state.turns_left():
            _end(state, Outcome("time_up", ()), log)
        elif log is not None:
            log.append(TurnStarted(state.to_act()))

    def describe(self, action: int) -> Action:
        if action == ROLL:
            return wire.RollAction()
        return wire.GuessAction(action // PER_TARGET, action % PER_TARGET)

    def explain(self, state: HunchState, action: Any) -> IllegalAction:
        if action.card not in self.rules.cards:
            return NO_SUCH_CARD.illegal(card=action.card)
        return NOT_A_RIVAL.illegal(rivals=state.rivals(), target=action.target)

    def load(self, stored: Any, chance: Chance) -> HunchState:
        return checked(self.rules, stored, list(stored.cards))

    def dump(self, state: HunchState, rng: str) -> Any:
        return wire.State(cards=tuple(state.cards), rng=rng, **public_fields(state))

    def view(self, state: HunchState, seat: int | None) -> Any:
        card = None if seat is None else state.cards[seat]
        return wire.View(seat=seat, card=card, **public_fields(state))

    def imagine(self, view: Any) -> HunchState:
        return checked(self.rules, view, cards_behind(self.rules, view))

    def sample(self, view: Any, chance: Chance) -> HunchState:
        state = self.imagine(view)
        hidden = [card for card in state.cards if card != view.card]
        chance.shuffle(hidden)
        state.cards = [card if card == view.card else hidden.pop() for card in state.cards]
        return state

    def possible_actions(self, players: int, options: Any) -> list[int]:
        cards = self.rules.cards
        return [ROLL] + [seat * PER_TARGET + card for seat in range(players) for card in cards]

    def observe(self, view: Any, seat: int) -> Observation:
        out = Observation()
        out.part("seat")
        out.one_of(seat, view.players)
        out.part("card")
        out.one_of(self.rules.cards.index(view.card), len(self.rules.cards))
        out.part("turn")
        out.number(view.turn, rounds_of(view.options) * view.players)
        return out

    def advise(self, view: Any, level: Level, chance: FastChance, budget: Budget) -> Advice:
        choices = self.legal(self.imagine(view))
        if level != "random":
            # No rival holds our card, so a guess has one way fewer to miss than a roll.
            choices = [c for c in choices if c != ROLL and c % PER_TARGET != view.card]
        return Advice(choices[chance.below(len(choices))])

    def render(self, view: Any) -> str:
        words = f"Turn {view.turn}, card {view.card or 'hidden'}"
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 40">'
            f'<title>Hunch</title><desc>{words}</desc><text x="10" y="25">{words}</text></svg>'
        )

    def profile(self) -> Profile:
        return PROFILE


def _end(state: HunchState, outcome: Outcome, log: Log) -> None:
    state.ending = outcome
    if log is not None:
        log.append(GameEnded(outcome.reason, outcome.winners))
