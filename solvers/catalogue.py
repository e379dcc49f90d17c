"""The puzzles, and the way from a solver's name to a program."""

from dataclasses import replace

from solvers.bugs import Bug, find_bug
from solvers.c.running import built_in
from solvers.errors import RefusalError, quoted
from solvers.grid_io.text import read_grid
from solvers.i18n import translatable
from solvers.maze import MAZE
from solvers.mazegen import BUILD
from solvers.mines import MINES
from solvers.puzzle import GENERAL_SWITCHES, Options, Puzzle, Warn, is_in_c
from solvers.queens import QUEENS
from solvers.tracing.listing import Listing
from solvers.tracing.program import Program

PUZZLES = (MAZE, MINES, QUEENS, BUILD)

SOLVERS = {solver: puzzle for puzzle in PUZZLES for solver in puzzle.solvers}
BY_NAME = {puzzle.name: puzzle for puzzle in PUZZLES}
KIND_NAMES = tuple(dict.fromkeys(kind.name for puzzle in PUZZLES for kind in puzzle.questions))
SWITCHES = {
    switch.name: switch for puzzle in PUZZLES for switch in (*GENERAL_SWITCHES, *puzzle.switches)
}
GRID_CODECS = {puzzle.name: puzzle.codec for puzzle in PUZZLES if puzzle.codec}


def puzzle_of(solver: str) -> Puzzle:
    if solver not in SOLVERS:
        raise RefusalError(
            "bad-solver",
            translatable("There is no solver named {value}. Choose from: {names}."),
            value=quoted(solver),
            names=", ".join(SOLVERS),
        )
    return SOLVERS[solver]


def is_taught(solver: str) -> bool:
    """Questions and tasks are about calls and returns, which an iterative solver has none of."""
    puzzle = puzzle_of(solver)
    return puzzle.is_taught and not puzzle.listing(solver, {}).is_iterative


def taught_puzzle_of(solver: str) -> Puzzle:
    if not is_taught(solver):
        raise RefusalError(
            "bad-solver",
            translatable("The solver {solver} has no questions or tasks. Choose from: {names}."),
            solver=solver,
            names=", ".join(filter(is_taught, SOLVERS)),
        )
    return SOLVERS[solver]


def listing_of(solver: str, options: Options) -> Listing:
    puzzle = _accepting(solver, options)
    if is_in_c(options):
        # C is read along with the declarations of a run's boards, and any run's will do.
        own = {name: options[name] for name in ("order", "bug", "language") if name in options}
        return prepare(solver, puzzle.presets[0].grid, own).listing
    return puzzle.listing(solver, options)


def prepare(solver: str, grid: str, options: Options, warn: Warn = lambda _: None) -> Program:
    puzzle = _accepting(solver, options)
    program = puzzle.prepare(solver, read_grid(grid, puzzle.symbols), options, warn)
    if bug := bug_of(solver, options):
        program = replace(program, settings=program.settings | {"bug": bug.name})
    if is_in_c(options):
        program = replace(built_in(program), settings=program.settings | {"language": "c"})
    return program


def bug_of(solver: str, options: Options) -> Bug | None:
    return find_bug(puzzle_of(solver).bugs, options["bug"], solver) if "bug" in options else None


def _accepting(solver: str, options: Options) -> Puzzle:
    puzzle = puzzle_of(solver)
    for name in options:
        if name not in puzzle.options:
            raise RefusalError(
                "bad-setting",
                translatable("The solver {solver} has no setting {value}."),
                solver=solver,
                value=quoted(name),
            )
    return puzzle
