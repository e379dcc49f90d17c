"""A program's files, from those that `run` is given: files, a folder or a zip."""

import json
import os
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files
from pathlib import Path

from solvers import playground
from solvers.errors import RefusalError
from solvers.grid_io.decoding import decode
from solvers.i18n import translatable
from solvers.playground.project import (
    MAX_CHARACTERS,
    MAX_FILES,
    MAX_NAME_LENGTH,
    Project,
    family_of,
    included_by,
    language_of,
    too_large,
)
from webapp.cli.files import read_bytes

_MAX_BYTES = 3 * MAX_CHARACTERS
"""A Chinese character takes three bytes of UTF-8."""
_UTF8_FLAG = 0x800
_CLUTTER = json.loads((files(playground) / "clutter.json").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class _Entry:
    path: str
    size: int
    read: Callable[[], bytes]
    is_named: bool = False
    """Whether the user named this very file, which is then never left out."""


@dataclass(frozen=True)
class Opened:
    project: Project
    left_out: list[str]
    """Clutter, and files that are not text. A folder is named once."""


def open_program(names: Sequence[str], main: str | None) -> Opened:
    kept: list[_Entry] = []
    left_out: dict[str, None] = {}
    for name in _with_headers(names):
        base = Path(name).absolute()
        for entry in _entries_of(name):
            if clutter := not entry.is_named and _clutter_in(entry.path):
                left_out[clutter] = None
                continue
            path = base if entry.is_named else base / entry.path
            kept.append(replace(entry, path=Path(os.path.normpath(path)).as_posix()))
            if len(kept) > MAX_FILES or sum(each.size for each in kept) > _MAX_BYTES:
                raise too_large()

    texts = {}
    for entry in kept:
        try:
            texts[entry.path] = re.sub(r"\r\n?", "\n", decode(entry.read()))
        except RefusalError as refusal:
            if refusal.code != "not-text" or len(kept) == 1:
                raise
            name = posixpath.basename(entry.path)
            if language_of(name):
                text = translatable("{name} is not text in UTF-8, UTF-16 or GBK.")
                raise RefusalError(refusal.code, text, name=name) from None
            left_out[name] = None
    root = posixpath.dirname(os.path.commonprefix(list(texts)))  # noqa: RUF071
    named = {_name_of(path.removeprefix(root).lstrip("/")): text for path, text in texts.items()}
    chosen = _find_main(main, list(named)) if main else None
    return Opened(Project(named, _language_of(list(named), chosen), chosen), list(left_out))


def _with_headers(names: Sequence[str]) -> list[str]:
    """As a compiler does, finds the headers that lie beside the C files that include them."""
    found = list(dict.fromkeys(names))
    for name in found:
        if (
            family_of(language_of(name)) != "c"
            or not Path(name).is_file()
            or len(found) > MAX_FILES
        ):
            continue
        wanted = included_by(decode(read_bytes(name))) - {Path(each).name.lower() for each in found}
        beside = Path(name).parent.glob("*") if wanted else ()
        found += sorted(str(each) for each in beside if each.name.lower() in wanted)
    return found


def _name_of(path: str) -> str:
    """Notepad adds .txt to a program's name."""
    is_code = path.lower().endswith(".txt") and language_of(path[:-4])
    return (path[:-4] if is_code else path)[-MAX_NAME_LENGTH:]


def _language_of(names: list[str], main: str | None) -> str:
    """C with C++ beside it is built as C++. As in static/src/features/playground/language.ts."""
    languages = [
        family_of(language)
        for name in ([main] if main else names)
        if (language := language_of(name))
    ]
    if not languages:
        text = translatable("There is no .c, .cpp or .py file among these.")
        if len(names) == 1:
            text = translatable("The program's name must end in .py, .c or .cpp.")
        raise RefusalError("bad-flag", text)
    family = max(("c", "python"), key=languages.count)
    return "cpp" if family == "c" and "cpp" in map(language_of, names) else family


def _find_main(main: str, names: list[str]) -> str:
    wanted = "/" + main.replace("\\", "/").lower()
    paths = {name: f"/{name.lower()}" for name in names if language_of(name)}
    found = [name for name, path in paths.items() if wanted.endswith(path)]
    found = found or [name for name, path in paths.items() if path.endswith(wanted)][:2]
    if not found or (len(found) > 1 and not wanted.endswith(paths[found[0]])):
        text = translatable("--main must name one of the program's code files: {names}.")
        raise RefusalError("bad-flag", text, names=", ".join(paths))
    return max(found, key=len)


def _clutter_in(path: str) -> str | None:
    """The folder or file in this path that no program needs, if there is one."""
    *folders, file = re.sub(r"^([.]/)+", "", path).split("/")
    parts = [*((each, _CLUTTER["folders"]) for each in folders), (file, _CLUTTER["files"])]
    return next((part for part, rule in parts if re.fullmatch(rule, part, re.IGNORECASE)), None)


def _entries_of(name: str) -> Iterator[_Entry]:
    if Path(name).is_dir():
        yield from _entries_in_folder(Path(name))
    elif name.lower().endswith(".zip") and Path(name).is_file():
        yield from _entries_in_zip(name)
    else:
        content = read_bytes(name)
        yield _Entry(name, len(content), lambda: content, is_named=True)


def _entries_in_folder(top: Path) -> Iterator[_Entry]:
    for folder, folders, names in os.walk(top):
        inside = Path(folder).relative_to(top)
        passed_over = [each for each in folders if _clutter_in(f"{each}/")]
        folders[:] = sorted(set(folders) - set(passed_over))
        yield from (_Entry(f"{each}/", 0, bytes) for each in sorted(passed_over))
        for name in sorted(names):
            if (path := Path(folder, name)).is_file():
                read = partial(read_bytes, str(path))
                yield _Entry((inside / name).as_posix(), path.stat().st_size, read)


def _entries_in_zip(name: str) -> Iterator[_Entry]:
    def read(member: zipfile.ZipInfo) -> bytes:
        with _reading_zip(name) as archive, archive.open(member) as file:
            return file.read(_MAX_BYTES + 1)

    with _reading_zip(name) as archive:
        members = [each for each in archive.infolist() if not each.filename.endswith(("/", "\\"))]
    for member in members:
        yield _Entry(_path_in_zip(member), member.file_size, partial(read, member))


@contextmanager
def _reading_zip(name: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(name) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
        text = translatable(
            "{name} is damaged, or needs a password. Unpack it, and run its folder."
        )
        raise RefusalError("unreadable", text, name=name) from None


def _path_in_zip(member: zipfile.ZipInfo) -> str:
    """A name that is not marked as UTF-8 comes as CP437. macOS means UTF-8, Chinese Windows GBK."""
    path = member.filename
    for encoding in () if member.flag_bits & _UTF8_FLAG else ("utf-8", "gb18030"):
        with suppress(UnicodeError):
            path = member.orig_filename.encode("cp437").decode(encoding)
            break
    return path.replace("\\", "/").lstrip("/")
