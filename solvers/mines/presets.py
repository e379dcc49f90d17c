"""Minefields that each show one thing."""

from solvers.i18n import translatable
from solvers.puzzle import Preset

PRESETS = (
    Preset(
        "classic",
        translatable("Classic 8×8: a flood"),
        "......../....*.../......../......../.....*../......../.*....../......*.",
        "reveal",
    ),
    Preset(
        "classic-5x5",
        translatable("Classic 5×5: only counting"),
        "...*./*..../..*.*/.*.../..**.",
        "reveal",
    ),
    Preset("one-zero", translatable("One zero: eight calls"), "..*/.../*.*", "reveal"),
    Preset("empty", translatable("No mines: a deep stack"), "..../..../..../....", "reveal"),
    Preset(
        "fence",
        translatable("Fence: numbers stop a flood"),
        "......./...*.../......./......./...*.../.......",
        "reveal",
    ),
)
