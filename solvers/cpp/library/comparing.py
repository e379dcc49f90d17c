"""The six comparisons, for a type that `lifetime.compare` knows."""

from collections.abc import Iterator

from solvers.c import kinds
from solvers.c.kinds import Kind
from solvers.c.memory import Address
from solvers.cpp import lifetime, registry
from solvers.cpp.kinds import Reference, Steps
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import Call, Overload, runs


def offer_comparisons(owner: type) -> None:
    registry.operator("== != < > <= >=", owner)(lambda call: comparisons(call, call.kind))


def comparisons(call: Call, kind: Kind) -> Iterator[Overload]:
    side = Reference(kind, is_const=True)
    yield runs(_compare, kinds.BOOL, side, side, given=(call.name, kind))


def _compare(at: Site, sign: str, kind: Kind, a: Address, b: Address) -> Steps:
    if sign in {">", "<="}:
        a, b = b, a
    holds = yield from lifetime.compare(at, "==" if sign in {"==", "!="} else "<", kind, a, b)
    return int(bool(holds) != (sign in {"!=", "<=", ">="}))
