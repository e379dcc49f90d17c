"""The library's functions on strings. Each takes the line of its call first."""

import io
import re
from collections.abc import Callable
from typing import Any

from solvers.c import arithmetic, formats, memory
from solvers.c.errors import RunError
from solvers.c.formats import Argument
from solvers.c.kinds import INT
from solvers.c.memory import NULL, Address, text_of, write_text
from solvers.i18n import translatable

_DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyz"


def strlen(_line: int, text: Address) -> int:
    return len(text_of(text))


def strcmp(_line: int, a: Address, b: Address, most: int | None = None) -> int:
    pairs = zip(text_of(a, most) + b"\0", text_of(b, most) + b"\0", strict=False)
    return next((x - y for x, y in pairs if x != y), 0)


def strcpy(line: int, target: Address, source: Address) -> Address:
    return write_text(line, target, text_of(source))


def strncpy(line: int, target: Address, source: Address, size: int) -> Address:
    if size:
        memory.checked_slot(target, size - 1, 1)
    return memory.write(line, target, memory.signed(text_of(source, size).ljust(size, b"\0")))


def strcat(line: int, target: Address, source: Address, most: int | None = None) -> Address:
    write_text(line, memory.moved(target, strlen(line, target)), text_of(source, most))
    return target


def strchr(_line: int, text: Address, character: int) -> Address:
    return _found_at(text, (text_of(text) + b"\0").find(character & 0xFF))


def strrchr(_line: int, text: Address, character: int) -> Address:
    return _found_at(text, (text_of(text) + b"\0").rfind(character & 0xFF))


def strstr(_line: int, text: Address, part: Address) -> Address:
    return _found_at(text, text_of(text).find(text_of(part)))


def strcspn(_line: int, text: Address, stops: Address) -> int:
    content, ends = text_of(text), text_of(stops)
    return next((at for at, byte in enumerate(content) if byte in ends), len(content))


def atoi(_line: int, text: Address) -> int:
    found = re.match(rb"\s*[-+]?\d{1,100}", text_of(text))
    number = int(found[0]) if found else 0
    return number if INT.low <= number <= INT.high else arithmetic.overflow(number, "int")


def itoa(line: int, number: int, target: Address, base: int) -> Address:
    """As on Windows: only base 10 has a sign."""
    if not 2 <= base <= len(_DIGITS):
        raise RunError(translatable("{name} has no value at {value}."), name="itoa", value=base)
    sign = b"-" * (number < 0 and base == 10)
    left, digits = -number if sign else number & 0xFFFFFFFF, b""
    while left or not digits:
        left, digit = divmod(left, base)
        digits = _DIGITS[digit : digit + 1] + digits
    return write_text(line, target, sign + digits)


def sprintf(line: int, target: Address, template: Address, *rest: Argument) -> int:
    return snprintf(line, target, memory.MAX_SLOTS, template, *rest)


def snprintf(line: int, target: Address, size: int, template: Address, *rest: Argument) -> int:
    text = formats.formatted(text_of(template), list(rest))
    if size:
        write_text(line, target, text[: size - 1])
    return len(text)


def sscanf(line: int, source: Address, template: Address, *rest: Argument) -> int:
    reader = formats.Reader(io.BytesIO(text_of(source)).read)
    return formats.scan(line, reader, text_of(template), list(rest))


def _found_at(text: Address, index: int) -> Address:
    return NULL if index < 0 else memory.moved(text, index)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        *(strlen, strcmp, strcpy, strncpy, strcat, strchr, strrchr, strstr, strcspn),
        *(atoi, itoa, sprintf, snprintf, sscanf),
    )
}
