"""The lock file against pyproject.toml, and what guards the pinned socket libraries."""

import tomllib
from importlib.metadata import requires, version

import pytest
import simple_websocket
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from solvers.errors import RefusalError
from tests.support.app import make_app
from tests.support.server import ROOT
from webapp.kit import lock
from webapp.kit.__main__ import PLATFORMS, markers_for

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = [line for lines in PROJECT["optional-dependencies"].values() for line in lines]
DECLARED = [Requirement(line) for line in [*PROJECT["dependencies"], *EXTRAS]]
HOW = f"run the command at the top of {lock.FILE.name}"


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("python", ["3.11", "3.14"])
def test_the_lock_meets_every_declared_requirement(platform, python):
    markers = markers_for(platform, python)
    pins = lock.read_pins(markers)
    for need in DECLARED:
        if not need.marker or need.marker.evaluate(markers):
            pin = pins.get(canonicalize_name(need.name))
            assert pin, f"{need} is not locked: {HOW}"
            assert pin in need.specifier, HOW


def test_what_is_installed_is_exactly_what_is_locked():
    needed, waiting = set(), [n for n in DECLARED if not n.marker or n.marker.evaluate()]
    while waiting:
        need = waiting.pop()
        name = canonicalize_name(need.name)
        for extra in {"", *need.extras} - {extra for seen, extra in needed if seen == name}:
            needed.add((name, extra))
            inner = map(Requirement, requires(name) or ())
            waiting += [n for n in inner if not n.marker or n.marker.evaluate({"extra": extra})]
    locked = {name: str(pin) for name, pin in lock.read_pins({}).items()}
    assert {name: version(name) for name, _ in needed} == locked, HOW


def test_the_lock_names_no_registry():
    assert "://" not in lock.FILE.read_text(encoding="utf-8")


def test_a_library_that_no_longer_calls_a_private_part_stops_the_start(monkeypatch):
    monkeypatch.setattr(simple_websocket.Server, "_thread", lambda server: server.handle_events())
    with pytest.raises(RefusalError, match=r"simple-websocket .* has changed _handle_events"):
        make_app()
