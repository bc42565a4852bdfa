"""Seats the pawns and deals the cards."""

from typing import Final

from referee.engines.bristol import events, wire
from referee.engines.bristol.rules import remedies
from referee.engines.bristol.rules.components import CART_NAMES
from referee.engines.bristol.rules.endings import sudden_ending
from referee.engines.bristol.rules.setting import Setting
from referee.engines.bristol.rules.state import BristolState, Cart
from referee.engines.bristol.rules.symptoms import Symptoms, deal
from referee.engines.bristol.rules.turns import open_game
from referee.engines.core.cards import Pile
from referee.engines.core.chance import Chance
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.rules import Log
from referee.engines.core.wire import Event

MAX_DEALS: Final = 200


def set_up(setting: Setting, chance: Chance, log: Log) -> BristolState:
    carts = _seat_pawns(setting, chance, log)
    symptoms = _playable_deal(setting, chance, log)
    deck = setting.remedy_cards.copy()
    chance.shuffle(deck)
    hands: list[list[int]] = [[] for _ in range(setting.pawns)]
    state = BristolState(setting, carts, symptoms, hands, Pile("remedies", deck, []))
    state.memory = [wire.Memory("deal", 1)]
    for player in range(setting.players):
        for _ in range(setting.seating.remedies):
            remedies.draw(state, player, chance, log)
    open_game(state, chance, log)
    return state


def _seat_pawns(setting: Setting, chance: Chance, log: Log) -> list[Cart]:
    pawns = list(range(int(setting.pawns)))
    chance.shuffle(pawns)
    carts: list[Cart] = []
    for colour, seats in enumerate(setting.seating.riders):
        riders, pawns = pawns[:seats], pawns[seats:]
        carts.append(Cart(colour, setting.starts[colour], riders))
        if log is not None:
            log.append(events.PawnsSeated(CART_NAMES[colour], riders.copy()))
    return sorted(carts, key=lambda cart: -cart.space)


def _playable_deal(setting: Setting, chance: Chance, log: Log) -> Symptoms:
    everyone = (1 << setting.pawns) - 1
    for _ in range(MAX_DEALS):
        happened: list[Event] = []
        symptoms = deal(setting, chance, None if log is None else happened)
        if symptoms is not None and not sudden_ending(setting, everyone, symptoms.plagued):
            if log is not None:
                log.extend(happened)
            return symptoms
    raise InvalidOptions(
        "/options/components/symptoms",
        f"all of {MAX_DEALS} deals ran out of cards or ended the game at once: add low symptoms",
    )
