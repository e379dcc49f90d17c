"""`copy(first, last, ostream_iterator<T>(cout, " "))`, which prints a range."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from solvers.c import kinds, memory
from solvers.c.errors import unsupported
from solvers.c.kinds import Kind
from solvers.c.memory import NULL, Address
from solvers.cpp import overloads, registry
from solvers.cpp.kinds import Object, Reference, Steps
from solvers.cpp.library.iterators import Cursor, cursor_of
from solvers.cpp.library.streams import writing
from solvers.cpp.library.streams.channel import OSTREAM, channel_at
from solvers.cpp.library.text import CHARACTERS
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Call, Overload, runs


@dataclass(frozen=True)
class Printer(Object):
    """Its value is the address of a stream, and that of the text which follows each element."""

    of: Kind
    name = "ostream_iterator"


@registry.template("ostream_iterator")
def _type(arguments: list[Any], line: int) -> Kind:
    if len(arguments) != 1 or isinstance(arguments[0], int):
        raise unsupported(line, "ostream_iterator<…>")
    return Printer(arguments[0])


@registry.constructor(Printer)
def _constructor(call: Call) -> Iterator[Overload]:
    params = Reference(OSTREAM), CHARACTERS
    yield runs(lambda _, stream, after=NULL: (stream, after), call.kind, *params, optional=1)


@registry.function("copy")
def _copy(call: Call) -> Iterator[Overload]:
    printer = call.args[-1].kind if call.args else None
    if not (isinstance(printer, Printer) and (cursor := cursor_of(call.kind))):
        return
    ex, line, kind = call.ex, call.line, overloads.decayed(call.kind)

    def print_one(operands: list[Operand]) -> Operand:
        stream, element = operands
        printed = ex.operate("<<", [stream, ex.as_kind(element, printer.of, line)], line)
        return rvalue(ex.address(printed), kinds.VOID)

    def build(_call: Call, codes: list[str]) -> Operand:
        thunk = ex.thunk([OSTREAM, cursor.of], line, print_one)
        return rvalue(ex.run(_print_all, line, ex.constant(cursor), thunk, *codes), printer)

    yield Overload((kind, kind, printer), build)


def _print_all(at: Site, cursor: Cursor, print_one: Any, *args: Any) -> Steps:
    first, last, printer = args
    stream: Address = printer[0]
    for element in cursor.between(first, last):
        yield from print_one(at.line, stream, element)
        if printer[1] != NULL:
            writing.write(at, channel_at(stream), memory.text_of(printer[1]), is_continued=True)
    return printer
