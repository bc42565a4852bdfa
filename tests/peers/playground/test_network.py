"""On a bad network, the screen is current or says that it is not."""

from playwright.sync_api import expect

STALE = "may be out of date"


def test_a_request_that_hangs_is_sent_again(playground, page):
    playground.choose("Epidemic", ["human"])
    playground.start()
    page.clock.install()
    page.route("**/apply", lambda route: None, times=1)
    with page.expect_request("**/apply"):
        page.locator(".move").first.press("Enter")
    page.clock.fast_forward(7000)
    expect(playground.alert).to_contain_text(STALE)
    playground.settle()
    expect(playground.alert).to_be_hidden()
    assert playground.step == 1


def test_a_move_made_during_a_drop_arrives_once(playground, page, guest):
    friend = guest(playground.invite("Epidemic", ["human"] * 2))
    playground.settle(moved=False)
    page.context.set_offline(True)
    expect(playground.alert).to_contain_text(STALE)
    with page.expect_event("requestfailed", lambda it: it.url.endswith("/apply")):
        page.locator(".move").first.press("Enter")
    page.context.set_offline(False)
    expect(friend.heading).to_have_text("Your move, Bo")
    expect(playground.heading).to_have_text("Waiting for Bo")
    expect(playground.alert).to_be_hidden()
    assert friend.log.inner_text().count("Ann picked") == 1


def test_a_new_turn_never_shows_over_the_old_board(playground, page):
    playground.choose("Epidemic", ["human"] * 2)
    playground.start()
    page.route("**/render", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
    page.locator(".move").first.press("Enter")
    expect(playground.alert).to_contain_text(STALE)
    expect(playground.heading).to_have_text("Your move, Player 1")
    expect(page.locator(".move").first).to_be_disabled()
    page.unroute("**/render")
    expect(playground.heading).to_have_text("Your move, Player 2")
    assert "Player 2 to play a card" in playground.picture()


def test_the_lobby_goes_on_when_giving_up_a_seat_fails(playground, page, guest):
    link = playground.invite("Epidemic", ["human"] * 3)
    page.route("**/resign", lambda route: route.fulfill(status=500), times=1)
    playground.press("Give up my seat")
    expect(playground.alert).to_contain_text("answered 500")
    friend = guest(link)
    expect(page.locator("#lobby-seats")).to_contain_text("Bo")
    playground.press("Give up my seat")
    expect(friend.page.locator("#lobby-title")).to_have_text("Your game of Epidemic")


def test_a_double_click_on_try_again_presses_nothing_else(playground, page):
    playground.choose("Epidemic", ["human"])
    playground.start()
    page.route("**/apply", lambda route: route.fulfill(status=500), times=1)
    page.locator(".move").first.press("Enter")
    page.route("**/apply", lambda route: None)
    playground.button("Try again").click()
    playground.button("Copy as curl").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert not page.locator("#export").is_visible()
