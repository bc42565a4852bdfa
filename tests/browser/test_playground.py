"""The playground in Chromium, against a whole `referee serve`."""

import json
import random
import re
import shlex

from playwright.sync_api import expect

from tests.browser.playground import Playground
from tests.support.stack import Stack


def expect_the_true_ending(playground, stack, game):
    outcome = playground.state()["outcome"]
    ending = stack.get(f"/v1/games/{game}").json()["endings"][outcome["reason"]]
    expect(playground.log).to_contain_text(ending)
    heading = playground.heading.inner_text()
    assert heading.startswith("Game over")
    assert [int(seat) for seat in re.findall(r"\d", heading)] == outcome["winners"]
    playground.expect_board()


def test_a_whole_game_of_epidemic_by_mouse(playground, page, stack):
    playground.choose("Epidemic", ["easy", "human", "human"])
    page.get_by_label("Advice").check()
    page.get_by_label("First player").fill("1")
    page.get_by_text("Flipped").click()
    page.get_by_label("Asia oceania").check()
    stage, rng = playground.start(), random.Random(1)
    expect(playground.heading).to_have_text("Your move, Seat 1")
    options = {"advice": True, "first_player": 1, "flipped": ["asia_oceania"]}
    assert playground.state()["options"].items() >= options.items()
    while stage != "over":
        stage = playground.move(rng)
    expect(playground.log).to_contain_text("Seat 0 picked")
    expect_the_true_ending(playground, stack, "epidemic")


def test_a_whole_game_of_bristol_by_keyboard_on_a_phone(playground, page, stack):
    page.set_viewport_size({"width": 360, "height": 700})
    keys = page.keyboard
    expect(page.locator("#setup-title")).to_be_focused()
    assert not playground.overflows()
    playground.tab_to("#players")
    keys.press("2")
    playground.tab_to("#seed")
    keys.type("2\n")
    expect(playground.heading).to_be_focused()
    playground.tab_to("#pace")
    keys.press("ArrowDown")
    playground.settle()
    playground.tab_to("#moves .move", "Shift+Tab")
    keys.press("Enter")

    rerolls = 0
    while playground.settle() != "over":
        expect(playground.heading).to_be_focused()
        assert not playground.overflows()
        if page.get_by_text("Reroll dice").count():
            playground.tab_to(".pick")
            for key in ("Space", "Tab", "Space"):
                keys.press(key)
            playground.tab_to(".move.primary")
            rerolls += 1
        else:
            playground.tab_to(".move")
        keys.press("Enter")
    assert rerolls
    expect_the_true_ending(playground, stack, "bristol-1350")


def test_a_game_without_a_wording_module_plays(page, stack):
    page.route("**/static/games/*", lambda route: route.fulfill(status=404))
    page.goto(stack.url)
    playground = Playground(page)
    playground.choose("Epidemic", ["human", "easy"])
    stage = playground.start()
    expect(page.get_by_role("group", name="Treatment")).to_contain_text(re.compile(r"To \d"))
    while stage != "over":
        stage = playground.move()
    expect(playground.log).to_contain_text("Card chosen: seat 1, card")
    expect_the_true_ending(playground, stack, "epidemic")


def test_secrets_wait_for_the_hand_over(playground, page):
    drawn_for, held = [], []
    playground.choose("Bristol", ["human"] * 6)

    def note_view(route):
        drawn_for.append(route.request.post_data_json["view"])
        route.continue_()

    page.route("**/render", note_view)
    assert playground.start() == "hand-over"
    state = playground.state()
    seat = state["turn"]
    playground.expect_board()
    assert [view["seat"] for view in drawn_for] == [None]
    assert "Your symptoms" not in page.inner_text("main")

    with page.expect_response("**/render"):
        playground.button("show my view").click()
    playground.expect_board()
    assert drawn_for[-1]["seat"] == seat
    hand = " + ".join(map(str, state["pawns"][seat]["symptoms"]))
    expect(playground.log.get_by_text("Your symptoms")).to_contain_text([hand])

    page.route("**/render", lambda route: held.append(route))
    reroll = page.locator("#moves .move.primary")
    page.locator(".pick").nth(0).click()
    expect(reroll).to_be_disabled()
    page.locator(".pick").nth(4).click()
    with page.expect_request("**/apply") as sent:
        reroll.click()
    assert sent.value.post_data_json["action"] == {"type": "reroll", "dice": [0, 4]}
    assert playground.settle() == "hand-over"
    assert "Your symptoms" not in page.inner_text("main")
    assert not page.locator("#board").is_visible(), "the last seat's picture is still up"


