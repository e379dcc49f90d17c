"""The overloads that <cmath> adds to C's functions, and g++'s functions on bits."""

import re
from collections.abc import Callable, Iterator

from solvers.c import calls, kinds
from solvers.c.errors import RunError
from solvers.c.kinds import BOOL, DOUBLE, FLOAT, INT, IntType, Real
from solvers.c.values import Value
from solvers.cpp import registry
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, of_value
from solvers.cpp.registry import Call, Overload, runs
from solvers.i18n import translatable

_OF_TWO = "pow fmod atan2 hypot copysign fmax fmin"
_OF_ONE = (
    "sqrt cbrt fabs sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10 "
    "floor ceil trunc rint round"
)


@registry.function(f"{_OF_ONE} {_OF_TWO} isnan isinf")
def _on_any_number(call: Call) -> Iterator[Overload]:
    """These are templates, so they beat a student's `pow` that would need a conversion."""
    given, source = [each.kind for each in call.args], call.ex.context.listing.source
    is_included = "#include" not in source or re.search(r"<(cmath|math\.h|bits.stdc)", source)
    is_own = bool(call.ex.context.overloads.get(call.name))
    are_numbers = all(isinstance(kind, IntType | Real) for kind in given)
    if not are_numbers or len(given) != 1 + (call.name in _OF_TWO.split()):
        return
    if is_own and not is_included:
        return
    sees_templates = call.node.name.sees_std or "<math.h>" in source
    params = given if sees_templates else [DOUBLE] * len(given)

    def build(call: Call, codes: list[str]) -> Operand:
        ex, is_test = call.ex, call.name.startswith("is")
        name = call.name + "f" * (set(params) == {FLOAT} and not is_test)
        values = [Value(code, kind) for code, kind in zip(codes, params, strict=True)]
        made = of_value(calls.of_library(ex.context, name, values, call.line))
        return ex.as_kind(made, BOOL, call.line) if is_test else made

    yield Overload(params, build)


_ON_BITS: dict[str, Callable[[int, int], int]] = {
    "popcount": lambda number, _bits: number.bit_count(),
    "parity": lambda number, _bits: number.bit_count() & 1,
    "ffs": lambda number, _bits: (number & -number).bit_length(),
    "ctz": lambda number, _bits: (number & -number).bit_length() - 1,
    "clz": lambda number, bits: bits - number.bit_length(),
    "__lg": lambda number, _bits: number.bit_length() - 1,
}


@registry.function(
    " ".join(f"__builtin_{n}{size}" for n in _ON_BITS if n != "__lg" for size in ("", "l", "ll"))
    + " __lg"
)
def _on_bits(call: Call) -> Iterator[Overload]:
    is_wide = call.name.endswith("l") or any(
        kinds.size_of(each.kind) == 8 for each in call.args
    ) * (call.name == "__lg")
    kind = kinds.ULONG if is_wide else kinds.UINT
    yield runs(_count_bits, INT, kind, given=(call.name, 8 * kind.size))


def _count_bits(_at: Site, name: str, bits: int, number: int) -> int:
    stem = name.removeprefix("__builtin_").rstrip("l")
    if not number and stem in {"ctz", "clz", "__lg"}:
        raise RunError(translatable("{name} has no value at {value}."), name=name, value=0)
    return _ON_BITS[stem](number, bits)
