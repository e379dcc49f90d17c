"""math.h, and abs."""

import math
from collections.abc import Callable

from solvers.c import arithmetic, kinds, memory, undefined
from solvers.c.errors import RunError
from solvers.c.kinds import DOUBLE, FLOAT, INT, LONG
from solvers.c.library.declaring import declare
from solvers.c.memory import Address
from solvers.i18n import translatable

_OF_ONE = "sqrt cbrt fabs sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10"
_OF_TWO = "pow fmod atan2 hypot copysign"


def _declare_real(name: str, count: int, function: Callable[..., float]) -> None:
    """With its twin for floats, such as sqrtf."""

    def value(*arguments: float) -> float:
        try:
            return float(function(*arguments))
        except OverflowError:
            return math.inf
        except ValueError:
            text = translatable("{name} has no value at {value}.")
            undefined.tolerate(RunError(text, name=name, value=arguments[0]))
            at_zero = -math.inf if name.startswith("log") else math.inf
            return at_zero if arguments[0] == 0 and name != "fmod" else -math.nan

    declare(name, DOUBLE, *[DOUBLE] * count)(value)
    declare(f"{name}f", FLOAT, *[FLOAT] * count)(lambda *given: arithmetic.single(value(*given)))


def _rounding(to_whole: Callable[[float], float]) -> Callable[[float], float]:
    return lambda real: math.copysign(to_whole(real), real) if math.isfinite(real) else real


def _half_away(real: float) -> float:
    return math.trunc(real) + (abs(real - math.trunc(real)) >= 0.5) * math.copysign(1, real)


_ROUNDINGS: dict[str, Callable[[float], float]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "rint": round,
    "round": _half_away,
}
for _name, _to_whole in _ROUNDINGS.items():
    _declare_real(_name, 1, _rounding(_to_whole))
for _count, _names in enumerate((_OF_ONE, _OF_TWO), 1):
    for _name in _names.split():
        _declare_real(_name, _count, getattr(math, _name))
_declare_real("fmax", 2, max)
_declare_real("fmin", 2, min)


@declare("lround llround", LONG, DOUBLE)
def lround(real: float) -> int:
    return int(_half_away(real)) if abs(real) < LONG.high else LONG.low


@declare("modf", DOUBLE, DOUBLE, kinds.Pointer(DOUBLE))
def modf(line: int, real: float, target: Address) -> float:
    fraction, whole = math.modf(real)
    memory.write(line, target, [whole])
    return fraction


@declare("isnan", INT, DOUBLE)
def isnan(real: float) -> int:
    return int(math.isnan(real))


@declare("isinf", INT, DOUBLE)
def isinf(real: float) -> int:
    return int(math.copysign(math.isinf(real), real))


@declare("abs", INT, INT)
def absolute(number: int) -> int:
    return abs(number) if number > INT.low else arithmetic.overflow(-number, "int")


@declare("labs llabs", LONG, LONG)
def long_absolute(number: int) -> int:
    return abs(number) if number > LONG.low else arithmetic.overflow(-number, "long")
