"""`render` over HTTP: what a picture shows, what it hides, and what it does with client text."""

import re
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

from referee.engines.epidemic.profile import custom_board
from referee.engines.epidemic.svg.map_layout import SPACING
from referee.engines.registry import GAMES
from referee.engines.svg.canvas import HEADER, MARGIN
from tests.service.samples import BRISTOL, EPIDEMIC, bristol_state, epidemic_state, ok, problem
from tests.service.sealed.phones import Phones, new_api
from tests.support.redis_server import RedisServer


def svg_of(response):
    assert response.status_code == 200, response.text
    assert response.headers["Content-Type"] == "image/svg+xml; charset=utf-8"
    return ElementTree.fromstring(response.data)


def render(client, root, **body):
    return svg_of(client.post(f"{root}/render", json=body))


def words(svg, tag="text"):
    return [element.text for element in svg.iterfind(f".//{{*}}{tag}")]


def places(svg):
    """Where each space of a map is drawn, by its number."""
    return {
        int(title[1]): complex(*map(float, re.findall(r"[-\d.]+", group.get("transform"))))
        for group in svg.iterfind(".//{*}g")
        if (title := re.match(r"Space (\d+)", group.findtext("{*}title", "")))
    }


def standard_board(client):
    return ok(client.get(EPIDEMIC))["components"]["board"]


def spaces_of(board):
    return [space for region in board["regions"] for space in region["spaces"]]


def render_board(client, board):
    dealt = client.post(f"{EPIDEMIC}/setup", json={"players": 2, "options": {"board": board}})
    return render(client, EPIDEMIC, state=ok(dealt)["state"])


@pytest.mark.parametrize("seat", [None, 1])
def test_a_view_gives_the_same_picture_as_its_state(client, root, seat):
    state = ok(client.post(f"{root}/setup", json={"players": 4, "seed": 1}))["state"]
    view = ok(client.post(f"{root}/view", json={"state": state, "seat": seat}))["view"]
    of_state = client.post(f"{root}/render", json={"state": state, "seat": seat})
    assert words(svg_of(of_state), "desc")
    assert of_state.headers["Content-Security-Policy"] == "default-src 'none'"
    assert client.post(f"{root}/render", json={"view": view}).text == of_state.text


def test_a_seat_key_opens_that_seats_picture(client, root, tmp_path):
    with RedisServer(tmp_path) as redis:
        phones = Phones.set_up(new_api(redis.url), root.rpartition("/")[2])
        for seat in (None, 0, 3):
            expected = client.post(f"{root}/render", json={"view": phones.view(seat)["view"]})
            assert words(svg_of(phones.post("render", seat))) == words(svg_of(expected))
        problem(phones.post("render", seat_key="not a key"), 403, "wrong_seat_key")


def test_refusals_are_problems(client):
    def post(**body):
        return client.post(f"{BRISTOL}/render", json=body)

    problem(post(state=bristol_state(), seat=4), 409, "invalid_options")
    problem(post(state=bristol_state(turn=7)), 409, "impossible_state")
    view = ok(client.post(f"{BRISTOL}/view", json={"state": bristol_state(), "seat": 0}))["view"]
    problem(post(view=view, seat=1), 409, "invalid_options")


def test_epidemic_shows_the_position(client):
    svg = render(client, EPIDEMIC, state=epidemic_state(research=4, mutation=3, turn=1))
    spaces = [re.match(r"Space (\d+).*: infected", title) for title in words(svg, "title")]
    assert sorted(int(space[1]) for space in spaces if space) == [9, 10, 12, 13, 14, 15]
    titles = {"Space 1 (Canada): clean, linked to 2, 6 and 13", "Research: 4 of 9"}
    assert titles <= set(words(svg, "title"))
    assert {"Seat 1 to play a card.", "Supply: 9 tokens", "Mutation level 1"} <= set(words(svg))
    assert [text[-1] for text in words(svg) if text.startswith("bonus")] == list("01122")
    assert [text for text in words(svg) if text.startswith("to ")] == ["to 6", "to 1"]
    for space in spaces_of(standard_board(client)):
        assert space["name"] in " ".join(words(svg))


def test_derived_fields_of_a_view_are_not_believed(client):
    view = epidemic_state(supply=900, bonuses=[7])
    assert "Supply: 9 tokens" in words(render(client, EPIDEMIC, view=view))


