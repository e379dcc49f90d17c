"""What the site and the command line need to know of a puzzle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from solvers.bugs import Bug
from solvers.errors import one_of
from solvers.grid import Grid
from solvers.grid_io.codec import GridCodec
from solvers.i18n import Message
from solvers.puzzle.command import Flag, GridFlag, Result
from solvers.puzzle.measures import CALLS, DEPTH, Measure
from solvers.puzzle.worksheet import WorksheetStyle
from solvers.questions.kinds import GENERAL_KINDS
from solvers.questions.question import Kind
from solvers.solver_check import SolverCheck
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
class Switch:
    """A switch of the page, which a lesson can turn on."""

    name: str
    is_shared: bool = True
    """Whether a class's pages follow the teacher's."""


GENERAL_SWITCHES = (Switch("array"), Switch("heat"), Switch("lines", is_shared=False))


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
    result: Result
    bugs: tuple[Bug, ...] = ()
    checks: Mapping[str, SolverCheck] = field(default_factory=dict)
    """The solvers that Check my solver offers, by name."""
    run_flags: tuple[Flag, ...] = ()
    """The options that `solve` and a lesson can set, besides the bug."""
    grid_flags: tuple[GridFlag, ...] = ()
    questions: tuple[Kind, ...] = GENERAL_KINDS
    """In the order of a teacher's menu."""
    measures: tuple[Measure, ...] = (DEPTH, CALLS)
    task_rule: Callable[[Program], Message | None] = lambda _: None
    """Why a student's board fails every task, whatever its numbers."""
    switches: tuple[Switch, ...] = ()
    """Its own, besides `GENERAL_SWITCHES`."""
    worksheet: WorksheetStyle | None = None
    codec: GridCodec | None = None
    generate: Callable[[str, int, int, int, int], list[str]] | None = None
    """For a builder: a grid from a solver, rows, columns, a seed and a count of loops."""
    showcase: Preset | None = None
    """A short run that the home page plays, if this is the first puzzle to have one."""
    is_featured: bool = True
    """Whether it is among the puzzles that the home page and the navigation lead with."""

    @property
    def is_taught(self) -> bool:
        """Whether it has a quiz, tasks, lessons and a live class. They come with its worksheet."""
        return self.worksheet is not None
