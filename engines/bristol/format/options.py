"""Checks the options, a client's own components above all."""

from functools import lru_cache

from msgspec import to_builtins
from msgspec.structs import replace

from referee.engines.bristol import wire
from referee.engines.bristol.rules.components import CART_NAMES, REMEDY_CARDS
from referee.engines.bristol.rules.ruleset import Version
from referee.engines.bristol.rules.setting import Setting
from referee.engines.core.empty_values import looks_unset
from referee.engines.core.errors import InvalidOptions
from referee.engines.core.sentences import plural

COMPONENT_LIMITS = {"gate": 50, "symptom_copies": 30, "remedy_copies": 10}
CACHED_SETTINGS = 128


@lru_cache(maxsize=CACHED_SETTINGS)
def setting_for(version: Version, players: int, options: wire.Options | None) -> Setting:
    options = options or wire.Options()
    chosen = options.characters or None
    if chosen is not None and not len(chosen) == len(set(chosen)) == players:
        raise InvalidOptions(
            "/options/characters",
            f"name exactly {plural(players, 'different character')}, one for each player",
        )
    filled = replace(options, ruleset=options.ruleset or "basic", characters=chosen)
    if _are_unset(options.components):
        filled = replace(filled, components=None)
    setting = Setting(version, players, filled)
    _check_road(setting)
    _check_symptoms(setting)
    _check_remedies(setting)
    return setting


def _are_unset(pieces: wire.Pieces | None) -> bool:
    """A client without null writes zeros throughout, which no road can have."""
    if pieces is None or pieces.gate != 0 or pieces.starts is None:
        return False
    return looks_unset(to_builtins(pieces))


def _refuse(field: str, detail: str) -> InvalidOptions:
    return InvalidOptions(f"/options/components/{field}", detail)


def _check_road(setting: Setting) -> None:
    gate, farthest = setting.gate, COMPONENT_LIMITS["gate"]
    if not 2 <= gate <= farthest:
        raise _refuse("gate", f"the gate is on a space from 2 to {farthest}, not on {gate}")
    for name, start in zip(CART_NAMES, setting.starts, strict=True):
        if not 1 <= start < gate:
            raise _refuse(
                f"starts/{name}", f"{name} starts on a space from 1 to {gate - 1}, not on {start}"
            )


def _check_symptoms(setting: Setting) -> None:
    most = COMPONENT_LIMITS["symptom_copies"]
    for value, copies in enumerate(setting.symptom_copies):
        if copies > most:
            raise _refuse(f"symptoms/{value}", f"a symptom has at most {most} copies, not {copies}")
    dealt_from = sum(setting.symptom_copies if setting.violent else setting.symptom_copies[:4])
    if dealt_from < 2 * setting.pawns:
        which = "" if setting.violent else " below 4"
        raise _refuse(
            "symptoms",
            f"dealing to {setting.pawns} pawns needs {2 * setting.pawns} symptoms{which}; "
            f"there are {dealt_from}",
        )


def _check_remedies(setting: Setting) -> None:
    most = COMPONENT_LIMITS["remedy_copies"]
    for card, copies in zip(REMEDY_CARDS, setting.remedy_copies, strict=True):
        if copies > most:
            raise _refuse(
                f"remedies/{card.replace('/', '~1')}",
                f"a remedy card has at most {most} copies, not {copies}",
            )
    needed = setting.players * setting.seating.remedies
    if len(setting.remedy_cards) < needed:
        raise _refuse(
            "remedies",
            f"set-up deals {plural(needed, 'remedy card')}; there are {len(setting.remedy_cards)}",
        )
