"""The part of C's library that a first course uses."""

import codecs
import math
import string
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from solvers.c import arithmetic, formats, heap, kinds, memory, texts
from solvers.c.errors import RunError
from solvers.c.formats import Argument
from solvers.c.kinds import DOUBLE, INT, LONG, UINT, ULONG, VOID, Kind
from solvers.c.memory import NULL, Address, text_of, write_text
from solvers.i18n import translatable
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
_MAX_ENDS_OF_INPUT = 100
_IDLE: dict[str, tuple[Kind, ...]] = {
    **dict.fromkeys(("fflush", "rewind"), (ANY,)),
    **dict.fromkeys(("system", "perror"), (TEXT,)),
    **dict.fromkeys(("Sleep", "sleep", "usleep", "SetConsoleOutputCP", "SetConsoleCP"), (UINT,)),
    "setbuf": (ANY, ANY),
    "setvbuf": (ANY, ANY, INT, ULONG),
    "setlocale": (INT, TEXT),
    "clock": (),
}
"""Those that do nothing here, with their parameters."""
WAITING: frozenset[str] = frozenset()
"""Those that are generators, and so may pause the run."""
_ALIASES = {
    "printf_s": "printf",
    "scanf_s": "scanf",
    "gets_s": "gets",
    "getch": "getchar",
    "_getch": "getchar",
    "memmove": "memcpy",
    "strncmp": "strcmp",
    "strncat": "strcat",
}

Signature = tuple[Kind, tuple[Kind | None, ...]]
"""A result and parameters. None takes any pointer, with its type; VOID, any further arguments."""

SIGNATURES: dict[str, Signature] = {
    **{name: (INT, params) for name, params in _IDLE.items()},
    **dict.fromkeys(("printf", "printf_s", "scanf", "scanf_s"), (INT, (TEXT, VOID))),
    **dict.fromkeys(("sprintf", "sscanf"), (INT, (TEXT, TEXT, VOID))),
    "fprintf": (INT, (ANY, TEXT, VOID)),
    "snprintf": (INT, (TEXT, ULONG, TEXT, VOID)),
    "puts": (INT, (TEXT,)),
    "fputs": (INT, (TEXT, ANY)),
    "putchar": (INT, (INT,)),
    "gets_s": (TEXT, (TEXT, ULONG)),
    "fgets": (TEXT, (TEXT, INT, ANY)),
    "memset": (ANY, (None, INT, ULONG)),
    **dict.fromkeys(("memcpy", "memmove"), (ANY, (None, None, ULONG))),
    "strlen": (ULONG, (TEXT,)),
    "strcspn": (ULONG, (TEXT, TEXT)),
    "strcmp": (INT, (TEXT, TEXT)),
    "strncmp": (INT, (TEXT, TEXT, ULONG)),
    "atoi": (INT, (TEXT,)),
    "itoa": (TEXT, (INT, TEXT, INT)),
    "malloc": (ANY, (ULONG,)),
    "calloc": (ANY, (ULONG, ULONG)),
    "realloc": (ANY, (ANY, ULONG)),
    "free": (VOID, (ANY,)),
    "srand": (VOID, (UINT,)),
    "time": (LONG, (ANY,)),
    "clock": (LONG, ()),
    "exit": (VOID, (INT,)),
    "assert": (VOID, (kinds.BOOL,)),
    **dict.fromkeys(("gets", "strdup"), (TEXT, (TEXT,))),
    **dict.fromkeys(("strcpy", "strcat", "strstr"), (TEXT, (TEXT, TEXT))),
    **dict.fromkeys(("strncpy", "strncat"), (TEXT, (TEXT, TEXT, ULONG))),
    **dict.fromkeys(("strchr", "strrchr"), (TEXT, (TEXT, INT))),
    **dict.fromkeys(("getchar", "getch", "_getch", "rand"), (INT, ())),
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
        self._heap = heap.Heap()
        self._dice: deque[int] = deque()

    def names(self) -> dict[str, Callable[..., Any]]:
        plain: dict[str, Callable[..., Any]] = {
            "abs": lambda a: abs(a) if a > INT.low else arithmetic.overflow(-a, "int"),
            "labs": abs,
            "llabs": abs,
            "toupper": lambda c: c - 32 * (97 <= c <= 122),
            "tolower": lambda c: c + 32 * (65 <= c <= 90),
            "time": lambda _: int(time.time()),
            "exit": _exit,
            "assert": _assert,
            "fmax": max,
            "fmin": min,
            **{name: partial(_in_class, *found) for name, found in _CLASSES.items()},
            **{name: partial(_real, name) for name in (*_MATH, "pow", "fmod")},
        }
        every: dict[str, Any] = {
            **texts.FUNCTIONS,
            **dict.fromkeys(_IDLE, lambda *_: 0),
            **{name: partial(lambda f, _line, *rest: f(*rest), f) for name, f in plain.items()},
            **{
                name: getattr(owner, name)
                for owner in (self, self._heap, heap)
                for name in SIGNATURES
                if hasattr(owner, name)
            },
        }
        every |= {alias: every[name] for alias, name in _ALIASES.items()}
        return {f"lib_{name}": function for name, function in every.items()}

    def printf(self, line: int, template: Address, *rest: Argument) -> int:
        return self._print(line, formats.formatted(text_of(template), list(rest)))

    def fprintf(self, line: int, stream: Address, template: Address, *rest: Argument) -> int:
        """Standard error is not part of the output."""
        return self.printf(line, template, *rest) if stream == NULL else 0

    def puts(self, line: int, text: Address) -> int:
        return self._print(line, text_of(text) + b"\n")

    def fputs(self, line: int, text: Address, stream: Address) -> int:
        return self._print(line, text_of(text)) if stream == NULL else 0

    def putchar(self, line: int, character: int) -> int:
        self._print(line, bytes([character & 0xFF]))
        return character & 0xFF

    def scanf(self, line: int, template: Address, *rest: Argument) -> int:
        return formats.scan(line, self._reader, text_of(template), list(rest))

    @property
    def input_did_not_fit(self) -> bool:
        return self._reader.did_not_fit

    def getchar(self, _line: int) -> int:
        return (self._reader.take(1) or [-1])[0]

    def gets(self, line: int, target: Address, _room: int = 0) -> Address:
        """Also gets_s. A line that overruns the array is stopped either way."""
        text = self._reader.take(memory.MAX_SLOTS)
        return write_text(line, target, text.removesuffix(b"\n")) if text else NULL

    def fgets(self, line: int, target: Address, size: int, _stream: Address) -> Address:
        text = self._reader.take(max(size - 1, 0))
        return write_text(line, target, text) if text else NULL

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
        if self.ends_of_input > _MAX_ENDS_OF_INPUT:
            raise RunError(
                translatable("The program keeps asking for input, and there is no more.")
            )
        return text.encode(errors="replace")


def _in_class(bit: int, members: str, character: int) -> int:
    return bit * (0 < character < 128 and chr(character) in members)


def _real(name: str, *arguments: float) -> float:
    first = arguments[0]
    if name in {"floor", "ceil", "round"}:
        if not math.isfinite(first):
            return first
        rounded = math.trunc(first) + (abs(first - math.trunc(first)) >= 0.5) * math.copysign(
            1, first
        )
        return math.copysign(rounded if name == "round" else getattr(math, name)(first), first)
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
