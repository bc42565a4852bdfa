"""A receiver of webhooks on loopback, which checks each with the specification's library."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks.webhooks import Webhook

from tests.support.waiting import wait_until

SECRET = "whsec_dGhlIHNlY3JldCBvZiB0aGUgdGVzdHMgYWxvbmU="


class Receiver(ThreadingHTTPServer):
    """`tries` has each request's body, with its `id`, `path`, `status` and `arrived`."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.tries, self.status, self.may_answer = [], 204, threading.Event()
        self.may_answer.set()
        url = f"http://127.0.0.1:{self.server_port}/hook?from=referee"
        self.env = {"REFEREE_WEBHOOK_URL": url, "REFEREE_WEBHOOK_SECRET": SECRET}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Tests kill the sender."""

    def about(self, name):
        """The tries for a game or a job."""
        return [
            it for it in self.tries if name in (it["data"].get("game_id"), it["data"].get("id"))
        ]

    def await_taken(self, name, kind):
        def taken():
            return [it for it in self.about(name) if it["type"] == kind and it["status"] == 204]

        return wait_until(taken, kind)[0]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        event, status = Webhook(SECRET).verify(body, dict(self.headers)), self.server.status
        facts = {"id": self.headers["webhook-id"], "path": self.path, "arrived": time.monotonic()}
        self.server.tries.append(event | facts | {"status": status})
        self.server.may_answer.wait(60)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass
