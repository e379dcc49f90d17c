"""Serves the worker, with Pyodide and the Python that it runs, under a policy of its own."""

import gzip
import hashlib
import io
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

from webapp import paths
from webapp.common import compression

blueprint = Blueprint("runtime", __name__, url_prefix="/runtime")

_PACKAGES = "packages.zip"
_OBSERVER = "observer.zip"
"""What observes an answer to an exercise. A plain run does not fetch it."""
_CPP = "cpp.zip"
"""Fetched for the first program in C++."""
_SCRIPTS = ("worker.js", "pyodide.mjs", "pyodide.asm.mjs")
_FETCHED = {
    "pyodide.asm.wasm": "application/wasm",
    "python_stdlib.zip": "application/zip",
    "pyodide-lock.json": "application/json",
    _PACKAGES: "application/zip",
    _OBSERVER: "application/zip",
    _CPP: "application/zip",
}
_IN_OBSERVER = "solvers/exercises/"
_IN_CPP = ("solvers/cpp/", "solvers/playground/cpp/")
_NOT_IN_WORKER = (
    "solvers/examples/",
    *(
        f"{_IN_OBSERVER}{name}"
        for name in ("built_in/", "exercise.py", "judging.py", "solver_exercises.py")
    ),
)
_YEAR_SECONDS = 365 * 24 * 60 * 60


def describe(observes: bool = False) -> dict[str, object]:
    """A worker that `observes` fetches all that it needs for exercises as it starts."""
    total = sum(_size_of(name) for name in _FETCHED if name not in (_OBSERVER, _CPP))
    return {"worker": _address("worker.js") + "?observes" * observes, "bytes": total}


@blueprint.get("/<version>/<name>")
def file(version: str, name: str) -> Response:
    if version != _version() or (name not in _SCRIPTS and name not in _FETCHED):
        abort(404)
    packed = Response(_packed(name), mimetype=_FETCHED.get(name, "text/javascript"))
    response = compression.negotiate(packed, is_gzip=True)
    # Not shared: the policy names the host that was asked.
    response.headers["Cache-Control"] = f"private, max-age={_YEAR_SECONDS}, immutable"
    # Each file by name. A folder would let `..%2f` through a proxy to the site's other routes.
    scripts, fetched = (
        " ".join(_address(each, is_absolute=True) for each in names)
        for names in (_SCRIPTS, _FETCHED)
    )
    response.headers["Content-Security-Policy"] = (
        f"default-src 'none'; script-src {scripts} 'wasm-unsafe-eval'; "
        f"connect-src {fetched}; worker-src 'none'"
    )
    return response


def _address(name: str, is_absolute: bool = False) -> str:
    return url_for("runtime.file", version=_version(), name=name, _external=is_absolute)


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(map(_packed, (*_SCRIPTS, *_FETCHED)))).hexdigest()[:12]


@cache
def _packed(name: str) -> bytes:
    if name in (_PACKAGES, _OBSERVER, _CPP):
        return gzip.compress(_packages(name), mtime=0)
    return (paths.BUNDLE / "runtime" / f"{name}.gz").read_bytes()


def _size_of(name: str) -> int:
    """Unpacked, as gzip's last four bytes give it."""
    return int.from_bytes(_packed(name)[-4:], "little")


def _archive_of(source_name: str) -> str:
    if source_name.startswith(_IN_CPP):
        return _CPP
    return _OBSERVER if source_name.startswith(_IN_OBSERVER) else _PACKAGES


def _packages(archive_name: str) -> bytes:
    """From what is installed, so that the browser and the command line run the same code.

    A module goes as the build's bytecode only if that was compiled from this very source.
    """
    compiled = zipfile.ZipFile(io.BytesIO(gzip.decompress(_packed("bytecode.zip"))))
    compiled_names, packed = set(compiled.namelist()), io.BytesIO()
    with compiled, zipfile.ZipFile(packed, "w") as archive:
        for name, source in installed_sources():
            if _archive_of(name) != archive_name:
                continue
            entry = f"{name}/{hashlib.sha256(source).hexdigest()}"
            if entry in compiled_names:
                archive.writestr(zipfile.ZipInfo(f"{name}c"), compiled.read(entry))
            else:
                archive.writestr(zipfile.ZipInfo(name), source)
        for catalogue in sorted(paths.BUNDLE.glob("cpp.*.json")) if archive_name == _CPP else ():
            entry = f"solvers/playground/cpp/{catalogue.name}"
            archive.writestr(zipfile.ZipInfo(entry), catalogue.read_bytes())
    return packed.getvalue()


def installed_sources() -> Iterator[tuple[str, bytes]]:
    for package in ("solvers", "pycparser"):
        spec = find_spec(package)
        root = Path(spec.origin if spec and spec.origin else package).parent
        for path in sorted(p for p in root.rglob("*") if p.suffix in {".py", ".c"}):
            name = path.relative_to(root.parent).as_posix()
            if not name.startswith(_NOT_IN_WORKER):
                yield name, path.read_bytes()
