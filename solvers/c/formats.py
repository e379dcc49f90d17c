"""printf's and scanf's formats."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from solvers.c import arithmetic, kinds, memory
from solvers.c.errors import RunError
from solvers.c.kinds import Kind
from solvers.i18n import translatable

Argument = tuple[Any, Kind]

_PRINTED = re.compile(rb"%([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|z|I64)?(.?)", re.DOTALL)
_SCANNED = re.compile(
    rb"(\s+)|%(\*?)(\d*)(hh|h|ll|l|z|I64)?(\[\^?\]?[^\]]*\]|[^%]|$)|%?(.)", re.DOTALL
)
_SIZES = {b"hh": 1, b"h": 2, None: 4}
_MAX_FIELD_WIDTH = 10_000
_FORMS = {
    b"d": rb"[-+]?\d+",
    b"u": rb"[-+]?\d+",
    b"i": rb"[-+]?(0[xX][\da-fA-F]+|0[0-7]*|\d+)",
    b"x": rb"[-+]?(0[xX])?[\da-fA-F]+",
    b"o": rb"[-+]?[0-7]+",
    b"s": rb"\S+",
} | dict.fromkeys((b"f", b"e", b"g"), rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def formatted(template: bytes, arguments: list[Argument]) -> bytes:
    left = iter(arguments)

    def fill(found: re.Match[bytes]) -> bytes:
        flags, width, precision, _, letter = found.groups()
        if letter == b"%":
            return b"%"
        wide = int(_take(left, found, kinds.IntType)[0] if width == b"*" else width or 0)
        digits = (
            -1
            if precision is None
            else int(_take(left, found, kinds.IntType)[0] if precision == b"*" else precision or 0)
        )
        if not letter.isalpha():
            raise RunError(translatable("A % in a format needs a letter. To print a %, write %%."))
        if max(abs(wide), digits) > _MAX_FIELD_WIDTH or letter not in b"diuxXocsfFeEgG":
            raise _unknown(found[0])
        flags += b"-" * (wide < 0)
        sign, body = _converted(left, found, flags, digits)
        is_padded = (letter in b"fFeEgG" and body[:1].isdigit()) or (
            letter in b"diuxXo" and digits < 0
        )
        if b"-" in flags:
            return (sign + body).ljust(abs(wide))
        return (
            sign + body.rjust(wide - len(sign), b"0")
            if b"0" in flags and is_padded
            else (sign + body).rjust(wide)
        )

    return _PRINTED.sub(fill, template)


def _converted(
    left: Iterator[Argument], found: re.Match[bytes], flags: bytes, digits: int
) -> tuple[bytes, bytes]:
    size, letter = found[4], found[5]
    plus = b"+" if b"+" in flags else b" " * (b" " in flags)
    if letter == b"s":
        pointer, kind = _take(left, found, kinds.Pointer)
        if not kinds.is_character(kinds.element_of(kind.to)):
            raise _mismatch(found[0], kind)
        return b"", memory.text_of(pointer, None if digits < 0 else digits)
    if letter in b"fFeEgG":
        real, _ = _take(left, found, kinds.Real)
        form = b"%" + b"#" * (b"#" in flags) + b".%d" % (6 if digits < 0 else digits) + letter
        return b"-" if math.copysign(1, real) < 0 else plus, form % abs(real)
    value, kind = _take(left, found, kinds.IntType)
    if letter == b"c":
        return b"", bytes([value & 0xFF])
    bits = 8 * _SIZES.get(size, 8)
    if bits > 32 and kind.size < 8 and value < 0:
        raise _mismatch(found[0], kind)
    low = -(1 << (bits - 1)) if letter in b"di" else 0
    value = arithmetic.wrap(value, low, low + (1 << bits) - 1)
    body = (
        b""
        if digits == value == 0
        else ((b"%" + letter.replace(b"u", b"d")) % abs(value)).zfill(digits)
    )
    prefix = {b"x": b"0x", b"X": b"0X", b"o": b"0" * (body[:1] != b"0")}.get(letter, b"")
    return b"-" if value < 0 else plus if low else prefix * bool(b"#" in flags and value), body


def _take(left: Iterator[Argument], found: re.Match[bytes], wanted: type) -> tuple[Any, Any]:
    value, kind = next(left, (None, None))
    if kind is None:
        raise RunError(
            translatable("{format} has no argument to go with it."), format=_named(found[0])
        )
    if not isinstance(kind, wanted):
        raise _mismatch(found[0], kind)
    return value, kind


class Reader:
    """Standard input. It is fetched when it is first wanted, a line at a time."""

    def __init__(self, next_line: Callable[[], bytes]) -> None:
        self._next_line = next_line
        self._rest = b""
        self.did_not_fit = False
        """Whether the last scanf stopped at something that its format has no place for."""

    def peek(self) -> bytes:
        self._rest = self._rest or self._next_line()
        return self._rest

    def take(self, count: int) -> bytes:
        taken, self._rest = self.peek()[:count], self._rest[count:]
        return taken

    def skip_spaces(self) -> None:
        while (rest := self.peek()) and rest[:1].isspace():
            self._rest = rest.lstrip()


def scan(line: int, reader: Reader, template: bytes, arguments: list[Argument]) -> int:
    """A number after an address is the room there, as `scanf_s` takes it."""
    count, reader.did_not_fit = 0, False
    left = iter([each for each in arguments if isinstance(each[1], kinds.Pointer)])
    rooms = [
        math.inf if isinstance(kind, kinds.Pointer) else room
        for (_, before), (room, kind) in pairwise([*arguments, (math.inf, kinds.INT)])
        if isinstance(before, kinds.Pointer)
    ]
    for found in _SCANNED.finditer(template):
        space, is_skipped, width, _, letter, plain = found.groups()
        if space or (letter and letter != b"c" and letter[:1] != b"["):
            reader.skip_spaces()
        if space:
            continue
        if not (rest := reader.peek()):
            return count or -1
        form = re.escape(plain) if plain else _form_of(found)
        if not (read := re.match(form, rest[: int(width or len(rest))], re.DOTALL)):
            reader.did_not_fit = True
            break
        text = reader.take(read.end())
        if not plain and not is_skipped:
            target = _take(left, found, kinds.Pointer)
            if len(text) + (letter != b"c") > rooms[count]:
                break
            _keep(line, text, found, *target)
            count += 1
    return count


def _form_of(found: re.Match[bytes]) -> bytes:
    letter = found[5]
    if letter == b"c":
        return b".+" if found[3] else b"."
    if letter[:1] == b"[":
        return b"[" + re.sub(rb"[\\\[&~|]", rb"\\\g<0>", letter[1:-1]) + b"]+"
    if letter.lower() not in _FORMS:
        raise _unknown(found[0])
    return _FORMS[letter.lower()]


def _keep(
    line: int, text: bytes, found: re.Match[bytes], pointer: Any, kind: kinds.Pointer
) -> None:
    size, letter = found[4], found[5][:1].lower()
    target = kinds.element_of(kind.to)
    values: list[Any]
    if letter in b"cs[" and kinds.is_character(target):
        values = [*memory.signed(text), 0] if letter != b"c" else memory.signed(text)
    elif letter in b"feg" and target == (kinds.DOUBLE if size else kinds.FLOAT):
        values = [float(text) if size else arithmetic.single(float(text))]
    elif (
        letter in b"diuxo"
        and isinstance(target, kinds.IntType)
        and target.size == _SIZES.get(size, 8)
    ):
        guessed = 16 if b"x" in text.lower() else 8 if text.lstrip(b"+-")[:1] == b"0" else 10
        base = {b"x": 16, b"o": 8, b"i": guessed}.get(letter, 10)
        values = [arithmetic.wrap(int(text[:100], base), target.low, target.high)]
    else:
        raise _mismatch(found[0], kind)
    memory.checked_slot(pointer, len(values) - 1, 1)
    memory.store_all(line, pointer[0], memory.checked_slot(pointer, 0, 1), values)


def _named(form: bytes) -> str:
    return form.decode(errors="replace")[:20]


def _unknown(form: bytes) -> RunError:
    return RunError(translatable("{what} is not supported here."), what=_named(form))


def _mismatch(form: bytes, kind: Kind) -> RunError:
    text = translatable("{format} does not go with {kind}. C leaves that undefined.")
    return RunError(text, format=_named(form), kind=kind.name)
