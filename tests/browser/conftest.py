import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playground import Playground
from tests.support.browser import launch

expect.set_options(timeout=30_000)


# Not for the session: Playwright keeps an event loop running in this thread while it is open.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def page(browser):
    """Fails its test on a script error, a breach of the CSP, or a request to another host."""
    faults = []

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        opened = context.new_page()
        opened.on("pageerror", faults.append)
        opened.on("console", check_message)
        opened.on("request", check_request)
        yield opened
    assert faults == []


@pytest.fixture
def playground(page, stack):
    page.goto(stack.url)
    return Playground(page)
