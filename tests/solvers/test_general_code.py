"""The tracer, the C translator and the standalone writer hold none of any puzzle's names."""

import ast
import re

import pytest

from solvers import catalogue
from tests.support.server import ROOT

SOLVERS = ROOT / "solvers"
GENERAL = [*SOLVERS.glob("tracing/*.py"), *SOLVERS.glob("c/*.py"), SOLVERS / "standalone.py"]
# Every grid has rows and columns, visit and reveal are events, and n is any count.
SHARED = {"rows", "cols", "visit", "reveal", "n"}
# A puzzle uses these as names, and general code as plain words.
PLAIN_WORDS = {"board", "build", "count", "division", "divide", "pick", "place", "shown", "ways"}


def puzzles_names():
    names = set()
    for solver, puzzle in catalogue.SOLVERS.items():
        program = catalogue.prepare(solver, puzzle.presets[0].grid, {})
        names |= {solver, puzzle.name, program.listing.solution, *program.constants}
        names |= {board.name for board in program.boards}
        names |= {function.name for function in program.listing.functions()}
    return names - {None} - SHARED


@pytest.mark.parametrize("path", GENERAL, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_general_code_names_no_puzzle(path):
    source, names = path.read_text(encoding="utf-8"), puzzles_names()
    words = set(re.findall(r"\w+", source)) | set(re.findall(r"[\w-]+", source))
    assert words & (names - PLAIN_WORDS) == set()
    strings = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    assert strings & names == set()
