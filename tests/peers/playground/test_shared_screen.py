"""People at one screen see only their own secrets, and no second click acts for another."""

import pytest
from playwright.sync_api import expect

import referee


@pytest.fixture
def table(playground):
    """Three people, of whom the first is looking."""
    playground.choose("Bristol", ["human"] * 3)
    assert playground.start() == "hand-over"
    playground.expect_board("You are a spectator")
    assert not playground.shows_a_hand()
    playground.act("show my view")
    playground.expect_board("You are seat")
    assert playground.shows_a_hand()
    return playground


def click_twice(playground, first, second, *, counted):
    """The second click comes as soon as something else can be clicked, and right on it."""
    page = playground.page
    first.click()
    box = second.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if counted:  # slowly, but a double click to the system
        expect(page.locator("body")).not_to_have_class("changing")
    else:  # a tap: the page's clock stands still, so the test cannot be late
        expect(page.locator("body")).to_have_class("changing")
    page.mouse.move(*place)
    page.mouse.down(click_count=1 + counted)
    page.mouse.up(click_count=1 + counted)
    page.wait_for_timeout(300)


def test_a_slow_double_click_does_not_show_the_next_hand(playground):
    at = referee.load("bristol-1350").setup(6, seed=1)
    while {"type": "elbow"} not in at.legal_actions:
        at = at.apply(at.legal_actions[0])
    playground.open(at, ["human"] * 6)
    playground.act("show my view")
    elbow, reveal = playground.button("Elbow to the front"), playground.button("show my view")
    click_twice(playground, elbow, reveal, counted=True)
    assert not playground.shows_a_hand()
    reveal.click()
    expect(playground.page.locator("#legend")).to_contain_text("Your symptoms")


def test_a_quick_second_tap_does_not_play_the_next_turn(playground, page):
    playground.choose("Epidemic", ["human", "human"], seed="3")
    playground.start()
    first = page.locator("#moves .move").first
    first.hover()
    page.evaluate("setTimeout = () => null")
    second = page.locator('[data-step="1"] .move').first
    click_twice(playground, first, second, counted=False)
    assert len(playground.saved()["history"]["actions"]) == 1


def test_a_peek_is_read_before_the_hand_over(table, page):
    at = referee.load("bristol-1350").setup(3, seed=1)
    while at.view(at.to_act)["pawns"][at.to_act]["remedies"] or at.state["phase"] != "action":
        at = at.apply(
            next(
                filter(lambda it: it["type"] == "use_remedy", at.legal_actions), at.legal_actions[0]
            )
        )
    table.open(at, ["human"] * 3)
    table.act("show my view")
    assert table.act("the first card of ghost") == "look"
    expect(page.locator("#prompt")).to_contain_text(
        f"You saw a {at.state['pawns'][3]['symptoms'][0]}"
    )
    assert table.act("Hide my view") == "hand-over"
    assert "You saw" not in page.content()


def test_a_hand_goes_before_the_next_words_come(table, page):
    table.act("Draw a remedy")
    page.route("**/describe", lambda route: None)
    with page.expect_request("**/describe"):
        table.press("End your turn")
    assert not table.shows_a_hand()
    expect(page.locator("#board")).to_be_hidden()


def test_nothing_else_shows_a_hand_unasked(table, page):
    table.act("Draw a remedy")
    assert table.act("Undo") == "hand-over"
    for control in ("Save", "Copy as curl"):
        table.press(control)
        assert not table.shows_a_hand()
        table.press("Show the text")
        assert "seed" in page.locator("#export-text").input_value()
        page.keyboard.press("Escape")
        expect(page.locator("#export-text")).to_have_value("")
    saved = table.saved()
    table.act("show my view")
    page.reload()
    assert table.settle() == "hand-over"

    actor = saved["state"]["turn"]
    for seat in {0, 1, 2} - {actor}:
        page.locator("#seats select").nth(seat).select_option("easy")
    saved = table.saved()
    assert (table.settle(moved=False), table.shows_a_hand()) == ("hand-over", False)
    table.act("show my view")
    table.load(saved)
    assert (table.settle(), table.shows_a_hand()) == ("hand-over", False)
