"""A role says what a line of a listing is for, so that nothing need guess it from the text.

A solver's file gives a line its roles in a comment, `# role: bounds-test base-case`, which is
taken off before the line is shown. A puzzle may add roles of its own to those named here.
"""

import re
from typing import Final

RECURSIVE: Final = "recursive"
"""The first line of a function whose calls are counted."""
HELPER: Final = "helper"
"""The first line of a function that is stepped over. Its other lines need no roles."""
DRIVER: Final = "driver"
"""The first line of a function that starts the recursion, and is no part of it."""
BOUNDS_TEST: Final = "bounds-test"
BASE_CASE: Final = "base-case"
MARK: Final = "mark"
UNMARK: Final = "unmark"
RECURSIVE_CALL: Final = "recursive-call"
CALL: Final = "call"
"""Any other call to one of the listing's functions."""
RECORD: Final = "record"
"""A call that reports the stack as a solution."""
RETURN: Final = "return"
LOOP: Final = "loop"

ITERATIVE: Final = "iterative"
"""The first line of a function that keeps a stack or a queue of its own, and never calls itself."""
STACK: Final = "stack"
QUEUE: Final = "queue"
WORKLISTS = (STACK, QUEUE)
"""A line with one of these makes it, empty."""
PUSH: Final = "push"
POP: Final = "pop"
TAKE: Final = "take"
"""Removes a queue's first entry."""
UPDATE: Final = "update"
"""Changes a stack's top entry."""
CHANGES = (PUSH, POP, TAKE, UPDATE)
LINKS: Final = "links"
"""Makes a table of who added whom. The pushes tell the same, so it is not reported."""
ENTRIES: Final = "entries"
ENDS: Final = "ends"
"""In C, these declare the array of the entries, and the places of its ends."""

LineRoles = tuple[tuple[str, ...], ...]
"""The roles of each line, from the first."""

_COMMENT = re.compile(r" +(?:#|//) role: (.*)$")


def split_roles(annotated: str) -> tuple[str, LineRoles]:
    """The source without its role comments, and the roles that they gave."""
    parts = [_COMMENT.split(line) for line in annotated.split("\n")]
    source = "\n".join(code for code, *_ in parts)
    return source, tuple(tuple("".join(comment).split()) for _, *comment in parts)


def lines_by_role(roles: LineRoles) -> dict[str, list[int]]:
    lines: dict[str, list[int]] = {}
    for line, names in enumerate(roles, 1):
        for name in names:
            lines.setdefault(name, []).append(line)
    return lines
