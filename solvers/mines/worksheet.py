"""A minefield on paper."""

from solvers.i18n import translatable
from solvers.mines.programs.given import MINE
from solvers.mines.rules import draw_board
from solvers.puzzle.command import Boards
from solvers.puzzle.worksheet import Glyph, LegendEntry, WorksheetStyle
from solvers.tracing.program import Program


def _picture(program: Program, boards: Boards) -> list[list[str]]:
    """What `shown` holds, with `9` for an opened mine, and then `*` if the cell has a mine."""
    return [
        [seen.replace("*", str(MINE)) + under.strip(".") for under, seen in cells]
        for cells in map(zip, program.grid, draw_board(boards))
    ]


STYLE = WorksheetStyle(
    _picture,
    legend=(
        LegendEntry("?", "?", translatable("No digit or letter: `HIDDEN` in `shown`")),
        LegendEntry("0", "012345678", translatable("A digit: what `shown` holds there")),
        LegendEntry("9", "9", translatable("An opened mine: `MINE` in `shown`")),
        LegendEntry("F", "F", translatable("A flag: -2 in `shown`")),
        LegendEntry("?*", "*", translatable("A mine: 1 in `mines`, where the rest are 0")),
    ),
    glyphs={"?": Glyph(), "9": Glyph("M"), "*": Glyph(sprite="mine")},
    read_radius=1,
    shaded=translatable("The cells that will open"),
)
