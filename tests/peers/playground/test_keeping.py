"""The playground loses nothing, and says what went wrong."""

import json
import re
import shlex

from playwright.sync_api import expect

import referee
from tests.peers.playground.playground import Playground
from tests.support.stack import ROOT, Stack

RELEASED_FILE = (ROOT / "tests/fixtures/playground/bristol-1350.json").read_bytes()


def test_a_game_comes_back_with_its_seats_log_and_undo(playground, page, stack, new_device):
    seats = ["human", "easy", "human"]
    playground.choose("Epidemic", seats, seed="")
    playground.start()
    playground.act("Research")
    earlier = playground.log.inner_text()
    playground.move()
    saved, log = playground.saved(), playground.log.inner_text()

    def expect_the_same(shown):
        shown.settle(moved=False)
        assert (shown.seats(), shown.log.inner_text(), shown.saved()) == (seats, log, saved)

    page.reload()
    expect_the_same(playground)
    page.get_by_role("link", name="API reference").click()
    page.go_back()
    expect_the_same(playground)
    playground.press("New game")
    playground.press("Epidemic at this screen")
    expect_the_same(playground)

    playground.press("Save")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    elsewhere = Playground(new_device())
    elsewhere.page.goto(stack.url)
    elsewhere.load(b"\xef\xbb\xbf" + download.value.path().read_bytes() + b"\r\n")
    expect_the_same(elsewhere)
    elsewhere.act("Undo")
    assert elsewhere.log.inner_text() == earlier


def test_a_file_of_release_1_loads_with_nobody_taken_for_a_bot(playground):
    playground.load(RELEASED_FILE.decode().encode("utf-16"))
    assert playground.settle() == "hand-over"
    assert playground.seats() == ["human"] * 3
    assert not playground.shows_a_hand()
    assert playground.saved()["state"] == json.loads(RELEASED_FILE)


def test_a_wrong_file_is_told_so_and_the_game_stays(playground, page):
    playground.choose("Epidemic", ["human"])
    playground.start()
    saved = playground.saved()
    wrong = [
        (b"\x89PNG\r\n", "JSON file"),
        ([1], "something else"),
        ({"game": "go"}, '"go"'),
        ({"name": "a package"}, "does not hold a game of Epidemic"),
        (saved | {"history": saved["history"] | {"actions": [{"type": "end_turn"}]}}, "move 1"),
    ]
    for content, reason in wrong:
        playground.load(content)
        expect(page.locator("#import-problem")).to_contain_text(reason)
        told = page.inner_text("#import-problem")
        assert told.startswith(("This is not a saved game. ", "This saved game is damaged. "))
        assert "/" not in told
    page.reload()
    playground.settle(moved=False)
    assert playground.saved() == saved


def test_a_move_is_shown_on_its_way_and_sent_again(playground, page):
    playground.choose("Epidemic", ["human"])
    playground.start()
    research, held = re.compile("^Research$"), []
    page.route("**/apply", lambda route: held.append(route), times=1)
    with page.expect_request("**/apply"):
        playground.press(research)
    expect(page.locator("#sending")).to_have_text("Sending…")
    expect(playground.button(research)).to_be_disabled()
    held[0].abort()
    expect(playground.alert).to_contain_text("The service does not answer")
    playground.settle()
    assert playground.saved()["history"]["actions"] == [{"type": "research"}]

    page.route("**/apply", lambda route: held.append(route), times=1)
    with page.expect_request("**/apply"):
        page.locator("#moves .move").first.press("Enter")
    expect(playground.button("Hint")).to_be_disabled()
    page.locator("#seats select").select_option("human")
    page.evaluate("void (Storage.prototype.setItem = () => { throw new Error('full') })")
    held[1].continue_()
    expect(page.locator('[data-step="2"]')).to_be_visible()
    expect(page.get_by_text("a reload loses it")).to_be_visible()


def test_refusals_are_explained_and_names_stay_text(playground, page, stack):
    playground.choose("Epidemic", ["human"])
    page.get_by_label("Advice").check()
    playground.press("Start the game")
    refusal = stack.post("/v1/games/epidemic/setup", {"players": 1, "options": {"advice": True}})
    expect(playground.alert).to_contain_text(
        refusal.json()["detail"].split(": ")[-1], ignore_case=True
    )

    name = "<b>it's</b>"
    board = referee.load("epidemic").about["components"]["board"]
    for region in board["regions"]:
        for space in region["spaces"]:
            space["name"] = name
    body = {"players": 1, "seed": 1, "options": {"board": board}}
    answer = stack.post("/v1/games/epidemic/setup", body)
    playground.press("Load")
    page.get_by_label("Or paste it").fill(answer.text)
    playground.press("Load this game")
    expect(playground.moves).to_contain_text(name)
    playground.settle()
    playground.move()
    state = playground.saved()["state"]
    playground.press("Copy as curl")
    words = shlex.split(page.locator("#export-text").input_value().replace("\\\n", ""))
    assert words[:2] == ["curl", f"{stack.url}/v1/games/epidemic/apply"]
    assert stack.post("/v1/games/epidemic/apply", json.loads(words[-1])).json()["state"] == state


def test_a_key_is_asked_for_and_a_missing_ai_is_reported(page, tmp_path):
    key = "a-key-for-the-browser"
    env = {"REFEREE_API_KEYS": key, "REFEREE_REDIS_URL": f"unix://{tmp_path}/none"}
    with Stack(tmp_path, env, command="api") as guarded:
        page.goto(guarded.url)
        playground, field = Playground(page), page.get_by_label("API key")
        field.fill("wrong")
        field.press("Enter")
        expect(page.get_by_text("refused that key")).to_be_visible()
        field.fill(key)
        field.press("Enter")

        playground.choose("Epidemic", ["easy", "human"])
        playground.press("Start the game")
        playground.expect_board()
        expect(playground.alert).to_contain_text("Trying again")
        page.locator("#seats select").first.select_option("human")
        expect(playground.heading).to_have_text("Your move, Player 1")
        expect(playground.alert).to_be_hidden()

        playground.press("Copy as curl")
        command = page.locator("#export-text").input_value()
        assert "Bearer ${API_KEY:?set it" in command
        assert key not in command


def test_bots_can_be_paused_and_stepped_back(playground, page):
    playground.choose("Bristol", ["easy"] * 4)
    playground.press("Start the game")
    assert playground.act("Pause bots") == "paused"
    before, paused_at = playground.saved(), playground.step
    playground.press("Resume bots")
    expect(page.locator("#turn-card")).not_to_have_attribute("data-step", str(paused_at))
    playground.act("Pause bots")
    while playground.step > paused_at:
        playground.act("Undo")
    assert playground.saved() == before
