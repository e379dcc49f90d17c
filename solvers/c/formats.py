"""printf's formats, and the errors that scanf's share with them."""

import math
import re
from collections.abc import Iterator
from typing import Any

from solvers.c import arithmetic, kinds, memory, undefined, views
from solvers.c.errors import RunError
from solvers.c.kinds import Kind
from solvers.i18n import translatable

Argument = tuple[Any, Kind]

_PRINTED = re.compile(rb"%([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|z|I64)?(.?)", re.DOTALL)
SIZES = {b"hh": 1, b"h": 2, None: 4}
_MAX_FIELD_WIDTH = 10_000


def formatted(template: bytes, arguments: list[Argument]) -> bytes:
    left = iter(arguments)

    def fill(found: re.Match[bytes]) -> bytes:
        flags, width, precision, _, letter = found.groups()
        if letter == b"%":
            return b"%"
        wide = int(take(left, found, kinds.IntType)[0] if width == b"*" else width or 0)
        digits = (
            -1
            if precision is None
            else int(take(left, found, kinds.IntType)[0] if precision == b"*" else precision or 0)
        )
        if not letter.isalpha():
            text = translatable("A % in a format needs a letter. To print a %, write %%.")
            undefined.tolerate(RunError(text))
            return found[0] if letter else b""
        if max(abs(wide), digits) > _MAX_FIELD_WIDTH or letter not in b"diuxXocspfFeEgG":
            raise unknown(found[0])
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
        pointer, kind = take(left, found, kinds.Pointer)
        if not kinds.is_character(kinds.element_of(kind.to)):
            if kind.to != kinds.VOID:
                undefined.tolerate(mismatch(found[0], kind))
            pointer = views.as_bytes(pointer)
        return b"", memory.text_of(pointer, None if digits < 0 else digits)
    if letter == b"p":
        address = views.address_of(take(left, found, kinds.Pointer)[0])
        return b"", b"0x%x" % address if address else b"(nil)"
    if letter in b"fFeEgG":
        real, _ = take(left, found, kinds.Real)
        form = b"%" + b"#" * (b"#" in flags) + b".%d" % (6 if digits < 0 else digits) + letter
        return b"-" if math.copysign(1, real) < 0 else plus, form % abs(real)
    value, kind = take(left, found, kinds.IntType)
    if letter == b"c":
        return b"", bytes([value & 0xFF])
    bits = 8 * SIZES.get(size, 8)
    if bits > 32 and kind.size < 8 and value < 0:
        undefined.tolerate(mismatch(found[0], kind))
        value &= kinds.UINT.high
    low = -(1 << (bits - 1)) if letter in b"di" else 0
    value = arithmetic.wrap(value, low, low + (1 << bits) - 1)
    body = (
        b""
        if digits == value == 0
        else ((b"%" + letter.replace(b"u", b"d")) % abs(value)).zfill(digits)
    )
    prefix = {b"x": b"0x", b"X": b"0X", b"o": b"0" * (body[:1] != b"0")}.get(letter, b"")
    return b"-" if value < 0 else plus if low else prefix * bool(b"#" in flags and value), body


def take(left: Iterator[Argument], found: re.Match[bytes], wanted: type) -> tuple[Any, Any]:
    value, kind = next(left, (memory.NULL, None))
    if isinstance(kind, wanted):
        return value, kind
    text = translatable("{format} has no argument to go with it.")
    error = mismatch(found[0], kind) if kind else RunError(text, format=_named(found[0]))
    if wanted is kinds.Pointer:
        raise error
    undefined.tolerate(error)
    if wanted is kinds.IntType and isinstance(kind, kinds.Pointer):
        return views.address_of(value), kinds.ULONG
    return (0.0, kinds.DOUBLE) if wanted is kinds.Real else (0, kinds.INT)


def _named(form: bytes) -> str:
    return form.decode(errors="replace")[:20]


def unknown(form: bytes) -> RunError:
    return RunError(translatable("{what} is not supported here."), what=_named(form))


def mismatch(form: bytes, kind: Kind) -> RunError:
    text = translatable("{format} does not go with {kind}. That is undefined behaviour.")
    return RunError(text, format=_named(form), kind=kind.name)
