"""Serves the pages as static files."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Flask, Response, send_from_directory

_STATIC = Path(__file__).with_name("static")
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
# Boards are shown from blobs, and Swagger UI's icons are data URLs.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def serve_pages(app: Flask) -> None:
    pages = Blueprint("pages", __name__)

    @pages.get("/", defaults={"name": "index.html"})
    @pages.get("/docs", defaults={"name": "docs.html"})
    def page(name: str) -> Response:
        return send_from_directory(_STATIC, name)

    @pages.get("/static/<path:name>")
    def asset(name: str) -> Response:
        return send_from_directory(_STATIC, name)

    @pages.get("/static/swagger-ui/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
    def swagger_ui(name: str) -> Response:
        return send_from_directory(_SWAGGER_UI, name)

    @pages.after_request
    def confine(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    app.register_blueprint(pages)