def test_a_finished_game_says_how_it_ended(client):
    svg = render(client, EPIDEMIC, state=epidemic_state(research=9))
    assert "Cure found. Everyone wins." in words(svg)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("</text><script>alert(1)</script>", None),
        ("\"'&amp;]]><!--", None),
        ("東京都千代田区" * 5, None),
        ("🦠" * 40, None),
        (" \t\n", None),
        ("a\x00\x08\x0b\x1f\ufffe\uffffz", "a" + "\ufffd" * 6 + "z"),
    ],
)
def test_a_clients_text_stays_text(client, name, shown):
    board = standard_board(client)
    for space in spaces_of(board):
        space["name"] = name
    svg = render_board(client, board)
    assert f"Space 1 ({shown or name})" in "".join(words(svg, "title"))
    assert svg.find(".//{*}script") is None


@pytest.mark.parametrize("given", ["none", "some", "anywhere", "one spot"])
def test_the_spaces_of_any_board_lie_apart_and_on_the_map(client, given):
    for seed in range(8):
        random = Random(seed)
        board = custom_board(GAMES["epidemic"].facts, 2, random)["board"]
        spaces = spaces_of(board)
        for space in {"none": [], "some": spaces[::2]}.get(given, spaces):
            space["x"], space["y"] = (
                100 if given == "one spot" else random.uniform(0, 100) for _ in "xy"
            )
        svg = render_board(client, board)
        drawn, area = places(svg).values(), svg.find(".//{*}svg")
        assert len(drawn) == len(spaces)
        assert min(abs(one - other) for one, other in combinations(drawn, 2)) > SPACING - 1
        assert all(20 < at.real < float(area.get("width")) - 20 for at in drawn)
        assert all(20 < at.imag < float(area.get("height")) - 20 for at in drawn)


def test_a_boards_own_coordinates_are_kept(client):
    board = standard_board(client)
    usual = places(render_board(client, board))
    for space in spaces_of(board):
        space["x"] = 100 - space["x"]
    mirrored = places(render_board(client, board))
    assert len({round(usual[number].real + mirrored[number].real) for number in usual}) == 1


def test_a_tangled_map_also_lists_its_links(client):
    board = standard_board(client)
    assert "Links" not in words(render_board(client, board))
    board["links"] = [[n + 1, (n + step) % 15 + 1] for n in range(15) for step in (1, 2, 3)]
    assert "to 2, 3, 4, 13, 14, 15" in words(render_board(client, board))


def test_bristol_shows_a_seat_its_own_cards(client):
    svg = render(client, BRISTOL, state=bristol_state(), seat=0)
    assert {"Seat 2 to take an action.", "Arsenic", "Whip", "You", "space 3"} <= set(words(svg))
    assert (
        "Birch is on space 3. Riders from the front: "
        "2 Mason and 0 Sheriff (symptoms 1 and 3, 1 remedy card)."
    ) in words(svg, "desc")[0]
    assert "Die 3: oak rat" in words(svg, "title")


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_only_its_holder_sees_a_hand(client, seat):
    state, other = bristol_state(), bristol_state()
    other["pawns"][0] |= {"symptoms": [3, 4], "remedies": ["chicken/leeches"]}
    one, two = (
        ElementTree.tostring(render(client, BRISTOL, state=each, seat=seat))
        for each in (state, other)
    )
    assert (one != two) == (seat == 0)


def test_the_longest_road_and_the_fullest_table(client):
    table = {"players": 9, "options": {"components": {"gate": 50}}}
    svg = render(client, BRISTOL, state=ok(client.post(f"{BRISTOL}/setup", json=table))["state"])
    characters = ok(client.get(BRISTOL))["components"]["characters"]
    assert {*map(str, range(51)), *map(str.capitalize, characters)} <= set(words(svg))


def test_ghosts_and_pawns_that_are_out(client):
    state = bristol_state(players=3)
    state["carts"][2]["riders"] = []
    svg = render(client, BRISTOL, state=state)
    assert {"Out of the game", "Empty"} <= set(words(svg))
    assert {"3 Chandler (ghost)", "1 Friar (symptoms 2 and 2)"} <= set(words(svg, "title"))


def test_names_replace_the_numbers_and_stay_text(client, root):
    state = ok(client.post(f"{root}/setup", json={"players": 2, "seed": 1}))["state"]
    drawn = " ".join(words(render(client, root, state=state, names=["<b>&", "B" * 40])))
    assert "<b>&" in drawn
    assert "BBB…" in drawn
    assert not re.search(r"(?i)(seat|die) \d", drawn)


def test_a_part_lies_where_its_piece_is_drawn(client):
    svg = render(client, EPIDEMIC, state=epidemic_state())
    parts = {it.get("data-part"): it for it in svg.iterfind("{*}rect[@data-part]")}
    band = complex(MARGIN, HEADER + MARGIN)
    for number, place in places(svg).items():
        x, y, side = (float(parts[f"space-{number}"].get(it)) for it in ("x", "y", "width"))
        assert abs(complex(x + side / 2, y + side / 2) - band - place) < 0.2
