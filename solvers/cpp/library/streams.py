"""`cout`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from solvers.c import kinds, memory
from solvers.c.errors import Node
from solvers.c.kinds import Kind, Pointer
from solvers.cpp import overloads, registry
from solvers.cpp.kinds import Object
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload, runs

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


@dataclass(frozen=True)
class Stream(Object):
    name = "ostream"


@registry.value("cout")
def _cout(_ex: "Expressions", _node: Node) -> Operand:
    return rvalue("_process.stdout", Stream())


@registry.value("endl")
def _endl(_ex: "Expressions", _node: Node) -> Operand:
    return rvalue("10", kinds.CHAR)


@registry.operator("<<", Stream)
def _insertion(call: Call) -> Iterator[Overload]:
    kind = overloads.decayed(call.args[-1].kind)
    if isinstance(kind, kinds.IntType | kinds.Real) or kind == Pointer(kinds.CHAR):
        yield runs(_put, Stream(), Borrowed(Stream()), kind, given=(kind,))


def _put(at: Site, kind: Kind, stream: Any, value: Any) -> Any:
    if isinstance(kind, Pointer):
        text = memory.text_of(value)
    elif kinds.is_character(kind):
        text = bytes([value & 0xFF])
    else:
        text = (b"%g" if isinstance(kind, kinds.Real) else b"%d") % value
    at.names["_process"].stream_at(stream).write(at.line, text)
    return stream
