"""A program's standard input and outputs."""

import io
from collections.abc import Callable
from typing import Any

from solvers.tracing.environment import WINDOWS_KEYS


class Sink(io.BufferedIOBase):
    """The bytes under an output. It stays open, since each wrapper that is dropped closes it."""

    def __init__(self, write: Callable[[bytes], None], descriptor: int, is_tty: bool) -> None:
        self.name = "<stdout>" if descriptor == 1 else "<stderr>"
        self._write, self._descriptor, self._is_tty = write, descriptor, is_tty

    def write(self, data: Any) -> int:
        self._write(bytes(memoryview(data)))
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def isatty(self) -> bool:
        return self._is_tty

    def close(self) -> None:
        self.flush()


class Output(io.TextIOWrapper):
    """Always UTF-8, whichever console the program was written for."""

    def __init__(self, sink: Sink) -> None:
        super().__init__(sink, "utf-8", "surrogatepass", "\n", write_through=True)

    def set_buffered(self, is_buffered: bool) -> None:
        """While it is buffered, a `print` runs no Python code, which keeps a replay fast."""
        super().reconfigure(write_through=not is_buffered)

    def reconfigure(self, **_settings: object) -> None:
        self.flush()

    def detach(self) -> Any:
        return self.buffer


class Input(io.TextIOBase):
    """Takes a line only when the program needs one, so that it waits no sooner than it must."""

    encoding, errors, name = "utf-8", "strict", "<stdin>"

    def __init__(self, next_line: Callable[[], str], is_tty: bool) -> None:
        self._next_line, self._is_tty = next_line, is_tty
        self.rest = ""
        """What is left of the last line."""
        self.wants_key = False
        """Whether the read in progress is of a single key."""
        self.buffer = _InputBytes(self)

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        line = self.rest or (self._next_line() if size != 0 else "")
        end = len(line) if size is None or size < 0 else size
        self.rest = line[end:]
        return line[:end]

    def read(self, size: int | None = -1) -> str:
        if size is None or size < 0:
            return "".join(iter(self.readline, ""))
        text = ""
        while part := self.readline(size - len(text)):
            text += part
        return text

    def read_key(self) -> str:
        """Enter sends a line of keys, so it is a key itself only on an empty line."""
        self.wants_key = True
        key = self.readline(1)
        self.wants_key = False
        if not key:
            raise EOFError
        if self.rest == "\n":
            self.rest = ""
        codes = "\r" if key == "\n" else WINDOWS_KEYS.get(key, key)
        self.rest = codes[1:] + self.rest
        return codes[0]

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def isatty(self) -> bool:
        return self._is_tty

    def reconfigure(self, **_settings: object) -> None:
        """The input is text already, so no encoding applies."""

    def detach(self) -> Any:
        return self.buffer

    def close(self) -> None:
        """It stays open, as `open(0)` may be called again."""


class _InputBytes(io.BufferedIOBase):
    def __init__(self, text: Input) -> None:
        self.text = text

    def read(self, size: int | None = -1) -> bytes:
        return self.text.read(size).encode()

    def readline(self, size: int | None = -1) -> bytes:
        return self.text.readline(size).encode()

    read1 = readline

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0


class TextWrapper(io.TextIOWrapper):
    """Stands in for its base class, with which programs give a stream another encoding."""

    def __new__(cls, buffer: Any, *_args: Any, **_options: Any) -> Any:
        if isinstance(buffer, Sink):
            return Output(buffer)
        return buffer.text if isinstance(buffer, _InputBytes) else super().__new__(cls)
