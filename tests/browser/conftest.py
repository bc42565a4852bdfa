import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playground import Playground
from tests.support.browser import launch

expect.set_options(timeout=30_000)


# Not for the session: Playwright keeps an event loop running in this thread while it is open.
@pytest.fixture(scope="module")
def tab():
    """Shared, because opening one costs more than most tests do."""
    with sync_playwright() as playwright:
        yield launch(playwright).new_page(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def page(tab):
    """Fails its test on a script error, a breach of the CSP, or a request to another host."""
    faults = []

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(request.url)

    def note_error(error):
        faults.append(error)

    listeners = {"pageerror": note_error, "console": check_message, "request": check_request}
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1200, "height": 800})
    yield tab
    tab.goto("about:blank")
    tab.unroute_all()
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []


@pytest.fixture
def playground(page, stack):
    page.goto(stack.url)
    return Playground(page)
