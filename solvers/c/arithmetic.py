"""C's arithmetic at run time, where Python's differs. Translated code calls these by name."""

import math
import struct

from solvers.c import kinds, undefined
from solvers.c.errors import RunError
from solvers.i18n import translatable

_TOO_LARGE = translatable(
    "The result, {value}, does not fit in {kind}. That is undefined behaviour."
)


def overflow(value: int, kind: str) -> int:
    """`kind` is the name of int or of long."""
    undefined.tolerate(RunError(_TOO_LARGE, value=value, kind=kind))
    signed = kinds.LONG if kind == kinds.LONG.name else kinds.INT
    return wrap(value, signed.low, signed.high)


def trap(value: int, kind: str) -> int:
    """A division that overflows ends a compiled program."""
    raise RunError(_TOO_LARGE, value=value, kind=kind)


def divide(a: int, b: int) -> int:
    if b == 0:
        raise RunError(translatable("Division by zero. That is undefined behaviour."))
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
        undefined.tolerate(RunError(text, count=count, most=bits - 1))
    return count % bits


def truncate(value: float, low: int, high: int, kind: str) -> int:
    if low - 1 < value < high + 1:
        return int(value)
    undefined.tolerate(RunError(_TOO_LARGE, value=value, kind=kind))
    # The processor converts to int or to long, and gives its least value for what does not fit.
    through = kinds.INT if high <= kinds.INT.high else kinds.LONG
    return wrap(int(value) if abs(value) <= through.high else through.low, low, high)


def single(value: float) -> float:
    try:
        return float(struct.unpack("f", struct.pack("f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def wrap(value: int, low: int, high: int) -> int:
    return (value - low) % (high - low + 1) + low


NAMES = {
    f"_{function.__name__}": function
    for function in (
        overflow,
        trap,
        divide,
        remainder,
        divide_reals,
        shift_count,
        truncate,
        single,
        wrap,
    )
}
