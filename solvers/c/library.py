"""The part of C's library that a first course uses."""

import codecs
import math
import re
import string
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from solvers.c import arithmetic, formats, kinds, memory
from solvers.c.faults import RunError
from solvers.c.formats import Argument
from solvers.c.kinds import DOUBLE, INT, LONG, UINT, ULONG, VOID, Kind
from solvers.c.memory import NOWHERE, NULL, Address, Block, characters
from solvers.messages import translatable
from solvers.tracing import events
from solvers.tracing.events import Event
from solvers.tracing.program import ProgramExitError

TEXT, ANY = kinds.Pointer(kinds.CHAR), kinds.Pointer(VOID)

# The bits that glibc gives, since programs print them.
_CLASSES = {
    "isupper": (256, string.ascii_uppercase), "islower": (512, string.ascii_lowercase),
    "isalpha": (1024, string.ascii_letters), "isspace": (8192, string.whitespace),
    "isalnum": (8, string.ascii_letters + string.digits), "isdigit": (2048, string.digits),
    "ispunct": (4, string.punctuation),
}  # fmt: skip
_MATH = (
    "sqrt",
    "fabs",
    "floor",
    "ceil",
    "round",
    "sin",
    "cos",
    "tan",
    "atan",
    "exp",
    "log",
    "log2",
    "log10",
)
_MOST_ENDS_OF_INPUT = 100
_MOST_HEAP_BYTES = 64_000_000

Signature = tuple[Kind, tuple[Kind | None, ...]]
"""A result and parameters. None takes any pointer, with its type; VOID, any further arguments."""

SIGNATURES: dict[str, Signature] = {
    "printf": (INT, (TEXT, VOID)),
    "fprintf": (INT, (ANY, TEXT, VOID)),
    "sprintf": (INT, (TEXT, TEXT, VOID)),
    "puts": (INT, (TEXT,)),
    "putchar": (INT, (INT,)),
    "scanf": (INT, (TEXT, VOID)),
    "scanf_s": (INT, (TEXT, VOID)),
    "gets": (TEXT, (TEXT,)),
    "fgets": (TEXT, (TEXT, INT, ANY)),
    "fflush": (INT, (ANY,)),
    "memset": (ANY, (None, INT, ULONG)),
    "memcpy": (ANY, (None, None, ULONG)),
    "strlen": (ULONG, (TEXT,)),
    "strcmp": (INT, (TEXT, TEXT)),
    "atoi": (INT, (TEXT,)),
    "malloc": (ANY, (ULONG,)),
    "calloc": (ANY, (ULONG, ULONG)),
    "free": (VOID, (ANY,)),
    "srand": (VOID, (UINT,)),
    "time": (LONG, (ANY,)),
    "clock": (LONG, ()),
    "system": (INT, (TEXT,)),
    "exit": (VOID, (INT,)),
    "assert": (VOID, (kinds.BOOL,)),
    **dict.fromkeys(("strcpy", "strcat"), (TEXT, (TEXT, TEXT))),
    **dict.fromkeys(("getchar", "getch", "_getch", "rand"), (INT, ())),
    **dict.fromkeys(("Sleep", "sleep", "usleep"), (INT, (UINT,))),
    **dict.fromkeys(("abs", "toupper", "tolower", *_CLASSES), (INT, (INT,))),
    **dict.fromkeys(("labs", "llabs"), (LONG, (LONG,))),
    **dict.fromkeys(("pow", "fmod", "fmax", "fmin"), (DOUBLE, (DOUBLE, DOUBLE))),
    **dict.fromkeys(_MATH, (DOUBLE, (DOUBLE,))),
}


