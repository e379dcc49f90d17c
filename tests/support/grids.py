from solvers.maze import MAZE
from solvers.mines import MINES

PRESETS = {(p.name, preset.name): preset.grid for p in (MAZE, MINES) for preset in p.presets}
CLASSIC_MAZE = PRESETS["maze", "classic"]
CLASSIC_MINES = PRESETS["mines", "classic"]
CLASSIC_5X5 = PRESETS["mines", "classic-5x5"]


def empty_field(side):
    return "/".join(["." * side] * side)


def open_room(side):
    return "S" + empty_field(side)[1:-1] + "E"
