"""Options, and the boards that clients bring."""

import gc

import msgspec
import pytest

from referee.engines.core.errors import InvalidOptions
from referee.engines.epidemic.format.options import CACHED_BOARDS
from referee.engines.epidemic.rules.board import Board
from referee.engines.registry import GAMES
from tests.engines import driving
from tests.engines.epidemic import positions as p
from tests.engines.epidemic.model import STANDARD, Model
from tests.engines.epidemic.positions import ring_board

RING_LINKS = ring_board()["links"]


def edited(part, index, **changes):
    board = ring_board()
    board[part][index] |= changes
    return board


def spaces(*numbers):
    return [{"number": number} for number in numbers]


BAD_BOARDS = [
    ("regions", "three regions once", edited("regions", 1, name="americas")),
    ("regions", "different action card", edited("regions", 1, globe="event")),
    ("regions", "at most 30 spaces", ring_board(31)),
    ("regions", "missing: 4", edited("regions", 0, spaces=spaces(1, 2, 3, 3))),
    ("regions", "missing: 1", edited("regions", 0, spaces=spaces(0, 2, 3, 4))),
    ("regions", "could infect all 9", ring_board(9, [2] * 5)),
    ("regions/0/spaces", "too small to seed", ring_board(8)),
    ("regions/0/spaces", "too small to seed", ring_board(0)),
    ("links/12", "not 3 and 3", ring_board(links=[*RING_LINKS, [3, 3]])),
    ("links/0", "not 1 and 13", ring_board(links=[[1, 13]])),
    ("links/0", "not 0 and 1", ring_board(links=[[0, 1]])),
    ("links", "no path leads from 1 to 12", ring_board(links=RING_LINKS[:10])),
    ("links", "disconnected", ring_board(links=[])),
    ("links", "space 1 has 9", ring_board(strides=(1, 2, 3, 4, 6))),
    ("bonuses", "four board cards once", edited("bonuses", 1, card="progress")),
    ("bonuses", "5 positions, not 4", edited("bonuses", 3, front=[2], back=[2])),
    ("bonuses/3", "as many bonuses", edited("bonuses", 3, back=[2])),
    ("bonuses/0", "at least one", edited("bonuses", 0, front=[], back=[])),
    ("bonuses/0", "at most 4", edited("bonuses", 0, front=[5])),
    ("bonuses/0", "at most 4", edited("bonuses", 0, back=[5])),
    ("track_length", "not 31", ring_board(track_length=31)),
    ("track_length", "not 2", ring_board(track_length=2)),
    ("mutation_steps", "not at 0 and 3", ring_board(mutation_steps=[0, 3])),
    ("mutation_steps", "not at 3 and 3", ring_board(mutation_steps=[3, 3])),
    ("mutation_steps", "not at 3 and 9", ring_board(mutation_steps=[3, 9])),
]
BAD_OPTIONS = [
    ("advice", "2 players or more", p.ADVICE),
    ("first_player", "no seat 1", {"first_player": 1}),
    ("flipped", "once", {"flipped": ["progress", "progress"]}),
    (
        "board/regions/0/spaces",
        "can infect 5",
        {"flipped": ["progress"], "board": edited("bonuses", 0, back=[4])},
    ),
    *[(f"board/{field}", words, {"board": board}) for field, words, board in BAD_BOARDS],
]


@pytest.mark.parametrize(("field", "words", "options"), BAD_OPTIONS)
def test_unplayable_options_are_refused_at_set_up_and_in_a_state(field, words, options):
    with pytest.raises(InvalidOptions, match=words) as at_set_up:
        driving.start("epidemic", 1, options)
    with pytest.raises(InvalidOptions, match=words) as in_state:
        driving.resume(p.position(players=1, options=options))
    assert at_set_up.value.pointer == in_state.value.pointer == f"/options/{field}"


@pytest.mark.parametrize(
    ("options", "words"),
    [({"no_tme": True}, "no_tme"), ({"flipped": ["asia"]}, "asia"), ({"board": {}}, "regions")],
)
def test_malformed_options_are_named(options, words):
    with pytest.raises(msgspec.ValidationError, match=words):
        driving.start("epidemic", 2, options)


def published_board():
    return driving.as_json(GAMES["epidemic"].facts.components)["board"]


def test_the_standard_board_is_the_documented_one():
    board = published_board()
    for region in board["regions"]:
        region["spaces"] = spaces(*[space["number"] for space in region["spaces"]])
    assert board == STANDARD


def test_the_standard_board_can_be_sent_back_as_a_custom_one():
    options = {"board": published_board()}
    custom = driving.as_json(driving.start("epidemic", 2, options).dump())
    standard = driving.as_json(driving.start("epidemic", 2).dump())
    assert custom == standard | {"options": options}
    assert driving.legal(custom) == driving.legal(standard)


def test_the_smallest_board_sets_its_own_track():
    board = ring_board(4, [0] * 5, track_length=3, mutation_steps=[1, 2])
    state = p.position(options={"board": board}, infected=[1], research=2, mutation=2)
    view = p.after(state, p.event("research"))
    assert (view["mutation_level"], view["outcome"]["reason"]) == (2, "cure_found")


def test_the_largest_board_can_seed_all_15_tokens():
    view = driving.start("epidemic", 1, {"board": p.largest_board()}).view(None)
    assert (view.supply, view.outcome) == (0, None)


def test_the_largest_legal_list():
    state = p.position(
        "I R M T E",
        players=5,
        options=p.ADVICE | {"board": p.largest_board()},
        infected=list(range(22, 31)),
        specialists=26,
        held=[0, 1, 1, 0, 0],
    )
    actions = driving.legal(state)
    # 126 ways to cure 4 of 9 spaces, 4 other choices, 30 walks, and 1 action per spare token.
    assert len(actions) == len(Model(state).legal()) == 126 + 4 + 30 + 5
    game = driving.resume(state)
    assert [driving.find(game, action) for action in actions] == list(range(165))


def test_boards_from_clients_do_not_pile_up():
    for number in range(4 * CACHED_BOARDS):
        board = ring_board()
        board["regions"][0]["spaces"][0]["name"] = f"Town {number}"
        driving.start("epidemic", 1, {"board": board})
    gc.collect()
    alive = [thing for thing in gc.get_objects() if type(thing) is Board]
    towns = [board for board in alive if "Town" in str(board.layout.regions[0].spaces[0].name)]
    assert 0 < len(towns) <= CACHED_BOARDS
