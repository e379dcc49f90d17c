"""The source that a student reads, which is also the source that runs."""

import ast
import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

from solvers.tracing.roles import (
    HELPER,
    ITERATIVE,
    RECORD,
    RECURSIVE,
    LineRoles,
    lines_by_role,
    split_roles,
)

FILENAME = "<listing>"
MAX_ITEMS = 16
"""Of a function's parameters, arguments or branches, in a trace."""
MAX_TEXT = 100
"""Characters of a name or a value. A trace allows 200 UTF-16 units, and a character may be two."""

MAX_REFERENCES = 256
MAX_SITES = 20_000
MAX_SITE_PARTS = 64

Branch = tuple[int, tuple[int, ...]]
"""A line, and how its call shifts the arguments."""


@dataclass(frozen=True)
class Outline:
    name: str
    params: tuple[str, ...]
    line: int
    last_line: int
    branches: tuple[Branch, ...] = ()
    indexes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For each variable that holds an array, the variables that are places in it."""
    lengths: tuple[tuple[str, str], ...] = ()
    """For a C pointer to an array, the variable that says how many items it has."""
    references: tuple[str, ...] = ()
    """In C++, the parameters and locals that are references."""
    copies: tuple[str, ...] = ()
    """In C++, the parameters that take a container or a class's object by value."""


@dataclass(frozen=True)
class CallSite:
    """A call in the source, and the statement that waits for it."""

    span: tuple[int, int, int, int]
    """The first line and column, and the last. Columns count code points, from 0."""
    parts: tuple[str | int | None, ...]
    """Text, None for the call's hole, and numbers that are places in a `wait`'s known values."""


@dataclass(frozen=True)
class Listing:
    source: str
    recursive: tuple[str, ...]
    """The functions whose calls are counted."""
    stepped_over: tuple[str, ...] = ()
    """Helpers that run whole, each call being one `look`."""
    solution: str | None = None
    """A call to this name is a `solution`."""
    wraps: bool = False
    """Whether a negative index can reach a board, where it counts from the far edge."""
    language: str = "python"
    outline: tuple[Outline, ...] | None = None
    """Its functions, unless they are to be read from its Python."""
    roles: LineRoles = ()
    """A student's program has none."""
    files: tuple[tuple[str, int], ...] = ()
    """If `source` is several files, one after another: each one's name and first line."""
    sites: tuple[CallSite, ...] = ()
    chance: tuple[int, ...] = ()
    """The lines of a student's program that use random numbers, the clock or a set's order."""

    def position(self, line: int) -> tuple[str | None, int]:
        """The file that a line of `source` is in, and its number there."""
        for name, first in reversed(self.files):
            if line >= first:
                return name, line - first + 1
        return None, line

    def texts_by_file(self) -> dict[str, str]:
        lines, firsts = self.source.split("\n"), [first - 1 for _, first in self.files]
        spans = zip(self.files, [*firsts[1:], len(lines)], strict=False)
        return {name: "\n".join(lines[first - 1 : end]) for (name, first), end in spans}

    def has_role(self, role: str) -> bool:
        return any(role in names for names in self.roles)

    def line_with(self, role: str) -> str:
        lines = zip(self.source.split("\n"), self.roles, strict=True)
        return next(code for code, names in lines if role in names)

    @property
    def is_iterative(self) -> bool:
        return self.has_role(ITERATIVE)

    def annotated(self) -> str:
        """The source with its role comments, so that an edit moves a line's roles with it."""
        mark = "//" if self.language == "c" else "#"
        return "\n".join(
            f"{code}  {mark} role: {' '.join(names)}" if names else code
            for code, names in zip(self.source.split("\n"), self.roles, strict=True)
        )

    def names_at(self, role: str) -> tuple[str, ...]:
        """The function that each line with that role defines or calls."""
        return _names_at(role, self.source, self.roles)

    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in ast.parse(self.source).body if isinstance(node, ast.FunctionDef)]


@lru_cache(maxsize=512)
def read_listing(annotated: str, language: str, wraps: bool = False) -> Listing:
    """From a solver's source, whose role comments say how each function is traced."""
    source, roles = split_roles(annotated)
    return Listing(
        source,
        recursive=_names_at(RECURSIVE, source, roles),
        stepped_over=_names_at(HELPER, source, roles),
        solution=next(iter(_names_at(RECORD, source, roles)), None),
        wraps=wraps,
        language=language,
        roles=roles,
    )


