"""Sets Recursion Lab up in .venv, then runs it.

python run.py            serve the site; further arguments go to recursion-lab
python run.py test       linters, type checkers and all tests
python run.py bench      benchmarks
python run.py kit        a zip for a machine that has only Python
"""

# An old Python must get far enough to be told that it is old.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / ("python.exe" if os.name == "nt" else "python"))
MODULES = ROOT / "static" / "node_modules"
LOCK_FILE = "requirements-lock.txt"

OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
BUNDLE_SOURCES = (
    "solvers/released_roles.json",
    # The examples are recorded into the bundle, by the tracers.
    "solvers/c/**/*.py",
    "solvers/examples/**/*.py",
    "solvers/examples/**/*.c",
    "solvers/playground/**/*.py",
    "solvers/tracing/*.py",
    "static/*.*",
    "static/css/**/*",
    "static/images/**/*",
    "static/src/**/*",
    "webapp/translations/**/*.po",
)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Recursion Lab needs Python 3.11 or newer: install it from https://python.org")
    command = arguments[0] if arguments else ""
    set_up(for_development=command in {"test", "bench", "kit"})
    if command == "test":
        return test(arguments[1:])
    if command == "bench":
        return call(PYTHON, "-m", "tests.bench", *arguments[1:])
    if command == "kit":
        return subprocess.call([PYTHON, "-P", "-m", "webapp.kit", *arguments[1:]])
    lab = [PYTHON, "-P", "-m", "webapp", *arguments]
    if os.name != "nt":
        # Become the server, so that stopping this process stops it.
        os.execv(PYTHON, lab)  # noqa: S606
    return subprocess.call(lab)


def set_up(for_development: bool) -> None:
    """Each part is done again only when its inputs change, so later starts need no network."""
    if not (VENV / "created").is_file() or not Path(PYTHON).exists():
        require_node()
        create_venv()
    packages = fingerprint("pyproject.toml", LOCK_FILE)
    sources = fingerprint(*BUNDLE_SOURCES)
    wanted = ("dev",) if for_development else ("dev", "site")
    if not any(is_current(stamp, packages) for stamp in wanted):
        require_node()
        say("Installing Recursion Lab's packages. This needs the network, and is done once.")
        target = ".[dev]" if for_development else "."
        pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        failed = "The packages did not install. Are you online?"
        must(*pip, "--constraint", LOCK_FILE, "--editable", target, or_else=failed)
        (VENV / wanted[-1]).write_text(packages)
    elif not is_current("bundle", sources) or not (ROOT / "static" / "dist").is_dir():
        require_node()
        must(PYTHON, "-m", "static.build", or_else="The pages did not build.")
    if not is_current("bundle", sources):
        (VENV / "bundle").write_text(sources)


def create_venv() -> None:
    made = subprocess.run(
        [sys.executable, "-m", "venv", "--clear", str(VENV)], capture_output=True, check=False
    )
    if made.returncode:
        sys.exit(f"Python could not create {VENV}. On Debian or Ubuntu, install python3-venv.")
    (VENV / "created").touch()


def require_node() -> None:
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE or not shutil.which("npm"):
        sys.exit(
            "Recursion Lab needs Node.js 20 or newer, with npm: install it from https://nodejs.org"
        )


def test(pytest_arguments: list[str]) -> int:
    """With arguments, runs pytest alone on them."""
    pytest = (PYTHON, "-m", "pytest", *pytest_arguments)
    if pytest_arguments:
        return call(*pytest)
    require_node()
    node = shutil.which("node") or "node"
    checks = {
        "ruff": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": (PYTHON, "-m", "mypy"),
        "import rules": (str(SCRIPTS / "lint-imports"), "--no-cache"),
        "Biome": (
            *(node, str(MODULES / "@biomejs/biome/bin/biome"), "check", "--error-on-warnings"),
            *("--config-path=static/biome.config.json", "static", "tests"),
        ),
        "tsc": (node, str(MODULES / "typescript/bin/tsc"), "--project", "static"),
        "Vitest": (node, str(MODULES / "vitest/vitest.mjs"), "run", "--root", "static"),
        # Each file stays in one process, so that its tests share their servers.
        "pytest": (*pytest, "--numprocesses=2", "--dist=loadfile"),
    }
    failed = []
    for name, command in checks.items():
        say(f"\n== {name}")
        if call(*command):
            failed.append(name)
    if failed:
        say(f"\nFailed: {', '.join(failed)}")
    return 1 if failed else 0


def fingerprint(*patterns: str) -> str:
    digest = hashlib.sha256(os.fsencode(ROOT))
    for pattern in patterns:
        for path in sorted(ROOT.glob(pattern)):
            if path.is_file():
                digest.update(os.fsencode(path) + path.read_bytes())
    return digest.hexdigest()


def is_current(stamp: str, expected: str) -> bool:
    return (VENV / stamp).is_file() and (VENV / stamp).read_text() == expected


def call(*command: str) -> int:
    return subprocess.call(command, cwd=ROOT)


def must(*command: str, or_else: str) -> None:
    # Standard output belongs to the command that the user asked for.
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(or_else)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
