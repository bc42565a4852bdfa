import fcntl

import pytest
from playwright.sync_api import sync_playwright

from tests.peers.offline.hosts import Device, build
from tests.support.browser import launch


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """One build for all of pytest's processes."""
    shared = tmp_path_factory.getbasetemp()
    if worker_id != "master":
        shared = shared.parent
    # A space and a percent sign, which a URL spells in another way than a path does.
    folder = shared / "my app 100%" / "referee"
    with open(shared / "offline.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            done = build("--out", folder)
            assert done.returncode == 0, done.stderr
    return folder


# Not for the session: Playwright keeps an event loop running in this thread while it is open.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture
def device(browser, stack, built):
    with browser.new_context() as context:
        yield Device(context, stack.url, built)
