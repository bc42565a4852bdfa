"""A view as labelled lines: the tracks, the row of cards and the map."""

from collections.abc import Iterable, Iterator

from referee.engines.core import bits
from referee.engines.core.sentences import capital, listing, one_line, plural
from referee.engines.core.wire import Action
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.row import card_obstacle
from referee.engines.epidemic.rules.state import ACTION_PHASE
from referee.engines.words import Scene, Topic, Wording

REGIONS = {
    "americas": "the Americas",
    "europe_africa": "Europe and Africa",
    "asia_oceania": "Asia and Oceania",
}
# Some way to play each card, with which to ask the rules why it cannot be picked.
PICKS: dict[str, Action] = {
    "research": wire.ResearchAction(),
    "mutation": wire.MutationAction(),
    "treatment": wire.TreatmentAction(1),
    "infection": wire.InfectionAction(),
    "event": wire.EventAction("none"),
}


def place(scene: Scene, number: int) -> str:
    """The number comes first, so that no line starts with a name from a client's board."""
    for region in scene.state.setting.board.layout.regions:
        for space in region.spaces:
            if space.number == number and (name := one_line(space.name or "")):
                return f"space {number} ({name})"
    return f"space {number}"


def places(scene: Scene, numbers: Iterable[int]) -> str:
    return listing(place(scene, number) for number in numbers)


def topics(words: Wording, scene: Scene) -> list[Topic]:
    return [
        Topic("Progress", tuple(_progress(words, scene))),
        Topic("Cards, from left to right", tuple(_row(words, scene))),
        Topic("The map", tuple(_map(scene))),
    ]


def _progress(words: Wording, scene: Scene) -> Iterator[str]:
    view, setting, board = scene.view, scene.state.setting, scene.state.setting.board
    yield f"Research: step {view.research} of {board.track_length}."
    yield (
        f"Mutation: step {view.mutation} of {board.track_length}, level {view.mutation_level}. "
        f"Level 1 begins at step {board.level_1_step}, and level 2 at step {board.level_2_step}."
    )
    yield f"Supply: {view.supply} of {setting.tokens} tokens."
    if setting.advice:
        held = (f"{count} by {words.name(scene, seat)}" for seat, count in enumerate(view.held))
        yield f"Tokens held for advice: {listing(held)}."
        advisers = [words.name(scene, seat) for seat in view.advisers or ()]
        yield f"Advised this turn: {listing(advisers or ['nobody'])}."


def _row(words: Wording, scene: Scene) -> Iterator[str]:
    view, state = scene.view, scene.state
    picking = state.outcome() is None and state.phase == ACTION_PHASE
    for slot, (card, bonus) in enumerate(zip(view.row, view.bonuses, strict=True)):
        line = (
            f"Position {state.position(slot)}: {card.card}, bonus {bonus}, "
            f"holds {plural(card.tokens or 0, 'token')}, costs {state.cost(slot)} to pick."
        )
        if picking and card_obstacle(state, slot) is not None:
            line += f" It cannot be picked: {words.game.explain(state, PICKS[card.card]).detail}."
        yield line
    for missing in sorted(PICKS.keys() - {card.card for card in view.row}):
        yield f"The {missing} card is left out of this game."


def _map(scene: Scene) -> Iterator[str]:
    view, board = scene.view, scene.state.setting.board
    yield f"Infected: {len(view.infected)} of {plural(board.size, 'space')}."
    yield f"The specialists are on {place(scene, view.specialists)}."
    if scene.state.outcome() is None:
        following = place(scene, board.next_to_infect(scene.state.infected))
        yield f"The next token to spread would land on {following}."
    for region in board.layout.regions:
        for number in sorted(space.number for space in region.spaces):
            health = "infected" if number in view.infected else "clean"
            links = listing(bits.members(board.neighbours[number]))
            yield (
                f"{capital(place(scene, number))}, in {REGIONS[region.name]}: {health}. "
                f"Linked to {links}."
            )
