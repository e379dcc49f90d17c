"""Overload resolution, and the conversions that it ranks."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.c import kinds
from solvers.c.errors import CodeError
from solvers.c.kinds import Array, IntType, Kind, Pointer, Real, Signature, Struct
from solvers.cpp import registry
from solvers.cpp.kinds import Enum, Object, Reference, is_class
from solvers.cpp.operands import Operand
from solvers.cpp.registry import Borrowed, Call, Listed, Overload, Param
from solvers.i18n import translatable

EXACT, ADDS_CONST, PROMOTION, CONVERSION, TO_BOOL, CONSTRUCTED, ANYTHING = range(7)


def decayed(kind: Kind) -> Kind:
    if isinstance(kind, Signature):
        return Pointer(kind)
    return Pointer(kind.of) if isinstance(kind, Array) else kind


def rank(call: Call, given: Operand, param: Param, may_construct: bool = True) -> int | None:
    """How well it fits: the lower the better, and None for not at all."""
    if param is None:
        return ANYTHING
    if isinstance(param, Listed):
        ranks = [rank(call, each, param.kind) for each in given.items or ()]
        return None if given.items is None or None in ranks else EXACT
    if isinstance(param, Borrowed):
        return rank(call, given, param.kind, may_construct)
    if not isinstance(param, Reference):
        return _rank_by_value(call, given, param, may_construct)
    if given.kind == param.to:
        if param.is_const:
            return EXACT if given.is_const else ADDS_CONST
        if bool(given.place or given.as_lvalue) == param.is_rvalue:
            return None
        return ADDS_CONST if given.is_const else EXACT
    if isinstance(given.kind, Object) and given.kind.is_derived_from(param.to) and given.place:
        return CONVERSION
    may_be_temporary = param.is_const or param.is_rvalue
    return _rank_by_value(call, given, param.to, may_construct) if may_be_temporary else None


def _rank_by_value(call: Call, given: Operand, kind: Kind, may_construct: bool) -> int | None:
    source = decayed(given.kind)
    if source == kind:
        return EXACT
    if given.items is not None:
        return CONSTRUCTED if _takes_braces(call, given, kind) else None
    if is_class(kind) or is_class(source):
        return CONSTRUCTED if may_construct and conversion(call, given, kind) else None
    if isinstance(kind, Enum) or (isinstance(source, Enum) and source.is_scoped):
        return None
    if isinstance(kind, IntType | Real) and isinstance(source, IntType | Real):
        promoted = kinds.DOUBLE if source == kinds.FLOAT else kinds.common(source)
        return PROMOTION if kind == promoted else CONVERSION
    if isinstance(kind, Pointer):
        is_zero = given.value and given.value.constant == 0 and kinds.size_of(source) != 1
        is_null = is_zero or (given.value and given.value.code == "_NULL")
        is_untyped = isinstance(source, Pointer) and kind.to == kinds.VOID
        return CONVERSION if is_null or is_untyped else None
    return TO_BOOL if kind == kinds.BOOL and isinstance(source, Pointer) else None


def _takes_braces(call: Call, given: Operand, kind: Kind) -> bool:
    items = given.items or ()
    if not items or (items[0].items is None and len(items) == 1 and items[0].kind == kind):
        return True
    if not (is_class(kind) or isinstance(kind, Array)):
        return len(items) == 1 and rank(call, items[0], kind) is not None
    made = Call(call.ex, kind.name, items, call.line, kind=kind)
    if overloads := registry.offered("constructor", made):
        whole = replace(made, args=[given])
        return bool(viable(made, overloads) or viable(whole, list_constructors(whole)))
    if isinstance(kind, Struct):
        first = next(iter(kind.members.values()))[0]
        return isinstance(first, Struct | Array) or rank(call, items[0], first) is not None
    return isinstance(kind, Array)


def list_constructors(call: Call) -> list[Overload]:
    offered = registry.offered("constructor", call)
    return [each for each in offered if each.params and isinstance(each.params[0], Listed)]


def conversion(call: Call, given: Operand, kind: Kind) -> tuple[Call, Overload] | None:
    """A constructor of one argument, or else the operator "convert", whose `call.kind` is the
    type that is wanted."""
    made = Call(call.ex, "convert", [given], call.line, kind=kind)
    offered = [*registry.offered("constructor", made), *registry.offered("operator", made)]
    found = viable(made, [each for each in offered if not each.is_explicit], may_construct=False)
    return (made, min(found, key=lambda each: each[0])[1]) if found else None


def viable(
    call: Call, overloads: Sequence[Overload], may_construct: bool = True
) -> list[tuple[list[int], Overload]]:
    found = []
    for each in overloads:
        spare = len(each.params) - len(call.args)
        if spare > each.optional or (spare < 0 and not each.is_variadic):
            continue
        params = [*each.params, *[None] * -spare]
        ranks = []
        for given, param in zip(call.args, params, strict=False):
            if (fit := rank(call, given, param, may_construct)) is None:
                break
            ranks.append(fit)
        else:
            found.append((ranks, each))
    return found


def best(call: Call, overloads: Sequence[Overload]) -> Overload | None:
    """Of the library's that fit equally, the first."""
    found = viable(call, overloads)
    unbeaten = [
        each
        for ranks, each in found
        if not any(other != ranks and all(map(int.__le__, other, ranks)) for other, _ in found)
    ]
    own = [each for each in unbeaten if each.is_own]
    if len(own) > 1:
        text = translatable("More than one {name} takes ({kinds}), and none fits best.")
        raise CodeError(call.line, text, name=call.name, kinds=_kinds_of(call))
    return next(iter(own or unbeaten), None)


def apply(call: Call, overload: Overload) -> Operand:
    pairs = zip(call.args, overload.params, strict=False)
    return overload.build(call, [call.ex.passed(given, param, call.line) for given, param in pairs])


def resolve(call: Call, overloads: Sequence[Overload]) -> Operand:
    if overload := best(call, overloads):
        return apply(call, overload)
    raise misfit(call)


def misfit(call: Call) -> CodeError:
    text = translatable("No {name} that is known here takes ({kinds}).")
    return CodeError(call.line, text, name=call.name, kinds=_kinds_of(call))


def _kinds_of(call: Call) -> str:
    return ", ".join(each.kind.name for each in call.args[call.ex.is_method_call(call) :])
