"""Numbers, characters and strings, as C spells them."""

import math
import re

from solvers.c import arithmetic, kinds, memory, undefined
from solvers.c.errors import Node, unsupported
from solvers.c.values import Value, number
from solvers.i18n import translatable

_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|x([\da-fA-F]+)|u([\da-fA-F]{4})|(.))", re.DOTALL)
_ESCAPED = dict(
    zip(b"abefnrtv\n", (*(bytes([c]) for c in b"\a\b\x1b\f\n\r\t\v"), b""), strict=True)
)


def content_of(node: Node) -> bytes:
    """Of a string or a character, in UTF-8."""

    def unescaped(found: re.Match[bytes]) -> bytes:
        octal, hexadecimal, point, other = found.groups()
        if point:
            return chr(int(point, 16)).encode(errors="replace")
        if other:
            return _ESCAPED.get(other[0], other)
        return bytes([(int(octal, 8) if octal else int(hexadecimal, 16)) & 0xFF])

    if node.value[0] not in "\"'":
        raise unsupported(node, node.value[:20])
    return _ESCAPE.sub(unescaped, node.value[1:-1].encode(errors="replace"))


def number_of(node: Node) -> Value:
    text = node.value.lower()
    if text.endswith("'"):
        content = content_of(node)
        if len(content) != 1:
            # gcc packs the bytes into an int, as for the slip '/n'.
            packed = number(int.from_bytes(content[-4:].rjust(4, b"\0"), signed=True))
            text = translatable("{value} does not fit in one char. Use a string, in double quotes.")
            check = undefined.code_for(text, value=node.value)
            return packed if content.isascii() else Value(f"({check} or {packed.code})", kinds.INT)
        return number(memory.signed(content)[0])
    if node.type in {"float", "double"}:
        digits = text.removesuffix("f")
        try:
            real = float.fromhex(digits) if "x" in text else float(digits)
        except OverflowError:
            real = math.inf
        return (
            number(arithmetic.single(real), kinds.FLOAT)
            if node.type == "float"
            else number(real, kinds.DOUBLE)
        )
    digits = text.rstrip("ul")
    if not node.type.endswith("int") or not re.fullmatch(
        r"0x[\da-f]{1,16}|0b[01]{1,64}|0[0-7]{0,22}|[1-9]\d{0,21}", digits
    ):
        raise unsupported(node, node.value[:30])
    value = int(digits, 8) if re.fullmatch(r"0\d+", digits) else int(digits, 0)
    for kind in (kinds.INT, kinds.UINT, kinds.LONG, kinds.ULONG):
        is_allowed = (
            ("u" not in text) if kind.low else ("u" in text or digits[0] == "0" or kind.size == 8)
        )
        if is_allowed and value <= kind.high and (kind.size == 8 or "l" not in text):
            return number(value, kind)
    raise unsupported(node, node.value)
