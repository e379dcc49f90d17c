"""The preprocessor's directives. Each token keeps its line of the listing, whatever its file."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import groupby

from solvers.c import headers
from solvers.c.errors import CodeError, unsupported
from solvers.c.macros import Macro, Macros, read_macro
from solvers.c.sources import Sources, header_in
from solvers.c.tokens import Token, checked, code_tokens
from solvers.errors import quoted
from solvers.i18n import translatable

_MAX_INCLUDE_DEPTH = 60
_MAX_LINES = 50_000
"""That one translation unit may read, since a file without a guard is read again each time."""
_BRANCHES = frozenset({"if", "ifdef", "ifndef", "elif", "else", "endif"})


def preprocess(
    sources: Sources,
    unit: str,
    evaluate: Callable[[list[Token]], int],
    provisions: type[headers.Provisions] = headers.Provisions,
) -> list[Token]:
    """`evaluate` gives the value of an `#if`."""
    return _Preprocessor(sources, unit, evaluate, provisions).run()


class _Preprocessor:
    def __init__(
        self,
        sources: Sources,
        unit: str,
        evaluate: Callable[[list[Token]], int],
        provisions: type[headers.Provisions],
    ) -> None:
        self._sources, self._unit, self._evaluate = sources, unit, evaluate
        self._provisions = provisions(sources.code_seen_by(unit))
        self._macros = Macros(sources.position)
        self._macros.by_name |= self._provisions.first_macros()
        self._pushed: dict[str, list[Macro | None]] = defaultdict(list)
        self._branches: list[tuple[bool, bool, int]] = []
        """For each open #if: whether its lines count, whether some branch has, and its line."""
        self._open_files: list[str] = []
        self._read_once: set[str] = set()
        self._lines_read = 0
        self._result: list[Token] = []

    def run(self) -> list[Token]:
        self._read(self._unit)
        return self._provisions.declarations(self._result) + self._result

    def _read(self, file: str) -> None:
        self._open_files.append(file)
        self._lines_read += len(self._sources.lines[file])
        outer, self._branches = self._branches, []
        for is_directive, lines in groupby(
            self._sources.lines[file], lambda each: each[0].text == "#"
        ):
            if is_directive:
                for line in lines:
                    self._directive(line)
            elif self._counts:
                tokens = [t if t.kind == "stray" else checked(t) for line in lines for t in line]
                # A stray character may be on its way into a string, through `#`.
                self._result += map(checked, self._macros.expand(tokens))
        if self._branches:
            raise CodeError(
                self._branches[-1][2], translatable("This {sign} is never closed."), sign="#if"
            )
        self._branches = outer
        self._open_files.pop()

    @property
    def _counts(self) -> bool:
        return not self._branches or self._branches[-1][0]

    def _directive(self, tokens: list[Token]) -> None:
        line, name, rest = tokens[0].line, tokens[1].text if tokens[1:] else "", tokens[2:]
        if name in _BRANCHES:
            self._branch(name, rest, line)
        elif not self._counts or name in {"", "warning"}:
            return
        elif name == "pragma":
            self._pragma("".join(token.text for token in rest))
        elif name == "include":
            self._include(rest, line)
        elif name == "define" and rest and rest[0].kind == "name":
            self._macros.by_name[rest[0].text] = read_macro(list(map(checked, rest[1:])), line)
        elif name == "undef" and rest:
            self._macros.by_name.pop(rest[0].text, None)
        elif name == "error":
            said = "".join(" " * token.is_spaced + token.text for token in rest).strip()
            raise CodeError(line, translatable("#error stops here: {value}"), value=said[:200])
        else:
            raise unsupported(line, f"#{name}")

    def _pragma(self, text: str) -> None:
        macros = self._macros.by_name
        if text == "once":
            self._read_once.add(self._open_files[-1])
        elif found := re.fullmatch(r'push_macro\("(\w+)"\)', text):
            self._pushed[found[1]].append(macros.get(found[1]))
        elif (found := re.fullmatch(r'pop_macro\("(\w+)"\)', text)) and self._pushed[found[1]]:
            macros.pop(found[1], None)
            if macro := self._pushed[found[1]].pop():
                macros[found[1]] = macro

    def _include(self, rest: list[Token], line: int) -> None:
        if rest and rest[-1].text == ";":
            rest = rest[:-1]  # compilers only warn of it
        named = header_in(rest) or header_in(self._macros.expand(rest))
        if not named:
            text = translatable("An #include must stand alone on its line, with one header.")
            raise CodeError(line, text)
        header, is_quoted = named
        file = self._sources.file_for(header, is_quoted, self._open_files[-1])
        if file is None:
            if not self._provisions.is_given(header):
                self._provisions.check_language(header, is_quoted, line)
                _refuse_header(header, is_quoted, line)
            self._macros.by_name = self._provisions.include(header) | self._macros.by_name
        elif file not in self._read_once:
            if len(self._open_files) > _MAX_INCLUDE_DEPTH or self._lines_read > _MAX_LINES:
                text = translatable("{value} is included over and over. Give it #pragma once.")
                raise CodeError(line, text, value=quoted(header))
            self._read(file)

    def _branch(self, name: str, rest: list[Token], line: int) -> None:
        was_taken = False
        if not name.startswith("if"):
            if not self._branches:
                raise CodeError(line, translatable("This #{name} has no #if."), name=name)
            _, was_taken, _ = self._branches.pop()
        if name != "endif":
            counts = self._counts and not was_taken and self._holds(name, rest)
            self._branches.append((counts, was_taken or counts, line))

    def _holds(self, name: str, rest: list[Token]) -> bool:
        if name in {"if", "elif"} and rest:
            known = re.sub(
                r"defined (?:\( (\w+) \)|(\w+))",
                lambda m: str(int((m[1] or m[2]) in self._macros)),
                " ".join(token.text for token in rest),
            )
            tokens = self._macros.expand(code_tokens(known, rest[0].line))
            return bool(
                self._evaluate([t._replace(text="0") if t.kind == "name" else t for t in tokens])
            )
        return name == "else" or (
            bool(rest) and (rest[0].text in self._macros) == (name == "ifdef")
        )


def _refuse_header(header: str, is_quoted: bool, line: int) -> None:
    """One that is not among the program's files."""
    text = (
        translatable("The file {value} is missing. Add it to the program's files.")
        if is_quoted
        else translatable("The header {value} is not supported, nor among the program's files.")
    )
    raise CodeError(line, text, value=quoted(header))
