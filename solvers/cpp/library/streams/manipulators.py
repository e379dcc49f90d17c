"""`endl`, `setw`, `fixed` and the like."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from solvers.c.errors import CodeError, Node
from solvers.c.kinds import CHAR, INT
from solvers.c.memory import Address
from solvers.cpp import registry
from solvers.cpp.kinds import Object
from solvers.cpp.library.streams import writing
from solvers.cpp.library.streams.channel import (
    FIELDS,
    FLAGS,
    IN,
    OUT,
    Chain,
    Channel,
    StreamType,
    chained,
    channel_at,
    own_stream,
)
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Call, Overload, runs
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions


@dataclass(frozen=True)
class Manipulator(Object):
    """Its value is a function that changes a channel's format, or else bytes to write."""

    title: str
    is_for_output: bool = False

    @property
    def name(self) -> str:  # type: ignore[override]
        return self.title


_WRITTEN = {"endl": b"\n", "ends": b"\0", "flush": b""}
_FORMATS = {"defaultfloat": (0, FIELDS["floatfield"]), "hexfloat": (-1, FIELDS["floatfield"])}
"""The flags that each sets, and the field that they replace."""
for _name, _flag in FLAGS.items():
    _FORMATS[_name] = _flag, next((field for field in FIELDS.values() if field & _flag), _flag)
    if _FORMATS[_name][1] == _flag:
        _FORMATS[f"no{_name}"] = 0, _flag

_BASES = {8: FLAGS["oct"], 10: FLAGS["dec"], 16: FLAGS["hex"]}
_SETTERS: dict[str, Callable[[int, Channel], object]] = {
    "setw": lambda width, channel: setattr(channel, "width", width),
    "setfill": lambda fill, channel: setattr(channel, "fill", fill),
    "setprecision": lambda digits, channel: setattr(channel, "precision", digits),
    "setbase": lambda base, channel: channel.set_flags(_BASES.get(base, 0), FIELDS["basefield"]),
    "setiosflags": lambda flags, channel: channel.set_flags(flags, flags),
    "resetiosflags": lambda flags, channel: channel.set_flags(0, flags),
}


@registry.value(" ".join(_WRITTEN))
def _written(_ex: "Expressions", node: Node) -> Operand:
    return rvalue(repr(_WRITTEN[node.name]), Manipulator(node.name, is_for_output=True))


@registry.value(" ".join(_FORMATS))
def _format(ex: "Expressions", node: Node) -> Operand:
    flags, field = _FORMATS[node.name]
    change = partial(Channel.set_flags, flags=flags, field=field)
    return rvalue(ex.constant(change), Manipulator("manipulator"))


@registry.function(" ".join(_SETTERS))
def _setter(call: Call) -> Iterator[Overload]:
    is_fill, setter = call.name == "setfill", _SETTERS[call.name]
    if call.kind == CHAR or not is_fill:
        param = CHAR if is_fill else INT
        yield runs(lambda _, value: partial(setter, value), Manipulator(call.name), param)


@registry.operator("<< >>", StreamType)
def _applied(call: Call) -> Iterator[Overload]:
    kind, is_output = call.args[-1].kind, call.name == "<<"
    if not call.kind.mode & (OUT if is_output else IN):
        text = (
            translatable("{kind} is for input, which is read with >> and not with <<.")
            if is_output
            else translatable("{kind} is for output, which is written with << and not with >>.")
        )
        name = getattr(call.args[0].node, "name", None)
        raise CodeError(call.line, text, kind=name if isinstance(name, str) else call.kind.name)

    def build(call: Call, codes: list[str]) -> Operand:
        rest = codes[1], str(isinstance(call.args[0], Chain))
        return chained(call, codes[0], lambda held: call.ex.run(_apply, call.line, held, *rest))

    if isinstance(kind, Manipulator) and (is_output or not kind.is_for_output):
        yield Overload((own_stream(call), kind), build)


def _apply(
    at: Site, stream: Address, change: bytes | Callable[[Channel], object], is_continued: bool
) -> None:
    channel = channel_at(stream)
    if not is_continued:
        channel.last_event = None
    if callable(change):
        change(channel)
    elif change:
        writing.write(at, channel, change, is_continued)
