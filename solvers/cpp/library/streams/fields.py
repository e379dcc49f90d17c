"""Takes a number, a word or a character from a stream, as g++'s `>>` does."""

import math
import re
import sys
from typing import Any

from solvers.c import arithmetic, kinds, memory
from solvers.c.kinds import BOOL, IntType, Kind, Real
from solvers.c.library.scanning import take_run
from solvers.c.library.streams import Stream, Waiting
from solvers.cpp.library import numerals
from solvers.cpp.library.streams.channel import ENDED, FAILED, Channel
from solvers.tracing.environment import Prompt

_REAL = re.compile(rb"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d*)?|\.)?")
_LARGEST = {kinds.DOUBLE: sys.float_info.max, kinds.FLOAT: float.fromhex("0x1.fffffep127")}


def peek(prompt: Prompt, channel: Channel, stream: Stream) -> Waiting[bytes]:
    """As the stream's own, but it notes the end."""
    ahead = b"" if channel.state & ENDED else (yield from stream.peek(prompt))
    channel.state |= 0 if ahead else ENDED
    return bytes(ahead)


def take(
    prompt: Prompt, channel: Channel, stream: Stream, form: bytes, most: float = math.inf
) -> Waiting[bytes]:
    """The bytes that all fit a form."""
    taken = yield from take_run(prompt, stream, form, most)
    if len(taken) < most and stream.is_used_up:
        channel.state |= ENDED
    return taken


def word(prompt: Prompt, channel: Channel, stream: Stream, spare: int) -> Waiting[bytes]:
    """`spare` is how much of the width is kept for a terminating zero."""
    most = channel.width - spare if channel.width > 0 else memory.MAX_SLOTS
    taken = yield from take(prompt, channel, stream, rb"\S+", most)
    channel.width = 0
    channel.state |= 0 if taken else FAILED
    return taken


def scalar(prompt: Prompt, channel: Channel, stream: Stream, kind: Kind) -> Waiting[Any]:
    """What is no number gives 0, and one that is too large the largest. Both fail the stream."""
    ahead = yield from peek(prompt, channel, stream)
    if kinds.is_character(kind):
        stream.skip(1)
        return ahead[0] if kind == kinds.UCHAR else memory.signed(ahead[:1])[0]
    if isinstance(kind, Real):
        value, length, fits = _real(ahead, kind)
    elif kind == BOOL and channel.has("boolalpha"):
        value, length, fits = _truth(ahead)
    else:
        assert isinstance(kind, IntType)  # noqa: S101 - for the type checker
        value, length, fits = _whole(ahead, kind, channel.base())
    stream.skip(length)
    if length == len(ahead) and not (kind == BOOL and channel.has("boolalpha") and fits):
        yield from peek(prompt, channel, stream)
    channel.state |= 0 if fits else FAILED
    return value


def _whole(ahead: bytes, kind: IntType, base: int) -> tuple[float, int, bool]:
    number, length = numerals.whole_number_at(ahead, base)
    if number is None:
        return 0, length, False
    if kind == BOOL:
        return int(bool(number)), length, number in {0, 1}
    if (value := numerals.fitted(number, kind)) is None:
        return kind.low if number < 0 and kind.low else kind.high, length, False
    return value, length, True


def _truth(ahead: bytes) -> tuple[float, int, bool]:
    wanted = b"true" if ahead[:1] == b"t" else b"false"
    length = max(n for n in range(len(wanted) + 1) if ahead[:n] == wanted[:n])
    return int(ahead.startswith(b"true")), length, length == len(wanted)


def _real(ahead: bytes, kind: Real) -> tuple[float, int, bool]:
    text = found[0] if (found := _REAL.match(ahead)) else b""
    try:
        number = float(text) if kind == kinds.DOUBLE else arithmetic.single(float(text))
    except ValueError:
        return 0.0, len(text), False
    if math.isinf(number):
        return math.copysign(_LARGEST[kind], number), len(text), False
    return number, len(text), True
