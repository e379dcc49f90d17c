"""A program's files: which are translation units, and which one an `#include` means."""

import posixpath
import re
from collections.abc import Collection
from functools import lru_cache

from solvers.c import headers
from solvers.c.tokens import KEYWORDS, Token, code_lines
from solvers.tracing.listing import Listing

_UNNAMED = "program.c"
_UNIT_SUFFIXES = (".c", ".cpp", ".cc", ".cxx")
"""Visual Studio gives plain C the names of C++ files."""
_DEFINITION = re.compile(r"\b(\w+) \( [^;{}]*\) \{")
_EXTERN = re.compile(r"\bextern ([^;(]*);")
_HEADER = re.compile(r'"([^"]+)"|<([^<>]+)>')


def find_file(names: Collection[str], wanted: str, folder: str = "") -> str | None:
    """As Windows would, from that folder. Failing that, the nearest file of the same bare name."""
    path = posixpath.normpath(posixpath.join(folder, re.sub(r"\\+", "/", wanted)))
    parts = path.casefold().split("/")

    def nearness(name: str) -> tuple[bool, bool, int, int]:
        own = name.casefold().split("/")
        return name == path, own == parts, _shared(own[::-1], parts[::-1]), _shared(own, parts)

    alike = [name for name in names if posixpath.basename(name).casefold() == parts[-1]]
    return max(alike, key=nearness, default=None)


def _shared(a: list[str], b: list[str]) -> int:
    """How many parts two paths begin with in common."""
    pairs = list(zip(a, b, strict=False))
    return next((count for count, (x, y) in enumerate(pairs) if x != y), len(pairs))


def header_in(tokens: list[Token]) -> tuple[str, bool] | None:
    """From what follows `#include`: the name, and whether it is in quotes."""
    found = _HEADER.fullmatch("".join(" " * t.is_spaced + t.text for t in tokens).strip())
    return ((found[1] or found[2]).strip(), bool(found[1])) if found else None


class Sources:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        texts = listing.texts_by_file() or {_UNNAMED: listing.source}
        firsts = dict(listing.files)
        self.lines = {
            name: code_lines(re.sub("^\ufeff", " ", text), firsts.get(name, 1), has_spans=True)
            for name, text in texts.items()
        }
        self._includes = {name: self._includes_in(name) for name in texts}
        self._code = {
            name: " ".join(t.text for line in lines for t in line if t.kind in {"name", "sign"})
            for name, lines in self.lines.items()
        }
        self.units = self._find_units()

    def file_for(self, header: str, is_quoted: bool, including: str) -> str | None:
        """None if it is not one of the program's own."""
        if not self.listing.files or (not is_quoted and headers.is_standard(header)):
            return None
        return find_file(self.lines, header, posixpath.dirname(including))

    def position(self, line: int) -> tuple[str, int]:
        name, number = self.listing.position(line)
        return name or _UNNAMED, number

    def code_seen_by(self, unit: str) -> str:
        """The names and signs of a file and of all that it may include, with spaces between."""
        return " ".join(self._code[name] for name in self._reached_from(unit))

    def units_needed_by(self, main: str, others: list[str]) -> set[str]:
        """For a folder of several programs, whose other files may clash or be broken. Those that
        seem to define something that is still wanted are taken, the nearest first."""
        taken, code = {main}, self.code_seen_by(main)
        waiting = sorted(others, key=lambda name: -_shared(name.split("/"), main.split("/")))
        while True:
            functions = set(code.split()) - set(_DEFINITION.findall(code)) - KEYWORDS
            variables = set(re.findall(r"\w+", " ".join(_EXTERN.findall(code)))) - KEYWORDS
            found = (name for name in waiting if self._may_define(name, functions, variables))
            if (unit := next(found, None)) is None:
                return taken
            waiting.remove(unit)
            taken.add(unit)
            code += " " + self.code_seen_by(unit)

    def _may_define(self, unit: str, functions: set[str], variables: set[str]) -> bool:
        code = self._code[unit]
        return bool(
            functions.intersection(_DEFINITION.findall(code))
            or variables.intersection(code.split())
        )

    def _includes_in(self, name: str) -> list[str]:
        lines = (line for line in self.lines[name] if line[0].text == "#" and len(line) > 2)
        named = (header_in(line[2:]) for line in lines if line[1].text == "include")
        return [file for each in named if each and (file := self.file_for(*each, name))]

    def _reached_from(self, name: str) -> list[str]:
        reached = [name]
        for each in reached:
            reached.extend(file for file in self._includes[each] if file not in reached)
        return reached

    def _find_units(self) -> list[str]:
        """A `.c` file that another includes is a part of that one."""
        names = [name for name in self.lines if name.lower().endswith(_UNIT_SUFFIXES)]
        units = names or list(self.lines)
        for name in units.copy():
            if any(name in self._reached_from(other) for other in units if other != name):
                units.remove(name)
        return units


@lru_cache(maxsize=4)
def sources_of(listing: Listing) -> Sources:
    return Sources(listing)
