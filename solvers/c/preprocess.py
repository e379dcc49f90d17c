"""The preprocessor. What a macro gives stays on the line where the macro is used."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from solvers.c.errors import CodeError, unsupported, wrong_count
from solvers.c.tokens import Token, checked, scan
from solvers.errors import quoted
from solvers.i18n import translatable

_HEADERS = frozenset(
    "assert conio ctype errno float inttypes iso646 limits locale malloc math memory stdarg "
    "stdbool stddef stdint stdio stdlib string time unistd windows stdafx pch tchar".split()
)
_GIVEN = {
    "NULL": "((void *)0)", "EOF": "(-1)", "EXIT_SUCCESS": "0", "EXIT_FAILURE": "1",
    "INT_MAX": "2147483647", "INT_MIN": "(-2147483647 - 1)", "UINT_MAX": "4294967295U",
    "LONG_MAX": "9223372036854775807L", "LONG_MIN": "(-LONG_MAX - 1)", "LLONG_MAX": "LONG_MAX",
    "LLONG_MIN": "LONG_MIN", "ULONG_MAX": "18446744073709551615UL", "ULLONG_MAX": "ULONG_MAX",
    "CHAR_MAX": "127", "CHAR_MIN": "(-128)", "UCHAR_MAX": "255", "CHAR_BIT": "8",
    "SHRT_MAX": "32767", "SHRT_MIN": "(-32768)", "RAND_MAX": "INT_MAX",
    "CLOCKS_PER_SEC": "1000000L", "M_PI": "3.14159265358979323846",
    "__int64": "long long", "_tmain": "main", "_TCHAR": "char", "LC_ALL": "6", "_IONBF": "2",
    "stdin": "((void *)0)", "stdout": "((void *)0)", "stderr": "((void *)1)",
}  # fmt: skip
_TRUTH = {"bool": "_Bool", "true": "1", "false": "0"}
_WINDOWS = {"BOOL": "int", "TRUE": "1", "FALSE": "0", "DWORD": "unsigned", "CP_UTF8": "65001"}
_MAX_TOKENS = 300_000


@dataclass(frozen=True)
class _Macro:
    body: list[Token]
    params: list[str] | None = None


def preprocess(source: str, evaluate: Callable[[list[Token]], int]) -> list[Token]:
    """`evaluate` gives the value of an `#if`."""
    return _Preprocessor(source, evaluate).run()


class _Preprocessor:
    def __init__(self, source: str, evaluate: Callable[[list[Token]], int]) -> None:
        self._tokens, self._evaluate = list(scan(source)), evaluate
        code = " ".join(token.text for token in self._tokens if token.kind in {"name", "sign"})
        has_windows = re.search(r"# include < windows \. h", code, re.IGNORECASE)
        given, own = dict(_GIVEN), _own_names(code)
        # An old program may make its own bool, which must then be left alone.
        for group in (_TRUTH, _WINDOWS if has_windows else {}):
            given |= {} if own & set(group) else group
        self._macros = {name: _Macro(_meaningful(scan(text))) for name, text in given.items()}
        self._branches: list[tuple[bool, bool, int]] = []
        """For each open #if: whether its lines count, whether some branch has, and its line."""
        self._made = 0

    def run(self) -> list[Token]:
        result: list[Token] = []
        for is_directive, lines in groupby(self._lines(), lambda line: line[0].text == "#"):
            if is_directive:
                for line in lines:
                    self._directive(line)
            elif self._counts:
                result += self._expand([checked(token) for line in lines for token in line])
        if self._branches:
            raise CodeError(
                self._branches[-1][2], translatable("This {sign} is never closed."), sign="#if"
            )
        return result

    @property
    def _counts(self) -> bool:
        return all(counts for counts, _, _ in self._branches)

    def _lines(self) -> Iterator[list[Token]]:
        for is_break, group in groupby(self._tokens, lambda token: token.kind == "newline"):
            tokens = list(group)
            if not is_break and (line := _meaningful(iter(tokens))):
                # `#define f(x)` takes an argument, and `#define f (x)` does not.
                if line[0].text == "#" and len(line) > 3 and line[1].text == "define":
                    after_name = tokens[tokens.index(line[2]) + 1]
                    if after_name.text == "(":
                        line[3] = after_name._replace(kind="params")
                yield line

    def _directive(self, tokens: list[Token]) -> None:
        line, name, rest = tokens[0].line, tokens[1].text if tokens[1:] else "", tokens[2:]
        if name in {"if", "ifdef", "ifndef", "elif", "else", "endif"}:
            self._branch(name, rest, line)
        elif not self._counts or name in {"", "pragma"}:
            return
        elif name == "include":
            _check_header("".join(token.text for token in rest), line)
        elif name == "define" and rest and rest[0].kind == "name":
            self._macros[rest[0].text] = _read_macro(list(map(checked, rest[1:])), line)
        elif name == "undef" and rest:
            self._macros.pop(rest[0].text, None)
        else:
            raise unsupported(line, f"#{name}")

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
            text = " ".join(token.text for token in rest)
            known = re.sub(
                r"defined (?:\( (\w+) \)|(\w+))",
                lambda m: str(int((m[1] or m[2]) in self._macros)),
                text,
            )
            tokens = self._expand(
                [token._replace(line=rest[0].line) for token in _meaningful(scan(known))]
            )
            return bool(
                self._evaluate([t._replace(text="0") if t.kind == "name" else t for t in tokens])
            )
        return name == "else" or (
            bool(rest) and (rest[0].text in self._macros) == (name == "ifdef")
        )

    def _expand(self, tokens: list[Token]) -> list[Token]:
        # Each token carries the macros that made it, which must not be used on it again.
        waiting = deque((token, frozenset[str]()) for token in tokens)
        result = []
        while waiting:
            token, used = waiting.popleft()
            macro = (
                self._macros.get(token.text)
                if token.kind == "name" and token.text not in used
                else None
            )
            if not macro or (
                macro.params is not None and not (waiting and waiting[0][0].text == "(")
            ):
                result.append(token._replace(kind="spent") if token.text in used else token)
                continue
            given = {} if macro.params is None else _arguments(token, macro.params, waiting)
            values = {param: self._expand(value) for param, value in given.items()}
            body = [
                each._replace(line=token.line)
                for part in macro.body
                for each in values.get(part.text, [part])
            ]
            self._made += len(body) + 1
            if self._made > _MAX_TOKENS:
                raise CodeError(token.line, translatable("This macro grows too large."))
            waiting.extendleft((each, used | {token.text}) for each in reversed(body))
        return result


