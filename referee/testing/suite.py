"""Decides which games to play for one version of a game, and what the findings come to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from referee.engines.core.profile import STEP_LIMIT, Profile
from referee.engines.core.rulebook import Rulebook
from referee.engines.core.sentences import listing
from referee.engines.game import Game, can_sample, overrides
from referee.testing.findings import FAULTS, Check, Failure, Findings
from referee.testing.learning import judge_samples
from referee.testing.playing import play_checked
from referee.testing.trial import case_count
from referee.testing.watchdog import watched

# A seed, and whether its game is checked thoroughly.
Task = tuple[int, bool]
Player = Callable[[list[Task]], Iterable[Findings]]

ENOUGH_SAMPLES = 20
_BATCH = 20
# The search for more samples gives up after this many games, or positions.
_MOST_GAMES, _MOST_POSITIONS = 2000, 30_000
_QUICK_GAMES, _QUICK_POSITIONS = 600, 300_000
_THOROUGH_ONE_IN = 101
_DAMAGE = (
    "damaged state accepted",
    "damaged state refused",
    "damaged view accepted",
    "damaged view refused",
    "damaged view drawn",
)
# A game that breaks only these still serves. Games were once free to count turns in TurnStarted.
_ONLY_WARNINGS = {Check.TURN_STARTED}
# A sound game may never log the event, or refuse by its Rulebook.
_MAY_LACK_SAMPLES = {Check.TURN_STARTED, Check.PARAMS}


@dataclass(frozen=True)
class Result:
    check: Check
    status: Literal["passed", "failed", "warning", "not run"]
    samples: int
    failure: Failure | None = None
    remark: str = ""


@dataclass(frozen=True)
class Report:
    """`notes` tell what play did not reach. They are no fault of the game."""

    findings: Findings
    results: list[Result]
    notes: list[str]


def profile_of(game: Game[Any]) -> Profile:
    with watched(f"profile() of version {game.version}"):
        profile = game.profile() or Profile()
    if not isinstance(profile, Profile):
        raise TypeError(f"profile() must return a Profile or None, not {profile!r}")
    if not all(profile.option_axes):
        raise ValueError("each of option_axes needs a sample")
    return profile


def play_here(game: Game[Any], profile: Profile, tasks: list[Task]) -> Iterable[Findings]:
    return (play_checked(game, profile, *task) for task in tasks)


def check_game(
    game: Game[Any], first_seed: int = 0, games: int | None = None, play: Player | None = None
) -> Report:
    """Check one version. Without `games`, it plays as many as the checks need."""
    profile, findings = profile_of(game), Findings()
    play = play or partial(play_here, game, profile)

    def play_more(count: int, thorough: bool) -> None:
        played = findings.seen["games"]
        first = first_seed + played
        seeds = range(first, first + (count if games is None else min(count, games - played)))
        for found in play([(seed, thorough or seed % _THOROUGH_ONE_IN == 0) for seed in seeds]):
            findings.add(found)

    def failed() -> bool:
        return not findings.failures.keys() <= _ONLY_WARNINGS

    play_more(case_count(game, profile), thorough=True)
    while (
        not failed()
        and _too_few(game, profile, findings)
        and findings.seen["games"] < min(games or _MOST_GAMES, _MOST_GAMES)
        and findings.samples[Check.PLAY] < _MOST_POSITIONS
    ):
        play_more(_BATCH, thorough=True)
    if games is not None:
        play_more(games, thorough=False)
    elif not failed():
        affordable = _QUICK_POSITIONS * findings.seen["games"] // findings.samples[Check.PLAY]
        play_more(min(_QUICK_GAMES, affordable), thorough=False)
    judge_samples(findings, first_seed, ENOUGH_SAMPLES)
    results = [_result(check, game, profile, findings) for check in _applicable(game, profile)]
    return Report(findings, results, _notes(game, profile, findings))


def _applicable(game: Game[Any], profile: Profile) -> list[Check]:
    pointless = {
        Check.SECRETS: not (game.facts.hidden_information or profile.scramble),
        Check.OPTIONS: not getattr(game.wire.options, "__struct_fields__", True),
        Check.PARAMS: not (game.facts.rules or game.facts.state_rules),
        Check.SAMPLES: not game.facts.hidden_information,
        Check.RECORDINGS: True,  # it runs on a file, and not on the games played here
    }
    return [check for check in Check if not pointless.get(check)]


def _needs(game: Game[Any], profile: Profile) -> dict[Check, str]:
    """What each check that cannot run is waiting for."""
    tables = game.facts.rules, game.facts.state_rules
    needs = {
        Check.OPTIONS: (profile.option_axes, "`option_axes` in the game's profile"),
        Check.PIECES: (profile.census, "`census` in the game's profile"),
        Check.SECRETS: (profile.scramble, "`scramble` and `secrets` in the game's profile"),
        Check.PARAMS: (any(isinstance(it, Rulebook) for it in tables), "rules in a `Rulebook`"),
        Check.NUMBERING: (_is_numbered(game), "a list from the game's `possible_actions`"),
        Check.OBSERVATIONS: (overrides(game, "observe"), "the game's `observe`"),
        Check.SAMPLES: (can_sample(game), "the game's `sample`"),
    }
    return {check: needed for check, (present, needed) in needs.items() if not present}


def _is_numbered(game: Game[Any]) -> bool:
    try:
        with watched(f"possible_actions() of version {game.version}"):
            return game.possible_actions(game.facts.min_players, None) is not None
    except FAULTS:
        return True  # the check itself reports this


def _too_few(game: Game[Any], profile: Profile, findings: Findings) -> list[str]:
    """What more thorough games might give, in words."""
    checks = [check for check in _applicable(game, profile) if check not in _needs(game, profile)]
    counts = {f'"{check.value}"': findings.samples[check] for check in checks}
    counts |= {f'"{name}"': findings.seen[name] for name in _DAMAGE}
    unchanged = sorted(set(profile.secrets) - findings.named("secret"))
    return [name for name, count in counts.items() if count < ENOUGH_SAMPLES] + unchanged


def _result(check: Check, game: Game[Any], profile: Profile, findings: Findings) -> Result:
    samples, failure = findings.samples[check], findings.failures.get(check)
    if failure and check in _ONLY_WARNINGS:
        remark = "Clients take it for a seat. If it is one, give the profile a `whose_turn`."
        return Result(check, "warning", samples, failure, "" if profile.whose_turn else remark)
    if failure:
        return Result(check, "failed", samples, failure)
    if needed := _needs(game, profile).get(check):
        return Result(check, "not run", samples, remark=f"It needs {needed}.")
    if check is Check.END and not samples and findings.seen["unfinished"]:
        return Result(check, "warning", 0, remark=f"None ended within {STEP_LIMIT} steps.")
    if not samples:
        excused = check in _MAY_LACK_SAMPLES or not findings.failures.keys() <= _ONLY_WARNINGS
        remark = "No game gave it a sample."
        return Result(check, "not run" if excused else "warning", 0, remark=remark)
    if check is Check.SECRETS and profile.secrets and not findings.named("secret"):
        return Result(check, "warning", samples, remark="`scramble` changed none of `secrets`.")
    if check is Check.NO_CHEATING and game.facts.hidden_information and not profile.scramble:
        remark = "Only `rng` was changed. The rest needs `scramble` in the game's profile."
        return Result(check, "passed", samples, remark=remark)
    return Result(check, "passed", samples)


def _notes(game: Game[Any], profile: Profile, findings: Findings) -> list[str]:
    if not findings.failures.keys() <= _ONLY_WARNINGS:
        return []
    declared = {
        "ending": list(game.facts.endings),
        "event": [event.__name__ for event in game.wire.events],
        "rule": list(game.facts.rules),
    }
    notes = [
        f"Declared {kind}s that play did not reach: {listing(unseen)}."
        for kind, names in declared.items()
        if (unseen := [name for name in names if name not in findings.named(kind)])
    ]
    if few := _too_few(game, profile, findings):
        notes.append(f"Too few samples to mean much: {listing(few)}.")
    if unfinished := findings.seen["unfinished"]:
        notes.append(f"Games cut short after {STEP_LIMIT} steps: {unfinished}.")
    return notes
