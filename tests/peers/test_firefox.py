"""The playground in Firefox, by Selenium: Playwright drives only a build of its own."""

import re
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.skipif(not shutil.which("geckodriver"), reason="Firefox is not installed")


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = str(Path(shutil.which("firefox")).resolve())
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


class Tab:
    def __init__(self, driver, url):
        self.driver = driver
        driver.switch_to.new_window("tab")
        self.handle = driver.current_window_handle
        driver.get(url)

    def until(self, condition):
        self.driver.switch_to.window(self.handle)
        waiting = WebDriverWait(self.driver, 30, 0.05, [WebDriverException, StopIteration])
        return waiting.until(lambda _: condition())

    def find(self, selector, text=""):
        def shown():
            found = self.driver.find_elements("css selector", selector)
            wanted = next(it for it in found if it.is_displayed() and text in it.text)
            # Asked last: the change that shows an element also holds the pointer off.
            return not self.driver.find_elements("css selector", ".changing") and wanted

        return self.until(shown)

    def click(self, text, selector="button:enabled"):
        self.until(lambda: self.find(selector, text).click() or True)

    def choose(self, game, seats, seed=""):
        self.click(game, ".game")
        Select(self.find("#players")).select_by_value(str(len(seats)))
        for seat, player in enumerate(seats, 1):
            Select(self.find(f"#setup-seats > :nth-child({seat}) select")).select_by_value(player)
        self.find("#seed").send_keys(seed)

    def sit(self, name):
        self.find("#join-name").clear()
        self.find("#join-name").send_keys(name)
        self.click("Take a seat")


@pytest.fixture
def tab(firefox, stack):
    firefox.get(f"{stack.url}/static/icon.svg")
    firefox.execute_script("localStorage.clear()")
    return Tab(firefox, stack.url)


def test_a_game_by_hints_outlasts_a_reload_and_is_reviewed(tab):
    tab.choose("Epidemic", ["human", "strong"], "3")
    tab.click("Start the game")
    Select(tab.find("#pace")).select_by_value("0")
    tab.click("Hint")
    tab.click("Play the hint")
    log = tab.find('#table:has([data-step="2"]) #log').text
    tab.driver.refresh()
    assert tab.find('#table:has([data-step="2"]) #log').text == log
    step = 2
    while "Game over" not in tab.find(f'[data-step="{step}"], [data-stage="over"]').text:
        tab.click("Hint")
        tab.click("Play the hint")
        step += 2
    tab.find("#turn", "You all win")
    tab.click("Review the game")
    tab.find("#review .chart")


def test_a_double_click_shows_no_hand(tab):
    tab.choose("Bristol", ["human"] * 6, "1")
    tab.click("Start the game")
    tab.click("show my view")
    assert "You are seat" in tab.find("#board").get_attribute("alt")
    for die in ("1st die", "2nd die"):
        tab.click(die)
    reroll = tab.find(".move.primary:enabled")
    webdriver.ActionChains(tab.driver).click(reroll).pause(0.2).click().perform()
    tab.find('[data-stage="hand-over"][data-step="1"]')
    assert not re.search("Your symptoms|You are seat", tab.driver.page_source)


def test_friends_meet_by_a_link(tab):
    tab.choose("Epidemic", ["human", "human"])
    tab.click("Invite friends")
    tab.sit("Ann")
    link = tab.find("#lobby-link").get_attribute("value")
    tab.driver.execute_script("localStorage.clear()")  # or the link would lead to Ann's seat
    friend = Tab(tab.driver, link)
    friend.sit("Bo")
    friend.find("#turn", "Waiting for Ann")
    tab.click("", ".move:enabled")
    friend.find("#log", "Ann picked")
