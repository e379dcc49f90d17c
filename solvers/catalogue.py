"""The puzzles, and the way from a solver's name to a program."""

from solvers.build import BUILD
from solvers.formats.text import read_grid
from solvers.maze import MAZE
from solvers.messages import RefusalError, quoted, translatable
from solvers.mines import MINES
from solvers.puzzle import Options, Puzzle, Tell
from solvers.tracing.listing import Listing
from solvers.tracing.program import Program

PUZZLES = (MAZE, MINES, BUILD)

SOLVERS = {solver: puzzle for puzzle in PUZZLES for solver in puzzle.solvers}
EXCHANGES = {puzzle.name: puzzle.exchange for puzzle in PUZZLES if puzzle.exchange}


def puzzle_of(solver: str) -> Puzzle:
    if solver not in SOLVERS:
        raise RefusalError(
            "bad-solver",
            translatable("There is no solver named {value}. Choose from: {names}."),
            value=quoted(solver),
            names=", ".join(SOLVERS),
        )
    return SOLVERS[solver]


def listing_of(solver: str, options: Options) -> Listing:
    return _accepting(solver, options).listing(solver, options)


def prepare(solver: str, grid: str, options: Options, tell: Tell = lambda _: None) -> Program:
    puzzle = _accepting(solver, options)
    return puzzle.prepare(solver, read_grid(grid, puzzle.symbols), options, tell)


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
