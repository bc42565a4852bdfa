"""The playground, as a person uses it. Keys press most buttons: the pointer has to wait."""

import json

from playwright.sync_api import expect

# A stage that waits for a person, unlike the one given; or else what went wrong.
_SETTLED = """(before) => {
    const problem = document.querySelector("#problem:not([hidden])");
    if (problem) throw new Error(problem.innerText);
    const card = document.querySelector("#table:not([hidden]) #turn-card");
    const now = card && [card.dataset.stage, Number(card.dataset.step)];
    return now && !["bot", "changing"].includes(now[0]) && `${now}` !== `${before}` && now;
}"""


class Playground:
    def __init__(self, page):
        self.page = page
        self.heading = page.locator("#turn")
        self.moves = page.locator("#moves")
        self.log = page.get_by_role("log")
        self.alert = page.get_by_role("alert")
        self.stage, self.step = None, None

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def press(self, name):
        expect(self.button(name)).to_be_enabled()
        self.button(name).press("Enter")

    def choose(self, game, seats, seed="1"):
        self.page.get_by_role("radio", name=game).press("Space")
        self.page.locator("#players").select_option(str(len(seats)))
        for seat, player in enumerate(seats):
            if player:
                self.page.locator("#setup-seats select").nth(seat).select_option(player)
        self.page.get_by_label("Seed").fill(seed)

    def start(self):
        self.page.locator("#pace").select_option(label="At once", force=True)
        self.press("Start the game")
        return self.settle(moved=False)

    def sit(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Take a seat")

    def invite(self, game, seats):
        """As Ann. Gives the link."""
        self.choose(game, seats, seed="")
        self.press("Invite friends")
        self.sit("Ann")
        expect(self.page.locator("#lobby")).to_be_visible()
        return self.page.get_by_role("textbox", name="The invitation's link").input_value()

    def settle(self, moved=True):
        """Wait for the bots, and give the stage."""
        before = [self.stage, self.step] if moved else []
        self.stage, self.step = self.page.wait_for_function(_SETTLED, arg=before).json_value()
        return self.stage

    def act(self, name):
        self.press(name)
        return self.settle()

    def move(self, rng=None):
        """Take a random move, or the first."""
        moves = self.page.locator("#moves .move:enabled:visible")
        moves.nth(rng.randrange(moves.count()) if rng else 0).press("Enter")
        return self.settle()

    def picture(self):
        """The SVG on the board. The page may not fetch it, so another tab does."""
        self.expect_board()
        with self.page.context.new_page() as tab:
            return tab.goto(self.page.get_attribute("#board", "src")).text()

    def saved(self):
        self.press("Save")
        self.page.locator("#copy").press("Enter")
        expect(self.page.get_by_text("Copied to the clipboard")).to_be_visible()
        self.page.keyboard.press("Escape")
        return json.loads(self.page.evaluate("navigator.clipboard.readText()"))

    def load(self, content):
        if not self.page.locator("#import").is_visible():
            self.press("Load")
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
        self.page.get_by_label("Choose a file").set_input_files(file)

    def open(self, at, seats):
        """Go on from a position of the library."""
        self.load({"game": at.state["game"], "history": at.history, "seats": seats})
        expect(self.page.locator("#import")).to_be_hidden()
        return self.settle(moved=False)

    def seats(self):
        return [field.input_value() for field in self.page.locator("#seats select").all()]

    def expect_board(self, text=""):
        board = self.page.locator("#board")
        expect(board).to_be_visible()
        expect(board).not_to_have_js_property("naturalWidth", 0)
        assert text in board.get_attribute("alt")

    def shows_a_hand(self):
        """Anywhere in the page, be it hidden or in a field."""
        fields = "[...document.querySelectorAll('textarea')].map((it) => it.value).join()"
        everything = self.page.content() + self.page.evaluate(fields)
        return any(sign in everything for sign in ("Your symptoms", "You are seat", '"symptoms"'))

    def tab_to(self, selector, key="Tab"):
        for _ in range(40):
            if self.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {selector}")

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
