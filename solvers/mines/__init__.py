"""Minesweeper's recursive reveal."""

from solvers.grid_io.codec import GridCodec
from solvers.i18n import translatable
from solvers.mines import bugs, checks, presets, questions, reading, rules, tasks, worksheet
from solvers.mines.main_template import main_template
from solvers.puzzle import Puzzle, Switch
from solvers.puzzle.command import Flag, final_board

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
        "reveal-queue": translatable("reveal-queue: a queue"),
    },
    options=("click", "shown", "moves", "bug", "language"),
    presets=presets.PRESETS,
    listing=rules.listing,
    prepare=rules.prepare,
    main_template=main_template,
    advice=translatable("Each empty cell makes eight calls. Add mines, or try a smaller board."),
    bugs=bugs.BUGS,
    checks=checks.CHECKS,
    run_flags=(Flag("click", "R,C", translatable("mines: the cell to open")),),
    result=final_board(rules.draw_board),
    questions=questions.KINDS,
    measures=tasks.MEASURES,
    task_rule=tasks.lost_at_once,
    switches=(Switch("flat"), Switch("peek"), Switch("skip", is_shared=False)),
    worksheet=worksheet.STYLE,
    codec=GridCodec(reading.ROLES, reading.read, reading.array_of),
)
