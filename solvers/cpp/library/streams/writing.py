"""`<<`, `put` and `write`."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from solvers.c import kinds, memory, views
from solvers.c.kinds import BOOL, CHAR, LONG, IntType, Kind, Pointer, Real
from solvers.c.memory import Address
from solvers.cpp import overloads, registry
from solvers.cpp.kinds import Enum, Reference
from solvers.cpp.library.streams.channel import (
    BAD,
    FAILED,
    FIELDS,
    FLAGS,
    OSTREAM,
    OUT,
    Chain,
    Channel,
    StreamType,
    chained,
    channel_at,
    own_stream,
)
from solvers.cpp.library.strings import counted
from solvers.cpp.library.text import CHARACTERS, STRING
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand
from solvers.cpp.registry import Borrowed, Call, Overload, runs
from solvers.tracing import events

_Field = tuple[bytes, bytes]
"""A sign or a prefix, and the rest. `internal` pads between the two."""


def write(at: Site, channel: Channel, content: bytes, is_continued: bool = False) -> None:
    """What continues a chain of `<<` joins its event, so that the statement is one print."""
    if channel.state:
        channel.state |= FAILED
        return
    pending, stream = at.names["_pending"], channel.handle.stream
    count = len(pending)
    joins = is_continued and count and pending[-1] is channel.last_event
    if not (stream and stream.write(at.line, content)):
        channel.state |= BAD
    if len(pending) == count + 1:
        if joins and pending[-1][0] in {events.OUTPUT, events.STDERR, events.FILE}:
            text = pending.pop()[-1]
            pending[-1] = (*pending[-1][:-1], pending[-1][-1] + text)
        channel.last_event = pending[-1]
    elif not joins:
        channel.last_event = None


def _whole(channel: Channel, kind: IntType, value: int) -> _Field:
    base = channel.base()
    if base in {0, 10}:
        plus = b"+" * (channel.has("showpos") and kind not in {kinds.UINT, kinds.ULONG})
        return b"-" if value < 0 else plus, b"%d" % abs(value)
    value &= (1 << 8 * kind.size) - 1
    is_marked = channel.has("showbase") and value != 0
    if base == 8:
        return b"", b"0" * is_marked + b"%o" % value
    field = b"0x" * is_marked, b"%x" % value
    return (field[0].upper(), field[1].upper()) if channel.has("uppercase") else field


def _truth(channel: Channel, _kind: Kind, value: int) -> _Field:
    if channel.has("boolalpha"):
        return b"", b"true" if value else b"false"
    return _whole(channel, LONG, value)


def _real(channel: Channel, _kind: Kind, value: float) -> _Field:
    style = channel.flags & FIELDS["floatfield"]
    if channel.precision > memory.MAX_SLOTS:
        raise MemoryError
    letter = {FLAGS["fixed"]: b"f", FLAGS["scientific"]: b"e"}.get(style, b"g")
    form = b"%" + b"#" * channel.has("showpoint") + b".*" + letter
    body = form % (6 if channel.precision < 0 else channel.precision, abs(value))
    if style == FIELDS["floatfield"] and math.isfinite(value):
        digits, _, exponent = abs(value).hex().partition("p")
        body = f"{digits.rstrip('0').rstrip('.')}p{exponent}".encode()
    sign = b"-" if math.copysign(1, value) < 0 else b"+" * channel.has("showpos")
    return sign, body.upper() if channel.has("uppercase") and letter != b"f" else body


def _character(_channel: Channel, _kind: Kind, value: int) -> _Field:
    return b"", bytes([value & 0xFF])


def _characters(_channel: Channel, _kind: Kind, value: Address) -> _Field:
    return b"", memory.text_of(value)


def _string(_channel: Channel, _kind: Kind, value: Any) -> _Field:
    return b"", bytes(value)


def _pointer(_channel: Channel, _kind: Kind, value: Address) -> _Field:
    address = views.address_of(value)
    return b"0x" * bool(address), b"%x" % address


def _format_for(kind: Kind) -> Callable[[Channel, Any, Any], _Field] | None:
    if isinstance(kind, Pointer):
        return _characters if kinds.is_character(kind.to) else _pointer
    if isinstance(kind, IntType):
        return _truth if kind == BOOL else _character if kinds.is_character(kind) else _whole
    return _real if isinstance(kind, Real) else _string if kind == STRING else None


@registry.operator("<<", StreamType)
def _insertion(call: Call) -> Iterator[Overload]:
    kind = overloads.decayed(call.args[-1].kind)
    if isinstance(kind, Pointer) and isinstance(kind.to, kinds.Signature):
        if kind.to.params == (Reference(OSTREAM),):
            # The student's own manipulator.
            stream, function = call.args
            yield Overload((None, None), lambda *_: call.ex.invoke(function, [stream], call.line))
            return
        kind = BOOL
    kind = kind.underlying if isinstance(kind, Enum) else kind
    form = _format_for(kind)

    def build(call: Call, codes: list[str]) -> Operand:
        ex, is_continued = call.ex, isinstance(call.args[0], Chain)
        given = ex.constant((form, kind, is_continued))
        return chained(call, codes[0], lambda held: ex.run(_put, call.line, given, held, codes[1]))

    if form and call.kind.mode & OUT:
        yield Overload((own_stream(call), Borrowed(kind)), build)


def _put(at: Site, given: tuple[Any, Kind, bool], stream: Address, value: Any) -> None:
    (form, kind, is_continued), channel = given, channel_at(stream)
    prefix, body = form(channel, kind, value)
    if channel.width > memory.MAX_SLOTS:
        raise MemoryError
    if channel.width and not channel.state:
        padding = bytes([channel.fill & 0xFF]) * (channel.width - len(prefix) - len(body))
        side, channel.width = channel.flags & FIELDS["adjustfield"], 0
        if side == FLAGS["left"]:
            body += padding
        else:
            prefix = prefix + padding if side == FLAGS["internal"] else padding + prefix
    write(at, channel, prefix + body, is_continued)


@registry.method(StreamType, "put write flush")
def _unformatted(call: Call) -> Iterator[Overload]:
    params = {"put": (CHAR,), "write": (CHARACTERS, LONG), "flush": ()}[call.name]
    if call.kind.mode & OUT:
        yield runs(_write_as_is, Reference(OSTREAM), own_stream(call), *params)


def _write_as_is(at: Site, stream: Address, *args: Any) -> Address:
    if args:
        content = counted(views.as_bytes(args[0]), args[1]) if args[1:] else bytes([args[0] & 0xFF])
        write(at, channel_at(stream), content)
    return stream