def test_hint_undo_save_load_and_curl(playground, page, stack, tmp_path):
    playground.choose("Epidemic", ["human", "easy"])
    playground.start()
    first, first_log = playground.state(), playground.log.inner_text()

    with page.expect_response("**/ai/move*") as advice:
        playground.button("Hint").click()
    with page.expect_request("**/apply") as sent:
        playground.button("Play the hint").click()
    job = stack.get(advice.value.json()["url"]).json()
    assert sent.value.post_data_json["action"] == job["result"]["action"]
    playground.settle()
    later = playground.state()
    assert later != first

    playground.button("Copy as curl").click()
    expect(page.get_by_text("Copied to the clipboard")).to_be_visible()
    words = shlex.split(page.evaluate("navigator.clipboard.readText()").replace("\\\n", ""))
    assert words[:2] == ["curl", f"{stack.url}/v1/games/epidemic/apply"]
    assert stack.post("/v1/games/epidemic/apply", json.loads(words[-1])).json()["state"] == later
    page.keyboard.press("Escape")

    playground.button("Save").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "saved.json")
    page.keyboard.press("Escape")

    playground.button("Undo").click()
    assert (playground.state(), playground.log.inner_text()) == (first, first_log)
    expect(playground.button("Undo")).to_be_disabled()

    page.reload()
    playground.button("Load a state").click()
    page.get_by_label("Choose a file").set_input_files(tmp_path / "saved.json")
    expect(page.get_by_label("Or paste its JSON")).not_to_have_value("")
    playground.button("Load this state").click()
    assert playground.state() == later


def test_bad_input_is_explained_and_names_stay_text(playground, page, stack):
    playground.choose("Epidemic", ["human"])
    page.get_by_label("Advice").check()
    playground.button("Start the game").click()
    refusal = stack.post("/v1/games/epidemic/setup", {"players": 1, "options": {"advice": True}})
    expect(playground.alert).to_contain_text(refusal.json()["detail"], ignore_case=True)

    for text, reason in [("{", "not JSON"), ('{"game": "go"}', '"go"'), ("{}", "players")]:
        playground.load(text)
        expect(page.locator("#import-problem")).to_contain_text(reason)

    name = "<b>it's</b>"
    board = stack.get("/v1/games/epidemic").json()["components"]["board"]
    for region in board["regions"]:
        for space in region["spaces"]:
            space["name"] = name
    body = {"players": 1, "seed": 1, "options": {"board": board}}
    answer = stack.post("/v1/games/epidemic/setup", body)
    playground.load(answer.text)
    expect(page.locator("#moves")).to_contain_text(name)
    playground.button("Copy as curl").click()
    command = page.locator("#export-text").input_value()
    assert json.loads(shlex.split(command)[-1])["state"] == answer.json()["state"]


def test_a_key_is_asked_for_and_a_missing_ai_is_reported(page, tmp_path):
    env = {
        "REFEREE_API_KEYS": "a-key-for-the-browser",
        "REFEREE_REDIS_URL": f"unix://{tmp_path}/none",
    }
    with Stack(tmp_path, env, command="api") as guarded:
        page.goto(guarded.url)
        playground, field = Playground(page), page.get_by_label("API key")
        field.fill("wrong")
        field.press("Enter")
        expect(page.get_by_text("refused that key")).to_be_visible()
        field.fill(env["REFEREE_API_KEYS"])
        field.press("Enter")

        playground.choose("Epidemic", ["easy", "human"])
        playground.button("Start the game").click()
        playground.expect_board()
        expect(playground.button("Try again")).to_be_visible()
        page.locator("#seats select").first.select_option("human")
        assert playground.move() == "human"

        playground.button("Copy as curl").click()
        command = page.locator("#export-text").input_value()
        assert "Bearer $API_KEY" in command
        assert env["REFEREE_API_KEYS"] not in command


def test_bots_can_be_paused_and_stepped_back(playground, page):
    playground.choose("Bristol", ["easy"] * 4)
    playground.button("Start the game").click()
    playground.button("Pause bots").click()
    assert playground.settle(moved=False) == "paused"
    before, paused_at = playground.state(), playground.step
    playground.button("Resume bots").click()
    expect(page.locator("#turn-card")).not_to_have_attribute("data-step", str(paused_at))
    playground.button("Pause bots").click()
    playground.settle()
    for _ in range(playground.step - paused_at):
        playground.button("Undo").click()
    assert playground.state() == before
