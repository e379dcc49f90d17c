"""Boards that each show one thing."""

from solvers.i18n import translatable
from solvers.puzzle import Preset


def empty_grid(size: int) -> str:
    return "/".join(["." * size] * size)


PRESETS = (
    Preset("four", translatable("4×4: two solutions"), empty_grid(4), "all-queens"),
    Preset("three", translatable("3×3: no solution"), empty_grid(3), "first-queens"),
    Preset("five", translatable("5×5: right first time"), empty_grid(5), "first-queens"),
    Preset(
        "blocked",
        translatable("Blocked: one solution left"),
        "#..#./...../..#../#..../.#..#",
        "all-queens",
    ),
    Preset("six", translatable("6×6: only four solutions"), empty_grid(6), "all-queens"),
    Preset("eight", translatable("Classic 8×8: 92 solutions"), empty_grid(8), "all-queens"),
)
