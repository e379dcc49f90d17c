"""A string's iterators, and its constructor and methods that take iterators."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from solvers.c import kinds
from solvers.c.errors import RunError
from solvers.c.memory import Address
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.kinds import Reference
from solvers.cpp.library import strings
from solvers.cpp.library.iterators import Cursor, cursor_of, offer_iterators, row_cursor
from solvers.cpp.library.strings import Source, changed, with_text
from solvers.cpp.library.text import STRING, String, Text
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import Call, Overload, runs
from solvers.i18n import translatable

_CURSOR = row_cursor(STRING)

offer_iterators(String)


def _ranges(call: Call) -> tuple[Source, ...]:
    """The last two arguments, if they may be a range of characters."""
    kind = overloads.decayed(call.args[-1].kind) if call.args else kinds.VOID
    cursor = cursor_of(kind)
    if not (cursor and isinstance(cursor.of, kinds.IntType)):
        return ()
    return (Source(partial(_between, cursor), (kind, kind)),)


def _between(cursor: Cursor, first: Any, last: Any) -> bytes:
    return strings.listed([block[slot] for block, slot in cursor.between(first, last)])


@registry.constructor(String)
def _constructor(call: Call) -> Iterator[Overload]:
    yield from with_text(lambda _, content: Text(content), STRING, (), _ranges(call))


@registry.method(String, "append assign")
def _from_range(call: Call) -> Iterator[Overload]:
    work = strings.append if call.name == "append" else strings.assign
    yield from with_text(work, Reference(STRING), (changed(call),), _ranges(call))


@registry.method(String, "insert")
def _inserting(call: Call) -> Iterator[Overload]:
    sources = (strings.ONE, strings.REPEATED, strings.BRACED, *_ranges(call))
    yield from with_text(_insert, _CURSOR, (changed(call), _CURSOR), sources)


def _insert(at: Site, address: Address, where: Address, content: bytes) -> Address:
    return _put(at, address, where, where, content)


@registry.method(String, "erase")
def _erasing(call: Call) -> Iterator[Overload]:
    yield runs(_erase, _CURSOR, changed(call), _CURSOR, _CURSOR, optional=1)


def _erase(at: Site, address: Address, first: Address, last: Address | None = None) -> Address:
    return _put(at, address, first, last or _CURSOR.moved(_CURSOR.address(first), 1), b"")


@registry.method(String, "replace")
def _replacing(call: Call) -> Iterator[Overload]:
    first = (changed(call), _CURSOR, _CURSOR)
    yield from with_text(_replace, Reference(STRING), first, (*strings.ANY, *_ranges(call)))


def _replace(at: Site, address: Address, first: Address, last: Address, content: bytes) -> Address:
    _put(at, address, first, last, content)
    return address


def _put(at: Site, address: Address, first: Address, last: Address, content: bytes) -> Address:
    text = lifetime.load(STRING, address)
    start, end = _CURSOR.index_in(text, first), _CURSOR.index_in(text, last)
    if end < start:
        raise RunError(translatable("This range ends before it begins."))
    text.put(at.line, start, end - start, content)
    return _CURSOR.at(text, start)
