"""Waiting for another process to get somewhere."""

import time


def wait_until(condition, what, timeout=60):
    """Return the first true value of `condition()`, or fail naming `what`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what}")
        time.sleep(0.03)
    return value
