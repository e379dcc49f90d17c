"""Serves the bundle, compressed where the browser allows."""

from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, request, send_from_directory

from webapp import paths

blueprint = Blueprint("assets", __name__)

# Not `mimetypes`: a Windows registry may say that .js is text/plain.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".txt": "text/plain",
}


@blueprint.get("/static/<path:name>")
def file(name: str) -> Response:
    mimetype = _TYPES.get(PurePosixPath(name).suffix) or abort(404)
    compressed = request.accept_encodings["gzip"] > 0
    response = send_from_directory(
        paths.BUNDLE, f"{name}.gz" if compressed else name, mimetype=mimetype
    )
    del response.headers["Content-Disposition"]
    if compressed:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    return response
