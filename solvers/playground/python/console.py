"""A program's console: what it prints and reads, and the calls that clear it or wait for a key."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

from solvers.playground.python.patching import Patches
from solvers.playground.python.recorder import Recorder
from solvers.playground.python.streams import Input, Output, Sink, TextWrapper
from solvers.tracing import events

_CLEAR_SCREEN = "\x1b[2J\x1b[H"
_WINDOW_COMMANDS = {"", "chcp", "color", "mode", "title"}
"""Windows commands that only set the console's window up."""
_real_system, _real_read = os.system, os.read


class Console:
    def __init__(self, recorder: Recorder, next_line: Callable[[], str]) -> None:
        self._recorder, self._next_line = recorder, next_line
        self._is_tty = recorder.job.environment.echoes
        self._printed = bytearray()
        """All the output that has been recorded, which a replay must print again."""
        self._reprinted = bytearray()
        self.stdin = Input(next_line, self._is_tty)
        self.stdout = Output(Sink(self._write_output, 1, self._is_tty))
        self.stderr = Output(Sink(self._write_error, 2, self._is_tty))

    def restart(self) -> None:
        self.stdin = Input(self._next_line, self._is_tty)
        self.stdout.set_buffered(not self._recorder.is_live)
        self._reprinted.clear()

    def end_replay(self) -> bool:
        """Returns whether the replay has printed what the run had."""
        self.stdout.set_buffered(False)
        return self._reprinted == self._printed

    def patches(self) -> Patches:
        streams = {"stdin": self.stdin, "stdout": self.stdout, "stderr": self.stderr}
        return [
            (sys, {**streams, **{f"__{name}__": each for name, each in streams.items()}}),
            (builtins, {"input": _input}),
            (io, {"TextIOWrapper": TextWrapper}),
            (os, {"system": self._system, "read": self._read}),
        ]

    def stream(self, descriptor: int, mode: str) -> Any:
        """For `open(0)` and the like."""
        text: Any = (self.stdin, self.stdout, self.stderr)[descriptor]
        return text.buffer if "b" in mode else text

    def msvcrt(self) -> ModuleType:
        """Windows's module for single keys. A key is always ready, as reading one waits for it."""
        module = ModuleType("msvcrt")
        vars(module).update(
            getwch=self._key,
            getwche=self._key,
            getch=self._key_code,
            getche=self._key_code,
            kbhit=lambda: True,
            putwch=self.stdout.write,
            putch=lambda key: self.stdout.write(key.decode()),
        )
        return module

    def getpass(self) -> ModuleType:
        """The library's own would ask the terminal, past `sys.stdin`."""
        module = ModuleType("getpass")
        vars(module).update(getpass=partial(_input_with, self.stderr), getuser=lambda: "student")
        return module

    def _key(self) -> str:
        return self.stdin.read_key()

    def _key_code(self) -> bytes:
        key = self._key()
        return bytes([ord(key)]) if ord(key) <= 0xFF else key.encode()

    def _write_output(self, data: bytes) -> None:
        if self._recorder.is_live:
            self._printed += data
            self._recorder.add_text(events.OUTPUT, _decoded(data))
        elif len(self._reprinted) <= len(self._printed):
            self._reprinted += data

    def _write_error(self, data: bytes) -> None:
        self._recorder.add_text(events.STDERR, _decoded(data))

    def _read(self, descriptor: int, size: int) -> bytes:
        if descriptor:
            return _real_read(descriptor, size)
        return self.stdin.read().encode()

    def _system(self, command: str) -> int:
        name = command.strip().lower().replace("|", " ").replace(">", " ").partition(" ")[0]
        if name in {"cls", "clear"}:
            self.stdout.write(_CLEAR_SCREEN)
        elif name == "pause":
            # Piped input was written for a system with no such command.
            if self._is_tty:
                self.stdin.readline()
        elif name not in _WINDOW_COMMANDS and self._recorder.is_live:
            return _real_system(command)
        return 0


def _input(prompt: object = "", /) -> str:
    return _input_with(sys.stdout, prompt)


def _input_with(screen: Any, prompt: object = "Password: ") -> str:
    screen.write(str(prompt))
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _decoded(data: bytes) -> str:
    try:
        return data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return data.decode("gb18030", "replace")