def _own_names(code: str) -> set[str]:
    """Of types and of enums' members."""
    members = " ".join(re.findall(r"\benum (?:\w+ )?\{([^}]*)", code))
    return {*re.findall(r"\btypedef [^;]* (\w+) ;", code), *re.findall(r"\w+", members)}


def _meaningful(tokens: Iterator[Token]) -> list[Token]:
    return [token for token in tokens if token.kind not in {"space", "comment", "newline"}]


def _check_header(text: str, line: int) -> None:
    found = re.fullmatch(r'[<"]([\w./+-]+)[>"]', text)
    if not found:
        raise CodeError(
            line, translatable("An #include must stand alone on its line, with one header.")
        )
    if "." not in found[1] or "c++" in found[1]:
        raise unsupported(line, f"C++ ({text})")
    if found[1].lower().removesuffix(".h") not in _HEADERS or not found[1].lower().endswith(".h"):
        text = translatable("The header {value} is not supported: only standard C, in one file.")
        raise CodeError(line, text, value=quoted(found[1]))


def _read_macro(tokens: list[Token], line: int) -> _Macro:
    texts = [token.text for token in tokens]
    if "#" in texts or "##" in texts or "..." in texts:
        raise unsupported(
            line, "#define … " + next(text for text in texts if text in {"#", "##", "..."})
        )
    if not tokens or tokens[0].kind != "params":
        return _Macro(tokens)
    if ")" not in texts:
        raise CodeError(line, translatable("This {sign} is never closed."), sign="(")
    end = texts.index(")")
    return _Macro(tokens[end + 1 :], texts[1:end:2])


def _arguments(
    name: Token, params: list[str], waiting: deque[tuple[Token, frozenset[str]]]
) -> dict[str, list[Token]]:
    waiting.popleft()
    values: list[list[Token]] = [[]]
    depth = 0
    while waiting:
        token, used = waiting.popleft()
        depth += (token.text == "(") - (token.text == ")")
        if depth < 0:
            values = values if params or values[0] else []
            if len(values) != len(params):
                raise wrong_count(name.line, name.text, len(params), len(values))
            return dict(zip(params, values, strict=True))
        if depth == 0 and token.text == ",":
            values.append([])
        else:
            values[-1].append(token._replace(kind="spent") if token.text in used else token)
    raise CodeError(name.line, translatable("This {sign} is never closed."), sign="(")
