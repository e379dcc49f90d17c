"""`pair` and `tuple`, which are structs whose members compare in turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from solvers.c import kinds
from solvers.c.errors import unsupported
from solvers.c.kinds import Kind, Struct
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.kinds import Reference
from solvers.cpp.library.comparing import offer_comparisons
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Call, Overload


@dataclass(eq=False)
class Tuple(Struct):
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


def _from_parts(kind: Tuple) -> Overload:
    def build(_call: Call, codes: list[str]) -> Operand:
        parts = zip(kind.parts, codes, strict=True)
        slots = ("*" * lifetime.is_spread(part) + code for part, code in parts)
        return rvalue(f"[{', '.join(slots)}]", kind)

    return Overload(kind.parts, build)


@registry.constructor(Tuple)
def _constructors(call: Call) -> Iterator[Overload]:
    yield _from_parts(call.kind)


@registry.function("make_pair")
def _make_pair(call: Call) -> Iterator[Overload]:
    if len(call.args) == 2:
        yield _from_parts(pair_of(*(overloads.decayed(each.kind) for each in call.args)))


offer_comparisons(Tuple)
