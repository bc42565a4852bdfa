"""How other people may play. A style is a set of traits, with quirks that vary each of them.

A trait claims some decisions. The rest go to `easy`, or with SKILLED to the fitted policy.
"""

from typing import Final

from mypy_extensions import i64

from referee.engines.bristol.bots.strong import intents as to
from referee.engines.bristol.bots.strong.intents import NO_ACTION, Intents
from referee.engines.bristol.rules.components import (
    ARSENIC,
    CHICKEN,
    EMERALDS,
    LEECHES,
    POMANDER,
    WHIP,
)
from referee.engines.bristol.rules.movement import landing_rank
from referee.engines.bristol.rules.state import ACTION_PHASE, NOWHERE, REMEDY_PHASE
from referee.engines.core import bits
from referee.engines.core.chance import FastChance

ROUGH: Final = 1  # elbows, pushes and whips
MORBID: Final = 2  # wants the plague, to win by it or to spoil the game
HOARDING: Final = 4  # draws cards, and takes a pomander in good time
HASTY: Final = 8  # dashes whatever the risk
HEEDLESS: Final = 16  # minds neither rats nor its health
SLOPPY: Final = 32  # some moves are random
RANDOM: Final = 64  # all are
SKILLED: Final = 128
TRAITS: Final = 8
OPINIONATED: Final = ROUGH | MORBID | HOARDING | HASTY | HEEDLESS

_FITFUL: Final = 1 << TRAITS  # its traits show only half the time, if it is also _MILD
_MILD: Final = 2 << TRAITS
_EAGER: Final = 4 << TRAITS
_FORWARD: Final = 8 << TRAITS
_SPENDING: Final = 16 << TRAITS
_QUIRKS: Final = 5


def with_quirks(traits: i64, chance: FastChance) -> i64:
    return traits | chance.below(1 << _QUIRKS) << TRAITS


def is_random_now(style: i64, chance: FastChance) -> bool:
    return style & RANDOM != 0 or (style & SLOPPY != 0 and chance.below(4) == 0)


def habit(style: i64, intents: Intents, chance: FastChance) -> i64:
    """The action that a trait calls for, or NO_ACTION."""
    if style & _FITFUL and style & _MILD and chance.below(2):
        return NO_ACTION
    wanted: i64 = 0
    if style & MORBID:
        wanted = _morbid(style, intents)
    if not wanted and style & ROUGH:
        wanted = _rough(style, intents)
    if not wanted and style & HOARDING:
        wanted = _hoarding(style, intents)
    if not wanted and style & HASTY:
        wanted = _hasty(style, intents)
    if not wanted and style & HEEDLESS:
        wanted = _heedless(style, intents)
    return intents.actions[bits.lowest(wanted)] if wanted else NO_ACTION


def _either(intents: Intents, first: i64, second: i64) -> i64:
    """The first of two intents that is on offer, as a set."""
    return intents.offered & 1 << first or intents.offered & 1 << second


def _morbid(style: i64, intents: Intents) -> i64:
    if intents.state.symptoms.is_plagued(intents.me):
        # Where the plague can win, `easy` knows how to spread it.
        if intents.state.setting.rules.plague_can_win and not style & _FORWARD:
            return 0
        wanted = _either(intents, to.KEEP_HIGH, to.LEECH_OWN_HIGH)
        return wanted or _either(intents, to.DASH, LEECHES) or _heedless(style, intents)
    wanted = _either(intents, to.KEEP_HIGH, POMANDER)
    if not wanted and style & _SPENDING:
        wanted = _either(intents, to.LEECH_OWN_HIGH, LEECHES)
    if not wanted and style & (_EAGER | _FITFUL):
        wanted = intents.offered & 1 << to.DRAW
        if not wanted and style & _MILD and len(intents.state.hands[intents.me]) > 2:
            wanted = _either(intents, LEECHES, ARSENIC)
    if not wanted and intents.has(to.DODGE):
        wanted = _either(intents, to.HINDER, to.DRAW)
    return wanted


def _rough(style: i64, intents: Intents) -> i64:
    state = intents.state
    if intents.has(WHIP):
        return 1 << WHIP if style & (_SPENDING | _EAGER) else 0
    fatal = landing_rank(state, intents.rank) == NOWHERE
    if fatal and state.setting.rules.healthy_victim_takes_pusher and not style & _SPENDING:
        return 0
    if style & _FORWARD and intents.has(to.DASH) and not (fatal and intents.has(to.PUSH)):
        return 1 << to.DASH
    if state.phase == REMEDY_PHASE:
        crowded = len(intents.cart.riders) > 1
        return intents.offered & 1 << EMERALDS if crowded and style & _SPENDING else 0
    if fatal or style & (_EAGER | _FITFUL):
        return _either(intents, to.PUSH, to.ELBOW)
    return intents.offered & 1 << to.ELBOW


def _hoarding(style: i64, intents: Intents) -> i64:
    state = intents.state
    if state.phase == ACTION_PHASE:
        if intents.has(to.DODGE) or (style & _FORWARD and intents.has(to.DASH)):
            return 0
        return intents.offered & 1 << to.DRAW
    if state.phase != REMEDY_PHASE or state.symptoms.is_plagued(intents.me):
        return 0
    if intents.has(POMANDER) and state.symptoms.total(intents.me) >= (4 if style & _EAGER else 5):
        return 1 << POMANDER
    return 0 if style & _SPENDING else 1 << to.DECLINE


def _hasty(style: i64, intents: Intents) -> i64:
    state = intents.state
    if state.phase == REMEDY_PHASE:
        if not style & _SPENDING:
            return 0
        return _either(intents, EMERALDS if intents.rank else ARSENIC, CHICKEN)
    wanted = _either(intents, to.DASH, to.ELBOW if intents.rank and style & _FORWARD else to.DASH)
    if wanted or (intents.has(to.DODGE) and not style & _EAGER):
        return wanted
    return intents.offered & 1 << to.HINDER


def _heedless(style: i64, intents: Intents) -> i64:
    if intents.has(POMANDER):
        return 1 << to.DECLINE
    if intents.has(to.DODGE) or intents.state.symptoms.is_plagued(intents.me):
        return _either(intents, to.DASH, to.HINDER if style & _EAGER else to.HASTEN)
    return 0
