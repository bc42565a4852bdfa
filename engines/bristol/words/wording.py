"""Bristol 1350 in words."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from referee.engines.bristol import events, wire
from referee.engines.bristol.bots.strong.gains import Reasoned
from referee.engines.bristol.rules.state import WHIP_PHASE, BristolState
from referee.engines.bristol.svg.picture import draw
from referee.engines.bristol.words import guide, happenings, labels, position
from referee.engines.bristol.words.reasons import gain, is_all_but_lost
from referee.engines.core.rules import State
from referee.engines.core.wire import Action, Event, Outcome
from referee.engines.search.advice import Advice
from referee.engines.words import Label, Scene, Topic, Wording
from referee.engines.words.foresight import foretold, play_until_chance, shared_start

_MOVING = (wire.ElbowAction, wire.DashAction, wire.PushAction, wire.AllowAction)
_ALIKE = "Every move that the bot tried comes to the same."
_CLEARLY = 0.05


class BristolWording(Wording):
    def name(self, scene: Scene, seat: int) -> str:
        """Names ghosts too. The picture shows characters, so they go with the name."""
        if seat == scene.seat or not 0 <= seat < len(scene.view.pawns):
            return super().name(scene, seat)
        pawn = scene.view.pawns[seat]
        if pawn.ghost and any(scene.names):
            return f"ghost {pawn.character.capitalize()}"
        who = f"ghost {seat}" if pawn.ghost else super().name(scene, seat)
        return f"{who} ({pawn.character.capitalize()})"

    def pawns(self, scene: Scene) -> int:
        return len(scene.view.pawns)

    def legend(self, scene: Scene) -> list[Topic]:
        return position.legend(scene)

    def usual_moves(self, scene: Scene) -> dict[str, Action]:
        usual = (wire.ElbowAction(), wire.DashAction(), wire.DrawRemedyAction())
        return {self.label(scene, it).label: it for it in usual if scene.view.phase == "action"}

    def position(self, scene: Scene) -> list[Topic]:
        return position.topics(self, scene)

    def prompt(self, scene: Scene) -> str:
        return position.prompt(self, scene)

    def label(self, scene: Scene, action: Action) -> Label:
        return labels.label(scene, action, partial(self.name, scene))

    def parts(self, scene: Scene, action: Action) -> tuple[str, ...]:
        return labels.parts(scene.view, action)

    def picture(self, scene: Scene) -> str:
        return draw(scene.view, scene.state.setting.version.hand_limit, scene.names)

    def out(self, scene: Scene) -> str:
        is_riding = any(scene.seat in cart.riders for cart in scene.view.carts)
        return "" if is_riding else "You are out of the game. The others play on."

    def help(self, scene: Scene, action: Action) -> str:
        if isinstance(action, wire.UseRemedyAction):
            return guide.remedies(scene.state.setting)[action.remedy]
        if isinstance(action, wire.RerollAction) and scene.view.phase == "chicken":
            return "Roll one or both of the dice of your action again."
        return guide.moves(scene.state.setting).get(type(action)) or super().help(scene, action)

    def event(self, scene: Scene, event: Event, earlier: Sequence[Event]) -> str:
        return happenings.told(self, scene, event, earlier) or super().event(scene, event, earlier)

    def worlds(self, scene: Scene) -> list[State]:
        return [*_extremes(scene)]

    def foretell(self, scene: Scene, event: Event) -> str:
        sentence = happenings.foretold(self, scene, event)
        return super().foretell(scene, event) if sentence is None else sentence

    def conditions(self, scene: Scene, action: int, certain: Sequence[str]) -> list[str]:
        move = self.game.describe(action)
        if not isinstance(move, _MOVING):
            return []
        logs = [self._unwhipped(world, action) for world in _extremes(scene)]
        further = shared_start(foretold(self, scene, log) for log in logs)[len(certain) :]
        found = [f"If nobody uses a whip: {' '.join(further)}"] if further else []
        if isinstance(move, wire.PushAction):
            # In the healthy world, and before the gate can put anyone out.
            push = takewhile(lambda it: not isinstance(it, events.GateReached), logs[0])
            gone = [it.pawn for it in push if isinstance(it, events.PawnOut)]
            if gone == [move.pawn, scene.seat]:
                victim = self.name(scene, move.pawn)
                found.append(f"If {victim} goes out healthy, you will be out of the game too.")
        return found

    def _unwhipped(self, state: BristolState, action: int) -> list[Event]:
        """What happens if everyone who is asked allows the move."""
        game = self.game
        log: list[Event] = []
        while play_until_chance(game, state, action, log) and state.phase == WHIP_PHASE:
            action = next(it for it in game.legal(state) if game.describe(it) == wire.AllowAction())
        return log

    def reason(self, scene: Scene, advice: Advice) -> str:
        assert isinstance(advice, Reasoned)
        assert advice.win_probability is not None
        lost = "The game is all but lost. " * is_all_but_lost(advice)
        if advice.rival is None:
            return lost + (_ALIKE if advice.alternatives else super().reason(scene, advice))
        rival, odds = self.quoted(scene, advice.rival), dict(advice.alternatives)[advice.rival]
        if gained := gain(scene, advice, rival):
            return lost + gained
        wins_more = odds is not None and odds > advice.win_probability + _CLEARLY
        is_healthy = not scene.view.pawns[scene.seat].plagued
        if wins_more and is_healthy and scene.state.setting.rules.plague_can_win:
            return f"It plays for an escape, where {rival} would more often win by the plague."
        return lost + self.by_the_odds(scene, advice.win_probability, advice.rival, odds)

    def reasons(self, scene: Scene, outcome: Outcome) -> list[str]:
        return happenings.reasons(self, scene, outcome) or super().reasons(scene, outcome)

    def how_to_play(self, scene: Scene) -> list[Topic]:
        return guide.how_to_play(scene.state.setting)


def _extremes(scene: Scene) -> tuple[BristolState, BristolState]:
    """The world in which all unseen pawns are healthy, and that in which all are infected.

    Until chance is needed, only health and the count toward `last_healthy` steer the rules, and
    each of their tests turns one way as these rise. So where the two agree, all worlds do.
    """
    unseen = sum(1 << number for number, it in enumerate(scene.view.pawns) if it.plagued is None)
    healthy, infected = scene.state.copy_for_playout(), scene.state.copy_for_playout()
    healthy.symptoms.plagued &= ~unseen
    healthy.infected_rounds = 0
    infected.symptoms.plagued |= unseen
    infected.infected_rounds = scene.state.setting.version.rounds_to_last_healthy - 1
    return healthy, infected
