"""C's arithmetic at run time, where Python's differs. Translated code calls these by name."""

import math
import struct

from solvers.c.errors import RunError
from solvers.i18n import translatable


def overflow(value: object, kind: str) -> int:
    text = translatable("The result, {value}, does not fit in {kind}. C leaves that undefined.")
    raise RunError(text, value=value, kind=kind)


def divide(a: int, b: int) -> int:
    if b == 0:
        raise RunError(translatable("Division by zero. C leaves that undefined."))
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int) -> int:
    return a - b * divide(a, b)


def divide_reals(a: float, b: float) -> float:
    if b != 0:
        return a / b
    return (
        -math.nan if a == 0 or math.isnan(a) else math.copysign(math.inf, a) * math.copysign(1, b)
    )


def shift_count(count: int, bits: int) -> int:
    if not 0 <= count < bits:
        text = translatable("A shift by {count} is undefined: it must be from 0 to {most}.")
        raise RunError(text, count=count, most=bits - 1)
    return count


def truncate(value: float, low: int, high: int, kind: str) -> int:
    return int(value) if low - 1 < value < high + 1 else overflow(value, kind)


def single(value: float) -> float:
    try:
        return float(struct.unpack("f", struct.pack("f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def wrap(value: int, low: int, high: int) -> int:
    return (value - low) % (high - low + 1) + low


NAMES = {
    f"_{function.__name__}": function
    for function in (overflow, divide, remainder, divide_reals, shift_count, truncate, single, wrap)
}
