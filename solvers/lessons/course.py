"""The built-in lessons, by week."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from solvers.lessons.page import Text

BUILT_IN = Path(__file__).with_name("built_in")


@dataclass(frozen=True)
class Week:
    title: Text
    lessons: list[str]
    """Each is an address, and the name of a file in `BUILT_IN`."""


_COURSE = tomllib.loads(Path(__file__).with_name("course.toml").read_text(encoding="utf-8"))
WEEKS = tuple(Week(**week) for week in _COURSE["week"])
