"""Reads the lock file, which gives the version of every package on every platform."""

from collections.abc import Mapping
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

FILE = Path(__file__).resolve().parents[2] / "requirements-lock.txt"


def read_pins(markers: Mapping[str, str]) -> dict[str, Version]:
    """By package name, for the machine that the markers describe. Those left out are this one's."""
    lines = (line.partition("#")[0].strip() for line in FILE.read_text("utf-8").splitlines())
    return {
        canonicalize_name(pin.name): Version(str(pin.specifier).removeprefix("=="))
        for pin in map(Requirement, filter(None, lines))
        if not pin.marker or pin.marker.evaluate(dict(markers))
    }