def _names_at(role: str, source: str, roles: LineRoles) -> tuple[str, ...]:
    lines = (code for code, names in zip(source.split("\n"), roles, strict=False) if role in names)
    return tuple(re.findall(r"(\w+)\(", code)[0] for code in lines)


@cache
def source_of(*functions: Callable[..., object]) -> str:
    return "\n".join(inspect.getsource(function) for function in functions).rstrip()


def c_source(package: str, *names: str) -> str:
    """Those functions of a puzzle's programs/solvers.c, which has each under a `//: name` line."""
    text = (files(package) / "solvers.c").read_text(encoding="utf-8")
    parts = dict(part.split("\n", 1) for part in text.split("//: ")[1:])
    return "\n\n".join(parts[name].strip() for name in names)


@lru_cache(maxsize=512)
def describe(listing: Listing) -> dict[str, object]:
    """What a viewer needs to show the listing and to name its frames."""
    outline = listing.outline
    if outline is None:
        outline = tuple(outline_of(each, listing.recursive) for each in listing.functions())
    return {
        "source": listing.source,
        **({"wraps": True} if listing.wraps else {}),
        **({"language": listing.language} if listing.language != "python" else {}),
        **({"roles": lines_by_role(listing.roles)} if listing.roles else {}),
        **(
            {"files": [{"name": name, "line": line} for name, line in listing.files]}
            if listing.files
            else {}
        ),
        **({"sites": list(map(_describe_site, listing.sites))} if listing.sites else {}),
        **({"chance": list(listing.chance)} if listing.chance else {}),
        "functions": [
            {
                "name": function.name[:MAX_TEXT],
                "params": [param[:MAX_TEXT] for param in function.params[:MAX_ITEMS]],
                "line": function.line,
                "last_line": function.last_line,
                "stepped_over": function.name in listing.stepped_over,
                "branches": [
                    {"line": line, "shift": list(shift)} for line, shift in function.branches
                ],
                **_describe_variables(function),
            }
            for function in outline
        ],
    }


def _describe_site(site: CallSite) -> dict[str, object]:
    return {"span": list(site.span), "parts": list(site.parts)}


def _describe_variables(function: Outline) -> dict[str, object]:
    indexes = {
        array[:MAX_TEXT]: [name[:MAX_TEXT] for name in names[:MAX_ITEMS]]
        for array, names in function.indexes[:MAX_ITEMS]
    }
    lengths = {array[:MAX_TEXT]: name[:MAX_TEXT] for array, name in function.lengths[:MAX_ITEMS]}
    described = {
        "indexes": indexes,
        "lengths": lengths,
        "references": [name[:MAX_TEXT] for name in function.references[:MAX_REFERENCES]],
        "copies": [name[:MAX_TEXT] for name in function.copies[:MAX_ITEMS]],
    }
    return {key: value for key, value in described.items() if value}


def outline_of(function: ast.FunctionDef, recursive: tuple[str, ...]) -> Outline:
    params = tuple(param.arg for param in function.args.args)
    calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
    shifts = [
        (call.lineno, list(map(_shift, call.args, params)))
        for call in calls
        if {getattr(call.func, "id", ""), function.name} <= set(recursive)
    ]
    last_line = function.end_lineno or function.lineno
    return Outline(function.name, params, function.lineno, last_line, tuple(branches_among(shifts)))


def branches_among(shifts: list[tuple[int, list[int | None]]]) -> list[Branch]:
    """The recursive calls that only shift a row and a column, as `f(i, j + 1)` does."""
    steps: Iterable[Branch] = (
        (line, tuple(by for by in shift if by is not None))
        for line, shift in shifts
        if None not in shift
    )
    return sorted(
        (line, shift) for line, shift in steps if len(list(shift)) == 2 and max(map(abs, shift)) < 9
    )[:MAX_ITEMS]


def _shift(argument: ast.expr, param: str) -> int | None:
    match argument:
        case ast.Name(id=name) if name == param:
            return 0
        case ast.BinOp(ast.Name(id=name), ast.Add(), ast.Constant(int(by))) if name == param:
            return by
        case ast.BinOp(ast.Name(id=name), ast.Sub(), ast.Constant(int(by))) if name == param:
            return -by
    return None


def joined(texts: dict[str, str], language: str) -> Listing:
    """Files as one listing, so that a single number says where a line is."""
    firsts = accumulate((text.count("\n") + 1 for text in texts.values()), initial=1)
    named = tuple(zip(texts, firsts, strict=False))
    return Listing("\n".join(texts.values()), (), language=language, files=named)
