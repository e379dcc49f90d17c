"""string.h and ctype.h, and the functions between strings and numbers."""

import re
import string

from solvers.c import arithmetic, formats, kinds, memory
from solvers.c.errors import RunError
from solvers.c.formats import Argument
from solvers.c.kinds import DOUBLE, FLOAT, INT, LONG, ULONG, VOID
from solvers.c.library import results
from solvers.c.library.declaring import ANY, TEXT, declare
from solvers.c.library.process import Process
from solvers.c.library.scanning import REAL
from solvers.c.memory import NULL, Address, text_of, write_text
from solvers.i18n import translatable

_DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyz"
_VISIBLE = string.ascii_letters + string.digits + string.punctuation
# The bits that glibc gives, since programs print them.
_CLASSES = {
    "isupper": (256, string.ascii_uppercase), "islower": (512, string.ascii_lowercase),
    "isalpha": (1024, string.ascii_letters), "isspace": (8192, string.whitespace),
    "isalnum": (8, string.ascii_letters + string.digits), "isdigit": (2048, string.digits),
    "ispunct": (4, string.punctuation), "isxdigit": (4096, string.hexdigits),
    "isprint": (16384, _VISIBLE + " "), "isgraph": (32768, _VISIBLE), "isblank": (1, " \t"),
    "iscntrl": (2, bytes([*range(32), 127]).decode()),
}  # fmt: skip


def _declare_class(name: str, bit: int, members: str) -> None:
    codes = frozenset(members.encode())
    declare(name, INT, INT)(lambda character: bit * (character in codes))


for _name, _class in _CLASSES.items():
    _declare_class(_name, *_class)


@declare("toupper", INT, INT)
def toupper(character: int) -> int:
    return character - 32 * (97 <= character <= 122)


@declare("tolower", INT, INT)
def tolower(character: int) -> int:
    return character + 32 * (65 <= character <= 90)


@declare("strlen", ULONG, TEXT)
@declare("strnlen strnlen_s", ULONG, TEXT, ULONG)
def strlen(text: Address, most: int | None = None) -> int:
    return len(text_of(text, most))


@declare("strcmp", INT, TEXT, TEXT)
@declare("strncmp", INT, TEXT, TEXT, ULONG)
def strcmp(a: Address, b: Address, most: int | None = None) -> int:
    return _difference(text_of(a, most), text_of(b, most))


@declare("strcasecmp stricmp _stricmp strcmpi", INT, TEXT, TEXT)
@declare("strncasecmp strnicmp _strnicmp", INT, TEXT, TEXT, ULONG)
def strcasecmp(a: Address, b: Address, most: int | None = None) -> int:
    return _difference(text_of(a, most).lower(), text_of(b, most).lower())


@declare("strcpy", TEXT, TEXT, TEXT)
def strcpy(line: int, target: Address, source: Address) -> Address:
    return write_text(line, target, text_of(source))


@declare("strncpy", TEXT, TEXT, TEXT, ULONG)
def strncpy(line: int, target: Address, source: Address, size: int) -> Address:
    if size:
        memory.checked_slot(target, size - 1, 1)
    return memory.write(line, target, memory.signed(text_of(source, size).ljust(size, b"\0")))


@declare("strcat", TEXT, TEXT, TEXT)
@declare("strncat", TEXT, TEXT, TEXT, ULONG)
def strcat(line: int, target: Address, source: Address, most: int | None = None) -> Address:
    write_text(line, memory.moved(target, strlen(target)), text_of(source, most))
    return target


@declare("strcpy_s", INT, TEXT, VOID)
def strcpy_s(line: int, target: Address, *rest: Argument) -> int:
    room, source, _ = _room_and_text("strcpy_s", rest)
    return _write_within(line, target, source, room)


@declare("strncpy_s", INT, TEXT, ULONG, TEXT, ULONG)
def strncpy_s(line: int, target: Address, room: int, source: Address, most: int) -> int:
    return _write_within(line, target, text_of(source, most), room)


@declare("strcat_s", INT, TEXT, VOID)
def strcat_s(line: int, target: Address, *rest: Argument) -> int:
    room, source, _ = _room_and_text("strcat_s", rest)
    return _write_within(line, target, text_of(target) + source, room)


@declare("strrev _strrev", TEXT, TEXT)
def strrev(line: int, text: Address) -> Address:
    return write_text(line, text, text_of(text)[::-1])


@declare("strupr _strupr", TEXT, TEXT)
def strupr(line: int, text: Address) -> Address:
    return write_text(line, text, text_of(text).upper())


@declare("strlwr _strlwr", TEXT, TEXT)
def strlwr(line: int, text: Address) -> Address:
    return write_text(line, text, text_of(text).lower())


@declare("strchr", TEXT, TEXT, INT)
def strchr(text: Address, character: int) -> Address:
    return _found_at(text, (text_of(text) + b"\0").find(character & 0xFF))


@declare("strrchr", TEXT, TEXT, INT)
def strrchr(text: Address, character: int) -> Address:
    return _found_at(text, (text_of(text) + b"\0").rfind(character & 0xFF))


@declare("strstr", TEXT, TEXT, TEXT)
def strstr(text: Address, part: Address) -> Address:
    return _found_at(text, text_of(text).find(text_of(part)))


@declare("strspn", ULONG, TEXT, TEXT)
def strspn(text: Address, members: Address) -> int:
    content = text_of(text)
    return len(content) - len(content.lstrip(text_of(members)))


@declare("strcspn", ULONG, TEXT, TEXT)
def strcspn(text: Address, stops: Address) -> int:
    content, ends = text_of(text), text_of(stops)
    return next((at for at, byte in enumerate(content) if byte in ends), len(content))


