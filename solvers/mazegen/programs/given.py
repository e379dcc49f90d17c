"""What every builder is given. Each run has values of its own for these names."""

from random import Random

maze: list[list[int]] = []  # 2 wall, 0 open
rows = cols = 0
# Only `dice.random()` is used: Python promises the same numbers from it in every version.
dice = Random(0)
