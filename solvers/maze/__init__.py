"""The mouse in a maze."""

from solvers.grid_io.codec import GridCodec
from solvers.i18n import translatable
from solvers.maze import (
    bugs,
    checks,
    command,
    presets,
    questions,
    reading,
    rules,
    source,
    tasks,
    worksheet,
)
from solvers.maze.main_template import main_template
from solvers.puzzle import Puzzle

MAZE = Puzzle(
    name="maze",
    title=translatable("Maze"),
    summary=translatable(
        "A mouse looks for cheese. Each move is a call, and each dead end is a return."
    ),
    symbols=rules.SYMBOLS,
    solvers={
        "all-paths": translatable("all-paths: find every path"),
        "first-path": translatable("first-path: stop at the first"),
        "depth-first": translatable("depth-first: keep the marks"),
        "explicit-stack": translatable("explicit-stack: a loop and a list"),
        "breadth-first": translatable("breadth-first: a queue"),
    },
    options=("order", "start", "exit", "bug", "language"),
    presets=presets.PRESETS,
    showcase=presets.SHOWCASE,
    listing=source.listing,
    prepare=rules.prepare,
    main_template=main_template,
    advice=translatable(
        "Unmarking lets a cell be entered again by every route, and routes multiply in open "
        "space. Add walls, or try depth-first, which enters each cell once."
    ),
    bugs=bugs.BUGS,
    checks=checks.CHECKS,
    run_flags=command.RUN_FLAGS,
    grid_flags=command.GRID_FLAGS,
    result=command.RESULT,
    questions=questions.KINDS,
    measures=tasks.MEASURES,
    worksheet=worksheet.STYLE,
    codec=GridCodec(reading.ROLES, reading.read, reading.array_of),
)
