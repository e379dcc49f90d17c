"""Expressions as Python text, and C's conversions and operators on them."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace

from solvers.c import arithmetic, kinds
from solvers.c.errors import CodeError, RunError
from solvers.c.kinds import BOOL, INT, LONG, VOID, IntType, Kind, Pointer, Real
from solvers.i18n import translatable

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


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


def folded(result: Value, *operands: Value) -> Value:
    """With constant operands, the constant that it comes to. A error is left for the run."""
    if all(operand.constant is not None for operand in operands):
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


def converted(value: Value, kind: Kind, line: int, constants: Constants) -> Value:
    source = value.kind
    if kind in (source, VOID):
        return replace(value, kind=kind)
    if kind == BOOL:
        return replace(truth(test_of(value, line), value), kind=BOOL)
    if isinstance(kind, IntType | Real) and isinstance(source, IntType | Real):
        return as_number(value, kind)
    if isinstance(kind, Pointer) and isinstance(source, IntType) and value.constant in {0, 1}:
        # 1 stands for standard error.
        return Value("_NULL" if value.constant == 0 else "(_NOWHERE, 1)", kind)
    if isinstance(kind, Pointer) and isinstance(source, Pointer):
        wanted, given = kinds.element_of(kind.to), kinds.element_of(source.to)
        if VOID in (wanted, given) or wanted == given:
            is_new = given == VOID and wanted != VOID
            return Value(
                f"_typed({value.code}, {constants.code_for(wanted)})" if is_new else value.code,
                kind,
            )
    if source == VOID:
        numeric(value, "=", line)
    text = translatable("Treating {kind} as {other} is not supported here.")
    raise CodeError(line, text, kind=source.name, other=kind.name)


def as_number(value: Value, kind: IntType | Real) -> Value:
    source, code = value.kind, value.code
    if source == kind:
        return value
    if isinstance(kind, Real):
        code = f"_single({code})" if kind == kinds.FLOAT else f"float({code})"
    elif not isinstance(source, IntType):
        code = f"_truncate({code}, {kind.low}, {kind.high}, {kind.name!r})"
    elif source.low < kind.low or source.high > kind.high:
        code = f"_wrap({code}, {kind.low}, {kind.high})"
    return folded(Value(code, kind), value)


def fitted(code: str, kind: IntType | Real) -> Value:
    """The exact result of some arithmetic, as that type holds it."""
    if isinstance(kind, Real):
        return Value(f"_single({code})" if kind == kinds.FLOAT else f"({code})", kind)
    if kind.low == 0:
        return Value(f"(({code}) & {kind.high})", kind)
    return Value(
        f"(_n if {kind.low} <= (_n := {code}) <= {kind.high} else _overflow(_n, {kind.name!r}))",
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
    return folded(
        fitted(f"{helper}({left}, {right})" if helper else f"{left} {sign} {right}", kind), a, b
    )


def _on_pointers(sign: str, a: Value, b: Value, line: int) -> Value:
    if sign in {"==", "!="}:
        codes = ["_NULL" if each.constant == 0 else each.code for each in (a, b)]
        if all(isinstance(each.kind, Pointer) or each.constant == 0 for each in (a, b)):
            return truth(f"({codes[0]} {sign} {codes[1]})", a, b)
    elif isinstance(a.kind, Pointer) and isinstance(b.kind, Pointer):
        if sign in COMPARISONS:
            return truth(f"(_apart({a.code}, {b.code}) {sign} 0)", a, b)
        if sign == "-":
            return Value(f"(_apart({a.code}, {b.code}) // {kinds.slots_of(a.kind.to)})", LONG)
    elif sign == "+" or (sign == "-" and isinstance(a.kind, Pointer)):
        pointer, count = (a, b) if isinstance(a.kind, Pointer) else (b, a)
        int_type_of(count, sign, line)
        if isinstance(pointer.kind, Pointer) and pointer.kind.to != VOID:
            slots = kinds.times(count.code, kinds.slots_of(pointer.kind.to))
            return Value(f"_moved({pointer.code}, {sign}{slots})", pointer.kind)
    raise _misfit(sign, f"{a.kind.name}, {b.kind.name}", line)


def _misfit(sign: str, kind: Kind | str, line: int) -> CodeError:
    name = kind if isinstance(kind, str) else kind.name
    return CodeError(line, translatable("{sign} cannot be used with {kind}."), sign=sign, kind=name)
