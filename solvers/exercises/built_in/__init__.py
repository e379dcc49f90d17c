"""The built-in exercises, in the course's order. The worker never gets this package."""

from dataclasses import replace

from solvers.exercises.built_in import (
    choosing,
    dividing,
    marking,
    printing,
    searching,
    trees,
    two_calls,
    values,
)
from solvers.exercises.built_in.in_cpp import with_cpp
from solvers.exercises.solver_exercises import SOLVER_EXERCISES

_IN_ORDER = (
    printing.KNOCK,
    printing.DOWN_BY_THREE,
    printing.DIGITS_IN_ORDER,
    printing.VALLEY,
    values.ORANGES,
    values.POWER,
    values.BACKWARDS,
    values.FACTORIAL,
    values.COUNT_SEVENS,
    values.LARGEST,
    two_calls.STAIRS,
    two_calls.FIBONACCI,
    two_calls.RULER,
    searching.CORRIDOR,
    searching.ROUTES,
    searching.STEPPING_STONES,
    replace(SOLVER_EXERCISES["first-path"], lesson="results"),
    replace(SOLVER_EXERCISES["all-paths"], lesson="all-paths"),
    marking.JUMPS,
    marking.COUNT_TRIPS,
    marking.PAINT,
    replace(SOLVER_EXERCISES["reveal"], lesson="flood"),
    marking.POND,
    dividing.BINARY_SEARCH,
    dividing.MIRROR,
    dividing.MERGE,
    trees.TREE_SUM,
    trees.FLATTEN,
    trees.COUNT_LEAVES,
    choosing.TILINGS,
    choosing.EXACT_CHANGE,
    choosing.LINE_UPS,
    choosing.SUBSETS,
)

EXERCISES = {each.name: with_cpp(each) for each in _IN_ORDER}
