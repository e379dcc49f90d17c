"""Starts Recursion Lab from a kit. It unpacks the wheels itself, so it needs no pip or venv."""

# An old Python must get far enough to be told that it is old.
from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import uuid
import zipfile
from pathlib import Path

KIT = Path(__file__).resolve().parent


def main() -> int:
    wanted = (KIT / "python-version.txt").read_text().strip()
    found = "{}.{}".format(*sys.version_info)
    if found != wanted:
        sys.exit(
            f"This kit is for Python {wanted}, and this is Python {found}. "
            f"Install {wanted}, or build a kit with: python run.py kit --python {found}"
        )
    os.chdir(KIT)
    command = [sys.executable, "-s", "-P", "-m", "webapp", *sys.argv[1:]]
    environment = {**os.environ, "PYTHONPATH": str(unpacked())}
    if os.name != "nt":
        os.execve(command[0], command, environment)  # noqa: S606
    return subprocess.call(command, env=environment)  # noqa: S603


def unpacked() -> Path:
    """Beside the kit; or anew each time, if the kit is on a share that cannot be written to."""
    packages = KIT / "packages"
    if packages.is_dir():
        return packages
    print("Unpacking, which is done once...", file=sys.stderr)
    # Several computers may start from one share at once, so each unpacks into its own folder.
    partial = KIT / f"packages-partial-{uuid.uuid4().hex[:8]}"
    try:
        return extract(partial).rename(packages)
    except OSError:
        if packages.is_dir():
            return packages
        return extract(Path(tempfile.mkdtemp(prefix="recursion-lab-")))
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def extract(folder: Path) -> Path:
    for wheel in (KIT / "wheels").glob("[!.]*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
    return folder


if __name__ == "__main__":
    sys.exit(main())
