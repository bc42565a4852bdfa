"""Serves the pages as static files, and the QR code of an invitation."""

from importlib.resources import files
from io import BytesIO
from pathlib import Path

import segno
from flask import Blueprint, Flask, Response, request, send_from_directory

from referee.api.problems import ApiError

_STATIC = Path(__file__).with_name("static")
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
_LINK_BYTES = 400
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

    @pages.get("/qr.svg")
    def invitation() -> Response:
        link = request.args.get("link", "")
        if not 0 < len(link.encode()) <= _LINK_BYTES:
            raise ApiError("invalid_request", f"link must be 1 to {_LINK_BYTES} bytes")
        # Choosing among the masks would take most of the time.
        code, drawn = segno.make_qr(link, mask=2), BytesIO()
        code.save(drawn, kind="svg", light="white", omitsize=True)
        return Response(drawn.getvalue(), mimetype="image/svg+xml")

    @pages.after_request
    def confine(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    app.register_blueprint(pages)
