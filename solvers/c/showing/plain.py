"""Values that are no objects: numbers, characters, and pointers that are shown only as text."""

import json
from typing import Any

from solvers.c import kinds, memory
from solvers.c.kinds import Kind
from solvers.c.memory import Block
from solvers.tracing.listing import MAX_TEXT

_LARGEST_EXACT = 2**53
"""Beyond this, the page's numbers would round it."""
_TEXT_CODES = frozenset({9, 10, 13, *range(32, 127)})
_QUOTED = {code: memory.shown(code, kinds.CHAR) for code in range(128)}
LONGEST_CHARACTER = 4
"""In bytes of UTF-8."""


def plain(value: Any, kind: Kind) -> object:
    """Of a number, which may not be set."""
    if value is None:
        return None
    if type(kind) is kinds.IntType and kind.size > 1:
        return value if -_LARGEST_EXACT < value < _LARGEST_EXACT else str(value)
    return _QUOTED[value] if kind is kinds.CHAR and value in _QUOTED else memory.shown(value, kind)


def named(value: Any, kind: Kind) -> object:
    """For a message, which cannot refer to an object. A node is known as a frame shows it."""
    text = memory.shown(value, kind)
    if isinstance(kind, kinds.Pointer) and isinstance(kind.to, kinds.Struct) and "→" in str(text):
        return f"{kind.to.title}({str(text).partition('→')[2]})"
    return text


def is_shown_as_it_is(kind: Kind) -> bool:
    return isinstance(kind, kinds.IntType) and kind.size in {2, 4}


def character(code: int) -> object:
    """An item of a string."""
    return chr(code) if code in _TEXT_CODES else code


def long_character(block: Block, slot: int, bounds: range) -> str:
    """An item of a string, beyond ASCII. A character's first byte holds all of it, and its other
    bytes are empty, so that the text reads well and each index is still C's."""
    for first in range(slot, max(bounds.start - 1, slot - LONGEST_CHARACTER), -1):
        codes = block[first : min(first + LONGEST_CHARACTER, bounds.stop)]
        found = bytes((code or 0) & 0xFF for code in codes).decode(errors="replace")[0]
        if found != "\ufffd" and first + len(found.encode()) > slot:
            return found if first == slot else ""
    return "\ufffd"


def quoted_text(block: Block) -> str:
    """Of a string in quotes."""
    content = bytes(code & 0xFF for code in block[: min(len(block) - 1, 4 * MAX_TEXT)])
    text = json.dumps(content.decode(errors="replace"), ensure_ascii=False)
    return text if len(text) <= MAX_TEXT else f'{text[: MAX_TEXT - 2]}…"'
