"""`rdbuf`, by which one stream is copied to another, or takes its place."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.c import memory
from solvers.c.library.streams import Handle, Waiting
from solvers.c.memory import Address
from solvers.cpp import registry
from solvers.cpp.kinds import Object, Reference
from solvers.cpp.library.streams import writing
from solvers.cpp.library.streams.channel import (
    FAILED,
    OSTREAM,
    Channel,
    StreamType,
    channel_at,
    own_stream,
)
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import Borrowed, Call, Overload, runs
from solvers.tracing.environment import Prompt


@dataclass(frozen=True)
class BufferPointer(Object):
    """Its value is a tuple of a channel's handle, which by itself would count as false."""

    name = "streambuf *"

    def shown(self, _value: object) -> object:
        return "streambuf"


@registry.method(StreamType, "rdbuf")
def _buffer(call: Call) -> Iterator[Overload]:
    yield runs(_exchange, BufferPointer(), Borrowed(call.kind), BufferPointer(), optional=1)


def _exchange(_at: Site, channel: Channel, new: tuple[Handle] | None = None) -> tuple[Handle]:
    old = channel.handle
    if new:
        channel.handle, channel.state = new[0], 0
    return (old,)


@registry.operator("<<", StreamType)
def _insertion(call: Call) -> Iterator[Overload]:
    yield runs(_put_rest, Reference(OSTREAM), own_stream(call), BufferPointer())


def _put_rest(at: Site, target: Address, source: tuple[Handle]) -> Waiting[Address]:
    channel, stream = channel_at(target), source[0].stream
    rest = (yield from stream.read(Prompt(at.line), memory.MAX_SLOTS)) if stream else b""
    writing.write(at, channel, rest)
    channel.state |= 0 if rest else FAILED
    return target
