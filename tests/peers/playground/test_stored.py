"""What the playground of release 1.1.0 saved, or left in a browser, opens and goes on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.peers.playground.playground import Playground
from tests.service.samples import without_new_fields
from tests.support.released import by_name, folder_of, serving

SAVED = folder_of("playground")
DEVICES = by_name(SAVED / "storage.jsonl")
FILL = """({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
}"""


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Its data folder has the games with friends."""
    with serving(tmp_path_factory.mktemp("upgraded")) as stack:
        yield stack


def reopened(page, stack, stored):
    page.goto(f"{stack.url}/healthz")  # of the same origin, with no script that writes to storage
    page.evaluate(FILL, stored)
    page.goto(stack.url)
    return Playground(page)


def unnamed(log):
    """That release called seats, ghosts and dice by their numbers."""
    return re.sub(r"(?i)(seat|player|bot|die) \d|the \d\w\w die|ghost (\d \(\w+\)|\w+)", "_", log)


def expect_as_left(playground, stored):
    assert (playground.settle(moved=False), playground.step) == (stored["stage"], stored["step"])
    assert unnamed(playground.log.inner_text()) == unnamed(stored["log"])


@pytest.mark.parametrize("game", ["bristol-1350", "epidemic"])
@pytest.mark.parametrize("source", ["file", "storage"])
def test_a_local_game_comes_back_with_its_seats_log_and_undo(page, upgraded, game, source):
    file, stored = (SAVED / f"{game}.json").read_bytes(), DEVICES[game]
    if source == "storage":
        playground = reopened(page, upgraded, stored)
    else:
        page.goto(upgraded.url)
        playground = Playground(page)
        playground.load(file)
        if playground.settle() == "hand-over":
            page.locator("#turn-card button:visible").first.press("Enter")
            playground.settle()
    expect_as_left(playground, stored)
    saved = json.loads(file)
    assert without_new_fields(playground.saved(), saved) == saved
    playground.act("Undo")
    assert playground.step == saved["by_people"][-1]


def test_friends_are_back_in_their_seats_and_play_on(new_device, upgraded):
    devices = [DEVICES["friends-host"], DEVICES["friends-guest"]]
    friends = [reopened(new_device(), upgraded, stored) for stored in devices]
    for seat, friend in enumerate(friends):
        expect_as_left(friend, devices[seat])
        friend.expect_board(f"You are seat {seat}")
    mover, other = sorted(friends, key=lambda friend: friend.stage != "human")
    mover.move()
    expect(other.page.locator("#turn-card")).to_have_attribute("data-step", str(mover.step))


def test_a_new_tab_finds_the_lobby_and_a_friend_joins_it(page, upgraded):
    stored = DEVICES["friends-lobby"]
    host = reopened(page, upgraded, stored | {"session": {}})
    expect(page.locator("#lobby-code")).to_have_text(stored["code"])
    body = {"join_code": stored["code"], "seat_key": "5d0c3b7e9a1f48c2b6e04d7a913f5c28"}
    upgraded.post("/v1/games/epidemic/sealed/join", body).raise_for_status()
    host.expect_board()
