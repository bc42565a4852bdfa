"""What every answer gets on its way out: compression if asked for, and a word to caches."""

from flask import Flask, Response, request
from flask_compress import Compress

_COMPRESSED = ["application/json", "application/yaml", "image/svg+xml", "text/plain"]


def prepare_answers(app: Flask) -> None:
    app.config.update(
        COMPRESS_ALGORITHM=["gzip", "br", "zstd"],
        COMPRESS_MIMETYPES=_COMPRESSED,
        COMPRESS_STREAMS=False,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_REGISTER=False,
    )
    compress = Compress(app)

    @app.after_request
    def prepare(response: Response) -> Response:
        environ = request.environ
        if environ["REQUEST_METHOD"] == "POST" or "job_id" in (request.view_args or ()):
            response.headers.add("Cache-Control", "no-store")
        if "HTTP_ACCEPT_ENCODING" in environ:
            compress.after_request(response)
        return response
