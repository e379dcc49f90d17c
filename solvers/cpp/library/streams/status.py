"""The methods that ask for a stream's state and format, and those that set them."""

from collections.abc import Callable, Iterator
from typing import Any

from solvers.c import kinds
from solvers.c.kinds import BOOL, CHAR, INT, LONG, VOID, Kind
from solvers.cpp import registry
from solvers.cpp.library.streams.channel import (
    BAD,
    ENDED,
    FAILED,
    OSTREAM,
    SCOPES,
    Channel,
    StreamType,
    standard_stream,
)
from solvers.cpp.lifetime import Site
from solvers.cpp.registry import Borrowed, Call, Overload, runs

_METHODS: dict[str, tuple[Callable[..., Any], Kind, tuple[Kind, ...], int]] = {
    "good": (lambda channel: int(not channel.state), BOOL, (), 0),
    "eof": (lambda channel: int(bool(channel.state & ENDED)), BOOL, (), 0),
    "bad": (lambda channel: channel.state & BAD, BOOL, (), 0),
    "fail": (lambda channel: int(bool(channel.state & ~ENDED)), BOOL, (), 0),
    "rdstate": (lambda channel: channel.state, INT, (), 0),
    "gcount": (lambda channel: channel.gcount, LONG, (), 0),
    "clear": (lambda channel, state=0: setattr(channel, "state", state), VOID, (INT,), 1),
    "setstate": (
        lambda channel, on: setattr(channel, "state", channel.state | on),
        VOID,
        (INT,),
        0,
    ),
    "setf": (lambda channel, on, of=None: channel.set_flags(on, of or on), INT, (INT, INT), 1),
    "unsetf": (lambda channel, flags: channel.set_flags(0, flags), VOID, (INT,), 0),
    "sync_with_stdio": (lambda *_: 1, BOOL, (BOOL,), 1),
}
"""Each with its result, its parameters, and how many of those may be left out."""
_SETTINGS = {"width": LONG, "precision": LONG, "fill": CHAR, "flags": INT}


@registry.method(StreamType, " ".join(_METHODS))
def _method(call: Call) -> Iterator[Overload]:
    work, result, params, optional = _METHODS[call.name]
    yield runs(
        lambda _, *args: work(*args), result, Borrowed(call.kind), *params, optional=optional
    )


@registry.method(StreamType, " ".join(_SETTINGS))
def _setting(call: Call) -> Iterator[Overload]:
    kind = _SETTINGS[call.name]
    yield runs(_exchange, kind, Borrowed(call.kind), kind, given=(call.name,), optional=1)


def _exchange(_at: Site, name: str, channel: Channel, new: int | None = None) -> int:
    old: int = getattr(channel, name)
    setattr(channel, name, old if new is None else new)
    return old


@registry.method(StreamType, "tie")
def _tie(call: Call) -> Iterator[Overload]:
    """It has nothing to do, since no output is held back."""
    pointer, params = kinds.Pointer(OSTREAM), (Borrowed(call.kind), kinds.Pointer(VOID))
    yield runs(lambda at, *_: standard_stream(at, "cout"), pointer, *params, optional=1)


@registry.operator("bool", StreamType)
def _condition(call: Call) -> Iterator[Overload]:
    yield runs(lambda _, it: int(not it.state & (BAD | FAILED)), BOOL, Borrowed(call.kind))


@registry.function(" ".join(f"{scope}::sync_with_stdio" for scope in SCOPES))
def _sync_with_stdio(_call: Call) -> Iterator[Overload]:
    yield runs(lambda *_: 1, BOOL, BOOL, optional=1)
