"""With friends, no closed browser or second join spoils the evening."""

import re

from playwright.sync_api import expect

from tests.peers.playground.playground import Playground


def test_the_host_removes_and_starts_and_a_code_leads_back(playground, page, new_device, guest):
    link = playground.invite("Epidemic", ["human"] * 3)
    code = page.inner_text("#lobby-code")
    stranger = Playground(new_device())
    stranger.page.goto(link)
    expect(stranger.page.locator("#join-title")).to_have_text("Join Ann's game of Epidemic")
    stranger.sit("Cy")
    expect(stranger.page.locator("#lobby")).to_contain_text("may take 2 minutes")
    expect(stranger.button("Start now")).to_be_hidden()
    playground.press("Remove Cy")
    expect(stranger.alert).to_contain_text("no longer have a seat")

    def type_the_code():
        playground.press("Join with a code")
        page.get_by_label("Code", exact=True).fill(code.lower())
        playground.sit("Ann again")

    friend = guest(link)
    playground.press("Keep it, and go back")
    type_the_code()
    expect(page.locator("#lobby-seats")).to_contain_text(re.compile("Ann.*Bo.*Free seat"))
    playground.press("Start now, with 1 more bot")
    expect(page).to_have_title(re.compile("^Your move, Ann"))
    expect(friend.page).to_have_title(re.compile("^Waiting for Ann"))
    expect(friend.page.get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d left"))
    assert re.findall(r">(Ann|Bo|Bot 3|Seat \d)<", friend.picture()) == ["Ann", "Bo", "Bot 3"]

    friend.press("New game")
    expect(friend.page.locator("#earlier")).to_contain_text("Waiting for Ann")
    playground.press("New game")
    type_the_code()
    playground.settle(moved=False)
    playground.move()
    expect(friend.page.locator("#earlier")).to_contain_text("Your move")
    expect(friend.page).to_have_title(re.compile("^Your move"))


def test_a_cancelled_table_tells_its_guests(playground, page, guest):
    friend = guest(playground.invite("Bristol", ["human"] * 3))
    expect(friend.page.locator("#lobby")).to_be_visible()
    playground.press("Cancel the table")
    playground.press("Yes, cancel it")
    expect(friend.alert).to_contain_text("The host cancelled")
    expect(page.locator("#setup")).to_be_visible()
    expect(playground.alert).to_be_hidden()
    expect(friend.page.locator("#earlier")).to_be_hidden()


def test_a_bot_moves_for_a_closed_browser(playground, page, guest):
    page.evaluate("document.querySelector('#timeout').selectedOptions[0].value = 2")
    friend = guest(playground.invite("Epidemic", ["human"] * 2))
    expect(friend.heading).to_be_visible()
    page.goto("about:blank")
    expect(friend.log).to_contain_text("(A bot, for Ann.)")
    expect(friend.page.locator("#news")).to_contain_text("Your time ran out")


def test_a_guests_rematch_keeps_the_settings_and_starts_without_the_other(playground, page, guest):
    page.locator("#timeout").select_option(label="5 minutes", force=True)
    page.get_by_text("Components").click()
    page.get_by_label("Components").fill('{"gate": 4}')
    friend = guest(playground.invite("Bristol", ["human"] * 2))
    for one in (playground, friend):
        one.press("Resign")
        one.press("Yes, resign")
        expect(one.heading).to_have_text(re.compile("You have resigned|Game over"))
    friend.press("Ask for a rematch")
    expect(friend.page.locator("#lobby")).to_contain_text("may take 5 minutes")
    friend.press("Start now")
    friend.expect_board("The gate is on space 4")
    playground.press("Join the rematch")
    expect(playground.alert).to_contain_text("started without you")


def test_advice_shows_to_both_and_a_move_that_crosses_it_is_told(playground, page, guest):
    page.get_by_role("radio", name="Epidemic").check()
    page.get_by_label("Advice").check()
    friend = guest(playground.invite("Epidemic", ["human"] * 2))
    # The last card costs least, and so leaves a token to take.
    page.locator(".move:enabled:visible").last.press("Enter")
    playground.press("Take a token")

    expect(friend.heading).to_contain_text("Your move")
    friend.page.set_viewport_size({"width": 390, "height": 600})
    held, frame = [], friend.page.locator("#controls-frame")
    friend.page.route("**/sealed/apply", lambda route: held.append(route), times=1)
    with friend.page.expect_request("**/sealed/apply"):
        friend.page.locator(".move:enabled:visible").first.press("Enter")
    frame.evaluate("(it) => { it.scrollTop = 60 }")
    level = friend.moves.bounding_box()["y"]
    playground.press("give advice")
    expect(page.locator("#prompt")).to_contain_text("You paid to give advice")
    expect(friend.page.locator("#prompt")).to_contain_text("Ann paid to give advice")
    assert abs(friend.moves.bounding_box()["y"] - level) < 2
    held[0].continue_()
    expect(friend.page.locator("#news")).to_contain_text("was not played: another move came first")
    expect(friend.page.locator(".move:visible").first).to_be_enabled()
