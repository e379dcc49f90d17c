"""The files of a student's program: which are its code, and how large they may be."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePosixPath

from solvers.c.errors import CodeError
from solvers.i18n import translatable
from solvers.tracing.environment import Environment
from solvers.tracing.listing import Listing, joined

MAX_FILES = 50
MAX_CHARACTERS = 1_000_000
"""In all the files, data files too. As in static/src/trace/draft.ts."""
MAX_NAME_LENGTH = 100
MAX_CODE_LINES = 10_000
MAX_CODE_CHARACTERS = 400_000

_MAX_SAVED_INPUT = 1_000_000
_LANGUAGES = {".py": "python", ".c": "c", ".h": "c"} | dict.fromkeys(
    (".cpp", ".cc", ".cxx", ".hpp"), "cpp"
)
_USUAL_NAMES = {"python": "main.py", "c": "main.c", "cpp": "main.cpp"}
_INCLUDED = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"(?:[^"\n]*[/\\])?([^"/\\\n]+)"', re.MULTILINE)


def language_of(name: str) -> str | None:
    """None for a data file."""
    return _LANGUAGES.get(PurePosixPath(name.lower()).suffix)


def family_of(language: str | None) -> str | None:
    """C++ shares C's files, and its runs are shown as C's are."""
    return "c" if language == "cpp" else language


def included_by(source: str) -> set[str]:
    """The bare names, in lower case, of the files that C includes in quotes."""
    return {name.lower() for name in _INCLUDED.findall(source)}


@dataclass(frozen=True)
class Project:
    files: dict[str, str]
    """The text of each file, by its name. Folders in a name are parted by slashes."""
    language: str
    main: str | None = None
    """The file to start from, where several could be."""

    @classmethod
    def of_source(cls, source: str, language: str) -> "Project":
        return cls({_USUAL_NAMES[language]: source}, language)

    @property
    def family(self) -> str:
        return family_of(self.language) or self.language

    def with_file(self, name: str, text: str) -> "Project":
        return replace(self, files=self.files | {name: text})

    @cached_property
    def code(self) -> dict[str, str]:
        """The code files, with plain line breaks. If no name tells, the first file is the code."""
        names = {name for name in self.files if family_of(language_of(name)) == self.family}
        names = names or set(list(self.files)[:1])
        if self.family == "c":
            included = {each for name in names for each in included_by(self.files[name])}
            names |= {name for name in self.files if PurePosixPath(name.lower()).name in included}
        return {name: _tidied(text) for name, text in self.files.items() if name in names}

    @cached_property
    def listing(self) -> Listing:
        return joined(self.code, self.family)

    @property
    def is_too_long(self) -> bool:
        source = self.listing.source
        return len(source) > MAX_CODE_CHARACTERS or source.count("\n") >= MAX_CODE_LINES

    def as_draft(self, typed: str, environment: Environment) -> dict[str, object]:
        """For a trace's head. Input that would not fit there is left out."""
        return {
            "files": [{"name": name, "text": text} for name, text in self.files.items()],
            "main": self.main,
            "language": self.language,
            "input": typed if len(typed) <= _MAX_SAVED_INPUT else "",
            "endsInput": True,
            "seed": environment.seed,
            "keepGoing": environment.keep_going,
            "typed": [],
        }

    def check_size(self) -> None:
        if self.is_too_long:
            text = translatable(
                "A program may have up to {lines:,} lines and {characters:,} characters."
            )
            raise CodeError(0, text, lines=MAX_CODE_LINES, characters=MAX_CODE_CHARACTERS)
        if len(self.files) > MAX_FILES or sum(map(len, self.files.values())) > MAX_CHARACTERS:
            raise too_large()
        if not self.listing.source.strip():
            raise CodeError(0, translatable("There is no code to run."))


def too_large() -> CodeError:
    text = translatable(
        "A program may have up to {files} files, with {characters:,} characters in all."
    )
    return CodeError(0, text, files=MAX_FILES, characters=MAX_CHARACTERS)


def _tidied(source: str) -> str:
    return re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff")).rstrip("\n\x1a")
