"""A result as text that is the same in every language, so that equal text is a right answer."""

import ast
import re
import zlib
from typing import Any

from solvers.exercises.harness import PRINTED, Harness

MAX_RESULT = 1000
"""Characters. The rest of a longer result is replaced by a checksum of the whole."""
_MAX_EXACT_FLOAT = 2**53


def result_text(output: str, harness: Harness, is_text: bool = False) -> str:
    """`output` is what the function printed, if that is its result, or else the result printed."""
    if harness["result"] == "words":
        return shortened(" ".join(output.split()))
    if harness["result"] in PRINTED:
        lines = [line.rstrip() for line in output.splitlines() if line.strip()]
        return shortened("\n".join(lines if harness["result"] == "printed" else sorted(lines)))
    output = output.removesuffix("\n")
    try:
        value = _plain(output if is_text else ast.literal_eval(output))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return shortened(re.sub(r" at 0x[0-9a-fA-F]+", "", output))
    if harness.get("returns") == "bool" and value in (0, 1):
        value = bool(value)
    if harness["result"] in ("any-order", "sets") and isinstance(value, list):
        if harness["result"] == "sets":
            value = [_sorted(each) if isinstance(each, list) else each for each in value]
        value = _sorted(value)
    return shortened(repr(value))


def shortened(text: str) -> str:
    if len(text) <= MAX_RESULT:
        return text
    checksum = zlib.crc32(text.encode(errors="replace"))
    return f"{text[: MAX_RESULT - 12]}… #{checksum:08x}"


def _plain(value: Any) -> Any:
    """A tuple or a set is a list, and 6.0 is 6. Rounding hides the order in which floats add up."""
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, set):
        return _sorted([_plain(each) for each in value])
    if isinstance(value, dict):
        return {key: _plain(value[key]) for key in sorted(value, key=repr)}
    if isinstance(value, float):
        value = value if value.is_integer() else float(f"{value:.10g}")
        return int(value) if value.is_integer() and abs(value) < _MAX_EXACT_FLOAT else value
    return value


def _sorted(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)
