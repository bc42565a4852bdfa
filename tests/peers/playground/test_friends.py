"""Friends play on their own devices."""

import re
from io import BytesIO

import segno
from playwright.sync_api import expect

from tests.peers.playground.playground import Playground

NAME = "<i>Bo</i>"


def stage_of(playground):
    return playground.page.locator("#turn-card").get_attribute("data-stage")


def play_to_the_end(*people):
    while any(stage_of(one) != "over" for one in people):
        for one in people:
            if stage_of(one) == "human":
                one.settle(moved=False)
                one.move()
        people[0].page.wait_for_timeout(20)


def test_from_the_link_to_the_rematch(playground, page, stack, new_device):
    routes = set()
    page.on("request", lambda it: it.method == "POST" and routes.add(it.url.split("/")[6]))
    page.get_by_text("Components").click()
    page.get_by_label("Components").fill('{"gate": 4}')
    link = playground.invite("Bristol", ["human", "human", "easy"])
    expected = BytesIO()
    segno.make_qr(link, mask=2).save(expected, kind="svg", light="white", omitsize=True)
    assert (
        stack.get(f"/{page.locator('#lobby-qr').get_attribute('src')}").content
        == expected.getvalue()
    )

    friend = Playground(new_device())
    friend.page.goto(link)
    friend.sit(NAME)
    expect(page.locator("#seats")).to_contain_text(re.compile(f"{NAME}.*Here.*Bot 3.*Bot: easy"))
    playground.expect_board("You are seat 0")
    friend.page.reload()
    friend.expect_board("You are seat 1")
    play_to_the_end(playground, friend)
    assert routes == {"sealed"}

    playground.press("Read the whole story")
    story = page.locator("#story")
    expect(story).to_contain_text("It matches the hash given at the deal")
    expect(story).to_contain_text(re.compile(f"{NAME} .* was told: Your symptoms"))
    page.keyboard.press("Escape")
    friend.press("Review the game")
    expect(friend.page.get_by_role("img", name="The odds of winning")).to_be_visible()
    friend.page.keyboard.press("Escape")

    playground.press("Ask for a rematch")
    expect(page.locator("#lobby")).to_be_visible()
    friend.press("Join the rematch")
    playground.expect_board("The gate is on space 4")
    expect(playground.heading).not_to_contain_text("Game over")


def test_a_typed_code_leaving_and_a_lost_connection(playground, page, stack, new_device):
    link = playground.invite("Epidemic", ["human", "human"])
    friend = Playground(new_device())
    friend.page.goto(stack.url)
    friend.press("Join with a code")
    friend.page.get_by_label("Code", exact=True).fill("AAAA AAA")
    guesses = []
    friend.page.on("request", lambda it: it.url.endswith("/join") and guesses.append(it))
    friend.sit("Bo")
    expect(friend.alert).to_contain_text("No table has this code")
    assert len(guesses) == 1
    friend.page.get_by_label("Code", exact=True).fill(f" {page.inner_text('#lobby-code').lower()} ")
    friend.sit("Bo")
    expect(friend.heading).to_have_text("Waiting for Ann")

    page.route("**/sealed/apply", lambda route: route.abort(), times=1)
    page.locator("#moves .move").first.press("Enter")
    friend.page.route("**/sealed/describe", lambda route: route.abort(), times=1)
    friend.press("Leave my seat to a bot")
    expect(page.locator("#seats")).to_contain_text("Away: a bot plays")
    expect(friend.log).to_contain_text("Ann picked")
    expect(playground.log).to_contain_text("Bo picked")
    friend.press("Take my seat back")
    expect(page.locator("#seats")).not_to_contain_text("Away")
    assert friend.log.inner_text().count("Ann picked") == 1

    friend.page.goto("about:blank")
    friend.page.goto(link)
    expect(friend.log).to_contain_text("You picked")


def test_an_invitation_needs_a_friend_and_a_seat_can_be_given_up(playground, page):
    playground.press("Invite friends")
    expect(playground.alert).to_contain_text("choose Human")
    playground.invite("Bristol", ["human", "human"])
    page.reload()
    playground.press("Keep it, and go back")
    page.reload()
    playground.press("as Ann, code")
    playground.press("Give up my seat")
    expect(page.locator("#setup")).to_be_visible()
    expect(page.locator("#earlier")).to_be_hidden()
