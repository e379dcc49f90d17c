"""Expressions as Python text, and C's conversions and operators on them."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace

from solvers.c import arithmetic, kinds, memory, undefined
from solvers.c.errors import CodeError, RunError
from solvers.c.kinds import BOOL, INT, LONG, ULONG, VOID, IntType, Kind, Pointer, Real
from solvers.i18n import translatable

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
SWAPPABLE = ("+", "*", "&", "|", "^", *COMPARISONS)
"""The operators whose operands gcc may take in the other order."""
_NEEDS_CAST = translatable("{kind} is used as {other}. That is allowed only with a cast.")


@dataclass(frozen=True)
class Value:
    code: str
    kind: Kind
    constant: int | float | None = None
    test: str | None = None
    """Cheaper code for whether it is true."""


class Constants:
    """Objects, such as types, that translated code refers to."""

    def __init__(self) -> None:
        self.objects: list[object] = []

    def code_for(self, value: object) -> str:
        self.objects.append(value)
        return f"_k[{len(self.objects) - 1}]"


def number(value: int | float, kind: Kind = INT) -> Value:
    code = (
        repr(value)
        if math.isfinite(value)
        else f"float('{'-' * (math.copysign(1, value) < 0)}{abs(value)}')"
    )
    return Value(f"({code})", kind, value)


def zero_code(kind: Kind) -> str:
    if isinstance(kind, kinds.Struct):
        return f"[None] * {kinds.slots_of(kind)}"
    return "_NULL" if isinstance(kind, Pointer) else repr(memory.zero_of(kind))


def folded(result: Value, *operands: Value) -> Value:
    """With constant operands, the constant that it comes to. A error is left for the run."""
    if operands and all(operand.constant is not None for operand in operands):
        with suppress(RunError):
            return number(eval(result.code, dict(arithmetic.NAMES)), result.kind)  # noqa: S307 - numbers and operators
    return result


def truth(test: str, *operands: Value) -> Value:
    return folded(Value(f"(1 if {test} else 0)", INT, test=test), *operands)


def test_of(value: Value, line: int) -> str:
    if isinstance(value.kind, Pointer):
        return f"({value.code}[0] is not _NOWHERE)"
    numeric(value, "?", line)
    return value.test or value.code


def numeric(value: Value, sign: str, line: int) -> IntType | Real:
    if isinstance(value.kind, IntType | Real):
        return value.kind
    if value.kind == VOID:
        raise CodeError(line, translatable("A void function gives no result to use."))
    raise _misfit(sign, value.kind, line)


def int_type_of(value: Value, sign: str, line: int) -> IntType:
    kind = numeric(value, sign, line)
    if isinstance(kind, Real):
        raise _misfit(sign, kind, line)
    return kind


def converted(
    value: Value, kind: Kind, line: int, constants: Constants, is_cast: bool = False
) -> Value:
    source = value.kind
    if kind in (source, VOID):
        return replace(value, kind=kind)
    if kind.name == BOOL.name:
        return replace(truth(test_of(value, line), value), kind=kind)
    if isinstance(kind, IntType | Real) and isinstance(source, IntType | Real):
        return as_number(value, kind)
    if isinstance(kind, Pointer) and isinstance(source, IntType):
        if value.constant == 0:
            return Value("_NULL", kind)
        element = constants.code_for(kinds.element_of(kind.to))
        made = Value(f"_pointer_at({as_number(value, ULONG).code}, {element})", kind)
        return made if is_cast else _without_cast(made, source)
    if isinstance(kind, IntType) and isinstance(source, Pointer):
        made = as_number(_address(value), kind)
        return made if is_cast or made.constant == 0 else _without_cast(made, source)
    if isinstance(kind, Pointer) and isinstance(source, Pointer):
        wanted, given = kinds.element_of(kind.to), kinds.element_of(source.to)
        if wanted == given or value.code == "_NULL" or not kinds.is_object(wanted):
            return Value(value.code, kind)
        made = Value(f"_typed({value.code}, {constants.code_for(wanted)})", kind)
        # Rows taken for pointers to rows are a mistake that would otherwise show only as a crash.
        is_mistake = isinstance(source.to, kinds.Array) and kind.to == Pointer(given)
        return _without_cast(made, source) if is_mistake and not is_cast else made
    if source == VOID:
        numeric(value, "=", line)
    text = translatable("Treating {kind} as {other} is not supported here.")
    raise CodeError(line, text, kind=source.name, other=kind.name)


def _address(value: Value) -> Value:
    if not isinstance(value.kind, Pointer):
        return value
    return number(0, LONG) if value.code == "_NULL" else Value(f"_address_of({value.code})", LONG)


def _without_cast(made: Value, source: Kind) -> Value:
    check = undefined.code_for(_NEEDS_CAST, kind=source.name, other=made.kind.name)
    return Value(f"({check} or {made.code})", made.kind)


def as_number(value: Value, kind: IntType | Real) -> Value:
    source, code = value.kind, value.code
    if source == kind:
        return value
    if isinstance(kind, Real):
        code = f"_single({code})" if kind == kinds.FLOAT else f"float({code})"
    elif not isinstance(source, IntType):
        code = f"_truncate({code}, {kind.low}, {kind.high}, {kind.name!r})"
    elif not kinds.holds(kind, source):
        code = f"_wrap({code}, {kind.low}, {kind.high})"
    return folded(Value(code, kind), value)


def fitted(code: str, kind: IntType | Real, otherwise: str = "_overflow") -> Value:
    """The exact result of some arithmetic, as that type holds it."""
    if isinstance(kind, Real):
        return Value(f"_single({code})" if kind == kinds.FLOAT else f"({code})", kind)
    if kind.low == 0:
        return Value(f"(({code}) & {kind.high})", kind)
    return Value(
        f"(_n if {kind.low} <= (_n := {code}) <= {kind.high} else {otherwise}(_n, {kind.name!r}))",
        kind,
    )


def operate(sign: str, a: Value, b: Value, line: int) -> Value:
    if isinstance(a.kind, Pointer) or isinstance(b.kind, Pointer):
        return _on_pointers(sign, a, b, line)
    if sign in {"<<", ">>"}:
        kind = kinds.common(int_type_of(a, sign, line))
        int_type_of(b, sign, line)
        shifted = Value(
            f"({a.code} {sign} _shift_count({b.code}, {8 * kind.size}))",
            LONG if kind == kinds.ULONG else kinds.ULONG,
        )
        # gcc defines a signed shift into the sign bit.
        return folded(replace(as_number(shifted, kind), kind=kind), a, b)
    check = int_type_of if sign in {"%", "&", "|", "^"} else numeric
    kind = kinds.common(check(a, sign, line), check(b, sign, line))
    left, right = as_number(a, kind).code, as_number(b, kind).code
    if sign in COMPARISONS:
        return truth(f"({left} {sign} {right})", a, b)
    if sign in {"&", "|", "^"}:
        return folded(Value(f"({left} {sign} {right})", kind), a, b)
    helper = {"%": "_remainder", "/": "_divide_reals" if isinstance(kind, Real) else "_divide"}.get(
        sign
    )
    if helper:
        return folded(fitted(f"{helper}({left}, {right})", kind, "_trap"), a, b)
    return folded(fitted(f"{left} {sign} {right}", kind), a, b)


def _on_pointers(sign: str, a: Value, b: Value, line: int) -> Value:
    pointer, other = (a, b) if isinstance(a.kind, Pointer) else (b, a)
    to = getattr(pointer.kind, "to", VOID)
    if isinstance(other.kind, Pointer):
        if sign in {"==", "!="}:
            if "_NULL" in (a.code, b.code):
                return truth(f"({a.code} {sign} {b.code})")
            return truth(f"({'not ' * (sign == '!=')}_same({a.code}, {b.code}))")
        if sign in COMPARISONS:
            return truth(f"(_apart({a.code}, {b.code}, 1, 1) {sign} 0)")
        if sign == "-" and to == VOID:
            return Value(f"_apart(_as_bytes({a.code}), _as_bytes({b.code}), 1, 1)", LONG)
        if sign == "-" and kinds.is_object(to) and (slots := kinds.slots_of(to)):
            return Value(f"_apart({a.code}, {b.code}, {slots}, {kinds.size_of(to)})", LONG)
    elif sign in {"==", "!="} and other.constant == 0:
        return truth(f"({pointer.code} {sign} _NULL)")
    elif sign in COMPARISONS and isinstance(other.kind, IntType):
        compared = operate(sign, _address(a), _address(b), line)
        is_plain = pointer.code == "_NULL" or other.constant == 0
        return compared if is_plain else _without_cast(compared, pointer.kind)
    elif sign == "+" or (sign == "-" and pointer is a):
        int_type_of(other, sign, line)
        if to == VOID:
            return Value(f"_moved(_as_bytes({pointer.code}), {sign}{other.code})", pointer.kind)
        if kinds.is_object(to):
            slots = kinds.times(other.code, kinds.slots_of(to))
            return Value(f"_moved({pointer.code}, {sign}{slots})", pointer.kind)
    raise _misfit(sign, f"{a.kind.name}, {b.kind.name}", line)


def _misfit(sign: str, kind: Kind | str, line: int) -> CodeError:
    name = kind if isinstance(kind, str) else kind.name
    return CodeError(line, translatable("{sign} cannot be used with {kind}."), sign=sign, kind=name)
