"""Gathers the notices of a kit's wheels into one text."""

import email
import re
from collections.abc import Iterable
from email.message import Message
from pathlib import Path
from zipfile import ZipFile

from packaging.utils import parse_wheel_filename

_HEADING = "This kit holds the following work of others, each under its own licence."
_NOTICE_FILE = re.compile(
    r"\.dist-info/(licenses/.*[^/]|(.*/)?[^/]*(LICEN[CS]E|COPYING|NOTICE)[^/]*)$", re.IGNORECASE
)


def collect(wheels: Iterable[Path]) -> str:
    return "\n\n".join([_HEADING, *map(_section, wheels)]) + "\n"


def read_metadata(wheel: ZipFile) -> Message:
    name = next(n for n in wheel.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", n))
    return email.message_from_bytes(wheel.read(name))


def _section(path: Path) -> str:
    name, version, *_ = parse_wheel_filename(path.name)
    with ZipFile(path) as wheel:
        files = filter(_NOTICE_FILE.search, wheel.namelist())
        texts = [wheel.read(file).decode(errors="replace").strip() for file in files]
        metadata = read_metadata(wheel)
    if name == "recursion-lab":
        # Its one notice is about the packages inside it, and has headings of its own.
        return "\n\n".join(texts)
    declared = metadata["License-Expression"] or metadata["License"] or "see the wheel's METADATA"
    return "\n\n".join([f"== {name} {version} ==", *(texts or [f"Licence: {declared}"])])
