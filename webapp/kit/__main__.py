"""`python run.py kit`."""

import argparse
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from webapp.kit import lock, notices

ROOT = Path(__file__).resolve().parents[2]

_MACOS = {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"}
_LINUX = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
_WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}
_GLIBCS = ("manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 29)))

# What requirements' markers see on each, and the wheel tags that run there.
PLATFORMS = {
    "windows": (_WINDOWS | {"platform_machine": "AMD64"}, ["win_amd64"]),
    "macos": (_MACOS | {"platform_machine": "arm64"}, ["macosx_12_0_arm64"]),
    "macos-intel": (_MACOS | {"platform_machine": "x86_64"}, ["macosx_12_0_x86_64"]),
    "linux": (_LINUX | {"platform_machine": "x86_64"}, [f"{g}_x86_64" for g in _GLIBCS]),
    "linux-arm": (_LINUX | {"platform_machine": "aarch64"}, [f"{g}_aarch64" for g in _GLIBCS]),
}

# No `cd`: cmd.exe cannot enter a network share such as \\server\kit. start.py does that.
_BATCH = """@echo off
set PYTHON=python
py -{version} -c "" 2>nul && set PYTHON=py -{version}
%PYTHON% "%~dp0start.py" %*
if errorlevel 1 pause
"""
_SHELL = """#!/bin/sh
cd "$(dirname "$0")" || exit
exec "$(command -v python{version} || echo python3)" start.py "$@"
"""
_NOTE = """Recursion Lab, for {platform} with Python {version}

Unpack this whole folder, then double-click "{script}".
It needs no network and no administrator. Close its window to stop it.

先解压整个文件夹，再双击“{script}”。
需要 Python {version}，不需要网络和管理员权限。关闭窗口即可停止。
"""


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python run.py kit", description=sys.modules["webapp.kit"].__doc__
    )
    own = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    parser.add_argument("--platform", choices=PLATFORMS, default=own, type=str.lower)
    parser.add_argument(
        "--python", metavar="3.N", type=_version, default="{}.{}".format(*sys.version_info)
    )
    parser.add_argument("--out", metavar="DIR", type=Path, default=ROOT / "dist")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    kit = args.out / f"recursion-lab-{args.platform}-python{args.python}.zip"
    with tempfile.TemporaryDirectory() as folder:
        wheels = Path(folder)
        _run("hatchling", "build", "--target", "wheel", "--directory", folder)
        _download_needs(wheels, args.platform, args.python)
        _pack(kit, wheels, args.platform, args.python)
    print(kit)


def _version(text: str) -> str:
    if not re.fullmatch(r"3\.(1[1-9]|[2-9]\d)", text):
        raise argparse.ArgumentTypeError("give 3.11 or later, such as 3.12")
    return text


def _run(module: str, *arguments: str) -> None:
    command = [sys.executable, "-m", module, *arguments]
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):  # noqa: S603
        sys.exit(f"The kit was not built: {module} failed, as shown above.")


def _download_needs(wheels: Path, platform: str, version: str) -> None:
    """pip judges a requirement's marker by this machine, so those of the other are judged here."""
    _, tags = PLATFORMS[platform]
    markers = markers_for(platform, version)
    pins = lock.read_pins(markers)
    flags = [f"--python-version={version}", *(f"--platform={tag}" for tag in tags)]
    flags += ["--quiet", "--disable-pip-version-check", "--only-binary=:all:", f"--dest={wheels}"]
    fetched: set[str] = set()
    while missing := {n for wheel in wheels.iterdir() for n in _needs(wheel, markers)} - fetched:
        if unlocked := missing - set(pins):
            sys.exit(f"The kit was not built: {lock.FILE.name} lacks {', '.join(unlocked)}.")
        fetched |= missing
        _run("pip", "download", "--no-deps", *flags, *(f"{n}=={pins[n]}" for n in sorted(missing)))


def markers_for(platform: str, version: str) -> dict[str, str]:
    """What a requirement's marker sees on that machine."""
    python = {"python_version": version, "python_full_version": f"{version}.0"}
    return PLATFORMS[platform][0] | python


def _needs(wheel: Path, markers: dict[str, str]) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        lines = notices.read_metadata(archive).get_all("Requires-Dist", [])
    return [
        canonicalize_name(need.name)
        for need in map(Requirement, lines)
        if not need.marker or need.marker.evaluate(markers | {"extra": ""})
    ]


def _pack(kit: Path, wheels: Path, platform: str, version: str) -> None:
    ending = {"windows": "bat", "macos": "command", "linux": "sh"}[
        platform.split("-", maxsplit=1)[0]
    ]
    script = f"Start Recursion Lab.{ending}"
    facts = {"platform": platform, "version": version, "script": script}
    texts = {
        script: (_BATCH.replace("\n", "\r\n") if ending == "bat" else _SHELL).format(**facts),
        "start.py": Path(__file__).with_name("start.py").read_text(encoding="utf-8"),
        "python-version.txt": version,
        "README.txt": _NOTE.format(**facts),
        "THIRD-PARTY-NOTICES.txt": notices.collect(sorted(wheels.iterdir())),
    }
    with zipfile.ZipFile(kit, "w") as archive:
        for name, text in texts.items():
            entry = zipfile.ZipInfo(f"recursion-lab/{name}")
            entry.create_system, entry.external_attr = 3, 0o100755 << 16
            archive.writestr(entry, text)
        for wheel in sorted(wheels.iterdir()):
            archive.write(wheel, f"recursion-lab/wheels/{wheel.name}")


if __name__ == "__main__":
    main()
