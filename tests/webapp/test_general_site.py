"""Questions, lessons, the site and its templates hold no name that belongs to one puzzle."""

import ast
import re

import pytest

from solvers import catalogue
from solvers.puzzle import Puzzle
from solvers.questions import ending
from tests.support.server import ROOT

PYTHON = [
    path
    for folder in ("solvers/questions", "solvers/lessons", "solvers/puzzle", "webapp")
    for path in sorted((ROOT / folder).rglob("*.py"))
]
TEMPLATES = [p for p in sorted((ROOT / "templates").rglob("*.html")) if p.parent.name != "puzzles"]
# These files use a puzzle's name for something else.
OTHER_MEANINGS = {
    "webapp/classroom/rules.py": {"shown"},  # A poll's phase.
    "webapp/kit/__main__.py": {"build"},  # Hatch's command.
    "templates/lab/board.html": {"peek"},  # An icon.
    "templates/homework_table.html": {"peek"},
    "templates/sprites.html": {"peek"},
}


def declared_names(puzzle):
    parts = (puzzle.questions, puzzle.measures, puzzle.switches)
    return {each.name for part in parts for each in part}


def own_names():
    # Any run that records solutions has a counter and a list of them, and any 2-D array is a board.
    general = declared_names(Puzzle) | {ending.NAME, "paths", "solutions", "board"}
    names = set()
    for solver, puzzle in catalogue.SOLVERS.items():
        boards = catalogue.prepare(solver, puzzle.presets[0].grid, {}).boards
        names |= {solver, puzzle.name, *(board.name for board in boards), *declared_names(puzzle)}
    return names - general


NAMES = own_names()


def relative(path):
    return path.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("path", PYTHON, ids=relative)
def test_general_python_names_no_puzzle(path):
    source = path.read_text(encoding="utf-8")
    strings = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    named = strings | set(re.findall(r"`([\w-]+)`", source))
    assert named & NAMES == OTHER_MEANINGS.get(relative(path), set())


@pytest.mark.parametrize("path", TEMPLATES, ids=relative)
def test_a_general_template_names_no_puzzle(path):
    code = " ".join(re.findall(r"{[{%].*?[%}]}", path.read_text(encoding="utf-8"), re.DOTALL))
    named = set(re.findall(r"""["']([\w-]+)["']""", code) + re.findall(r"puzzles\.(\w+)", code))
    assert named & NAMES == OTHER_MEANINGS.get(relative(path), set())
