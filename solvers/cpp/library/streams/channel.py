"""The types of streams, and what one is at run time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from solvers.c import kinds
from solvers.c.errors import Node, RunError, line_of
from solvers.c.expressions import Place
from solvers.c.kinds import Kind
from solvers.c.library.streams import Handle, Stream
from solvers.c.memory import MAX_SLOTS, Address, checked_slot
from solvers.c.showing.paths import path_of
from solvers.c.values import number
from solvers.cpp import lifetime, registry
from solvers.cpp.kinds import Object, Reference, Steps
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, of_value
from solvers.cpp.registry import Call
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions

# The numbers are g++'s.
FLAGS = {
    name: 1 << bit
    for bit, name in enumerate(
        "boolalpha dec fixed hex internal left oct right scientific showbase showpoint showpos "
        "skipws unitbuf uppercase".split()
    )
}
FIELDS = {
    "adjustfield": FLAGS["left"] | FLAGS["right"] | FLAGS["internal"],
    "basefield": FLAGS["dec"] | FLAGS["oct"] | FLAGS["hex"],
    "floatfield": FLAGS["fixed"] | FLAGS["scientific"],
}
BAD, ENDED, FAILED = 1, 2, 4
APPEND, AT_END, BINARY, IN, OUT, TRUNCATE = 1, 2, 4, 8, 16, 32
_CONSTANTS = FLAGS | FIELDS | {
    "goodbit": 0, "badbit": BAD, "eofbit": ENDED, "failbit": FAILED, "beg": 0, "cur": 1, "end": 2,
    "app": APPEND, "ate": AT_END, "binary": BINARY, "in": IN, "out": OUT, "trunc": TRUNCATE,
}  # fmt: skip


class Buffer(Stream):
    """A string stream's text. It is read at one position, and written at another."""

    def __init__(self, content: bytes, mode: int) -> None:
        super().__init__(content)
        self.mode = mode
        self.put_position = len(content) if mode & (APPEND | AT_END) else 0

    def write(self, _line: int, content: bytes) -> bool:
        start, self.put_position = self.put_position, self.put_position + len(content)
        if self.put_position > MAX_SLOTS:
            raise MemoryError
        self.content[start : self.put_position] = content
        return True

    def seek(self, position: int) -> bool:
        if is_inside := 0 <= position <= len(self.content):
            self.position, self.pushed_back = position, b""
        return is_inside


class Channel:
    """What C++ keeps on top of one of C's streams: a format, and whether all has gone well."""

    def __init__(self, stream: Stream | None = None, handle: Handle | None = None) -> None:
        self.handle = Handle() if handle is None else handle
        """Shared with C for the standard streams, so that `freopen` redirects both."""
        self.handle.stream = stream or getattr(handle, "stream", None)
        self.flags, self.state = FLAGS["dec"] | FLAGS["skipws"], 0
        self.width, self.precision, self.fill = 0, 6, ord(" ")
        self.gcount = 0
        self.reads_at_end = 0
        self.last_event: object = None
        """Of its latest write."""

    def has(self, flag: str) -> bool:
        return bool(self.flags & FLAGS[flag])

    def set_flags(self, flags: int, field: int) -> int:
        old, self.flags = self.flags, self.flags & ~field | flags & field
        return old

    def base(self) -> int:
        """0 if none is chosen."""
        bases = {FLAGS["dec"]: 10, FLAGS["hex"]: 16, FLAGS["oct"]: 8}
        return bases.get(self.flags & FIELDS["basefield"], 0)


