from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.peers.playground.playground import Playground
from tests.support.browser import launch

expect.set_options(timeout=30_000)


# Not for the session: Playwright keeps an event loop running in this thread while it is open.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@contextmanager
def watched_page(browser, **device):
    """Fails its test on a script error, a breach of the CSP, or a request to another host."""
    faults = []

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    size, clipboard = {"width": 1200, "height": 800}, ["clipboard-read", "clipboard-write"]
    with browser.new_context(**{"viewport": size, **device}, permissions=clipboard) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", check_message)
        page.on("request", check_request)
        yield page
        page.unroute_all(behavior="ignoreErrors")
    assert faults == []


@pytest.fixture
def new_device(browser):
    """Each page has storage of its own."""
    with ExitStack() as pages:
        yield lambda: pages.enter_context(watched_page(browser))


@pytest.fixture
def page(new_device):
    return new_device()


@pytest.fixture
def playground(page, stack):
    page.goto(stack.url)
    return Playground(page)


@pytest.fixture
def phone(browser, stack):
    """A touch screen, with no more than iOS 16 has."""
    size = {"width": 390, "height": 700}
    with watched_page(browser, viewport=size, has_touch=True, is_mobile=True) as opened:
        opened.add_init_script("delete Map.groupBy; delete Object.groupBy; delete AbortSignal.any")
        opened.goto(stack.url)
        yield Playground(opened)


@pytest.fixture
def guest(new_device):
    """`guest(link, name)` takes a seat from a device of its own."""

    def seated(link, name="Bo"):
        friend = Playground(new_device())
        friend.page.goto(link)
        friend.sit(name)
        return friend

    return seated
