"""The type `string`, and what one is at run time. Its elements are bytes, as in C++."""

from array import array
from dataclasses import dataclass
from typing import Any

from solvers.c import kinds, memory
from solvers.c.errors import RunError
from solvers.c.memory import Address, Block
from solvers.cpp.containers import Sequence
from solvers.cpp.kinds import Object, Steps
from solvers.cpp.lifetime import Site
from solvers.i18n import translatable
from solvers.tracing.listing import MAX_TEXT

NPOS = kinds.ULONG.high
CHARACTERS = kinds.Pointer(kinds.CHAR)
_FIRST_CAPACITY = 15
"""As g++'s, so that an iterator dangles here when it does there."""


class _Terminated(Block):
    """What `c_str` points at: a string's characters as they are now, and then a zero."""

    element = kinds.CHAR

    def __init__(self, characters: Block, name: str) -> None:
        self._characters, self.name, self.watch = characters, name, self._refuse

    def refresh(self) -> None:
        self[:] = [*self._characters, 0]

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, slice):
            return [self[slot] for slot in range(len(self))[key]]
        is_character = 0 <= key < min(len(self._characters), len(self))
        return self._characters[key] if is_character else super().__getitem__(key)

    def _refuse(self, *_: object) -> None:
        text = translatable("{name} is only for reading. Change the string itself.")
        raise RunError(text, name=self.name)


class Text(Sequence):
    """It has no terminating zero."""

    _terminated: _Terminated | None = None
    """What `c_str` gave, until the string is next changed as a whole."""

    def __init__(self, content: bytes = b"") -> None:
        super().__init__(kinds.CHAR, array("b", content).tolist())
        self.capacity = max(len(content), _FIRST_CAPACITY)

    def __bytes__(self) -> bytes:
        return array("b", self.items).tobytes()

    def put(self, line: int, index: int, count: int, content: bytes) -> None:
        """In the place of `count` characters."""
        self.reserve(line, len(self.items) - count + len(content))
        if count or content:
            self.splice(line, index, count, array("b", content).tolist())

    def splice(self, line: int, index: int, count: int, slots: list[Any]) -> None:
        self._drop_terminated()
        super().splice(line, index, count, slots)

    def set(self, line: int, content: bytes) -> None:
        self.put(line, 0, len(self.items), content)

    def reserve(self, line: int, size: int) -> None:
        if size > memory.MAX_SLOTS:
            raise MemoryError
        if size > self.capacity:
            self._drop_terminated()
            self.relocate(line, max(size, 2 * self.capacity))

    def end(self, line: int) -> None:
        self._drop_terminated()
        super().end(line)

    def terminated(self, name: str) -> Address:
        if self._terminated is None:
            self._terminated = _Terminated(self.items, name)
        self._terminated.refresh()
        return self._terminated, 0

    def _block(self, slots: list[Any], name: str) -> Block:
        block = super()._block(slots, name or "string")
        block.is_terminated = True
        return block

    def _drop_terminated(self) -> None:
        if self._terminated:
            memory.expire(self._terminated)
            self._terminated = None


@dataclass(frozen=True)
class String(Object):
    name = "string"
    owns = True
    of = kinds.CHAR

    def default(self, _at: Site) -> Steps:
        yield from ()
        return Text()

    def copy(self, _at: Site, value: Text) -> Steps:
        yield from ()
        return Text(bytes(value))

    def assign(self, at: Site, old: Text, value: Text) -> Steps:
        yield from ()
        old.set(at.line, bytes(value))
        return old

    def destroy(self, at: Site, value: Text) -> Steps:
        yield from ()
        value.end(at.line)

    def equal(self, _at: Site, a: Text, b: Text) -> Steps:
        yield from ()
        return bytes(a) == bytes(b)

    def less(self, _at: Site, a: Text, b: Text) -> Steps:
        yield from ()
        return bytes(a) < bytes(b)

    def shown(self, value: Any) -> object:
        return quoted(bytes(value), MAX_TEXT - 3)


STRING = String()


def quoted(content: bytes, most: int = 20) -> str:
    text = content[: 4 * most + 4].decode(errors="replace").replace("\n", "\\n")
    return f'"{text[:most]}{"…" * (len(text) > most)}"'
