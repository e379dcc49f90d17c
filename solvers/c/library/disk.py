"""Files, in memory. What is written to one is reported as `file` events."""

import codecs
import re
from collections.abc import Mapping

from solvers.c.errors import RunError
from solvers.c.library.streams import Stream, Waiting
from solvers.c.sources import find_file
from solvers.i18n import translatable
from solvers.tracing import events
from solvers.tracing.environment import Prompt
from solvers.tracing.events import Emit
from solvers.tracing.listing import MAX_TEXT

MAX_NEW_FILES = 50
MAX_WRITTEN_BYTES = 4_000_000
"""In one run. A write into the middle of a file counts all that follows it, as its event does."""
_MAX_BYTES_AN_EVENT = 65_536
_Decoder = codecs.getincrementaldecoder("utf-8")


class File:
    def __init__(self, name: str, content: bytes) -> None:
        self.name, self.content = name, bytearray(content)
        self.reported_bytes = self.reported_characters = 0
        self.decoder = _Decoder("replace")


class Disk:
    """One run's."""

    def __init__(self, texts: Mapping[str, str], emit: Emit) -> None:
        self._emit = emit
        self._files = {
            name: File(name, text.encode(errors="replace")) for name, text in texts.items()
        }
        self._new_files = self._written = 0
        self.last_missing: str | None = None
        """The file that the last `open` looked for in vain."""

    def open(self, line: int, path: str, mode: str) -> Stream | None:
        file, letter = self._find(path), mode[:1]
        self.last_missing = path[:MAX_TEXT] if not file and letter == "r" else None
        if letter not in {"r", "w", "a"} or (not file and letter == "r") or (file and "x" in mode):
            return None
        if not file or letter == "w":
            if not (file := file or self._create(path)):
                return None
            file.content.clear()
            self._report(line, file, 0)
        return _OpenFile(self, file, mode)

    def remove(self, path: str) -> bool:
        file = self._find(path)
        return bool(file and self._files.pop(file.name))

    def rename(self, line: int, old: str, new: str) -> bool:
        if not (source := self._find(old)):
            return False
        if source is self._find(new):
            return True
        target = self.open(line, new, "w")
        return bool(target and target.write(line, bytes(source.content)) and self.remove(old))

    def has(self, path: str) -> bool:
        return self._find(path) is not None

    def write(self, line: int, file: File, position: int, content: bytes) -> None:
        end, first = position + len(content), min(position, len(file.content))
        self._written += max(end, len(file.content)) - first
        if self._written > MAX_WRITTEN_BYTES:
            text = translatable("The program has written more than {limit:,} bytes to files.")
            raise RunError(text, limit=MAX_WRITTEN_BYTES)
        file.content[first:end] = bytes(position - first) + content
        self._report(line, file, first)

    def _find(self, path: str) -> File | None:
        name = find_file(self._files, path)
        return None if name is None else self._files[name]

    def _create(self, path: str) -> File | None:
        name = re.split(r"[/\\]", path)[-1]
        if not 0 < len(name.strip(".")) <= len(name) <= MAX_TEXT:
            return None
        self._new_files += 1
        if self._new_files > MAX_NEW_FILES:
            text = translatable("The program has made more than {limit:,} files.")
            raise RunError(text, limit=MAX_NEW_FILES)
        self._files[name] = File(name, b"")
        return self._files[name]

    def _report(self, line: int, file: File, first: int) -> None:
        """All that the file holds from that byte on, or from the last that was reported."""
        if first < file.reported_bytes:
            file.decoder.reset()
            file.reported_characters = len(file.decoder.decode(file.content[:first]))
        first = min(first, file.reported_bytes)
        for start in range(first, len(file.content) or 1, _MAX_BYTES_AN_EVENT):
            text = file.decoder.decode(file.content[start : start + _MAX_BYTES_AN_EVENT])
            self._emit((events.FILE, line, file.name, file.reported_characters, text))
            file.reported_characters += len(text)
        file.reported_bytes = len(file.content)


class _OpenFile(Stream):
    def __init__(self, disk: Disk, file: File, mode: str) -> None:
        super().__init__()
        self._disk, self._file, self.content = disk, file, file.content
        self._can_read = mode[0] == "r" or "+" in mode
        self._can_write = mode[0] != "r" or "+" in mode
        self._appends = mode[0] == "a"
        self.position = 0 if self._can_read else len(file.content)

    def peek(self, prompt: Prompt) -> Waiting[bytes]:
        return (yield from super().peek(prompt)) if self._can_read else b""

    def write(self, line: int, content: bytes) -> bool:
        if self._can_write and content:
            first = len(self.content) if self._appends else self.position
            self._disk.write(line, self._file, first, content)
            self.position = first + len(content)
        return self._can_write

    def seek(self, position: int) -> bool:
        if position >= 0:
            self.position, self.pushed_back, self.is_at_end = position, b"", False
        return position >= 0
