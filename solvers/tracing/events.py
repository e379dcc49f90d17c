"""The events of a trace, as they go on the wire. docs/protocol.md gives their fields."""

from typing import Any, Final, Literal

# (kind, line, *fields). Plain tuples, since a run makes millions of them.
Event = tuple[Any, ...]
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
