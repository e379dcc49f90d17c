"""The files that a program opens. They are kept in memory, and what it writes becomes events."""

import builtins
import errno
import io
import os
import stat
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from solvers.playground.python.patching import Patches
from solvers.playground.python.recorder import Recorder
from solvers.tracing.listing import MAX_TEXT

_MAX_FILES = 100
_real_open, _real_stat, _real_listdir, _real_remove = open, os.stat, os.listdir, os.remove
_RealTextWrapper = io.TextIOWrapper


@dataclass
class _File:
    name: str
    data: bytearray
    shown_length: int | None = None
    """How many characters of it the events have given. None until it is written to."""


class _Handle(io.BufferedIOBase):
    def __init__(self, file: _File, mode: str, report: Callable[[_File, int], None]) -> None:
        self.name, self.mode = file.name, mode
        self._file, self._report = file, report
        self._at = len(file.data) if "a" in mode else 0

    def readable(self) -> bool:
        return "r" in self.mode or "+" in self.mode

    def writable(self) -> bool:
        return "r" not in self.mode or "+" in self.mode

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = max(0, offset + (0, self._at, len(self._file.data))[whence])
        return self._at

    def read(self, size: int | None = -1) -> bytes:
        if not self.readable():
            raise io.UnsupportedOperation("not readable")
        end = None if size is None or size < 0 else self._at + size
        data = bytes(self._file.data[self._at : end])
        self._at += len(data)
        return data

    read1 = read

    def write(self, given: Any) -> int:
        if not self.writable():
            raise io.UnsupportedOperation("not writable")
        data, added = self._file.data, bytes(memoryview(given))
        size = len(data)
        first = size if "a" in self.mode else self._at
        data += bytes(max(0, first - size))
        self._at = first + len(added)
        data[first : self._at] = added
        self._report(self._file, size if first >= size else 0)
        return len(added)

    def truncate(self, size: int | None = None) -> int:
        del self._file.data[self._at if size is None else size :]
        self._report(self._file, 0)
        return len(self._file.data)


class Files:
    """A name that is not here may still be read from the disk. Only `uses_disk` writes there."""

    def __init__(self, recorder: Recorder, open_stream: Callable[[int, str], Any]) -> None:
        self._recorder, self._open_stream = recorder, open_stream
        self._uses_disk = recorder.job.environment.uses_disk
        self._files = {
            _key(name): _File(name, bytearray(text.encode("utf-8", "replace")))
            for name, text in recorder.job.environment.files.items()
        }
        self._folders = {key.rpartition("/")[0] for key in self._files} - {""}

    def patches(self) -> Patches:
        if self._uses_disk:
            return [(builtins, {"open": self._open}), (io, {"open": self._open})]
        return [
            (builtins, {"open": self._open}),
            (io, {"open": self._open}),
            (os, {"stat": self._stat, "listdir": self._listdir, "mkdir": self._mkdir}),
            (os, {"remove": self._remove, "unlink": self._remove}),
            (os, dict.fromkeys(("rename", "replace"), self._rename)),
            # On Windows these do not go through `os.stat`.
            (os.path, {"exists": partial(self._is, bool)}),
            (os.path, {"isfile": partial(self._is, stat.S_ISREG)}),
            (os.path, {"isdir": partial(self._is, stat.S_ISDIR)}),
        ]

    def _find(self, path: Any) -> _File | None:
        if isinstance(path, int):
            return None
        key = _key(path)
        namesakes = (file for each, file in self._files.items() if _bare(each) == _bare(key))
        return self._files.get(key) or next(namesakes, None)

    def _open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if file in (0, 1, 2):
            return self._open_stream(file, mode)
        if self._uses_disk:
            self._recorder.has_written_disk |= "r" not in mode or "+" in mode
            return _real_open(file, mode, *args, **options)
        found = self._find(file)
        is_only_read = "r" in mode and "+" not in mode
        if isinstance(file, int) or file == os.devnull or (is_only_read and not found):
            return _real_open(file, mode, *args, **options)
        if found and "x" in mode:
            raise _error(errno.EEXIST, file)
        handle = _Handle(found or self._create(file, mode), mode, self._report)
        if "w" in mode or "x" in mode:
            handle.truncate(0)
        if "b" in mode:
            return handle
        # The files were decoded when they were added, so the program's encoding does not apply.
        newline = args[3] if len(args) > 3 else options.get("newline")
        text = _RealTextWrapper(handle, "utf-8", "replace", newline, write_through=True)
        text.mode = mode  # type: ignore[misc]
        return text

    def _create(self, path: Any, mode: str) -> _File:
        if len(self._files) >= _MAX_FILES:
            raise _error(errno.EMFILE, path)
        name = os.fsdecode(path).replace("\\", "/").rpartition("/")[2]
        if not name:
            raise _error(errno.ENOENT, path)
        file = _File(name, bytearray())
        if "r" in mode or ("a" in mode and self._is(stat.S_ISREG, path)):
            with _real_open(path, "rb") as on_disk:
                file.data += on_disk.read()
        self._files[_key(path)] = file
        return file

    def _report(self, file: _File, first_byte: int) -> None:
        """The file's bytes are new from that one on, which is its first or its old end."""
        offset = file.shown_length if first_byte and file.shown_length else 0
        text = file.data[first_byte if offset else 0 :].decode("utf-8", "replace")
        file.shown_length = offset + len(text)
        self._recorder.add_file_text(file.name[:MAX_TEXT], offset, text)

    def _stat(self, path: Any, **options: Any) -> os.stat_result:
        if file := self._find(path):
            return os.stat_result((stat.S_IFREG | 0o644, 0, 0, 1, 0, 0, len(file.data), 0, 0, 0))
        if not isinstance(path, int) and _bare(_key(path)) in map(_bare, self._folders):
            return os.stat_result((stat.S_IFDIR | 0o755, 0, 0, 1, 0, 0, 0, 0, 0, 0))
        return _real_stat(path, **options)

    def _is(self, is_kind: Callable[[int], bool], path: Any) -> bool:
        try:
            return is_kind(self._stat(path).st_mode)
        except (OSError, ValueError):
            return False

    def _listdir(self, path: Any = ".") -> list[str]:
        folder = _bare(_key(path))
        is_here = folder in {"", ".", _bare(_key(os.getcwd()))}  # noqa: PTH109
        if not is_here and folder not in map(_bare, self._folders):
            return _real_listdir(path)
        return [
            file.name.rpartition("/")[2]
            for key, file in self._files.items()
            if is_here or _bare(key.rpartition("/")[0]) == folder
        ]

    def _mkdir(self, path: Any, *_args: Any, **_options: Any) -> None:
        self._folders.add(_key(path))

    def _remove(self, path: Any, **options: Any) -> None:
        if file := self._find(path):
            self._files = {key: each for key, each in self._files.items() if each is not file}
        else:
            _real_remove(path, **options)

    def _rename(self, old: Any, new: Any) -> None:
        with self._open(old, "rb") as source:
            data = source.read()
        if self._find(old):
            self._remove(old)
        self._open(new, "wb").write(data)


def _key(path: Any) -> str:
    return os.fsdecode(path).replace("\\", "/").removeprefix("./").rstrip("/").casefold()


def _bare(key: str) -> str:
    return key.rpartition("/")[2]


def _error(number: int, path: Any) -> OSError:
    return OSError(number, os.strerror(number), os.fsdecode(path))
