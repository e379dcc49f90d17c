"""Building a maze is recursive too."""

from solvers.i18n import translatable
from solvers.mazegen import questions, rules
from solvers.mazegen.main_template import main_template
from solvers.puzzle import Preset, Puzzle
from solvers.puzzle.command import Flag, final_board


def _field(side: int) -> str:
    return "/".join(["." * side] * side)


BUILD = Puzzle(
    name="build",
    title=translatable("Building a maze"),
    summary=translatable("Recursion can make a maze too: dig it out, or divide it up."),
    is_featured=False,
    symbols=".",
    solvers={
        "backtracker": translatable("backtracker: dig and back up"),
        "division": translatable("division: split each room"),
    },
    options=("seed", "language"),
    presets=(
        Preset("small", translatable("Small: 11×11"), _field(11), "backtracker"),
        Preset("large", translatable("Large: 25×25"), _field(25), "backtracker"),
    ),
    listing=rules.listing,
    prepare=rules.prepare,
    main_template=main_template,
    advice=translatable("Try a smaller board."),
    run_flags=(Flag("seed", "N", translatable("builders: which maze to build")),),
    result=final_board(rules.draw_board),
    questions=questions.KINDS,
    generate=rules.generate,
)
