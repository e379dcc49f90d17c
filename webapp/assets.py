"""Serves the bundle from memory, compressed where the browser allows.

A page names each file under the bundle's version, so a browser asks for it only once.
"""

import hashlib
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, abort

from webapp import paths
from webapp.common import compression, turns

blueprint = Blueprint("assets", __name__, url_prefix="/static")
blueprint.before_request(turns.page_loads.wait)

# Not `mimetypes`: a Windows registry may say that .js is text/plain.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".txt": "text/plain",
}
_YEAR_SECONDS = 365 * 24 * 60 * 60


@blueprint.url_defaults
def _add_version(_endpoint: str, values: dict[str, Any]) -> None:
    values.setdefault("version", _version())


@blueprint.get("/<version>/<name>")
def file(version: str, name: str) -> Response:
    mimetype = _TYPES.get(PurePosixPath(name).suffix) or abort(404)
    packed = _packed_files().get(name) or abort(404)
    response = compression.negotiate(Response(packed, mimetype=mimetype), is_gzip=True)
    # A page that was open across an upgrade may still load a file, but not keep it as the old one.
    response.headers["Cache-Control"] = (
        f"public, max-age={_YEAR_SECONDS}, immutable" if version == _version() else "no-cache"
    )
    return response


@blueprint.get("/<name>")
def unversioned_file(name: str) -> Response:
    return file("", name)


@cache
def _packed_files() -> dict[str, bytes]:
    return {path.stem: path.read_bytes() for path in sorted(paths.BUNDLE.glob("*.gz"))}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_packed_files().values())).hexdigest()[:12]
