"""How a puzzle's board is drawn on paper. Each cell is a string of the puzzle's own symbols."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from solvers.puzzle.command import Boards
from solvers.tracing.program import Program


@dataclass(frozen=True)
class Glyph:
    """What is drawn for a symbol: a character, a sprite, or with neither, nothing."""

    text: str = ""
    sprite: str = ""
    is_large: bool = False


@dataclass(frozen=True)
class LegendEntry:
    sample: str
    """A cell."""
    symbols: str
    """The entry is printed if a picture has one of these."""
    meaning: str
    """Names of the code are in backticks."""


@dataclass(frozen=True)
class WorksheetStyle:
    picture: Callable[[Program, Boards], list[list[str]]]
    """The cells, from the boards in mid-run."""
    legend: tuple[LegendEntry, ...]
    glyphs: Mapping[str, Glyph]
    """A symbol that has none is drawn as itself."""
    solid: str | None = None
    """A cell that is filled in."""
    spoken: Mapping[str, str] = field(default_factory=dict)
    """Cells that a screen reader is given in a shorter form."""
    read_radius: int = 0
    """How far from its cell a call or a helper reads the board. A picture holds that much."""
    shaded: str = ""
    """What the key's shading means, where an answer is a set of cells."""

    def glyphs_of(self, cell: str) -> list[Glyph]:
        """Sprites come first."""
        glyphs = (self.glyphs.get(symbol, Glyph(symbol)) for symbol in cell)
        drawn = (glyph for glyph in glyphs if glyph.text or glyph.sprite)
        return sorted(drawn, key=lambda glyph: not glyph.sprite)