class Library:
    """One run's. Each function takes the line of its call first."""

    def __init__(self, emit: Callable[[Event], None], next_line: Callable[[], str]) -> None:
        self.ends_of_input = 0
        self._emit, self._next_line = emit, next_line
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._reader = formats.Reader(self._fetch)
        self._heap_bytes = 0
        self._dice: deque[int] = deque()

    def names(self) -> dict[str, Callable[..., Any]]:
        nothing = dict.fromkeys(
            ("fflush", "system", "clock", "Sleep", "sleep", "usleep"), lambda *_: 0
        )
        plain: dict[str, Callable[..., Any]] = {
            "abs": lambda a: abs(a) if a > INT.low else arithmetic.overflow(-a, "int"),
            "labs": abs,
            "llabs": abs,
            "toupper": lambda c: c - 32 * (97 <= c <= 122),
            "tolower": lambda c: c + 32 * (65 <= c <= 90),
            "strlen": lambda text: len(bytes(characters(text))),
            "strcmp": _compare,
            "atoi": lambda text: int(
                (re.match(rb"\s*[-+]?\d{1,9}", bytes(characters(text))) or [0])[0]
            ),
            "time": lambda _: int(time.time()),
            "exit": _exit,
            "assert": _assert,
            "fmax": max,
            "fmin": min,
            **{name: partial(_in_class, *found) for name, found in _CLASSES.items()},
            **{name: partial(_real, name) for name in (*_MATH, "pow", "fmod")},
        }
        aliases = {"scanf_s": self.scanf, "getch": self.getchar, "_getch": self.getchar}
        own = {name: getattr(self, name) for name in SIGNATURES if hasattr(self, name)}
        lineless = {name: partial(lambda f, _line, *rest: f(*rest), f) for name, f in plain.items()}
        every: dict[str, Any] = {**nothing, **lineless, **aliases, **own}
        return {f"lib_{name}": function for name, function in every.items()}

    def printf(self, line: int, template: Address, *rest: Argument) -> int:
        return self._print(line, formats.formatted(bytes(characters(template)), list(rest)))

    def fprintf(self, line: int, stream: Address, template: Address, *rest: Argument) -> int:
        """Standard error is not part of the output."""
        return self.printf(line, template, *rest) if stream == NULL else 0

    def sprintf(self, line: int, target: Address, template: Address, *rest: Argument) -> int:
        text = formats.formatted(bytes(characters(template)), list(rest))
        _write_text(line, target, text)
        return len(text)

    def puts(self, line: int, text: Address) -> int:
        return self._print(line, bytes(characters(text)) + b"\n")

    def putchar(self, line: int, character: int) -> int:
        self._print(line, bytes([character & 0xFF]))
        return character & 0xFF

    def scanf(self, line: int, template: Address, *rest: Argument) -> int:
        return formats.scan(line, self._reader, bytes(characters(template)), list(rest))

    def getchar(self, _line: int) -> int:
        return (self._reader.take(1) or [-1])[0]

    def gets(self, line: int, target: Address) -> Address:
        text = self._reader.take(memory.MOST_SLOTS)
        return _write_text(line, target, text.removesuffix(b"\n")) if text else NULL

    def fgets(self, line: int, target: Address, size: int, _stream: Address) -> Address:
        text = self._reader.take(max(size - 1, 0))
        return _write_text(line, target, text) if text else NULL

    def strcpy(self, line: int, target: Address, source: Address) -> Address:
        return _write_text(line, target, bytes(characters(source)))

    def strcat(self, line: int, target: Address, source: Address) -> Address:
        self.strcpy(line, memory.moved(target, len(bytes(characters(target)))), source)
        return target

    def memset(self, line: int, target: Argument, byte: int, size: int) -> Address:
        element, count = _elements(target, size)
        leaves = kinds.leaves_of(element)
        if byte and not all(isinstance(leaf, kinds.Whole) for leaf in leaves):
            raise RunError(
                translatable("{what} is not supported here."),
                what=f"memset({element.name}, {byte})",
            )
        pattern = int.from_bytes(bytes([byte & 0xFF]) * 8)
        one = [
            arithmetic.wrap(pattern, k.low, k.high)
            if isinstance(k, kinds.Whole)
            else memory.zero_of(k)
            for k in leaves
        ]
        return _write(line, target[0], one * count)

    def memcpy(self, line: int, target: Argument, source: Argument, size: int) -> Address:
        element, count = _elements(source, size)
        block, first = memory.typed(source[0], _elements(target, size)[0])
        return _write(line, target[0], block[first : first + count * len(kinds.leaves_of(element))])

    def malloc(self, _line: int, size: int) -> Address:
        self._heap_bytes += size + 64
        if self._heap_bytes > _MOST_HEAP_BYTES:
            raise MemoryError
        block = Block()
        block.name, block.heap_bytes = "malloc(…)", size
        return block, 0

    def calloc(self, line: int, count: int, size: int) -> Address:
        pointer = self.malloc(line, count * size)
        pointer[0].is_zeroed = True
        return pointer

    def free(self, _line: int, pointer: Address) -> None:
        block, slot = pointer
        if block is NOWHERE:
            return
        if block.heap_bytes is None or slot or block.is_gone:
            raise RunError(translatable("free needs what malloc gave, and only once."))
        self._heap_bytes -= block.heap_bytes + 64
        memory.expire(block)

    def srand(self, _line: int, seed: int) -> None:
        """glibc's generator, so that a seed gives what gcc's program does on Linux."""
        state = [arithmetic.wrap(seed or 1, INT.low, INT.high)]
        while len(state) < 31:
            state.append(16807 * state[-1] % 2147483647)
        self._dice = deque(state[3:] + state[:3], maxlen=31)
        for _ in range(310):
            self.rand(0)

    def rand(self, line: int) -> int:
        if not self._dice:
            self.srand(line, 1)
        self._dice.append((self._dice[0] + self._dice[-3]) & 0xFFFFFFFF)
        return self._dice[-1] >> 1

    def _print(self, line: int, content: bytes) -> int:
        if text := self._decode(content):
            self._emit((events.OUTPUT, line, text))
        return len(content)

    def _fetch(self) -> bytes:
        text = self._next_line()
        self.ends_of_input += not text
        if self.ends_of_input > _MOST_ENDS_OF_INPUT:
            raise RunError(
                translatable("The program keeps asking for input, and there is no more.")
            )
        return text.encode(errors="replace")


