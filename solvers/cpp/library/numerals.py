"""`to_string`, and `stoi` with its kin."""

import math
import re
from collections.abc import Iterator

from solvers.c import arithmetic, kinds, memory
from solvers.c.errors import RunError
from solvers.c.kinds import DOUBLE, FLOAT, INT, LONG, ULONG, IntType, Real
from solvers.c.library.scanning import REAL
from solvers.c.memory import NULL, Address
from solvers.cpp import registry
from solvers.cpp.library.text import STRING, Text, quoted
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import SIZE, Borrowed, Call, Overload, runs
from solvers.i18n import translatable

_WHOLE = {"stoi": INT, "stol": LONG, "stoll": LONG, "stoul": ULONG, "stoull": ULONG}
_REAL = {"stof": FLOAT, "stod": DOUBLE, "stold": DOUBLE}
_DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyz"
_MAX_DIGITS = 70
"""More than any type holds, in any base."""


@registry.function("to_string")
def _to_string(call: Call) -> Iterator[Overload]:
    if isinstance(call.kind, IntType | Real):
        form = b"%f" if isinstance(call.kind, Real) else b"%d"
        yield runs(lambda _, number: Text(form % number), STRING, call.kind)
    else:
        yield runs(lambda _, number: Text(b"%d" % number), STRING, INT)


@registry.function(" ".join([*_WHOLE, *_REAL]))
def _from_string(call: Call) -> Iterator[Overload]:
    params, given = (Borrowed(STRING), kinds.Pointer(SIZE)), (call.name,)
    if call.name in _WHOLE:
        yield runs(_whole, _WHOLE[call.name], *params, INT, given=given, optional=2)
    else:
        yield runs(_real, _REAL[call.name], *params, given=given, optional=1)


def whole_number_at(content: bytes, base: int) -> tuple[int | None, int]:
    """The number that it starts with, if any, and how many bytes that takes. Base 0 is as the
    number's prefix says."""
    start = int(content[:1] in {b"+", b"-"})
    if base in {0, 16} and re.match(rb"0[xX][\da-fA-F]", content[start:]):
        start, base = start + 2, 16
    base = base or (8 if content[start : start + 1] == b"0" else 10)
    digits = re.match(b"[%s]+" % _DIGITS[:base], content[start:], re.IGNORECASE)
    if not digits:
        return None, start
    size = int(digits[0].lstrip(b"0")[:_MAX_DIGITS] or b"0", base)
    return -size if content[:1] == b"-" else size, start + digits.end()


def fitted(number: int, kind: IntType) -> int | None:
    """None if it is too large. An unsigned type wraps a negative number round."""
    if kind.low:
        return number if kind.low <= number <= kind.high else None
    return number & kind.high if abs(number) <= kind.high else None


def _whole(at: Site, name: str, text: Text, used: Address = NULL, base: int = 10) -> int:
    content = bytes(text).lstrip()
    is_base = base == 0 or 2 <= base <= len(_DIGITS)
    number, length = whole_number_at(content, base) if is_base else (None, 0)
    if number is None:
        raise _no_number(name, text)
    if (number := fitted(number, _WHOLE[name])) is None:
        raise _too_large(name, text, _WHOLE[name])
    _tell(at, used, text.size - len(content) + length)
    return number


def _real(at: Site, name: str, text: Text, used: Address = NULL) -> float:
    if not (found := re.match(rb"\s*" + REAL, bytes(text))):
        raise _no_number(name, text)
    number = float(found[0]) if _REAL[name] == DOUBLE else arithmetic.single(float(found[0]))
    if math.isinf(number) and b"inf" not in found[0].lower():
        raise _too_large(name, text, _REAL[name])
    _tell(at, used, found.end())
    return number


def _tell(at: Site, used: Address, count: int) -> None:
    if used != NULL:
        memory.write(at.line, used, [count])


def _no_number(name: str, text: Text) -> RunError:
    message = translatable("{name} needs text that starts with a number, and is given {text}.")
    return RunError(message, name=name, text=quoted(bytes(text)))


def _too_large(name: str, text: Text, kind: IntType | Real) -> RunError:
    message = translatable("{name} cannot convert {text}: that number does not fit in {kind}.")
    return RunError(message, name=name, text=quoted(bytes(text), 30), kind=kind.name)
