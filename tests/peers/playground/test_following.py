"""A player can follow the game, and play it on the board."""

import re

from playwright.sync_api import expect

from tests.peers.playground.test_teaching import BRISTOL, EPIDEMIC, first_position

CARDS_IN_SIGHT = """() => {
    const [card, sheet] = ["[data-part=card-treatment]", "#turn-card"].map(
        (it) => document.querySelector(it).getBoundingClientRect());
    return card.height && card.bottom < sheet.top;
}"""


def tap(playground, part):
    playground.page.locator(f'[data-part="{part}"]').first.tap()


def test_a_card_and_a_space_are_tapped_on_a_phone(phone):
    def can_treat(at):
        return sum(it["type"] == "treatment" for it in at.legal_actions) > 1

    at = first_position(EPIDEMIC, 2, can_treat)
    ways = [it for it in at.legal_actions if it["type"] == "treatment"]
    phone.open(at, ["human"] * 2)
    moves = phone.page.locator(".move")
    expect(moves).to_have_count(0)
    phone.page.wait_for_function(CARDS_IN_SIGHT)
    tap(phone, "card-treatment")
    expect(moves).to_have_count(len(ways))
    tap(phone, f"space-{ways[-1]['to']}")
    expect(moves).to_have_count(1)
    expect(moves).to_be_in_viewport()
    moves.tap()
    phone.settle()
    assert phone.saved()["history"]["actions"][-1] == ways[-1]
    phone.press("List all moves")
    expect(moves.first).to_be_visible()
    assert not phone.overflows()


def test_two_dice_are_tapped(phone):
    reroll = {"type": "reroll", "dice": [1, 4]}
    at = first_position(BRISTOL, 4, lambda at: reroll in at.legal_actions)
    phone.open(at, ["human"] * 4)
    phone.act("show my view")
    for part in ("die-4", "die-0", "die-0", "die-1"):
        tap(phone, part)
    phone.act(re.compile("^Reroll the 2nd die .* and the 5th die"))
    assert phone.saved()["history"]["actions"][-1] == reroll
    assert not re.search(r"(?i)(seat|die|ghost) \d", phone.page.inner_text("#table"))


def test_two_keys_play_a_hint_which_shows_its_plan(playground, page):
    playground.choose("Epidemic", ["human", "human"], seed="3")
    playground.start()
    page.keyboard.press("h")
    expect(playground.button("Play the hint")).to_be_focused()
    first, second, *_ = page.locator(".hint li").all_inner_texts()
    assert first == f"Player 1: {page.inner_text('.hint strong')}"
    assert second.startswith("Player 2: ")
    page.keyboard.press("Enter")
    playground.settle()
    expect(page.locator('#log [data-move="1"]')).to_contain_text("Player 1 picked")


def test_a_hints_reason_calls_dice_as_the_board_does(playground, page):
    at = first_position(BRISTOL, 4, lambda at: at.legal_actions[0]["type"] == "reroll")
    playground.open(at, ["human"] * 4)
    playground.act("show my view")
    first = at.describe(at.to_act)["actions"][0]
    move = {"action": first["action"], "win_probability": None, "reason": f"“{first['label']}”"}
    job = {"status": "finished", "result": move}
    page.route("**/ai/move*", lambda route: route.fulfill(json=job))
    playground.press("Hint")
    expect(page.locator(".hint")).to_contain_text("Why: “Reroll the 1st die")


def test_the_review_shows_the_board_and_plays_on_from_it(playground, page):
    def loses(at):
        return [it for it in at.describe(at.to_act)["actions"] if it["result"] == "loss"]

    def is_perilous(at):
        if at.outcome or not loses(at):
            return False
        return EPIDEMIC.advise(at.view(0), iterations=200)["win_probability"] > 0.7

    at = first_position(EPIDEMIC, 2, is_perilous)
    playground.open(at, ["human", "human"])
    board, step = page.get_attribute("#board", "alt"), playground.step
    playground.act("Loses at once")
    playground.press("Review the game")
    item = page.locator("#review li", has_text=f"Move {step + 1},")
    shown = item.get_by_role("img")
    expect(shown).not_to_have_js_property("naturalWidth", 0)
    assert board.split("Progress:")[1].strip() in shown.get_attribute("alt")
    item.get_by_role("button", name="Play on from here").press("Enter")
    assert (playground.settle(), playground.step) == ("human", step)
    assert playground.saved()["state"] == at.state


def test_a_lone_player_sees_a_peek_while_the_bots_go_on(playground, page):
    peek = {"type": "peek", "pawn": 3, "card": 0}
    at = first_position(BRISTOL, 2, lambda at: at.to_act == 0 and peek in at.legal_actions)
    playground.open(at, ["human", "easy"])
    playground.act("show my view")
    playground.press("the first card of ghost " + at.state["pawns"][3]["character"].title())
    seen = f"You saw a {at.state['pawns'][3]['symptoms'][0]}"
    expect(page.locator("#news")).to_contain_text(seen)


def test_a_lone_player_who_goes_out_can_skip_to_the_end(playground, page):
    def goes_out(at):
        if at.to_act != 0 or {"type": "push", "pawn": 0} not in at.legal_actions:
            return False
        return bool(at.apply({"type": "push", "pawn": 0}).describe(0)["out"])

    at = first_position(BRISTOL, 9, goes_out, {"components": {"gate": 6}})
    playground.open(at, ["human"] + ["easy"] * 8)
    playground.act("show my view")
    playground.press("yourself")
    expect(page.locator("#news")).to_contain_text("You are out of the game")
    drawn = []
    page.on("request", lambda it: it.url.endswith("/render") and drawn.append(it))
    playground.press("Skip to the end")
    expect(playground.heading).to_contain_text("Game over")
    assert len(drawn) <= 4
