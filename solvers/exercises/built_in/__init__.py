"""The built-in exercises, in the course's order. The worker never gets this package."""

from solvers.exercises.built_in.numbers import FACTORIAL

EXERCISES = {each.name: each for each in (FACTORIAL,)}
