"""What a student's program finds around it: its input, its clock and its data files."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Prompt:
    """A program is waiting for a line of input."""

    line: int
    separator: str | None = None
    """If it seems to want two whole numbers, what goes between them: " ", "," or a line break."""
    base: int = 0
    """1 if the source plainly takes 1 off those numbers."""
    wants_key: bool = False
    """Whether it reads single keys, which need no Enter."""


WINDOWS_KEYS = {"↑": "\xe0H", "↓": "\xe0P", "←": "\xe0K", "→": "\xe0M", "⎋": "\x1b", "⌫": "\b"}
"""The sign that stands for a key in a typed line, and the codes that `getch` gives for it."""
UNIX_KEYS = {"↑": "\x1b[A", "↓": "\x1b[B", "←": "\x1b[D", "→": "\x1b[C", "⎋": "\x1b", "⌫": "\x7f"}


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
