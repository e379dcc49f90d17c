"""`>>`, `getline`, `get`, `ignore` and the like."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from solvers.c import kinds, memory, views
from solvers.c.errors import RunError
from solvers.c.kinds import BOOL, CHAR, INT, LONG, IntType, Kind, Pointer, Real
from solvers.c.library.streams import EOF, Stream, Waiting
from solvers.c.memory import Address
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.kinds import Object, Reference
from solvers.cpp.library.streams import fields
from solvers.cpp.library.streams.channel import (
    BAD,
    ENDED,
    FAILED,
    IN,
    ISTREAM,
    Chain,
    Channel,
    StreamType,
    chained,
    channel_at,
    own_stream,
)
from solvers.cpp.library.text import CHARACTERS, STRING
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Call, Overload, runs
from solvers.i18n import translatable
from solvers.tracing.environment import Prompt

_UNSET = translatable("{reason} cin has failed on input that did not fit, and reads no more.")
_STUCK = translatable(
    'Reading has failed on input that did not fit, and is stuck at "{text}". '
    "To go on, call the stream's clear(), and then its ignore() to skip that text."
)
_NOT_OPEN = translatable(
    "{template} is not among the program's files, so every read fails and eof() stays false."
)
_NO_FILE = Stream()
_MAX_READS_AT_END = 100
_NEW_LINE = ord("\n")
_ITSELF = Reference(ISTREAM)


@dataclass(frozen=True)
class Whitespace(Object):
    name = "ws"


registry.value("ws")(lambda _ex, _node: rvalue("0", Whitespace()))


def _ready(at: Site, channel: Channel) -> Stream | None:
    """A stream that has failed, or has met its end, reads nothing until it is cleared."""
    if channel.state:
        channel.state |= FAILED
        _note_result(at, channel)
        return None
    return channel.handle.stream or Stream()


def _note_result(at: Site, channel: Channel) -> None:
    """Keeps why reads fail, to explain a variable that stays unset, or a loop that never ends."""
    process, stream = at.names["_process"], channel.handle.stream
    is_keyboard, is_misfit = stream is process.keyboard, channel.state & (FAILED | ENDED) == FAILED
    channel.reads_at_end = channel.reads_at_end + 1 if channel.state & ENDED else 0
    if is_keyboard:
        process.input_failure = _UNSET if is_misfit else None
        if channel.reads_at_end > _MAX_READS_AT_END:
            text = translatable("The program keeps asking for input, and there is no more.")
            raise RunError(text)
    if is_misfit and stream:
        process.jam.note_failure(stream, b"", _STUCK)
    elif is_misfit and process.disk.last_missing:
        process.jam.note_failure(_NO_FILE, process.disk.last_missing.encode(), _NOT_OPEN)
    # With no person waiting, the run goes on as g++'s would, since the loop may have an end.
    if (
        is_misfit
        and is_keyboard
        and process.keyboard.is_attended
        and (cause := process.jam.cause())
    ):
        raise RunError(cause.text, **cause.params)


def _is_whole_number(kind: Kind) -> bool:
    return isinstance(kind, IntType) and kind != BOOL and not kinds.is_character(kind)


@registry.operator(">>", StreamType)
def _extraction(call: Call) -> Iterator[Overload]:
    kind = overloads.decayed(call.args[-1].kind)

    def build(call: Call, codes: list[str]) -> Operand:
        ex, line = call.ex, call.line
        if _is_whole_number(kind):
            ex.context.number_reads.add(call.node)
        may_ask = _is_whole_number(kind) and not isinstance(call.args[0], Chain)
        rest = ex.constant(kind), codes[1], str(may_ask)
        return chained(call, codes[0], lambda held: ex.run(_extract, line, held, *rest))

    if isinstance(kind, IntType | Real) or kind == STRING:
        yield Overload((own_stream(call), Reference(kind)), build)
    elif kind == Whitespace() or (isinstance(kind, Pointer) and kinds.is_character(kind.to)):
        yield Overload((own_stream(call), kind), build)


def _prompt(at: Site, stream: Stream) -> Prompt:
    """For a whole number that may be the first of a row and a column."""
    process, line = at.names["_process"], at.line
    scans = process.scans
    separator = " " if line in scans.spaced else "\n" if line in scans.paired else None
    if separator and stream is process.keyboard:
        process.before_pair()
    return Prompt(line, separator, base=int(line in scans.from_one))


def _extract(
    at: Site, address: Address, kind: Kind, target: Address, may_start_pair: bool
) -> Waiting[None]:
    channel = channel_at(address)
    if not (stream := _ready(at, channel)):
        return
    prompt = _prompt(at, stream) if may_start_pair else Prompt(at.line)
    if channel.has("skipws") or isinstance(kind, Whitespace):
        yield from fields.take(prompt, channel, stream, rb"\s+")
    if isinstance(kind, Whitespace):
        return
    if not (yield from fields.peek(prompt, channel, stream)):
        channel.state |= FAILED
    elif kind == STRING:
        word = yield from fields.word(prompt, channel, stream, 0)
        lifetime.load(STRING, target).set(at.line, word)
    elif isinstance(kind, Pointer):
        memory.write_text(at.line, target, (yield from fields.word(prompt, channel, stream, 1)))
    else:
        memory.write(at.line, target, [(yield from fields.scalar(prompt, channel, stream, kind))])
    _note_result(at, channel)


def _until(at: Site, channel: Channel, stream: Stream, stop: int, most: float) -> Waiting[bytes]:
    """Up to that character, which is left."""
    form = b"[^%s]+" % re.escape(bytes([stop & 0xFF]))
    return (yield from fields.take(Prompt(at.line), channel, stream, form, most))


def _take_stop(at: Site, channel: Channel, stream: Stream, stop: int) -> Waiting[bool]:
    is_next = (yield from fields.peek(Prompt(at.line), channel, stream))[:1] == bytes([stop & 0xFF])
    stream.skip(is_next)
    return is_next


@registry.function("getline")
def _getline_of_string(call: Call) -> Iterator[Overload]:
    if isinstance(call.kind, StreamType) and call.kind.mode & IN:
        yield runs(_getline, _ITSELF, own_stream(call), Reference(STRING), CHAR, optional=1)


def _getline(at: Site, address: Address, target: Address, stop: int = _NEW_LINE) -> Waiting[Any]:
    channel = channel_at(address)
    if stream := _ready(at, channel):
        content = yield from _until(at, channel, stream, stop, memory.MAX_SLOTS)
        if not ((yield from _take_stop(at, channel, stream, stop)) or content):
            channel.state |= FAILED
        lifetime.load(STRING, target).set(at.line, content)
        _note_result(at, channel)
    return address


@registry.method(StreamType, "get getline peek ignore read putback unget sync")
def _unformatted(call: Call) -> Iterator[Overload]:
    if not call.kind.mode & IN:
        return
    own, name = own_stream(call), call.name

    def reads(work: Callable[..., Any], *params: Kind, optional: int = 0) -> Overload:
        return runs(_read_by, _ITSELF, own, *params, given=(work,), optional=optional)

    if name in {"get", "peek"}:
        yield runs(_next_character, INT, own, given=(name == "get",))
    if name in {"get", "getline"}:
        params = own, CHARACTERS, LONG, CHAR
        yield runs(_into_array, _ITSELF, *params, given=(name == "getline",), optional=1)
    if name == "get":
        yield runs(_into_character, _ITSELF, own, Reference(CHAR))
    elif name == "ignore":
        yield reads(_ignore, LONG, INT, optional=2)
    elif name == "read":
        yield reads(_read, CHARACTERS, LONG)
    elif name in {"putback", "unget"}:
        yield runs(_put_back, _ITSELF, own, *[CHAR] * (name == "putback"))
    elif name == "sync":
        yield runs(_sync, INT, own)


def _read_by(at: Site, work: Callable[..., Any], address: Address, *args: Any) -> Waiting[Any]:
    """`work` gives how many bytes it took."""
    channel = channel_at(address)
    stream = _ready(at, channel)
    channel.gcount = (yield from work(at, channel, stream, *args)) if stream else 0
    return address


def _next_character(at: Site, is_taken: bool, address: Address) -> Waiting[int]:
    channel = channel_at(address)
    stream = _ready(at, channel)
    ahead = (yield from fields.peek(Prompt(at.line), channel, stream)) if stream else b""
    channel.gcount = int(is_taken and bool(ahead))
    if stream and is_taken:
        stream.skip(channel.gcount)
        channel.state |= 0 if ahead else FAILED
        _note_result(at, channel)
    return ahead[0] if ahead else EOF


def _into_character(at: Site, address: Address, target: Address) -> Waiting[Any]:
    if (byte := (yield from _next_character(at, True, address))) != EOF:
        memory.write(at.line, target, memory.signed(bytes([byte])))
    return address


def _into_array(  # noqa: PLR0913, PLR0917 - C++'s own parameters
    at: Site, is_line: bool, address: Address, target: Address, size: int, stop: int = _NEW_LINE
) -> Waiting[Any]:
    """`getline` takes the stop as well, and fails on a line that is too long. `get` leaves it."""
    channel, content = channel_at(address), b""
    channel.gcount = 0
    if stream := _ready(at, channel):
        content = yield from _until(at, channel, stream, stop, size - 1)
        is_stopped = is_line and (yield from _take_stop(at, channel, stream, stop))
        channel.gcount = len(content) + is_stopped
        if not channel.gcount or (is_line and not (is_stopped or channel.state & ENDED)):
            channel.state |= FAILED
        _note_result(at, channel)
    if size > 0:
        memory.write_text(at.line, target, content)
    return address


def _ignore(
    at: Site, channel: Channel, stream: Stream, count: int = 1, stop: int = EOF
) -> Waiting[int]:
    most = math.inf if count == LONG.high else count
    if not 0 <= stop <= kinds.UCHAR.high:
        return len((yield from fields.take(Prompt(at.line), channel, stream, rb"(?s).+", most)))
    taken = len((yield from _until(at, channel, stream, stop, most)))
    return taken + (taken < most and (yield from _take_stop(at, channel, stream, stop)))


def _read(at: Site, channel: Channel, stream: Stream, target: Address, count: int) -> Waiting[int]:
    content = yield from stream.read(Prompt(at.line), count)
    memory.write(at.line, views.as_bytes(target), memory.signed(content))
    channel.state |= ENDED | FAILED if len(content) < count else 0
    return len(content)


def _put_back(at: Site, address: Address, character: int | None = None) -> Address:
    channel = channel_at(address)
    channel.state, channel.gcount = channel.state & ~ENDED, 0
    if not (stream := _ready(at, channel)):
        return address
    if character is not None:
        stream.pushed_back = bytes([character & 0xFF]) + stream.pushed_back
    elif stream.position and not stream.pushed_back:
        stream.position -= 1
    else:
        channel.state |= BAD
    return address


def _sync(_at: Site, address: Address) -> int:
    """As `fflush` does, it drops the rest of a line that a person has typed."""
    if stream := channel_at(address).handle.stream:
        stream.flush()
    return 0
