"""Puts each example's recorded run in the bundle, and records only those that have changed."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

import pycparser

from solvers.examples.example import SUFFIXES
from solvers.examples.index import EXAMPLES

ROOT = Path(__file__).resolve().parent.parent
_CACHE = ROOT / "static" / ".examples_cache"
_RECORDER = (
    "solvers/examples/recording.py",
    "solvers/c/**/*.py",
    "solvers/playground/**/*.py",
    "solvers/tracing/*.py",
)
"""The sources that decide what a program's trace holds."""


def record_all(folder: Path) -> None:
    recorder = _recorder_digest()
    cached = {
        example.trace_name(language): _CACHE
        / _digest(recorder, example.file_name(language), example.source(language))
        for example in EXAMPLES.values()
        for language in SUFFIXES
    }
    folder.mkdir()
    _CACHE.mkdir(exist_ok=True)
    missing = [name for name, file in cached.items() if not file.is_file()]
    if missing:
        # In a process of its own, since a traced program takes over the streams and the clock.
        command = [sys.executable, "-m", "solvers.examples.recording", str(folder), *missing]
        subprocess.run(command, cwd=ROOT, check=True)
    for name, file in cached.items():
        if name in missing:
            shutil.copyfile(folder / name, file.with_suffix(".part"))
            file.with_suffix(".part").replace(file)
        else:
            shutil.copyfile(file, folder / name)
    for stale in set(_CACHE.iterdir()) - set(cached.values()):
        stale.unlink()


def _recorder_digest() -> str:
    paths = sorted(path for pattern in _RECORDER for path in ROOT.glob(pattern))
    sources = (path.read_text(encoding="utf-8") for path in paths)
    return _digest(sys.version, pycparser.__version__, *sources)


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()
