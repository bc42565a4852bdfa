"""Epidemic in words."""

from collections.abc import Sequence

from referee.engines.core.sentences import capital, listing, plural
from referee.engines.core.wire import Action, Event, GameEnded, Outcome
from referee.engines.epidemic import events, wire
from referee.engines.epidemic.svg.picture import draw
from referee.engines.epidemic.words import guide, position, reason
from referee.engines.epidemic.words.position import REGIONS, place, places
from referee.engines.search.advice import Advice
from referee.engines.words import Label, Scene, Topic, Wording

_PLAIN: dict[type, str] = {
    wire.ResearchAction: "Research",
    wire.MutationAction: "Mutation",
    wire.InfectionAction: "Infection",
    wire.TakeTokenAction: "Take a token",
    wire.EndTurnAction: "End your turn",
    wire.AdviseAction: "Pay a token to give advice",
}
_CHOICES = {
    "none": "do nothing",
    "shuffle_left": "shuffle the cards to its left",
    "shuffle_right": "shuffle the cards to its right",
    "research": "advance research",
    "cure_region": "cure the specialists' region",
}


class EpidemicWording(Wording):
    def position(self, scene: Scene) -> list[Topic]:
        return position.topics(self, scene)

    def legend(self, scene: Scene) -> list[Topic]:
        return [Topic("The cards", guide.row(scene.view, scene.state))]

    def usual_moves(self, scene: Scene) -> dict[str, Action]:
        row = [] if scene.view.phase == "token" else scene.view.row
        return {capital(slot.card): position.PICKS[slot.card] for slot in row}

    def prompt(self, scene: Scene) -> str:
        who = self.subject(scene, scene.view.turn)
        if scene.view.phase == "token":
            return f"{who} may take a token for advice, or end the turn."
        if not (advisers := scene.view.advisers):
            return f"{who} must pick a card."
        names = [self.subject(scene, advisers[0]), *(self.name(scene, it) for it in advisers[1:])]
        return f"{who} must pick a card. {listing(names)} paid to give advice, and may speak."

    def picture(self, scene: Scene) -> str:
        return draw(scene.state.setting.version, scene.view, scene.names)

    def parts(self, scene: Scene, action: Action) -> tuple[str, ...]:
        match action:
            case wire.TreatmentAction(to):
                return "card-treatment", f"space-{to}"
            case wire.EventAction(spaces=spaces):
                return "card-event", *(f"space-{space}" for space in spaces or ())
        kind = action.__struct_config__.tag
        return (f"card-{kind}",) if kind in position.PICKS else ()

    def label(self, scene: Scene, action: Action) -> Label:
        match action:
            case wire.TreatmentAction(to):
                return Label(
                    f"Treatment: go to {place(scene, to)}", "Treatment", (place(scene, to),)
                )
            case wire.EventAction(spaces=tuple(spaces)):
                picks = tuple(place(scene, space) for space in spaces)
                return Label(f"Event: cure {listing(picks)}", "Event: cure nearby", picks)
            case wire.EventAction(choice, _, card):
                effect = f"halve the tokens on {card}" if card else _CHOICES[choice]
                return Label(f"Event: {effect}", "Event", (effect,))
        return Label(_PLAIN[type(action)])

    def help(self, scene: Scene, action: Action) -> str:
        kind = str(action.__struct_config__.tag)
        return guide.TOKEN_MOVES.get(kind) or guide.cards(scene.state.setting)[kind]

    def event(self, scene: Scene, event: Event, earlier: Sequence[Event]) -> str:
        match event:
            case events.RowDealt(cards, removed):
                left_out = f" The {removed} card was left out." if removed else ""
                return f"The row was dealt: {listing(cards)}.{left_out}"
            case events.RegionSeeded(region, spaces):
                return f"The disease broke out in {REGIONS[region]}: {places(scene, spaces)}."
            case events.CardChosen(seat, card, number, bonus):
                who = self.subject(scene, seat)
                return f"{who} picked {card} in position {number}, with bonus {bonus}."
            case events.TokensPaid(cards):
                return f"The supply paid a token onto {_each(cards)}."
            case events.DiseaseSpread(space, source):
                return f"A token from the {source} infected {place(scene, space)}."
            case events.ResearchAdvanced(to):
                return f"Research advanced to step {to}."
            case events.MutationAdvanced(to, level):
                return f"Mutation advanced to step {to}, level {level}."
            case events.SpecialistsMoved(to):
                return f"The specialists walked to {place(scene, to)}."
            case events.SpacesCured(spaces):
                return f"The specialists cured {places(scene, spaces)}."
            case events.CardHalved(card, removed):
                return f"{plural(removed, 'token')} went from {card} back to the supply."
            case events.CardSlid(card):
                return f"The {card} card slid to the left end."
            case events.RowShuffled(cards):
                return f"After a shuffle, the row was {listing(cards)}."
            case events.TokenTaken(seat):
                return f"{self.subject(scene, seat)} took a token from the supply."
            case events.AdviceGiven(seat, card):
                return f"{self.subject(scene, seat)} put a token on {card} to give advice."
        return super().event(scene, event, earlier)

    def foretell(self, scene: Scene, event: Event) -> str:
        match event:
            case events.TokensPaid(cards):
                return f"A token will go onto {_each(cards)}."
            case events.DiseaseSpread(space):
                return f"{capital(place(scene, space))} will be infected."
            case events.ResearchAdvanced(to):
                return f"Research will reach step {to}."
            case events.MutationAdvanced(to, level):
                return f"Mutation will reach step {to}, level {level}."
            case events.SpacesCured(spaces):
                return f"{capital(places(scene, spaces))} will be cured."
            case events.CardHalved(card, removed):
                return f"The {card} card will lose {plural(removed, 'token')}."
            case events.AdviceGiven(_, card):
                return f"Your token will go onto {card}."
            case GameEnded():
                return super().foretell(scene, event)
        return ""

    def reason(self, scene: Scene, advice: Advice) -> str:
        if "line" not in advice.extras:  # a subclass has a bot of its own
            return super().reason(scene, advice)
        return reason.reason(self, scene, advice)

    def headline(self, scene: Scene, outcome: Outcome) -> str:
        if scene.seat is None:
            return "The team wins." if outcome.winners else "The team loses."
        who = "You" if scene.view.players == 1 else "You all"
        return f"{who} {'win' if outcome.winners else 'lose'}."

    def reasons(self, scene: Scene, outcome: Outcome) -> list[str]:
        board = scene.state.setting.board
        end = board.track_length
        cause = {
            "cure_found": f"Research reached step {end}, so the cure was found.",
            "mutation_complete": f"Mutation reached step {end} before the cure was found.",
            "map_overrun": f"The disease infected all {board.size} spaces of the map.",
            "supply_empty": "The disease had to spread, and the supply had no token left.",
        }[outcome.reason]
        short = f"Research had reached step {scene.view.research} of {end}."
        return [cause] if outcome.winners else [cause, short]

    def how_to_play(self, scene: Scene) -> list[Topic]:
        return guide.how_to_play(scene.state.setting)


def _each(cards: list[str]) -> str:
    return f"each of {listing(cards)}" if len(cards) > 1 else listing(cards)
