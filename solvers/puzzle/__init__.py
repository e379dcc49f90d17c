"""What the site and the command line need to know of a puzzle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from solvers.bugs import Bug
from solvers.errors import one_of
from solvers.exercise import Exercise
from solvers.grid import Cell, Grid
from solvers.grid_io.codec import GridCodec
from solvers.i18n import Message
from solvers.tracing.listing import Listing
from solvers.tracing.program import Program

Options = Mapping[str, str]
"""Settings as a link or a flag spells them: {"order": "DRUL"}."""

Warn = Callable[[Message], None]
"""Receives each guess that was made for the user."""

LANGUAGES = ("python", "c")

DEPTH_MARGIN = 16
"""No right solver goes this far past one frame for each cell."""


def is_in_c(options: Options) -> bool:
    return one_of("language", options.get("language", "python").strip().lower(), LANGUAGES) == "c"


@dataclass(frozen=True)
class MainTemplate:
    """What a solver's listing needs around it to be a whole program."""

    functions: str
    """Such as the one that prints."""
    main: list[str]
    """Statements."""
    constants: Mapping[str, object] = field(default_factory=dict)
    """Those that `main` needs besides the program's own. They are written with the grid."""
    source: str | None = None
    """The solver's code, where it differs from the listing's."""


@dataclass(frozen=True)
class Preset:
    name: str
    title: str
    grid: str
    solver: str


@dataclass(frozen=True)
class Puzzle:
    name: str
    title: str
    summary: str
    symbols: str
    solvers: Mapping[str, str]
    """Each solver's title, by its name."""
    options: tuple[str, ...]
    presets: tuple[Preset, ...]
    """The lab opens on the first."""
    listing: Callable[[str, Options], Listing]
    prepare: Callable[[str, Grid, Options, Warn], Program]
    main_template: Callable[[str, Program], MainTemplate]
    advice: str
    """What to try when a run reaches the step limit."""
    bugs: tuple[Bug, ...] = ()
    exercises: Mapping[str, Exercise] = field(default_factory=dict)
    """The solvers that Check my solver offers, by name."""
    worksheet_picture: Callable[[Program, list[list[list[int]]]], list[list[str]]] | None = None
    """For a puzzle that has questions: its boards in mid-run, as each cell's symbols, for paper."""
    draw_path: Callable[[Program, list[Cell]], list[str]] | None = None
    """For a puzzle whose results are paths."""
    draw_board: Callable[[list[list[list[int]]]], list[str]] | None = None
    """For a puzzle whose result is its boards at the end."""
    codec: GridCodec | None = None
    generate: Callable[[str, int, int, int, int], list[str]] | None = None
    """For a puzzle that makes mazes: from a solver, rows, columns, a seed and a count of loops."""
    is_featured: bool = True
    """Whether it is among the lessons that the home page and the navigation lead with."""
