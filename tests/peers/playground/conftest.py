"""The playground's longer tests, with the fixtures of its quick ones."""

import pytest

from tests.browser.conftest import browser, new_device, page, playground, watched_page
from tests.browser.playground import Playground

__all__ = ["browser", "new_device", "page", "playground"]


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
