"""The lessons that a site offers: its own, then those in the teacher's folder."""

import logging
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeAlias

import gevent
from gevent.event import AsyncResult
from gevent.lock import Semaphore

from solvers.errors import RefusalError
from solvers.grid_io.decoding import MAX_TEXT_BYTES
from solvers.i18n import Message, translatable
from solvers.lessons.course import BUILT_IN, WEEKS
from solvers.lessons.lesson_file import Lesson, build_lesson, read_lesson
from solvers.lessons.lesson_toml import parse_lesson
from webapp.common.running import let_others_run

_MAX_LIST_WAIT_SECONDS = 1
# A deep run holds 30 MB, so few of the teacher's files are checked at once.
_TURNS = Semaphore(4)

_Reading: TypeAlias = "AsyncResult[Lesson | Message]"


@dataclass
class LessonIndex:
    lessons: dict[str, Lesson]
    errors: dict[str, Message]
    """Why a file was left out, by the file's name."""
    pending: list[str]
    """The files that are still being checked."""


def read_index(data_dir: Path) -> LessonIndex:
    """A file is read again when it changes, so a teacher need only reload the page."""
    index = LessonIndex({}, {}, [])
    files = [(name, path, _reading(path)) for name, path in _lesson_files(data_dir)]
    gevent.wait([r for _, path, r in files if path.parent == BUILT_IN])
    gevent.wait([r for *_, r in files], timeout=_MAX_LIST_WAIT_SECONDS)
    for name, path, reading in files:
        found, file_name = reading.value, _printable(path.name)
        if name in index.lessons:
            found = Message(translatable("Another lesson has this name. Rename the file."))
        if found is None:
            index.pending.append(file_name)
        elif isinstance(found, Message):
            index.errors[file_name] = found
        else:
            index.lessons[name] = found
    return index


def find_lesson(data_dir: Path, wanted: str) -> Lesson | None:
    """Waits for no other lesson's file."""
    named = (_reading(path).get() for name, path in _lesson_files(data_dir) if name == wanted)
    return next((found for found in named if isinstance(found, Lesson)), None)


def lesson_after(data_dir: Path, name: str) -> str | None:
    """The course leads through its own lessons, and a teacher's lessons through theirs."""
    course = [each for week in WEEKS for each in week.lessons]
    if name not in course:
        # A file that is still being checked is passed over, so that no page waits for it.
        own = [(each, path) for each, path in _lesson_files(data_dir) if each not in course]
        readings = {each: _reading(path) for each, path in own}
        gevent.wait(list(readings.values()), timeout=_MAX_LIST_WAIT_SECONDS)
        course = [n for n, r in readings.items() if n == name or isinstance(r.value, Lesson)]
    return dict(pairwise(course)).get(name)


def _lesson_files(data_dir: Path) -> Iterator[tuple[str, Path]]:
    built_in = (BUILT_IN / f"{name}.toml" for week in WEEKS for name in week.lessons)
    for path in [*built_in, *_files_in(data_dir / "lessons")]:
        stem = re.split(r"\.toml", _printable(path.name), flags=re.IGNORECASE)[0]
        yield re.sub(r"^\d+[-_ ]+(?=.)", "", stem), path


def _files_in(folder: Path) -> list[Path]:
    # Notepad adds .txt, and macOS leaves ._ files on a stick.
    named = (p for p in folder.glob("[!.]*") if p.name.lower().endswith((".toml", ".toml.txt")))
    return sorted(named, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name))


def _printable(file_name: str) -> str:
    """A zip from another system can leave a name that is not UTF-8, which no page could hold."""
    return os.fsencode(file_name).decode(errors="replace")


def _reading(path: Path) -> _Reading:
    # Errors are not cached: an editor may hold a file shut only while it saves.
    try:
        state = path.stat()
        return _shared_reading(path, state.st_mtime_ns, state.st_size)
    except OSError as error:
        failed: _Reading = AsyncResult()
        failed.set(Message("{reason}", {"reason": error.strerror}))
        return failed


@lru_cache(maxsize=256)
def _shared_reading(path: Path, _changed_at: int, size: int) -> _Reading:
    """One for however many ask, which goes on when they stop waiting."""
    data = b""
    # A pipe has no size, and opening it would wait for ever.
    if size:
        with path.open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    reading: _Reading = AsyncResult()
    gevent.spawn(lambda: reading.set(_read(path, data)))
    return reading


def _read(path: Path, data: bytes) -> Lesson | Message:
    try:
        if path.parent == BUILT_IN:
            return read_lesson(data)
        with _TURNS:
            # The parser cannot pause, and 2 MiB can take it seconds, so it has a thread.
            fields = gevent.get_hub().threadpool.apply(_parse, (data,))
            return fields if isinstance(fields, Message) else build_lesson(fields, let_others_run)
    except RefusalError as refusal:
        return refusal.message
    except Exception:
        # One file must never take the other lessons with it.
        logging.getLogger(__name__).exception("The lesson file %r could not be read", path.name)
        return Message(translatable("It could not be read. The server's terminal says why."))


def _parse(data: bytes) -> dict[str, Any] | Message:
    """gevent would print a traceback for an exception that left its thread."""
    try:
        return parse_lesson(data)
    except RefusalError as refusal:
        return refusal.message
