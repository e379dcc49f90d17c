"""A maze on paper."""

from solvers.i18n import translatable
from solvers.maze.rules import PATH
from solvers.puzzle.command import Boards
from solvers.puzzle.worksheet import Glyph, LegendEntry, WorksheetStyle
from solvers.tracing.program import Program


def _picture(program: Program, boards: Boards) -> list[list[str]]:
    """A marked cell has `x`, after its letter if it is an end."""
    return [
        [symbol.strip(".") + "x" if cell == PATH else symbol for symbol, cell in cells]
        for cells in map(zip, program.grid, boards[0])
    ]


STYLE = WorksheetStyle(
    _picture,
    legend=(
        LegendEntry(".", ".SE$", translatable("Open: 0 in `maze`")),
        LegendEntry("x", "x", translatable("Marked: 1 in `maze`")),
        LegendEntry("#", "#", translatable("Wall: 2 in `maze`")),
        LegendEntry("S", "S", translatable("The start")),
        LegendEntry("E", "E", translatable("The exit, `goal`")),
        LegendEntry("$", "$", translatable("Both the start and the exit, `goal`")),
    ),
    glyphs={".": Glyph(), "#": Glyph(), "x": Glyph("×", is_large=True)},
    solid="#",
    spoken={"Sx": "S"},
)
