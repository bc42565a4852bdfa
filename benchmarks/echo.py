"""The yardstick for throughput: a bare Flask route under the service's own gunicorn settings."""

import sys
from typing import Any

from service.running.api_process import ApiServer
from service.settings import Settings


class EchoServer(ApiServer):
    def load(self) -> Any:
        from flask import Flask, Response, jsonify, request

        app = Flask(__name__)

        @app.post("/json")
        def parsed() -> Response:
            return jsonify(request.get_json())

        @app.post("/bytes")
        def unparsed() -> Response:
            return Response(request.get_data(), content_type="application/json")

        return app


if __name__ == "__main__":
    EchoServer(int(sys.argv[1]), 1, Settings().keep_alive_seconds, "info").run()
