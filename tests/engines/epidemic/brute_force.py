"""The true odds of a small game, from every position of the model. It shares no engine code."""

from itertools import permutations

from tests.engines.epidemic.model import Model


class TooLarge(Exception):
    pass


def _name_of(model):
    if model.reason:
        return model.reason
    row = *model.cards, *model.tokens, *model.markers.values()
    hands = (model.phase, model.turn, *model.held, *sorted(model.advisers)) if model.advice else ()
    return row, frozenset(model.infected), model.specialists, hands


def _outcomes(model, action):
    after = model.copy()
    after.shuffled = slice(0, 0)
    after.play(action)
    for order in permutations(after.cards[after.shuffled]):
        outcome = after.copy()
        outcome.cards[after.shuffled] = order
        yield outcome


def true_odds(state, most_positions):
    """Each legal action with its odds. Values rise from 0 until they rest, so circles are lost."""
    start = Model(state)
    models, numbers, moves = [start], {_name_of(start): 0}, []

    def number_of(model):
        number = numbers.setdefault(_name_of(model), len(models))
        if number == len(models):
            models.append(model)
        return number

    for model in models:
        if len(models) > most_positions:
            raise TooLarge
        moves.append([list(map(number_of, _outcomes(model, it))) for it in model.legal()])
    values = [float(model.reason == "cure_found") for model in models]

    def mean(outcomes):
        return sum(values[outcome] for outcome in outcomes) / len(outcomes)

    rising = True
    while rising:
        rising = False
        for number in reversed(range(len(models))):
            value = max(map(mean, moves[number]), default=0)
            if value > values[number] + 1e-13:
                values[number], rising = value, True
    return list(zip(start.legal(), map(mean, moves[0]), strict=True))
