"""Makes a solver into a program for each grid, and spells what it did there."""

import re

from solvers import catalogue, standalone
from solvers.exercises.harness import Harness, Trial, lines_of
from solvers.exercises.results import shortened
from solvers.exercises.undoing import Marks
from solvers.grid import Cell
from solvers.playground import checking
from solvers.playground.programs import Runnable, read_program
from solvers.playground.project import family_of
from solvers.solver_check import MARK, GridCase, marked_cells
from solvers.tracing.events import CHARACTER

_OF_STD = re.compile(r"\b(cout|vector|string|pair|array|queue|stack|set|map|min|max|swap)\b")
_PLACE = "\0"
"""Stands for the answer while the rest of its program is made."""


def input_of(case: GridCase) -> str:
    return " ".join([case.grid, *(f"{name}={value}" for name, value in case.options.items())])


def case_of(text: str) -> GridCase:
    grid, *options = text.split()
    return GridCase(
        grid, {name: value for name, _, value in (each.partition("=") for each in options)}
    )


def paths_text(grid: str, paths: list[list[Cell]], answer: bool | None) -> str:
    """Each path is the grid with `o` on its cells."""
    rows = grid.split("/")
    pictures = sorted(
        "/".join(
            "".join("o" if (i, j) in path else symbol for j, symbol in enumerate(row))
            for i, row in enumerate(rows)
        )
        for path in paths
    )
    listed = f"[{', '.join(pictures)}]"
    return shortened(listed if answer is None else f"{answer}, {listed}")


def board_text(board: list[list[int]]) -> str:
    """A trace holds anything but a small integer as a character."""
    rows = (", ".join("?" if cell >= CHARACTER else str(cell) for cell in row) for row in board)
    return shortened(f"[{', '.join(f'[{row}]' for row in rows)}]")


class GridTrials:
    def __init__(self, source: str, language: str, harness: Harness) -> None:
        self._language, self._solver = family_of(language) or language, harness["solver"]
        self._check = checking.CHECKS[self._solver]
        self._source = source
        self._heading = "using namespace std;\n" * (
            language == "cpp" and bool(_OF_STD.search(source))
        )
        """An answer is just a function, with no heading of its own."""
        self._is_whole = bool(standalone.GIVEN.search(source))
        """As a program from Check my solver is, which brings its own grid and main."""
        if self._is_whole:
            read_program(source, language)
        elif self._language == "c":
            from solvers.exercises.c_trials import without_main  # noqa: PLC0415

            self._source = without_main(source)
        else:
            from solvers.exercises.python_trials import tidied  # noqa: PLC0415

            self._source = tidied(source, harness["function"])[0]

    def trial(self, text: str) -> Trial:
        case = case_of(text)
        if self._is_whole:
            return Trial(
                checking.on_grid(self._source, self._language, self._solver, case), range(0)
            )
        options = case.options | {"language": self._language}
        frame = standalone.standalone_program(self._solver, case.grid, options, _PLACE)
        before, _, after = frame.partition(_PLACE)
        before = self._heading + before
        return Trial(before + self._source + after, lines_of(self._source, before))

    def marks(self, text: str) -> Marks | None:
        if not self._check.returns_answer:
            return None
        reference = catalogue.prepare(self._check.reference, *case_of(text))
        return Marks(reference.boards[0].name, MARK, str(reference.listing.solution))

    def result(self, text: str, program: Runnable) -> str:
        """From a run of its own: following the board from the start would move the steps."""
        case = case_of(text)
        reference = catalogue.prepare(self._check.reference, *case)
        outcome, _ = checking.outcome_of(program, reference)
        if not reference.listing.solution:
            return board_text(outcome.board)
        answer = any(outcome.answers[:1]) if self._check.returns_answer else None
        return paths_text(case.grid, list(map(marked_cells, outcome.recorded)), answer)
