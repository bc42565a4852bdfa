"""No game is replaced unasked, and no file opens as another game than it holds."""

import gzip
import json
import random

from playwright.sync_api import expect

import referee


def record_of(game, seed):
    at, rng = referee.load(game).setup(2, seed=seed), random.Random(seed)
    while at.outcome is None:
        at = at.apply(rng.choice(at.legal_actions))
    return {"game": game, "replay": at.history, "outcome": at.outcome}


def test_unfinished_games_and_settings_stay_and_back_stays_in_the_page(playground, page):
    playground.choose("Epidemic", ["human", "human"], seed="5")
    page.get_by_label("Name of player 2").fill("Zoë")
    page.get_by_label("No time").check()
    playground.start()
    playground.move()
    first = playground.saved()
    page.go_back()
    page.reload()
    expect(page.locator("#earlier")).to_contain_text("Zoë's move")
    expect(page.get_by_label("No time")).to_be_checked()
    expect(page.get_by_label("Name of player 2")).to_have_value("Zoë")
    playground.start()
    assert playground.saved()["state"]["options"] == first["state"]["options"]
    playground.load(record_of("bristol-1350", 1))
    expect(playground.heading).to_contain_text("Game over")
    playground.press("New game")
    expect(page.locator("#earlier li")).to_have_count(3)
    playground.press("after 1 move")
    playground.settle(moved=False)
    assert playground.saved() == first


def test_a_history_must_lead_to_its_state(playground, page):
    playground.choose("Epidemic", ["human"])
    playground.start()
    playground.move()
    saved = playground.saved()
    for change, reason in [
        ({"actions": []}, "do not lead to the position"),
        ({"seed": None}, "has no seed"),
        ({"seed": "other", "actions": []}, "do not lead to the position"),
        ({"version": 99}, "a version of Epidemic"),
    ]:
        playground.load(saved | {"history": saved["history"] | change})
        expect(page.locator("#import-problem")).to_contain_text(reason)


def test_one_of_many_records_opens_in_its_own_game(playground, page):
    records = [record_of("bristol-1350", 1), record_of("epidemic", 2), record_of("epidemic", 3)]
    del records[2]["game"]  # as release 1.1 wrote it
    lines = "".join(json.dumps(it) + "\r\n" for it in records).encode()
    for index, content in ((2, gzip.compress(lines)), (1, {"result": {"records": records}})):
        playground.load(content)
        page.get_by_label("Choose one of 3 games").select_option(index=index)
        playground.press("Load this game")
        expect(page.locator("#import")).to_be_hidden()
        playground.settle(moved=False)
        assert playground.saved()["history"] == records[index]["replay"]
        playground.press("New game")


def test_an_emoji_seed_plays_and_undo_leaves_the_bots_paused(playground, page):
    playground.choose("Epidemic", ["easy", "human"], seed="x" + "🎲" * 120)
    assert playground.start() == "human"
    playground.press("Pause bots")
    assert playground.move() == "paused"
    playground.act("Undo")
    expect(playground.button("Resume bots")).to_be_visible()
