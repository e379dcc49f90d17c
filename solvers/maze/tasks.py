"""What a task on a maze can count."""

from solvers.i18n import translatable
from solvers.puzzle.measures import CALLS, DEPTH, Measure

PATHS = Measure("paths", translatable("Paths found"), lambda cursor: cursor.solutions)

MEASURES = (PATHS, DEPTH, CALLS)
