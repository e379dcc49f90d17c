"""The lessons that a site offers: its own, then those in the teacher's folder."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from solvers import teaching
from solvers.formats.decoding import MAX_TEXT_BYTES
from solvers.messages import Message, RefusalError, translatable
from solvers.teaching.lesson import Lesson, read_lesson

BUILT_IN = Path(teaching.__file__).with_name("lessons")


@dataclass
class Shelf:
    lessons: dict[str, Lesson]
    faults: dict[str, Message]
    """Why a file was left out, by the file's name."""


def read_shelf(data_dir: Path) -> Shelf:
    """A file is read again when it changes, so a teacher need only reload the page."""
    shelf = Shelf({}, {})
    for path in [*_files_in(BUILT_IN), *_files_in(data_dir / "lessons")]:
        name = re.sub(r"^\d+[-_ ]+(?=.)", "", path.name[: path.name.lower().index(".toml")])
        try:
            state = path.stat()
            found = _read(path, state.st_mtime_ns, state.st_size)
        except OSError as error:
            found = Message("{reason}", {"reason": error.strerror})
        if name in shelf.lessons:
            found = Message(translatable("Another lesson has this name. Rename the file."))
        if isinstance(found, Message):
            shelf.faults[path.name] = found
        else:
            shelf.lessons[name] = found
    return shelf


def _files_in(folder: Path) -> list[Path]:
    # Notepad adds .txt, and macOS leaves ._ files on a stick.
    named = (p for p in folder.glob("[!.]*") if p.name.lower().endswith((".toml", ".toml.txt")))
    return sorted(named, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name))


@lru_cache(maxsize=256)
def _read(path: Path, _changed_at: int, _size: int) -> Lesson | Message:
    try:
        with path.open("rb") as file:
            return read_lesson(file.read(MAX_TEXT_BYTES + 1))
    except RefusalError as refusal:
        return refusal.message
