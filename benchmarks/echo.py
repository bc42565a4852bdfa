"""The yardstick for throughput: a bare Flask route under the service's own gunicorn settings."""

import sys
from typing import Any

from referee.service.server.main import ApiServer

# The default. Importing the settings would load Redis before gevent patches its sockets.
_KEEP_ALIVE_SECONDS = 75


class EchoServer(ApiServer):
    def load(self) -> Any:
        from flask import Flask, Response, jsonify, request

        app = Flask(__name__)

        @app.post("/json")
        def parsed() -> Response:
            return jsonify(request.get_json())

        return app


if __name__ == "__main__":
    EchoServer(int(sys.argv[1]), 1, _KEEP_ALIVE_SECONDS, "info").run()
