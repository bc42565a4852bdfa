"""Headless Chromium for the tests. As a program, it succeeds if there is one."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Playwright's own flags already turn off updates, sync and background requests.
FLAGS = ("--disable-gpu", "--disable-quic")


def find_chromium(playwright):
    """The system's browser, or else one that Playwright downloaded, or None."""
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright):
    program = find_chromium(playwright)
    assert program, "the tests need Chromium or Chrome; `make test` installs one"
    return playwright.chromium.launch(executable_path=program, args=FLAGS)


if __name__ == "__main__":
    with sync_playwright() as running:
        found = find_chromium(running)
    sys.exit(0 if found else 1)
