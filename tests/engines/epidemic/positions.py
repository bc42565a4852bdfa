"""Short ways to write Epidemic positions, actions and boards."""

from tests.engines import driving

CARDS = {"R": "research", "M": "mutation", "T": "treatment", "I": "infection", "E": "event"}
BOARD_CARDS = ["progress", "americas", "europe_africa", "asia_oceania"]
EXAMPLE_MAP = [9, 10, 12, 13, 14, 15]
ADVICE = {"advice": True}
NO_TIME = {"no_time": True}

RESEARCH = {"type": "research"}
MUTATION = {"type": "mutation"}
INFECTION = {"type": "infection"}
TAKE_TOKEN = {"type": "take_token"}
END_TURN = {"type": "end_turn"}


def treatment(to):
    return {"type": "treatment", "to": to}


def event(choice, **arguments):
    return {"type": "event", "choice": choice, **arguments}


def advise(seat):
    return {"type": "advise", "seat": seat}


def row(text):
    """In "T I2 R", infection carries 2 tokens and the others none."""
    return [{"card": CARDS[word[0]], "tokens": int(word[1:] or 0)} for word in text.split()]


def position(cards="T I R E M", **changes):
    """The rulebook's set-up example, with changes."""
    return {
        "game": "epidemic",
        "version": 1,
        "players": 2,
        "options": {},
        "row": row(cards),
        "infected": EXAMPLE_MAP,
        "specialists": 2,
        "research": 0,
        "mutation": 0,
        "turn": 0,
    } | changes


def plus(*spaces):
    return sorted([*EXAMPLE_MAP, *spaces])


def up_to(last):
    return list(range(1, last + 1))


def seen(state):
    return driving.as_json(driving.resume(state).view(None))


def after(state, *actions):
    """The view after the actions, through a reload."""
    return seen(driving.play(state, *actions)[0])


def fields(view, expected):
    return {name: view[name] for name in expected}


def order(state):
    return "".join(slot["card"][0].upper() for slot in state["row"])


def tokens(state):
    return [slot["tokens"] for slot in state["row"]]


def ring_board(size=12, bonuses=(0, 1, 1, 2, 2), strides=(1,), **changes):
    """Spaces in a circle, each linked to those a stride away. Regions are thirds of it."""
    spaces = [{"number": number} for number in up_to(size)]
    third = size // 3
    parts = [spaces[:third], spaces[third : 2 * third], spaces[2 * third :]]
    sides = [list(bonuses[:1]), list(bonuses[1:2]), list(bonuses[2:3]), list(bonuses[3:])]
    globes = ["research", "treatment", "event"]
    return {
        "regions": [
            {"name": name, "globe": globe, "spaces": part}
            for name, globe, part in zip(BOARD_CARDS[1:], globes, parts, strict=True)
        ],
        "links": [[n + 1, (n + stride) % size + 1] for n in range(size) for stride in strides],
        "bonuses": [
            {"card": card, "front": side, "back": [0] * len(side)}
            for card, side in zip(BOARD_CARDS, sides, strict=True)
        ],
        "track_length": 9,
        "mutation_steps": [3, 6],
    } | changes


def largest_board():
    return ring_board(30, (4, 4, 4, 4, 4), strides=(1, 2, 3, 4), track_length=30)
