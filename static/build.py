"""Builds static/dist and the compiled catalogues: `python -m static.build`."""

import gzip
import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path

from static import catalogues, examples

STATIC = Path(__file__).resolve().parent
DIST = STATIC / "dist"
_MODULES = STATIC / "node_modules"
_PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
)
_PYODIDE_NOTICE = """== pyodide {version} ==

Served under /runtime/, unchanged but that some modules of its standard library are compiled to
bytecode, and the others lose their comments and docstrings. It is under the Mozilla Public License
2.0, which follows, and its source is at https://github.com/pyodide/pyodide. It is CPython built
with Emscripten, so it also holds Emscripten's runtime and C library
(https://github.com/emscripten-core/emscripten), and the libraries that CPython's modules use, such
as zlib, bzip2, xz, zstd, Expat, libffi, libmpdec and SQLite. The notices of most are at
https://docs.python.org/3/license.html.

{licence}"""
_CPYTHON_NOTICE = """== CPython, inside pyodide ==

Pyodide's changes to it are the patches in the folder cpython/ of Pyodide's source.

{licence}"""


def build() -> None:
    _install_node_packages()
    shutil.rmtree(DIST, ignore_errors=True)
    bundled = json.loads(_run("node", "bundle.mjs"))
    shutil.copytree(STATIC / "images", DIST, dirs_exist_ok=True)
    (DIST / "THIRD-PARTY-NOTICES.txt").write_text(_notices(bundled["inputs"]), encoding="utf-8")
    catalogues.compile_all(DIST, bundled["scripts"])
    for file in [path for path in DIST.rglob("*") if path.is_file()]:
        _pack(file, file.parent)
    # The runtime is large, so only its packed form is kept.
    (DIST / "runtime" / "worker.js").unlink()
    for name in _PYODIDE:
        _pack(_MODULES / "pyodide" / name, DIST / "runtime")
    _precompile()
    examples.record_all(DIST / "examples")


def _precompile() -> None:
    spec = find_spec("pycparser")
    if not spec or not spec.origin:
        raise SystemExit("Building Recursion Lab needs pycparser: pip install pycparser")
    packages = (STATIC.parent / "solvers", Path(spec.origin).parent)
    with tempfile.TemporaryDirectory() as results:
        _run("node", "precompile.mjs", results, *map(str, packages))
        for file in Path(results).iterdir():
            _pack(file, DIST / "runtime", level=9)


def _pack(file: Path, folder: Path, level: int = 6) -> None:
    (folder / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), level, mtime=0))


def _install_node_packages() -> None:
    lock = (STATIC / "package-lock.json").read_bytes()
    installed = _MODULES / ".installed-lock"
    if not installed.is_file() or installed.read_bytes() != lock:
        _run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        installed.write_bytes(lock)


def _run(program: str, *arguments: str) -> bytes:
    # `which` also finds npm.cmd on Windows.
    path = shutil.which(program)
    if not path:
        raise SystemExit("Building Recursion Lab needs Node.js 20 or newer: https://nodejs.org")
    return subprocess.run([path, *arguments], cwd=STATIC, check=True, stdout=subprocess.PIPE).stdout


def _notices(inputs: list[str]) -> str:
    """The licence of each package that has code in the bundle."""
    sections = ["The scripts of Recursion Lab include these packages."]
    for folder in sorted({_package_of(name) for name in inputs if "node_modules/" in name}):
        package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
        licence = next(file for file in folder.iterdir() if file.name.lower().startswith("licen"))
        text = licence.read_text(encoding="utf-8").strip()
        sections.append(f"== {package['name']} {package['version']} ==\n\n{text}")
    pyodide = json.loads((_MODULES / "pyodide" / "package.json").read_text(encoding="utf-8"))
    # Pyodide's package has no licence file. axe-core, which the tests use, has the same text.
    mpl = (_MODULES / "axe-core" / "LICENSE").read_text(encoding="utf-8").strip()
    if pyodide["license"] != "MPL-2.0" or not mpl.startswith("Mozilla Public License"):
        raise SystemExit("static/build.py no longer finds the text of Pyodide's licence.")
    sections.append(_PYODIDE_NOTICE.format(version=pyodide["version"], licence=mpl))
    sections.append(_CPYTHON_NOTICE.format(licence=_cpython_licence()))
    return "\n\n".join(sections) + "\n"


def _cpython_licence() -> str:
    """From the Python that is building. Windows keeps the file one folder up."""
    library = Path(sysconfig.get_path("stdlib"))
    for file in (library / "LICENSE.txt", library.parent / "LICENSE.txt"):
        if file.is_file():
            return file.read_text(encoding="utf-8", errors="replace").strip()
    return f"{sys.copyright}\n\nIts licence is at https://docs.python.org/3/license.html."


def _package_of(source: str) -> Path:
    outer, _, inner = source.rpartition("node_modules/")
    name = inner.split("/")[: 2 if inner.startswith("@") else 1]
    return STATIC.joinpath(outer, "node_modules", *name)


if __name__ == "__main__":
    build()
