"""How to play, and what each card does, with the numbers and variants in force."""

from referee.engines.core.sentences import capital, plural
from referee.engines.epidemic import wire
from referee.engines.epidemic.rules.actions import CHOICES
from referee.engines.epidemic.rules.setting import Setting
from referee.engines.epidemic.rules.state import EpidemicState
from referee.engines.words import Topic

TOKEN_MOVES = {
    "take_token": "Take a token from the supply. It pays for advice on another player's turn.",
    "end_turn": "End your turn without taking a token.",
    "advise": "Pay a token that you hold for the right to speak this turn. "
    "It goes on the card with the fewest tokens.",
}


def cards(setting: Setting) -> dict[str, str]:
    return {
        "research": "Research advances by the card's bonus. The end of the track wins the game.",
        "mutation": "Mutation advances by the card's bonus. The end of the track loses the game. "
        "From level 1, picking it in position 5 shuffles the row.",
        "treatment": "The specialists walk exactly one link more than the card's bonus, "
        "and cure the space where they stop.",
        "infection": f"The supply spreads {plural(setting.infection_spread, 'token')} onto the "
        "map, plus the card's bonus from mutation level 1.",
        "event": "Choose one effect. The further right the card is, the more there are to choose.",
    }


def row(view: wire.View, state: EpidemicState) -> tuple[str, ...]:
    effects = cards(state.setting)
    return tuple(
        f"{capital(it.card)} has bonus {state.bonus(slot)}, costs {state.cost(slot)}, "
        f"and unloads {plural(it.tokens or 0, 'token')} onto the map. {effects[it.card]}"
        for slot, it in enumerate(view.row)
    )


def how_to_play(setting: Setting) -> list[Topic]:
    board = setting.board
    goal = (
        f"You win or lose together. You win when research reaches step {board.track_length}.",
        f"You lose if mutation reaches step {board.track_length}, if every space is infected, "
        "or if a token must spread from an empty supply.",
    )
    turn = [
        "Pick one card from the row. Its position gives it a bonus. Then four things happen.",
        "Pay: one token goes from the supply onto each card to its right. "
        "You cannot pick a card that the supply cannot pay for.",
        "Unload: the tokens on the picked card spread onto the map.",
        "Resolve: the card has its effect.",
        "Slide: the card moves to the left end of the row.",
    ]
    if setting.options.no_time:
        turn.append("One card is left out of this game, so the row starts at position 2.")
    disease = (
        f"There are {setting.tokens} tokens. Those that you cure go back to the supply.",
        "A token spreads to the clean space with the most infected neighbours. "
        "The highest number breaks a tie.",
        f"Mutation level 1 begins at step {board.level_1_step}. Infection then adds its bonus, "
        "and picking mutation in position 5 shuffles the row.",
        f"Level 2 begins at step {board.level_2_step}. Mutation then also spreads "
        f"{plural(setting.mutation_spread, 'token')}, and no card left of infection can be picked.",
    )
    advice = (
        "You may not discuss a move, unless you pay for it.",
        f"After your card you may take a token. To advise: {TOKEN_MOVES['advise']}",
    )
    return [
        Topic("Goal", goal),
        Topic("Your turn", tuple(turn)),
        Topic("Cards", tuple(f"{capital(card)}: {it}" for card, it in cards(setting).items())),
        Topic("The event card's effects", _effects(setting)),
        Topic("The disease", disease),
        Topic("Advice", advice if setting.advice else ()),
    ]


def _effects(setting: Setting) -> tuple[str, ...]:
    effects = {
        "none": "do nothing",
        "shuffle_left": "shuffle the cards to its left, while the tokens stay in place",
        "shuffle_right": "shuffle the cards to its right in the same way",
        "research": f"advance research by {setting.extra_research}",
        "cure_nearby": "cure as many spaces as the bonus, at or next to the specialists",
        "halve": "take half the tokens, rounded down, off one card",
        "cure_region": "cure the specialists' whole region",
    }
    return tuple(
        f"{f'From position {number}' if number else 'Anywhere'}: {effects[choice]}."
        for choice, number in zip(CHOICES, setting.version.choice_numbers, strict=True)
    )
