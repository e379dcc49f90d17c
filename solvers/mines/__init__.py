"""Minesweeper's recursive reveal."""

from solvers.i18n import translatable
from solvers.mines import bugs, presets, reading, rules
from solvers.mines.main_template import finish
from solvers.puzzle import Exchange, Puzzle

MINES = Puzzle(
    name="mines",
    title=translatable("Minesweeper"),
    summary=translatable(
        "One click opens a whole field. Each empty cell calls its eight neighbours."
    ),
    symbols=rules.SYMBOLS,
    solvers={
        "reveal": translatable("reveal: one click"),
        "sweep": translatable("sweep: open every cell"),
    },
    options=("click", "shown", "moves", "bug", "language"),
    presets=presets.PRESETS,
    listing=rules.listing,
    prepare=rules.prepare,
    finish=finish,
    advice=translatable("Each empty cell makes eight calls. Add mines, or try a smaller board."),
    bugs=bugs.BUGS,
    sketch=rules.sketch,
    draw_board=rules.draw_board,
    exchange=Exchange(reading.ROLES, reading.read, reading.array_of),
)
