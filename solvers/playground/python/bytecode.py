"""What the tracer reads from a function's bytecode."""

from inspect import CO_GENERATOR
from opcode import opmap, opname
from types import CodeType, FrameType

_RESUME, _FOR_ITER = opmap["RESUME"], opmap["FOR_ITER"]
# These two are new in Python 3.12, where a comprehension runs in the frame around it.
_SAVE_VARIABLE, _END_FOR = opmap.get("LOAD_FAST_AND_CLEAR"), opmap.get("END_FOR")
_RETURNS = {opmap["RETURN_VALUE"], opmap.get("RETURN_CONST")}
_YIELDS = {opmap["YIELD_VALUE"], _RESUME}
"""From Python 3.13, a frame that yields has already moved on to its next instruction."""


def is_returning(frame: FrameType) -> bool:
    return frame.f_code.co_code[frame.f_lasti] in _RETURNS


def is_yielding(frame: FrameType) -> bool:
    return frame.f_code.co_code[frame.f_lasti] in _YIELDS


def is_calling(code: CodeType, offset: int) -> bool:
    """The offset may be that of the blank words after an instruction."""
    return "CALL" in opname[code.co_code[: offset + 1 : 2].rstrip(b"\0")[-1]]


def is_resumed(frame: FrameType) -> bool:
    """Whether a generator is going on, rather than starting."""
    code = frame.f_code
    if not code.co_flags & CO_GENERATOR:
        return False
    return frame.f_lasti > 2 * code.co_code[::2].index(_RESUME)


def comprehension_offsets(code: CodeType) -> frozenset[int]:
    """The instructions that repeat for each item, where Python reports a line at every turn."""
    offsets, depth, is_opening = [], 0, False
    for index, operation in enumerate(code.co_code[::2]):
        if operation == _SAVE_VARIABLE:
            is_opening = True
        elif operation == _FOR_ITER and (is_opening or depth):
            depth, is_opening = depth + 1, False
        if depth or is_opening:
            offsets.append(2 * index)
        if operation == _END_FOR and depth:
            depth -= 1
    return frozenset(offsets)
