"""A backend with no game logic: it invites, is told of each turn, and records the result.

Give it the service's REFEREE_API_KEYS and REFEREE_WEBHOOK_SECRET, and point REFEREE_WEBHOOK_URL at
its port:

    python examples/webhooks.py http://127.0.0.1:8000 9000
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from urllib.request import Request, urlopen

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

service, port = sys.argv[1:]
signatures = Webhook(os.environ["REFEREE_WEBHOOK_SECRET"])
# A real backend keeps these in its database.
seen: set[str] = set()
results: dict[str, str] = {}


def ask(route: str, **body: object) -> Any:
    key = os.environ["REFEREE_API_KEYS"].split(",")[0]
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    url = f"{service}/v1/games/epidemic/sealed/{route}"
    with urlopen(Request(url, json.dumps(body).encode(), headers), timeout=10) as answer:
        return json.load(answer)


def handle(kind: str, data: Any) -> None:
    if kind == "game.turn":
        seats = ask("sync", game_id=data["game_id"])["seats"]
        print(f"Your turn, {seats[data['seat']]['name']}")  # or a push notification
    elif kind == "game.ended":
        told = (f"{seat['name']} {seat['result']}" for seat in data["seats"])
        results[data["reference"]] = ", ".join(told)


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            event = signatures.verify(body, dict(self.headers))
        except WebhookVerificationError:
            return self.send_error(401)
        if self.headers["webhook-id"] not in seen:  # an event may come twice
            handle(event["type"], event["data"])
            seen.add(self.headers["webhook-id"])
        self.send_response(204)
        self.end_headers()


with HTTPServer(("127.0.0.1", int(port)), Receiver) as server:
    table = ask("invite", players=2, turn_timeout_seconds=86_400, reference="match-1")
    print(f"Join with {table['join_code']} at {table['game_id']}")
    while "match-1" not in results:
        server.handle_request()
print(f"Result of match-1: {results['match-1']}")
