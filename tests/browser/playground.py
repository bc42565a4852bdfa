"""The playground, as a person uses it."""

import json

from playwright.sync_api import expect

# A person's turn or the end, after the given number of moves; or else what went wrong.
_SETTLED = """(after) => {
    const problem = document.querySelector("#problem:not([hidden])");
    if (problem) throw new Error(problem.innerText);
    const card = document.querySelector("#table:not([hidden]) #turn-card");
    return card && card.dataset.stage !== "bot" && card.dataset.step > after && {...card.dataset};
}"""


class Playground:
    def __init__(self, page):
        self.page = page
        self.heading = page.locator("#turn")
        self.log = page.get_by_role("log")
        self.alert = page.get_by_role("alert")
        self.step = -1

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def choose(self, game, seats, seed="1"):
        self.page.get_by_role("radio", name=game).check()
        self.page.locator("#players").select_option(str(len(seats)))
        for seat, player in enumerate(seats):
            self.page.locator("#setup-seats select").nth(seat).select_option(player)
        self.page.get_by_label("Seed").fill(seed)

    def start(self):
        self.button("Start the game").click()
        self.page.get_by_label("Bots move").select_option(label="At once")
        return self.settle()

    def settle(self, moved=True):
        """Wait for the bots, and return the stage: human, hand-over, paused or over."""
        found = self.page.wait_for_function(_SETTLED, arg=self.step if moved else -1).json_value()
        self.step = int(found["step"])
        return found["stage"]

    def move(self, rng=None):
        """Click a random move, or the first."""
        moves = self.page.locator("#moves .move:enabled:visible")
        moves.nth(rng.randrange(moves.count()) if rng else 0).click()
        return self.settle()

    def state(self):
        self.button("Save").click()
        text = self.page.locator("#export-text").input_value()
        self.page.keyboard.press("Escape")
        return json.loads(text)

    def load(self, text):
        if not self.page.locator("#import").is_visible():
            self.button("Load").click()
        self.page.get_by_label("Or paste its JSON").fill(text)
        self.button("Load this state").click()

    def expect_board(self):
        board = self.page.get_by_role("img", name="The board of")
        expect(board).to_be_visible()
        expect(board).not_to_have_js_property("naturalWidth", 0)

    def tab_to(self, selector, key="Tab"):
        for _ in range(40):
            if self.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab does not reach {selector}")

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