@dataclass(frozen=True)
class StreamType(Object):
    mode: int
    """Whether it can be read, written or both."""
    medium: str = ""
    """"f" for a file, "string" for a string, and empty for a stream of any sort."""

    @property
    def name(self) -> str:  # type: ignore[override]
        if not self.mode:
            return "ios"
        both = "" if self.medium else "io"
        return f"{ {IN: 'i', OUT: 'o'}.get(self.mode, both) }{self.medium}stream"

    def is_derived_from(self, other: Kind) -> bool:
        return isinstance(other, StreamType) and not (other.medium or other.mode & ~self.mode)

    def default(self, _at: Site) -> Steps:
        yield from ()
        return Channel(Buffer(b"", self.mode) if self.medium == "string" else None)

    def assign(self, _at: Site, _old: Any, value: Any) -> Steps:
        """As in `in = ifstream(name)`, which moves."""
        yield from ()
        return value

    def copy(self, _at: Site, _value: Any) -> Steps:
        yield from ()
        text = translatable("A stream cannot be copied. Pass it by reference, as {kind} &.")
        raise RunError(text, kind=self.name)


ISTREAM, OSTREAM = StreamType(IN), StreamType(OUT)
_TYPES = [StreamType(mode, to) for mode in (IN, OUT, IN | OUT) for to in ("", "f", "string")]
SCOPES = ("ios", "ios_base", *(kind.name for kind in _TYPES))
"""What may come before `::fixed` and the like."""

registry.TYPES.update({kind.name: kind for kind in _TYPES})
registry.TYPES.update(dict.fromkeys(("ios", "ios_base"), StreamType(0)))
for _name in ("fmtflags", "iostate", "openmode"):
    registry.INNER_TYPES[_name].append(lambda of: kinds.INT if isinstance(of, StreamType) else None)
registry.TYPES.update(dict.fromkeys(("streamsize", "streampos", "streamoff"), kinds.LONG))


def _constant(value: int, _ex: "Expressions", _node: Node) -> Operand:
    return of_value(number(value, kinds.INT))


registry.VALUES.update(
    (f"{scope}::{name}", partial(_constant, value))
    for scope in SCOPES
    for name, value in _CONSTANTS.items()
)


@registry.value("cin cout cerr clog")
def _standard(ex: "Expressions", node: Node) -> Operand:
    code = ex.run(standard_stream, line_of(node), repr(node.name))
    return ex.result(code, Reference(ISTREAM if node.name == "cin" else OSTREAM), node.name)


def standard_stream(at: Site, name: str) -> Any:
    key = f"_std_{name}"
    if key not in at.names:
        process = at.names["_process"]
        handle = {"cin": process.stdin, "cout": process.stdout}.get(name, process.stderr)[0]
        kind = ISTREAM if name == "cin" else OSTREAM
        at.names[key] = lifetime.boxed(kind, Channel(handle=handle), name)
    return at.names[key]


def channel_at(address: Address) -> Channel:
    channel: Channel = address[0][checked_slot(address, 0, 1)]
    return channel


def own_stream(call: Call) -> Reference:
    """The parameter for the stream that comes first in a call, which may be a temporary."""
    return Reference(call.kind, is_rvalue=not call.args[0].place)


@dataclass(frozen=True)
class Chain(Operand):
    """A stream after some `<<` or `>>`. The steps are written side by side, from the left, since
    a long chain of nested calls would be too deep for Python."""

    held: str = ""
    """The variable that has the stream's address."""
    steps: tuple[str, ...] = ()
    stream_name: str = ""


def chained(call: Call, stream_code: str, step: Callable[[str], str]) -> Chain:
    """`step` is given the code of the stream's address."""
    left = call.args[0]
    held = left.held if isinstance(left, Chain) else call.ex.context.scopes.fresh()
    before = left.steps if isinstance(left, Chain) else (f"({held} := {stream_code})",)
    steps = (*before, step(held))
    kind = ISTREAM if call.name == ">>" else OSTREAM
    place = Place(f"({', '.join(steps)})[0][0]", f"{held}[1]", kind)
    name = left.stream_name if isinstance(left, Chain) else path_of(left.node)
    if name and (reports := call.ex.context.reports):
        # What has been printed is no longer waiting to be.
        reports.sites.remainders[call.node] = name
    return Chain(kind, place, held=held, steps=steps, stream_name=name)
