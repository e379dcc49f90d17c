"""Every example, by its name."""

from solvers.examples.example import Example
from solvers.examples.gallery import IDEAS
from solvers.i18n import translatable

GALLERY = {example.name: example for idea in IDEAS for example in idea.examples}

LESSONS_ONLY = (Example("missed-base-case"), Example("there-and-back"))
"""Recorded for a lesson, and not in the gallery. Each needs only its name."""

COMPARED_ONLY = (
    Example("factorial-loop", translatable("Factorial by a loop")),
    Example("sum-digits-wrong", translatable("Sum of digits, with a mistake")),
)
"""Recorded for the ready pairs of /compare/programs, and not in the gallery."""

EXAMPLES = GALLERY | {example.name: example for example in (*LESSONS_ONLY, *COMPARED_ONLY)}

BOARD_PROGRAMS = {
    "maze.c": translatable("Maze (C)"),
    "flood_fill.py": translatable("Flood fill (Python)"),
    "queens.c": translatable("N-queens (C)"),
}
"""By file name. /code offers these too, and opens on the first. They are not recorded."""
