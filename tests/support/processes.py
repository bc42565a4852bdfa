"""Finding the processes that a Stack started."""

import re
from contextlib import suppress

import psutil


def descendants(ancestor):
    return {child.pid for child in psutil.Process(ancestor).children(recursive=True)}


def alive(pids):
    found = set()
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                found.add(pid)
    return found


def started(stack, name):
    """The ids that the supervisor has logged for "Redis", "gunicorn" or "worker 1", in order."""
    return [int(pid) for pid in re.findall(rf"Started {name} \(pid (\d+)\)", stack.log())]
