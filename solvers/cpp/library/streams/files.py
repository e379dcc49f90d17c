"""What file streams and string streams have of their own, and moving about in them."""

from collections.abc import Iterator
from typing import Any

from solvers.c.kinds import BOOL, INT, LONG, VOID
from solvers.c.library.streams import Stream
from solvers.c.memory import Address
from solvers.cpp import registry
from solvers.cpp.kinds import Reference
from solvers.cpp.library.streams.channel import (
    APPEND,
    AT_END,
    ENDED,
    FAILED,
    IN,
    OUT,
    TRUNCATE,
    Buffer,
    Channel,
    StreamType,
    channel_at,
    own_stream,
)
from solvers.cpp.library.text import STRING, Text
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import Borrowed, Call, Overload, runs

_FOPEN_MODES = {
    IN: "r", OUT: "w", OUT | TRUNCATE: "w", APPEND: "a", OUT | APPEND: "a", IN | OUT: "r+",
    IN | OUT | TRUNCATE: "w+", IN | APPEND: "a+", IN | OUT | APPEND: "a+",
}  # fmt: skip


@registry.constructor(StreamType)
def _constructors(call: Call) -> Iterator[Overload]:
    if call.kind.medium:
        params, given = (Borrowed(STRING), INT), (call.kind,)
        yield runs(_make, call.kind, *params, given=given, optional=1, is_explicit=True)
    if call.kind.medium == "string":
        yield runs(lambda _, mode: Channel(Buffer(b"", mode)), call.kind, INT, is_explicit=True)


def _make(at: Site, kind: StreamType, text: Text, mode: int | None = None) -> Channel:
    if kind.medium == "string":
        return Channel(Buffer(bytes(text), mode or 0))
    _open(at, kind, channel := Channel(), text, mode)
    return channel


@registry.method(StreamType, "open close is_open")
def _of_files(call: Call) -> Iterator[Overload]:
    if call.kind.medium == "f":
        own = Borrowed(call.kind)
        yield {
            "open": runs(_open, VOID, own, Borrowed(STRING), INT, given=(call.kind,), optional=1),
            "close": runs(_close, VOID, own),
            "is_open": runs(lambda _, channel: int(bool(channel.handle.stream)), BOOL, own),
        }[call.name]


def _open(
    at: Site, kind: StreamType, channel: Channel, path: Text, mode: int | None = None
) -> None:
    # An ifstream always reads and an ofstream always writes. An fstream does as it is told.
    mode = kind.mode if mode is None else mode if kind.mode == IN | OUT else mode | kind.mode
    letters = _FOPEN_MODES.get(mode & (IN | OUT | APPEND | TRUNCATE))
    disk, name = at.names["_process"].disk, bytes(path).decode(errors="replace")
    if letters and not channel.handle.stream and (stream := disk.open(at.line, name, letters)):
        channel.handle.stream, channel.state = stream, 0
        if mode & AT_END:
            stream.seek(len(stream.content))
    else:
        channel.state |= FAILED


def _close(_at: Site, channel: Channel) -> None:
    channel.state |= 0 if channel.handle.stream else FAILED
    channel.handle.stream = None


@registry.method(StreamType, "str")
def _of_strings(call: Call) -> Iterator[Overload]:
    if call.kind.medium == "string":
        own = Borrowed(call.kind)
        yield runs(lambda _, channel: Text(bytes(channel.handle.stream.content)), STRING, own)
        yield runs(_refill, VOID, own, Borrowed(STRING))


def _refill(_at: Site, channel: Any, text: Text) -> None:
    channel.handle.stream = Buffer(bytes(text), channel.handle.stream.mode)


@registry.method(StreamType, "tellg tellp seekg seekp")
def _positions(call: Call) -> Iterator[Overload]:
    is_put = call.name.endswith("p")
    if not call.kind.mode & (OUT if is_put else IN):
        return
    if call.name.startswith("tell"):
        yield runs(_tell, LONG, Borrowed(call.kind), given=(is_put,))
    else:
        params = own_stream(call), LONG, INT
        yield runs(_seek, Reference(call.kind), *params, given=(is_put,), optional=1)


def _position(stream: Stream, is_put: bool) -> int:
    if is_put and isinstance(stream, Buffer):
        return stream.put_position
    return stream.position - len(stream.pushed_back)


def _tell(_at: Site, is_put: bool, channel: Channel) -> int:
    if channel.state and not is_put:
        channel.state |= FAILED
    stream = channel.handle.stream
    return _position(stream, is_put) if stream and not channel.state & ~ENDED else -1


def _seek(_at: Site, is_put: bool, address: Address, offset: int, origin: int = 0) -> Address:
    channel = channel_at(address)
    stream = channel.handle.stream
    channel.state &= -1 if is_put else ~ENDED
    if channel.state & ~ENDED or not stream:
        channel.state |= FAILED
        return address
    offset += {1: _position(stream, is_put), 2: len(stream.content)}.get(origin, 0)
    if not (is_put and isinstance(stream, Buffer)):
        channel.state |= 0 if stream.seek(offset) else FAILED
    elif 0 <= offset <= len(stream.content):
        stream.put_position = offset
    else:
        channel.state |= FAILED
    return address
