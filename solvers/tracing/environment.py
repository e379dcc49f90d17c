"""What a student's program finds around it: its input, its clock and its data files."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Prompt:
    """A program is waiting for a line of input."""

    line: int
    separator: str | None = None
    """If it seems to want two whole numbers, what goes between them: " ", "," or a line break."""


@dataclass
class Environment:
    next_line: Callable[[], str | None] = str
    """With its line break. Empty at the end of the input, and None if none has been typed yet."""
    echoes: bool = False
    """Whether each line that is read, and the end of the input, is an `input` event."""
    seed: int = 0
    """The clock starts at so many seconds, and Python's `random` starts from it."""
    keep_going: bool = False
    """Whether C goes on past undefined behaviour, with a `warning` event."""
    files: dict[str, str] = field(default_factory=dict)
    """The text of each file that the program may open, by its name. A run never changes it."""
    uses_disk: bool = False
    """Whether Python reads and writes the real disk instead, as a lone file does in the command."""
