"""`less`, `greater` and their kin, and how the library calls a function that it is handed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from solvers.c import kinds
from solvers.c.errors import unsupported
from solvers.c.kinds import Kind
from solvers.cpp import overloads, registry
from solvers.cpp.kinds import Object, Reference, Steps
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Call, Overload

Callback = Callable[..., Steps]
"""It takes the address of each argument."""

_SIGNS = {"less": "<", "greater": ">", "plus": "+", "multiplies": "*"}


@dataclass(frozen=True)
class Functor(Object):
    family: str
    of: Kind | None
    """None for `greater<>`, which takes any type."""

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"{self.family}<{self.of.name if self.of else ''}>"

    @property
    def sign(self) -> str:
        return _SIGNS[self.family]

    def default(self, _at: Any) -> Steps:
        yield from ()
        return self.family


@dataclass(frozen=True)
class Ordering(Functor):
    """`less` or `greater`."""


def _type(family: str, arguments: list[Any], line: int) -> Kind:
    if arguments[1:] or any(isinstance(each, int) for each in arguments):
        raise unsupported(line, f"{family}<…>")
    shape = Ordering if _SIGNS[family] in "<>" else Functor
    return shape(family, next((each for each in arguments if each != kinds.VOID), None))


registry.TEMPLATES.update({family: partial(_type, family) for family in _SIGNS})


@registry.function("less greater")
def _deduced(call: Call) -> Iterator[Overload]:
    yield Overload((), lambda _call, _codes: rvalue(repr(call.name), Ordering(call.name, None)))


@registry.operator("()", Functor)
def _applying(_call: Call) -> Iterator[Overload]:
    def build(call: Call, _codes: list[str]) -> Operand:
        ex, kind, args = call.ex, call.kind, call.args[1:]
        if kind.of:
            args = [ex.as_kind(each, kind.of, call.line) for each in args]
        made = ex.operate(kind.sign, args, call.line)
        is_converted = kind.of and not isinstance(kind, Ordering)
        return ex.as_kind(made, kind.of, call.line) if is_converted else made

    yield Overload((None, None, None), build)


def callback(
    call: Call,
    bound: Sequence[Operand],
    params: Sequence[Kind],
    build: Callable[[list[Operand]], Operand],
) -> str:
    """Code for a `Callback` that takes `params`. `build` is given the bound operands first."""
    ex, kept = call.ex, []
    for each in bound:
        is_in_memory = each.place and each.place.slot is not None
        if isinstance(each.kind, kinds.Signature) or (each.place and not is_in_memory):
            kept.append(rvalue(ex.read(each).code, overloads.decayed(each.kind)))
        else:
            kept.append(each)
    thunk = ex.thunk([*(each.kind for each in kept), *params], call.line, build)
    return f"{ex.constant(partial)}({thunk}, {call.line}, {', '.join(map(ex.address, kept))})"


def calling(call: Call, function: Operand, params: Sequence[Kind], result: Kind | None) -> str:
    """A `Callback` for a function that the program has handed over, of which it takes a copy."""
    ex, line, kind = call.ex, call.line, overloads.decayed(function.kind)

    def build(given: list[Operand]) -> Operand:
        made = ex.invoke(given[0], given[1:], line, is_used=result is not None)
        if result:
            return ex.as_kind(made, result, line)
        return rvalue(ex.read(made).code if made.value else ex.address(made), kinds.VOID)

    return callback(call, [rvalue(ex.owned(function, kind, line), kind)], params, build)


def comparing(call: Call, function: Operand | None, a: Kind, b: Kind, sign: str = "<") -> str:
    """A `Callback` for that comparator, or with none for the operator."""
    if function:
        return calling(call, function, (a, b), kinds.BOOL)
    return callback(call, (), (a, b), lambda given: truth(call, sign, given))


def truth(call: Call, sign: str, sides: Sequence[Operand]) -> Operand:
    return call.ex.as_kind(call.ex.operate(sign, sides, call.line), kinds.BOOL, call.line)


def converter(call: Call, source: Kind, kind: Kind) -> str:
    """A `Callback` that makes one type from another, or None if they are the same."""
    if source == kind:
        return "None"
    return callback(call, (), (source,), lambda given: call.ex.construct(kind, given, call.line))


def held(call: Call, code: str, kind: Kind) -> Operand:
    """What is at the address that the code gives."""
    return call.ex.result(code, Reference(kind))