def _elements(argument: Argument, size: int) -> tuple[Kind, int]:
    """What `size` bytes at a pointer come to. They must all be there."""
    pointer, kind = argument
    element = kinds.element_of(kind.to) if isinstance(kind, kinds.Pointer) else kind
    element = (pointer[0].element or kinds.CHAR) if element == VOID else element
    count, spare = divmod(size, int(kinds.size_of(element)))
    if spare:
        text = translatable("{size} bytes is not a whole number of {kind}. Use sizeof.")
        raise RunError(text, size=size, kind=element.name)
    if count:
        memory.reach(memory.typed(pointer, element), count - 1, len(kinds.leaves_of(element)))
    return element, count


def _write(line: int, target: Address, values: list[Any]) -> Address:
    if values:
        memory.reach(target, len(values) - 1, 1)
        memory.store_all(line, target[0], memory.reach(target, 0, 1), values)
    return target


def _write_text(line: int, target: Address, text: bytes) -> Address:
    return _write(line, target, memory.signed(text + b"\0"))


def _compare(a: Address, b: Address) -> int:
    pairs = zip([*characters(a), 0], [*characters(b), 0], strict=False)
    return next((x - y for x, y in pairs if x != y), 0)


def _in_class(bit: int, members: str, character: int) -> int:
    return bit * (0 < character < 128 and chr(character) in members)


def _real(name: str, *arguments: float) -> float:
    first = arguments[0]
    if name in {"floor", "ceil", "round"}:
        if not math.isfinite(first):
            return first
        whole = math.trunc(first) + (abs(first - math.trunc(first)) >= 0.5) * math.copysign(
            1, first
        )
        return math.copysign(whole if name == "round" else getattr(math, name)(first), first)
    try:
        return float(getattr(math, name)(*arguments))
    except OverflowError:
        return math.inf
    except ValueError:
        raise RunError(
            translatable("{name} has no value at {value}."), name=name, value=first
        ) from None


def _exit(_status: int) -> None:
    raise ProgramExitError


def _assert(holds: int) -> None:
    if not holds:
        raise RunError(translatable("This assertion does not hold."))
