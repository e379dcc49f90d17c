"""What a `FILE *` leads to."""

from collections.abc import Generator
from typing import TypeVar

from solvers.c.memory import Address, Block
from solvers.tracing.environment import Prompt

EOF = -1
_PEEKED_BYTES = 1024

_Result = TypeVar("_Result")
Waiting = Generator[Prompt, None, _Result]
"""Work that yields for as long as the input that it needs has not been typed."""


class Stream:
    """As it is, it gives its content and takes nothing."""

    def __init__(self, content: bytes = b"") -> None:
        self.content = bytearray(content)
        self.position = 0
        self.pushed_back = b""
        self.is_at_end = False
        """Whether a read has met the end, as `feof` tells."""
        self.did_not_fit = False
        """Whether the last scanf stopped at something that its format has no place for."""

    @property
    def is_used_up(self) -> bool:
        return self.position >= len(self.content) and not self.pushed_back

    def peek(self, prompt: Prompt) -> Waiting[bytes]:
        """Some of what comes next, and nothing only at the end."""
        if self.is_used_up:
            yield from self._refill(prompt)
            self.is_at_end = self.is_used_up
        return self.pushed_back + self.content[self.position : self.position + _PEEKED_BYTES]

    def skip(self, count: int) -> None:
        """Over what has been peeked at."""
        self.position += max(count - len(self.pushed_back), 0)
        self.pushed_back = self.pushed_back[count:]

    def read(self, prompt: Prompt, count: int, stop: bytes = b"") -> Waiting[bytes]:
        """Up to `count` bytes, and no further than `stop`."""
        taken = bytearray()
        while len(taken) < count and not (stop and taken.endswith(stop)):
            part = (yield from self.peek(prompt))[: count - len(taken)]
            if not part:
                break
            part = part[: part.index(stop) + 1] if stop and stop in part else part
            self.skip(len(part))
            taken += part
        return bytes(taken)

    def write(self, _line: int, _content: bytes) -> bool:
        """Whether it could."""
        return False

    def seek(self, _position: int) -> bool:
        """Whether it could."""
        return False

    def flush(self) -> None:
        """Nothing is held back from a file or the screen."""

    def _refill(self, _prompt: Prompt) -> Waiting[None]:
        yield from ()


class Handle(Block):
    """What a `FILE *` points at. `freopen` gives it another stream."""

    stream: Stream | None
    """None once it is closed."""


def handle_for(name: str, stream: Stream) -> Address:
    handle = Handle()
    handle.name, handle.stream = name, stream
    return handle, 0
