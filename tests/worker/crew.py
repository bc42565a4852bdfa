"""Real worker processes that also know a task whose payload tells it how to behave."""

import logging
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from referee.engines.core.errors import IllegalAction
from referee.runtime.settings import JobLimits
from referee.worker.queue.control import Done, Paused
from referee.worker.queue.model import Item, JobSpec
from referee.worker.queue.runner import run_worker
from referee.worker.tasks.kinds import TASKS

ROOT = Path(__file__).parents[2]
ASSEMBLERS = {"many": lambda shared, outcomes: outcomes}


def one(cost_ms=1, lane="moves", **payload):
    return JobSpec("one", lane, None, [Item(payload, cost_ms)], payload.get("think_ms", 0))


def many(payloads, weight=1):
    items = [Item(payload, 10, weight) for payload in payloads]
    return JobSpec("many", "bulk", None, items, payloads[0].get("think_ms", 0))


class Gate:
    """Holds the tasks that reach it until it opens, and records which processes came."""

    def __init__(self, path):
        self.path = str(path)
        Path(self.path).touch()

    def arrivals(self):
        return [int(pid) for pid in Path(self.path).read_text().split()]

    def open(self):
        Path(f"{self.path}.open").touch()


def obey(shared, payload, control):
    if "gate" in payload:
        with open(payload["gate"], "a") as arrivals:
            print(os.getpid(), file=arrivals)
        budget = control.budget(1, None)
        while not os.path.exists(f"{payload['gate']}.open"):
            budget.used()
            time.sleep(0.005)
    if "think_ms" in payload:
        budget, thought = control.budget(None, payload["think_ms"]), 0
        while budget.used() < 1:
            time.sleep(0.005)
            thought += 1
        return Done(thought)
    match payload.get("then"):
        case "refuse":
            raise IllegalAction("too_dear", "that costs too much")
        case "raise":
            raise KeyError(payload["value"])
        case "die":
            os.kill(os.getpid(), signal.SIGKILL)
        case "hang":
            time.sleep(600)
        case "garble":
            return Done(object())
        case "dawdle":
            while not control.should_pause():
                time.sleep(0.005)
            return Paused(payload, progress=3)
        case "count" if payload["value"] < 5:
            return Paused({**payload, "value": payload["value"] + 1}, payload["value"])
    return Done(payload.get("value"))


class Crew:
    def __init__(self, url, log):
        self.url = url
        self.log = log
        self.processes = []

    def hire(self, lease_seconds=30):
        with self.log.open("a") as log:
            command = [sys.executable, "-m", "tests.worker.crew", self.url, str(lease_seconds)]
            self.processes.append(subprocess.Popen(command, cwd=ROOT, stderr=log))
        return self.processes[-1]

    def dismiss(self):
        for process in self.processes:
            process.kill()
            process.wait()


if __name__ == "__main__":
    logging.basicConfig(level=logging.DEBUG)
    tasks = {**TASKS, "one": obey, "many": obey}
    run_worker(sys.argv[1], JobLimits(), tasks, lease_seconds=float(sys.argv[2]))
