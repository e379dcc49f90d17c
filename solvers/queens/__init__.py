"""Queens on a chessboard, none attacking another."""

from solvers.grid_io.codec import GridCodec
from solvers.i18n import translatable
from solvers.puzzle import Puzzle
from solvers.puzzle.measures import CALLS, DEPTH, Measure
from solvers.queens import bugs, command, presets, questions, reading, rules, worksheet
from solvers.queens.main_template import main_template

_SOLUTIONS = Measure("solutions", translatable("Solutions found"), lambda cursor: cursor.solutions)

QUEENS = Puzzle(
    name="queens",
    title=translatable("Queens"),
    summary=translatable(
        "One queen in each row, and none attacks another. Each call chooses, explores and undoes."
    ),
    symbols=rules.SYMBOLS,
    solvers={
        "all-queens": translatable("all-queens: every solution"),
        "first-queens": translatable("first-queens: stop at the first"),
    },
    options=("bug", "language"),
    presets=presets.PRESETS,
    listing=rules.listing,
    prepare=rules.prepare,
    main_template=main_template,
    advice=translatable("Each row multiplies the tries. Block squares, or try a smaller board."),
    bugs=bugs.BUGS,
    result=command.RESULT,
    questions=questions.KINDS,
    measures=(_SOLUTIONS, DEPTH, CALLS),
    worksheet=worksheet.STYLE,
    codec=GridCodec(reading.ROLES, reading.read, reading.array_of),
    is_featured=False,
)
