"""scanf's formats."""

import math
import re
from itertools import pairwise
from typing import Any

from solvers.c import arithmetic, formats, kinds, memory, undefined
from solvers.c.formats import Argument
from solvers.c.library.streams import EOF, Stream, Waiting
from solvers.tracing.environment import Prompt

REAL = rb"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|(?i:inf(?:inity)?|nan))"

_DIRECTIVE = re.compile(
    rb"(\s+)|%(\*?)(\d{0,9})(hh|h|ll|l|z|I64)?(\[\^?\]?[^\]]*\]|[^%]|$)|(%?.)", re.DOTALL
)
_NUMBERS = {
    b"d": rb"[-+]?\d+",
    b"u": rb"[-+]?\d+",
    b"i": rb"[-+]?(0[xX][\da-fA-F]+|0[0-7]*|\d+)",
    b"x": rb"[-+]?(0[xX])?[\da-fA-F]+",
    b"o": rb"[-+]?[0-7]+",
} | dict.fromkeys((b"f", b"e", b"g"), REAL)
_TWO_NUMBERS = re.compile(rb"\s*%[hl]*[diu]([^%]*|%\*c)%[hl]*[diu](?:\s|%\*c)*")


def separator_in(template: bytes) -> str | None:
    """What goes between the two whole numbers of a format that reads just those."""
    found = _TWO_NUMBERS.fullmatch(template)
    if not found:
        return None
    return found[1].replace(b"%*c", b"").strip().decode(errors="replace") or " "


def scan(
    prompt: Prompt, stream: Stream, template: bytes, arguments: list[Argument]
) -> Waiting[int]:
    """A number after an address is the room there, as `scanf_s` takes it."""
    count, stream.did_not_fit = 0, False
    left = iter([each for each in arguments if isinstance(each[1], kinds.Pointer)])
    rooms = (
        math.inf if isinstance(kind, kinds.Pointer) else room
        for (_, before), (room, kind) in pairwise([*arguments, (math.inf, kinds.INT)])
        if isinstance(before, kinds.Pointer)
    )
    used = 0
    for found in _DIRECTIVE.finditer(template):
        space, is_skipped, _, _, letter, plain = found.groups()
        if space or plain == b"%%" or (letter and letter[:1] not in b"c[n"):
            used += len((yield from take_run(prompt, stream, rb"\s+", math.inf)))
        if space:
            continue
        if letter == b"n":
            _keep(prompt.line, b"%d" % used, found, *formats.take(left, found, kinds.Pointer))
            next(rooms)
            continue
        if stream.is_at_end and stream.is_used_up and letter and letter[:1] not in b"c[":
            return count or EOF
        if not (yield from stream.peek(prompt)):
            return count or EOF
        if not (text := (yield from _take_field(prompt, stream, found))):
            stream.did_not_fit = True
            break
        used, prompt = used + len(text), Prompt(prompt.line)
        if not plain and not is_skipped:
            target = formats.take(left, found, kinds.Pointer)
            if len(text) + (letter != b"c") > next(rooms):
                break
            _keep(prompt.line, text, found, *target)
            count += 1
    return count


def _take_field(prompt: Prompt, stream: Stream, found: re.Match[bytes]) -> Waiting[bytes]:
    _, _, width, _, letter, plain = found.groups()
    most = int(width or 0) or memory.MAX_SLOTS
    if plain:
        return (yield from take_run(prompt, stream, re.escape(plain[-1:]), 1))
    if letter == b"c":
        return (yield from stream.read(prompt, most if width else 1))
    if letter == b"s" or (letter[:1] == b"[" and letter[1:]):
        return (yield from take_run(prompt, stream, _form_of(letter), most))
    if letter.lower() not in _NUMBERS:
        raise formats.unknown(found[0])
    read = re.match(_NUMBERS[letter.lower()], (yield from stream.peek(prompt))[:most])
    text = read[0] if read else b""
    stream.skip(len(text))
    stream.is_at_end = stream.is_used_up and len(text) < most
    return text


def take_run(prompt: Prompt, stream: Stream, form: bytes, most: float) -> Waiting[bytes]:
    """The bytes that all fit a form, over as many lines as they fill."""
    taken = bytearray()
    while len(taken) < most and (rest := (yield from stream.peek(prompt))):
        read = re.match(form, rest[: int(min(most - len(taken), len(rest)))])
        if read:
            stream.skip(read.end())
            taken += read[0]
        if not read or read.end() < len(rest):
            break
    return bytes(taken)


def _form_of(letter: bytes) -> bytes:
    if letter == b"s":
        return rb"\S+"
    is_negated = letter[1:2] == b"^"
    members = re.sub(
        rb"(.)-(.)",
        lambda span: bytes(range(span[1][0], span[2][0] + 1)) or span[0],
        letter[1 + is_negated : -1],
    )
    allowed = bytes(byte for byte in range(256) if (byte in members) != is_negated)
    return b"[" + re.escape(allowed) + b"]+" if allowed else b"(?!)"


def _keep(
    line: int, text: bytes, found: re.Match[bytes], pointer: Any, kind: kinds.Pointer
) -> None:
    size, letter = found[4], found[5][:1].lower()
    target = kinds.element_of(kind.to)
    values: list[Any]
    if letter in b"cs[" and kinds.is_character(target):
        values, fits = memory.signed(text + b"\0" * (letter != b"c")), True
    elif letter in b"feg" and isinstance(target, kinds.Real):
        values = [float(text) if target == kinds.DOUBLE else arithmetic.single(float(text))]
        fits = target == (kinds.DOUBLE if size else kinds.FLOAT)
    elif letter in b"cdiuxon" and isinstance(target, kinds.IntType):
        number = text[0] if letter == b"c" else _whole_number(text, letter)
        values = [arithmetic.wrap(number, target.low, target.high)]
        fits = letter != b"c" and target.size == formats.SIZES.get(size, 8)
    else:
        raise formats.mismatch(found[0], kind)
    if not fits:
        undefined.tolerate(formats.mismatch(found[0], kind))
    memory.write(line, pointer, values)


def _whole_number(text: bytes, letter: bytes) -> int:
    guessed = 16 if b"x" in text.lower() else 8 if text.lstrip(b"+-")[:1] == b"0" else 10
    return int(text[:100], {b"x": 16, b"o": 8, b"i": guessed}.get(letter, 10))
