"""The events of a trace, as they go on the wire. docs/protocol.md gives their fields."""

from collections.abc import Callable
from typing import Any, Final, Literal

from solvers.i18n import LocalizedStr, Message, translatable

# (kind, line, *fields). Plain tuples, since a run makes millions of them.
Event = tuple[Any, ...]
Emit = Callable[[Event], None]
Status = Literal["done", "step-limit", "depth-limit", "error"]

VISIT: Final = "visit"
BACKTRACK: Final = "backtrack"
CALL: Final = "call"
RETURN: Final = "return"
LOOK: Final = "look"
LINE: Final = "line"
LOCAL: Final = "local"
WRITE: Final = "write"
REVEAL: Final = "reveal"
SOLUTION: Final = "solution"
END: Final = "end"
OUTPUT: Final = "output"
STDERR: Final = "stderr"
INPUT: Final = "input"
WARNING: Final = "warning"
FILE: Final = "file"
DRAW: Final = "draw"
WAIT: Final = "wait"
RESUME: Final = "resume"
GLOBAL: Final = "global"
UNSET: Final = "unset"
NEW: Final = "new"
SET: Final = "set"
SPLICE: Final = "splice"
HIT: Final = "hit"
FREE: Final = "free"
UNFOLLOW: Final = "unfollow"
FOCUS: Final = "focus"

# How a frame is left, if not by a plain return.
RAISE: Final = "raise"
YIELD: Final = "yield"
CACHE: Final = "cache"

MAX_OBJECTS = 1_000_000
MAX_OBJECT_ITEMS = 100_000
MAX_HEAP_ITEMS = 20_000_000
"""In all the `new`, `set` and `splice` events of a run."""

CHARACTER = 2**28
"""A cell from here up holds a character: this, plus its code point."""
MAX_ERROR = 1000
"""Characters of the reason for an end. It may quote names of any length."""
OUT_OF_MEMORY = translatable("The program has run out of memory.")


class ScreenText(str):
    """Output that stands in for a console call, such as `system("cls")`. A terminal should get it,
    and a pipe should not."""

    __slots__ = ()


def localize_ending(batch: list[Event], localize: Callable[[Message], str]) -> list[Event]:
    """With the reason for its end, if it has one, in the reader's language."""
    if (
        batch
        and batch[-1][0] == END
        and isinstance(error := batch[-1][3].get("error"), LocalizedStr)
    ):
        reason = localize(error.message)[:MAX_ERROR]
        return [*batch[:-1], (*batch[-1][:3], batch[-1][3] | {"error": reason})]
    return batch


def localize_texts(batch: list[Event], localize: Callable[[Message], str]) -> list[Event]:
    """With its warnings, too, in the reader's language."""
    return [
        (*event[:2], localize(event[2].message)[:MAX_ERROR]) if event[0] == WARNING else event
        for event in localize_ending(batch, localize)
    ]
