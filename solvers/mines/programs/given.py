"""What every mine solver is given. Each run has values of its own for these names."""

HIDDEN, FLAG, MINE = -1, -2, 9

mines: list[list[int]] = []  # 1 mine, 0 empty
shown: list[list[int]] = []  # what the player sees: a count, or one of the three above
rows = cols = 0
