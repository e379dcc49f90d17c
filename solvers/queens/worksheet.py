"""A board of queens on paper."""

from solvers.i18n import translatable
from solvers.puzzle.worksheet import Glyph, LegendEntry, WorksheetStyle
from solvers.queens.rules import draw_board

STYLE = WorksheetStyle(
    lambda _program, boards: [list(row) for row in draw_board(boards[0])],
    legend=(
        LegendEntry(".", ".", translatable("Free: 0 in `board`")),
        LegendEntry("Q", "Q", translatable("A queen: 1 in `board`")),
        LegendEntry("#", "#", translatable("Blocked: 2 in `board`")),
    ),
    glyphs={".": Glyph(), "#": Glyph(), "Q": Glyph(sprite="queen")},
    solid="#",
)
