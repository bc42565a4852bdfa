"""Starts `referee serve` as the image does, and has the compiled bot play a move."""

import json
import os
import subprocess
import sys
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener


def ask(url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return json.load(response)


command = ["tini", "-s", "--", "referee", "serve", "--port", "0"]
quiet = {**os.environ, "REFEREE_LOG_LEVEL": "warning"}
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet) as service:
    try:
        assert service.stdout
        url = service.stdout.readline().rpartition(" ")[2].strip() or sys.exit("It did not start.")
        if ask(f"{url}/healthz")["build"] != "compiled":
            sys.exit("The image's engines are not compiled.")
        game = f"{url}/v1/games/epidemic"
        state = ask(f"{game}/setup", {"players": 2, "seed": 7})["state"]
        action = ask(f"{game}/ai/move?wait=25", {"state": state})["result"]["action"]
        ask(f"{game}/apply", {"state": state, "action": action})
        print(f"As user {os.getuid()}, the image's bot played {json.dumps(action)}")
    finally:
        service.terminate()
