"""What a player does with the two symptoms drawn for leeches or for a pomander."""

from typing import Any, Final

from mypy_extensions import i64

from referee.engines.bristol import wire
from referee.engines.bristol.rules.actions import KEEP, LEECH, encode, first_of, second_of
from referee.engines.bristol.rules.codes import RULES
from referee.engines.bristol.rules.components import CART_NAMES
from referee.engines.bristol.rules.endings import check_sudden_ending
from referee.engines.bristol.rules.memory import remember
from referee.engines.bristol.rules.state import EFFECT_DONE, BristolState
from referee.engines.core import bits
from referee.engines.core.action_type import ActionType
from referee.engines.core.chance import Chance
from referee.engines.core.errors import IllegalAction
from referee.engines.core.rules import Log
from referee.engines.core.wire import Action

SYMPTOM_NOT_DRAWN: Final = RULES.add(
    "symptom_not_drawn",
    "A leech places one of the two symptoms just drawn.",
    "you drew {drawn}, so you cannot place {symptom}",
)
CART_NOT_IN_CITY: Final = RULES.add(
    "cart_not_in_city", "The cart has left the city.", "{cart} has left the city"
)


class Leech(ActionType[BristolState]):
    def __init__(self) -> None:
        super().__init__(LEECH, wire.LeechAction)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        for symptom in bits.members(bits.mask_of_list(state.symptoms.drawn)):
            for cart in state.carts:
                actions.append(encode(LEECH, symptom, cart.colour))

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        drawn = state.symptoms.drawn
        if action.symptom not in drawn:
            return SYMPTOM_NOT_DRAWN.illegal(drawn=drawn.copy(), symptom=action.symptom)
        return CART_NOT_IN_CITY.illegal(cart=action.cart)

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        symptom, cart = first_of(action), second_of(action)
        if state.memory is not None:
            seen = wire.Seen(state.turn, drawn=tuple(state.symptoms.drawn), symptom=symptom)
            remember(state, "leech", [state.turn], cart, [seen])
        state.symptoms.leech(state.turn, symptom, cart, log)
        state.phase = EFFECT_DONE

    def describe(self, action: i64) -> Action:
        return wire.LeechAction(first_of(action), CART_NAMES[second_of(action)])


SYMPTOMS_NOT_HELD: Final = RULES.add(
    "symptoms_not_held",
    "A pomander keeps exactly two of the player's four symptoms.",
    "keep exactly two of your symptoms {symptoms}",
)


class Keep(ActionType[BristolState]):
    def __init__(self) -> None:
        super().__init__(KEEP, wire.KeepAction)

    def _on_offer(self, state: BristolState) -> list[int]:
        return sorted(state.symptoms.hand(state.turn) + state.symptoms.drawn)

    def add_legal(self, state: BristolState, actions: list[int]) -> None:
        cards = self._on_offer(state)
        for index, lower in enumerate(cards):
            for higher in cards[index + 1 :]:
                action: int = encode(KEEP, lower, higher)
                if action not in actions:
                    actions.append(action)

    def refuse(self, state: BristolState, action: Any) -> IllegalAction:
        return SYMPTOMS_NOT_HELD.illegal(symptoms=self._on_offer(state))

    def play(self, state: BristolState, action: i64, chance: Chance, log: Log) -> None:
        symptoms, lower, higher = state.symptoms, first_of(action), second_of(action)
        if state.memory is not None:
            before = tuple(symptoms.hand(state.turn))
            seen = wire.Seen(state.turn, before, (lower, higher), tuple(symptoms.drawn))
            remember(state, "pomander", [state.turn], None, [seen])
        symptoms.keep(state.turn, lower, higher, log)
        state.phase = EFFECT_DONE
        check_sudden_ending(state, log)

    def describe(self, action: i64) -> Action:
        return wire.KeepAction((first_of(action), second_of(action)))
