"""Plays the games that the weights are fitted to, among styles drawn at random.

None of the league's own players takes part.
"""

from array import array
from collections.abc import Iterator
from random import Random

from referee.engines.bristol import wire
from referee.engines.bristol.bots.strong import styles
from referee.engines.bristol.bots.strong.intents import INTENTS, Intents
from referee.engines.bristol.bots.strong.network import Features, Weights
from referee.engines.bristol.bots.strong.policy import first_row, situation
from referee.engines.bristol.bots.strong.reading import evidence
from referee.engines.bristol.bots.strong.rollout import can_still_win, play_out
from referee.engines.bristol.bots.strong.table import Table
from referee.engines.bristol.bots.strong.value import prospects, wins_by_plague
from referee.engines.bristol.format.options import setting_for
from referee.engines.bristol.rules.actions import first_of, second_of
from referee.engines.bristol.rules.setup import set_up
from referee.engines.bristol.rules.state import OVER, POMANDER_PHASE, BristolState
from referee.engines.bristol.versions import VERSIONS
from referee.engines.core import bits
from referee.engines.core.chance import fast_chance

UNKNOWN = -1.0
PLAYERS = [1, 2, 2, 3, 3, *[4] * 9, 5, 5, 6, 6, 7, 8, 9]
# The share of players who have each trait, apart from those who are plain `easy` or random.
TRAIT_SHARES = {
    styles.ROUGH: 0.28,
    styles.HOARDING: 0.22,
    styles.HASTY: 0.22,
    styles.HEEDLESS: 0.16,
    styles.SLOPPY: 0.2,
    styles.SKILLED: 0.22,
}
MORBID_SHARES = {"basic": 0.07, "published": 0.14}
EASY_SHARES = {"basic": 0.22, "published": 0.33}
RANDOM_SHARE = 0.07
EXPLORING = 0.03
MOST_STEPS = 1500


class Samples:
    """Rows of features, each with its targets."""

    def __init__(self) -> None:
        self.active = array("i")
        self.ends = array("i", [0])
        self.targets = array("f")
        self.size = 0

    def add(self, features: Features, targets: list[float]) -> None:
        self.active.fromlist(features.active)
        self.ends.append(len(self.active))
        self.targets.fromlist(targets)
        self.size = features.size


class Games:
    def __init__(self, ruleset: wire.RulesetName, weights: Weights, seed: str) -> None:
        self.weights = weights
        self.easy_share = EASY_SHARES[ruleset]
        self.shares = TRAIT_SHARES | {styles.MORBID: MORBID_SHARES[ruleset]}
        self.random = Random(seed)
        self.chance = fast_chance(seed)
        strains: list[wire.Strain] = ["mild", "violent"]
        variants = [wire.Options(ruleset=ruleset)] * 16
        variants += [wire.Options(ruleset=ruleset, strain=strain) for strain in strains]
        variants += [wire.Options(ruleset=ruleset, components=wire.Pieces(gate=n)) for n in (9, 25)]
        self.settings = [setting_for(VERSIONS[1], n, it) for n in PLAYERS for it in variants]

    def _traits(self) -> int:
        lot = self.random.random()
        if lot < self.easy_share + RANDOM_SHARE:
            return 0 if lot < self.easy_share else styles.RANDOM
        if lot > 0.7:
            return self.random.choices(list(self.shares), list(self.shares.values()))[0]
        return sum(it for it, share in self.shares.items() if self.random.random() < share)

    def _deals(self, games: int) -> Iterator[tuple[BristolState, Table, int]]:
        """Each with a seat for the bot. Half of the tables share one style."""
        random = self.random
        for _ in range(games):
            setting = random.choice(self.settings)
            usual, conformity = self._traits(), random.choice((0, 0.5, 1, 1))
            seat_styles = [
                styles.with_quirks(
                    usual if random.random() < conformity else self._traits(), self.chance
                )
                for _ in range(setting.players)
            ]
            seat = random.randrange(setting.players)
            seat_styles[seat] = styles.SKILLED
            table = Table(self.weights, seat_styles, 0, [0] * setting.pawns)
            yield set_up(setting, self.chance, None), table, seat

    def practice(self, games: int, tried: float) -> tuple[Samples, Samples]:
        """Starts of rounds, with their results, and that share of the bot's decisions.

        A round has whether the seat won, where the plague can win also whether in health, and
        whether it is the game's last. A decision has the policy's first row, and what each intent
        is worth.
        """
        rounds, decisions, chance, lot = Samples(), Samples(), self.chance, self.random.random
        for state, table, seat in self._deals(games):
            state.memory = None
            starts: list[Features] = []
            for _ in range(MOST_STEPS):
                if state.phase == OVER:
                    break
                if state.round > len(starts):
                    if not can_still_win(state, seat):
                        break
                    starts.append(prospects(state, seat, table))
                action = table.choose(state, chance)
                if state.to_act() == seat:
                    if lot() < tried:
                        self._try_intents(state, table, decisions)
                    if lot() < EXPLORING:
                        intents = Intents(state, table.risks)
                        action = intents.actions[self.random.choice(bits.members(intents.offered))]
                table.play(state, action, chance)
            won = bits.has(state.winners, seat)
            results = [won, won and not wins_by_plague(state, seat)][
                : len(self.weights.value.outputs)
            ]
            for start in starts:
                rounds.add(start, [*results, start is starts[-1]])
        return rounds, decisions

    def _try_intents(self, state: BristolState, table: Table, decisions: Samples) -> None:
        intents, seed = Intents(state, table.risks), self.chance.fork().value
        if bits.count(intents.offered) < 2:
            return
        odds = [UNKNOWN] * INTENTS
        for intent in bits.members(intents.offered):
            action = intents.actions[intent]
            odds[intent] = play_out(state.copy(), intents.me, action, table.copy(), seed, 1)[1]
        decisions.add(
            situation(intents, table.risks, table.pushers), [float(first_row(intents)), *odds]
        )

    def watch(self, games: int, share: float) -> Samples:
        """What the bot saw of the others at that share of its decisions, with the truth."""
        seen = Samples()
        for state, table, seat in self._deals(games):
            kept_sick = [UNKNOWN] * state.setting.pawns
            for _ in range(MOST_STEPS):
                if state.phase == OVER or not state.is_in_game(seat):
                    break
                if state.to_act() == seat and self.random.random() < share:
                    _note(state, table, kept_sick, seen)
                action = table.choose(state, self.chance)
                if state.phase == POMANDER_PHASE and _has_choice_of_health(state):
                    kept = first_of(action) + second_of(action)
                    kept_sick[state.turn] = kept >= state.setting.version.infected_at
                table.play(state, action, self.chance)
        return seen


def _has_choice_of_health(state: BristolState) -> bool:
    if state.setting.rules.plague_lasts and state.symptoms.is_plagued(state.turn):
        return False
    cards = sorted(state.symptoms.hand(state.turn) + state.symptoms.drawn)
    return sum(cards[:2]) < state.setting.version.infected_at <= sum(cards[2:])


def _note(state: BristolState, table: Table, kept_sick: list[float], seen: Samples) -> None:
    seat = state.to_act()
    for pawn, features in enumerate(evidence(state, seat)):
        if pawn != seat and state.is_in_game(pawn):
            traits = [
                UNKNOWN if state.is_ghost(pawn) else float(bits.has(table.styles[pawn], trait))
                for trait in range(styles.TRAITS)
            ]
            seen.add(features, [*traits, float(state.symptoms.is_plagued(pawn)), kept_sick[pawn]])
