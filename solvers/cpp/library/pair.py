"""`pair` and `tuple`, which are structs whose members compare in turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from solvers.c import kinds
from solvers.c.errors import unsupported
from solvers.c.kinds import Kind, Struct
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.kinds import Object, Reference, referred
from solvers.cpp.library.comparing import comparisons
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Call, Overload


@dataclass(eq=False)
class Tuple(Struct):
    starts_as_zero = True

    @property
    def parts(self) -> list[Kind]:
        return [kind for kind, _ in self.members.values()]


@dataclass(eq=False)
class Pair(Tuple):
    pass


def _laid_out(shape: type[Tuple], title: str, parts: dict[str, Kind]) -> Tuple:
    made = shape(f"{title}<{', '.join(each.name for each in parts.values())}>", title=title)
    for name, kind in parts.items():
        made.members[name] = kind, int(kinds.slots_of(made))
    return made


@cache
def pair_of(first: Kind, second: Kind) -> Tuple:
    return _laid_out(Pair, "pair", {"first": first, "second": second})


@registry.template("pair")
def _pair_type(arguments: list[Any], line: int) -> Kind:
    if len(arguments) != 2 or any(isinstance(each, int | Reference) for each in arguments):
        raise unsupported(line, "pair<…>")
    return pair_of(*arguments)


@cache
def tuple_of(*parts: Kind) -> Tuple:
    return _laid_out(Tuple, "tuple", {f"get<{n}>": kind for n, kind in enumerate(parts)})


@registry.template("tuple")
def _tuple_type(arguments: list[Any], line: int) -> Kind:
    if not arguments or any(isinstance(each, int | Reference) for each in arguments):
        raise unsupported(line, "tuple<…>")
    return tuple_of(*arguments)


def _slots(kind: Tuple, codes: list[str]) -> list[str]:
    parts = zip(kind.parts, codes, strict=True)
    return ["*" * lifetime.is_spread(part) + code for part, code in parts]


def _from_parts(kind: Tuple) -> Overload:
    def build(call: Call, codes: list[str]) -> Operand:
        if call.name.startswith("make_") and any("yield" in code for code in codes):
            # g++ works a function's arguments out from the last.
            held = call.ex.context.scopes.fresh()
            last_first = f"({held} := ({', '.join(codes[::-1])},)[::-1])"
            codes = [f"{held if n else last_first}[{n}]" for n in range(len(codes))]
        return rvalue(f"[{', '.join(_slots(kind, codes))}]", kind)

    return Overload(kind.parts, build)


def _parts_of(call: Call, whole: Operand) -> tuple[str, list[Operand]]:
    """Code to run first, and then each member."""
    ex, held = call.ex, call.ex.context.scopes.fresh()
    placed = ex.result(held, Reference(whole.kind))
    names = getattr(whole.kind, "members", ())
    return f"({held} := {ex.address(whole)})", [ex.member(placed, n, call.line) for n in names]


def _converted(call: Call, given: Operand, kind: Tuple) -> Operand:
    first, parts = _parts_of(call, given)
    codes = [call.ex.owned(*each, call.line) for each in zip(parts, kind.parts, strict=True)]
    return rvalue(f"({first} and [{', '.join(_slots(kind, codes))}])", kind)


@registry.constructor(Tuple)
def _constructors(call: Call) -> Iterator[Overload]:
    kind, source = call.kind, call.args[0].kind if call.args else None
    yield _from_parts(kind)
    if isinstance(source, Tuple) and len(source.parts) == len(kind.parts):
        pairs = zip(source.parts, kind.parts, strict=True)
        if all(overloads.rank(call, Operand(referred(a)), b) is not None for a, b in pairs):
            yield Overload((None,), lambda call, _codes: _converted(call, call.args[0], kind))


@registry.function("make_pair make_tuple")
def _making(call: Call) -> Iterator[Overload]:
    parts = call.template_arguments() or [overloads.decayed(each.kind) for each in call.args]
    if call.name == "make_tuple" and parts:
        yield _from_parts(tuple_of(*parts))
    elif len(parts) == 2:
        yield _from_parts(pair_of(*parts))


@registry.function("get")
def _getting(call: Call) -> Iterator[Overload]:
    index = next(iter(call.template_arguments()), -1)
    if isinstance(call.kind, Tuple) and index in range(len(call.kind.members)):
        name = list(call.kind.members)[index]
        yield Overload((None,), lambda call, _: call.ex.member(call.args[0], name, call.line))


@dataclass(eq=False)
class _Tied(Tuple):
    """Its members are references. Each `tie` has its own type, so `=` never copies them."""


@dataclass(frozen=True)
class _Ignored(Object):
    name = "ignore"


@registry.value("ignore")
def _ignore(_ex: object, _node: object) -> Operand:
    return rvalue("True", _Ignored())


@registry.function("tie")
def _tying(call: Call) -> Iterator[Overload]:
    parts = [Reference(each.kind, each.is_const or each.kind == _Ignored()) for each in call.args]
    if parts:
        yield _from_parts(_laid_out(_Tied, "tuple", {f"get<{n}>": k for n, k in enumerate(parts)}))


@registry.operator("=", _Tied)
def _unpacking(call: Call) -> Iterator[Overload]:
    def build(call: Call, _codes: list[str]) -> Operand:
        ex, line = call.ex, call.line
        (right, sources), (left, targets) = (_parts_of(call, each) for each in call.args[::-1])
        codes = [right, left]
        for target, source in zip(targets, sources, strict=True):
            if target.kind != _Ignored():
                given = ex.address(target), ex.address(ex.as_kind(source, target.kind, line))
                codes.append(ex.run(lifetime.assign, line, ex.constant(target.kind), *given))
        return rvalue(f"({', '.join(codes)})", kinds.VOID)

    source = call.args[1].kind
    if isinstance(source, Tuple) and len(source.parts) == len(call.kind.parts):
        yield Overload((None, None), build)


@registry.operator("== != < > <= >=", Tuple)
def _comparisons(call: Call) -> Iterator[Overload]:
    kind = call.kind
    return comparisons(
        call, tuple_of(*map(referred, kind.parts)) if isinstance(kind, _Tied) else kind
    )