@declare("strpbrk", TEXT, TEXT, TEXT)
def strpbrk(text: Address, stops: Address) -> Address:
    index = strcspn(text, stops)
    return _found_at(text, index if index < strlen(text) else -1)


@declare("strtok", TEXT, TEXT, TEXT)
def strtok(process: Process, line: int, text: Address, stops: Address) -> Address:
    token, process.next_token = _cut(line, process.next_token if text == NULL else text, stops)
    return token


@declare("strtok_r strtok_s", TEXT, TEXT, TEXT, kinds.Pointer(TEXT))
def strtok_r(line: int, text: Address, stops: Address, kept: Address) -> Address:
    if text == NULL:
        text = kept[0][memory.checked_slot(kept, 0, 1)] or memory.unset(kept[0].name)
    token, rest = _cut(line, text, stops)
    memory.write(line, kept, [rest])
    return token


@declare("atoi", INT, TEXT)
def atoi(text: Address) -> int:
    number, _ = _whole_number(text_of(text), 10)
    return number if INT.low <= number <= INT.high else arithmetic.overflow(number, "int")


@declare("atol atoll", LONG, TEXT)
@declare("strtol strtoll", LONG, TEXT, ANY, INT)
def strtol(line: int, text: Address, end: Address = NULL, base: int = 10) -> int:
    number, length = _whole_number(text_of(text), base)
    _mark_end(line, end, text, length)
    return min(max(number, LONG.low), LONG.high)


@declare("strtoul strtoull", ULONG, TEXT, ANY, INT)
def strtoul(line: int, text: Address, end: Address, base: int) -> int:
    number, length = _whole_number(text_of(text), base)
    _mark_end(line, end, text, length)
    return number & ULONG.high if abs(number) <= ULONG.high else ULONG.high


@declare("atof", DOUBLE, TEXT)
@declare("strtod", DOUBLE, TEXT, ANY)
def strtod(line: int, text: Address, end: Address = NULL) -> float:
    found = re.match(rb"\s*" + REAL, text_of(text))
    _mark_end(line, end, text, found.end() if found else 0)
    return float(found[0]) if found else 0.0


@declare("strtof", FLOAT, TEXT, ANY)
def strtof(line: int, text: Address, end: Address) -> float:
    return arithmetic.single(strtod(line, text, end))


@declare("itoa _itoa ltoa", TEXT, INT, TEXT, INT)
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


@declare("sprintf wsprintf", INT, TEXT, TEXT, VOID)
def sprintf(line: int, target: Address, template: Address, *rest: Argument) -> int:
    return snprintf(line, target, memory.MAX_SLOTS, template, *rest)


@declare("snprintf _snprintf", INT, TEXT, ULONG, TEXT, VOID)
def snprintf(line: int, target: Address, size: int, template: Address, *rest: Argument) -> int:
    text = formats.formatted(text_of(template), list(rest))
    if size:
        write_text(line, target, text[: size - 1])
    return len(text)


@declare("sprintf_s", INT, TEXT, VOID)
def sprintf_s(line: int, target: Address, *rest: Argument) -> int:
    room, template, arguments = _room_and_text("sprintf_s", rest)
    text = formats.formatted(template, arguments)
    _write_within(line, target, text, room)
    return len(text)


def _difference(a: bytes, b: bytes) -> int:
    return next((x - y for x, y in zip(a + b"\0", b + b"\0", strict=False) if x != y), 0)


def _found_at(text: Address, index: int) -> Address:
    return NULL if index < 0 else memory.moved(text, index)


def _room_and_text(name: str, given: tuple[Argument, ...]) -> tuple[int, bytes, list[Argument]]:
    """And the arguments after those. Visual C++ lets the room be left out for an array."""
    rest = list(given)
    room = rest.pop(0)[0] if rest and isinstance(rest[0][1], kinds.IntType) else memory.MAX_SLOTS
    text, kind = rest.pop(0) if rest else (NULL, VOID)
    if kind != TEXT:
        raise formats.mismatch(name.encode(), kind)
    return room, text_of(text), rest


def _write_within(line: int, target: Address, content: bytes, room: int) -> int:
    """Visual C++ ends a program whose `_s` function lacks the room."""
    if len(content) >= room:
        text = translatable("This text needs {needed} bytes, and is given room for {size}.")
        raise RunError(text, needed=len(content) + 1, size=room)
    write_text(line, target, content)
    return 0


def _cut(line: int, text: Address, stops: Address) -> tuple[Address, Address]:
    """The next token, and what follows it."""
    if text == NULL:
        return NULL, NULL
    token = memory.moved(text, strspn(text, stops))
    end = memory.moved(token, strcspn(token, stops))
    if end == token:
        return NULL, token
    if not text_of(end, 1):
        return token, end
    memory.write(line, end, [0])
    return token, memory.moved(end, 1)


def _whole_number(text: bytes, base: int) -> tuple[int, int]:
    """The one that a text begins with, and how many bytes it takes."""
    if base in {0, 16} and (found := re.match(rb"(?i)\s*[-+]?0x[\da-f]{1,100}", text)):
        return int(found[0], 16), found.end()
    base = base or (8 if re.match(rb"\s*[-+]?0", text) else 10)
    is_base = 2 <= base <= len(_DIGITS)
    found = re.match(rb"(?i)\s*[-+]?[%s]{1,100}" % _DIGITS[:base], text) if is_base else None
    return (int(found[0], base), found.end()) if found else (0, 0)


def _mark_end(line: int, end: Address, text: Address, length: int) -> None:
    if end != NULL:
        results.put(line, end, [memory.moved(text, length)])
