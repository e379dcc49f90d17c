"""The keyboard and the screen."""

import codecs
import unicodedata
from collections import deque
from dataclasses import replace

from solvers.c.errors import RunError
from solvers.c.library.streams import EOF, Stream, Waiting
from solvers.i18n import translatable
from solvers.tracing import events
from solvers.tracing.environment import UNIX_KEYS, WINDOWS_KEYS, Environment, Prompt
from solvers.tracing.events import Emit, ScreenText

DEFAULT_ATTRIBUTE = 7
"""Windows' grey on black. The low four bits are the text's colour, the next four its ground's."""
_MAX_ENDS_OF_INPUT = 100
_ENTER = 13


class Keyboard(Stream):
    """Standard input, fetched a line at a time. With a person at it, it acts as Windows' console
    does. Without, it acts as a pipe into gcc's program does."""

    def __init__(self, environment: Environment, emit: Emit) -> None:
        super().__init__()
        self.is_attended = environment.echoes
        self.ends_of_input = 0
        self.is_raw = False
        """Whether the program has asked a Unix terminal for each key as it is pressed."""
        self._next_line, self._emit = environment.next_line, emit
        self._line_ahead: str | None = None
        self._keys: deque[int] = deque()
        """For getch, which does not see what scanf has left."""
        self._changes_seen, self._was_blank = -1, False
        """As they were at the last kbhit."""

    def flush(self) -> None:
        if self.is_attended:
            self.content, self.pushed_back = bytearray(), b""

    def seek(self, _position: int) -> bool:
        self.flush()
        return False

    def take_line(self, prompt: Prompt) -> Waiting[str]:
        """A new line, whatever is left of the last one."""
        text = yield from self._look_ahead(prompt)
        self._line_ahead = None
        if self.is_attended and (text or not self.ends_of_input):
            self._emit((events.INPUT, prompt.line, text))
        self.ends_of_input += not text
        if self.ends_of_input > _MAX_ENDS_OF_INPUT:
            raise RunError(
                translatable("The program keeps asking for input, and there is no more.")
            )
        return text

    def take_blank_line(self, prompt: Prompt) -> Waiting[bool]:
        """Whether the next line was one. Any other is left for whatever reads next."""
        is_blank = (yield from self._look_ahead(prompt)).isspace()
        if is_blank:
            yield from self.take_line(prompt)
        return is_blank

    def take_key(self, prompt: Prompt) -> Waiting[int]:
        if not self.is_attended:
            return ((yield from self.read(prompt, 1)) or [EOF])[0]
        if not self._keys and (text := (yield from self.take_line(prompt))):
            self._press(text)
            self._keys = self._keys or deque([_ENTER])
        return self._keys.popleft() if self._keys else EOF

    def has_key(self, prompt: Prompt, screen_changes: int) -> Waiting[bool]:
        """An empty line stands for a moment in which no key is pressed. To a program that asks
        again with nothing new on its screen, and so only waits for a key, it is Enter."""
        is_idle, self._changes_seen = self._changes_seen == screen_changes, screen_changes
        was_blank, self._was_blank = self._was_blank, False
        if self._keys or not (self.is_attended or self.is_used_up):
            return True
        if is_idle and was_blank:
            self._keys.append(_ENTER)
        elif not (yield from self._look_ahead(prompt)):
            if is_idle:
                yield from self.take_line(prompt)
        elif self.is_attended:
            self._press((yield from self.take_line(prompt)))
            self._was_blank = not self._keys
        else:
            return True
        return bool(self._keys)

    def _press(self, text: str) -> None:
        for key in text.rstrip("\r\n"):
            self._keys += WINDOWS_KEYS.get(key, "").encode("latin-1") or key.encode(
                errors="replace"
            )

    def _look_ahead(self, prompt: Prompt) -> Waiting[str]:
        if self._line_ahead is None and self.is_attended:
            self._emit((events.LINE, prompt.line, None))
        while self._line_ahead is None:
            self._line_ahead = self._next_line()
            if self._line_ahead is None:
                yield prompt
        return self._line_ahead

    def _refill(self, prompt: Prompt) -> Waiting[None]:
        if self.is_raw and self.is_attended:
            line = yield from self.take_line(replace(prompt, wants_key=True))
            text = "".join(UNIX_KEYS.get(key, key) for key in line.rstrip("\n") or line)
        else:
            text = yield from self.take_line(prompt)
        self.content, self.position = bytearray(text.encode(errors="replace")), 0


class Screen(Stream):
    """Standard output, or standard error, as events of that kind."""

    def __init__(self, kind: str, emit: Emit) -> None:
        super().__init__()
        self.column = self.row = 0
        self.attribute = DEFAULT_ATTRIBUTE
        self.changes = 0
        self._kind, self._emit = kind, emit
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, line: int, content: bytes) -> bool:
        if text := self._decode(content):
            self.changes += 1
            self._emit((self._kind, line, text))
            if "\n" in text:
                self.row, self.column = self.row + text.count("\n"), 0
                text = text.rpartition("\n")[2]
            self.column += len(text) if text.isascii() else sum(map(_columns_of, text))
        return True

    def show(self, line: int, text: str) -> None:
        self._emit((self._kind, line, ScreenText(text)))

    def clear(self, line: int) -> None:
        self.column = self.row = 0
        self.show(line, "\x1b[2J\x1b[H")

    def move(self, line: int, column: int, row: int) -> None:
        self.column, self.row = column, row
        self.show(line, f"\x1b[{row + 1};{column + 1}H")

    def colour(self, line: int, attribute: int) -> None:
        self.attribute = attribute & 0xFF
        ground, ink = divmod(self.attribute, 16)
        codes = [0]
        if self.attribute != DEFAULT_ATTRIBUTE:
            codes += [30 + _ansi_colour(ink), *([40 + _ansi_colour(ground)] if ground else [])]
        self.show(line, f"\x1b[{';'.join(map(str, codes))}m")


def _columns_of(character: str) -> int:
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _ansi_colour(colour: int) -> int:
    """Windows has blue in the lowest bit, where ANSI has red."""
    return (0, 4, 2, 6, 1, 5, 3, 7)[colour % 8] + 60 * (colour >= 8)
