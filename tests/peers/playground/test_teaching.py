"""The playground explains the game, in the service's words."""

import random
import re

from playwright.sync_api import expect

import referee

BRISTOL, EPIDEMIC = referee.load("bristol-1350"), referee.load("epidemic")


def first_position(game, players, is_wanted, options=None):
    for seed in range(200):
        at, rng = game.setup(players, seed=seed, options=options), random.Random(seed)
        while not is_wanted(at) and at.outcome is None:
            at = at.apply(rng.choice(at.legal_actions))
        if is_wanted(at):
            return at
    raise AssertionError("no such position came up")


def described(stack, history, seat, names):
    body = {**history, "seat": seat, "names": names}
    return stack.post("/v1/games/bristol-1350/describe", body).json()


def test_following_the_hints_wins_with_the_usual_partner(playground, page):
    playground.choose("Epidemic", [None, None], seed=" 3 ")
    stage = playground.start()
    assert playground.seats() == ["human", "strong"]
    expect(page.locator("#seed-shown")).to_have_text("Seed 3")
    playground.expect_board("seat 0 is Player 1 and seat 1 is Bot 2")
    playground.press("How to play")
    expect(page.get_by_role("dialog")).to_contain_text("You win when research reaches step 9")
    page.keyboard.press("Escape")
    while stage != "over":
        playground.press("Hint")
        hint = page.locator(".hint")
        expect(hint).to_contain_text(re.compile("Why: .*Exactly 100% to win. This assumes"))
        stage = playground.act("Play the hint")
    expect(playground.heading).to_have_text("Game over. You all win.")
    expect(page.locator("#turn-card")).to_have_attribute("data-result", "win")


def test_a_hint_warns_of_a_weak_partner(playground, page):
    playground.choose("Epidemic", ["human", "easy"], seed="3")
    playground.start()
    playground.press("Hint")
    expect(page.locator(".hint")).to_contain_text("Bot 2 will not, so your real odds are lower")


def test_a_losing_move_is_marked_and_the_review_finds_it(playground, page):
    def is_perilous(at):
        words = at.describe(at.to_act)
        if not words["ruled_out"] or all(it["result"] != "loss" for it in words["actions"]):
            return False
        return EPIDEMIC.advise(at.view(0), iterations=200)["win_probability"] > 0.7

    at = first_position(EPIDEMIC, 2, is_perilous)
    playground.open(at, ["human", "human"])
    for refusal in at.describe(at.to_act)["ruled_out"]:
        expect(playground.button(refusal["label"])).to_be_disabled()
        expect(playground.moves).to_contain_text(refusal["detail"], ignore_case=True)
    assert playground.act("Loses at once") == "over"
    expect(playground.heading).to_have_text("Game over. The team loses.")
    expect(page.locator("#turn-card")).to_have_attribute("data-result", "loss")
    playground.press("Review the game")
    expect(page.get_by_role("img", name="The odds of winning")).to_be_visible()
    costly = f"Move {playground.step}, Player {at.to_act + 1}"
    expect(page.locator("#review ol")).to_contain_text(costly)


def test_the_review_says_that_a_deal_was_nearly_lost(playground, page):
    at, rng = EPIDEMIC.setup(2, seed=3, options={"no_time": True}), random.Random(0)
    while at.outcome is None:
        at = at.apply(rng.choice(at.legal_actions))
    playground.open(at, ["human", "human"])
    playground.press("Review the game")
    expect(page.locator("#review")).to_contain_text(
        "nearly lost: even the best play wins at most 5%"
    )


def test_a_push_says_what_the_rules_will_do(playground, stack):
    at = BRISTOL.setup(9, seed=2, options={"ruleset": "published"})
    playground.open(at, ["human"] * 9)
    playground.act("show my view")
    for move in described(stack, at.history, at.to_act, [f"Player {it + 1}" for it in range(9)])[
        "actions"
    ]:
        if move["action"]["type"] == "push":
            for sentence in move["consequences"]:
                expect(playground.moves).to_contain_text(sentence)
    expect(playground.moves).to_contain_text("goes out healthy, you will be out of the game too")


def test_each_person_is_told_why_they_lost(playground, page):
    def came_second(at):
        ending = at.outcome and at.describe(1)["ending"]
        return bool(ending) and "reached the gate too" in ending["reasons"][-1]

    playground.open(
        first_position(BRISTOL, 6, came_second, {"components": {"gate": 4}}), ["human"] * 6
    )
    expect(page.locator("#prompt")).to_contain_text(re.compile(r"Player 2 \(\w+\): Your cart.*too"))


def test_a_whole_game_of_bristol_by_keyboard_on_a_phone(playground, page, stack):
    page.set_viewport_size({"width": 360, "height": 700})
    keys = page.keyboard
    expect(page.locator("#setup-title")).to_be_focused()
    assert not playground.overflows()
    playground.tab_to("#players")
    keys.press("2")
    page.locator("#pace").select_option(label="At once", force=True)
    playground.tab_to("#seed")
    keys.type("2\n")
    rerolls = 0
    while playground.settle() != "over":
        expect(playground.heading).to_be_focused()
        expect(playground.moves.get_by_role("button").first).to_be_in_viewport()
        expect(page.locator("#legend")).to_contain_text(re.compile("Your symptoms.*Two rats"))
        assert not playground.overflows()
        playground.tab_to(".move, .pick")
        if page.locator(".pick:focus").count():
            for key in ("Space", "Tab", "Space"):
                keys.press(key)
            playground.tab_to(".move.primary")
            rerolls += 1
        keys.press("Enter")
    assert rerolls
    words = described(stack, playground.saved()["history"], 0, ["Player 1", "Bot 2"])
    expect(playground.heading).to_have_text(f"Game over. {words['ending']['headline']}")
    assert playground.log.locator("p").all_inner_texts() == [line["text"] for line in words["log"]]


def test_a_bot_waits_for_advice(playground, page):
    at = first_position(
        EPIDEMIC, 2, lambda at: at.to_act == 1 and at.actions_of(0), {"advice": True}
    )
    assert playground.open(at, ["human", "easy"]) == "interrupt"
    page.wait_for_timeout(1000)
    playground.act("give advice")
    expect(playground.log).to_contain_text("to give advice")
    assert playground.saved()["history"]["actions"][len(at.history["actions"])]["type"] == "advise"


def test_options_outlast_a_look_at_another_game(playground, page):
    playground.choose("Epidemic", ["easy", "human"])
    page.get_by_label("Advice").check()
    page.get_by_label("First player").fill("1")
    page.get_by_text("Flipped").click()
    page.get_by_label("Asia oceania").check()
    page.get_by_role("radio", name="Bristol").check()
    page.get_by_role("radio", name="Epidemic").check()
    playground.start()
    options = {"advice": True, "first_player": 1, "flipped": ["asia_oceania"]}
    assert playground.saved()["state"]["options"].items() >= options.items()
