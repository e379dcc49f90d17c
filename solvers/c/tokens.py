"""Splits C into tokens that keep their lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solvers.c.errors import CodeError
from solvers.errors import quoted
from solvers.i18n import translatable

_TOKEN = re.compile(
    r"""(?P<space>[ \t\f\v\r]+|\\[ \t]*\n)
    |(?P<newline>\n)
    |(?P<comment>//(?:\\\n|[^\n])*|/\*.*?\*/)
    |(?P<text>R"(?P<mark>\w{0,16})\(.*?\)(?P=mark)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')
    |(?P<name>[A-Za-z_][A-Za-z0-9_]*)
    |(?P<number>\.?[0-9](?:[eEpP][+-]|[A-Za-z0-9_.]|'[0-9A-Fa-f])*)
    |(?P<open>/\*|["'])
    |(?P<sign>\.\.\.|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\||\#\#|[-+*/%&|^<>=!]=|[][(){}.,;:?~!%^&*+=|<>/\#-])
    |(?P<stray>.)""",
    re.VERBOSE | re.DOTALL,
)

KEYWORDS = frozenset(
    "auto break case char const continue default do double else enum extern float for goto if "
    "int long register return short signed sizeof static struct switch typedef union unsigned "
    "void volatile while bool".split()
)


Span = tuple[int, int, int, int]
"""A first line and column, and a last line and the column past its end."""


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    is_spaced: bool = False
    """Whether a space or a comment comes before it. Only `code_lines` tells."""
    span: Span | None = None
    """Where the student wrote it, unless that is in a macro's definition."""
    macro_use: Span | None = None
    """Where the outermost macro that gave it is used."""


def scan(source: str, line: int = 1) -> Iterator[Token]:
    """Everything, so that the texts join up into the source again."""
    for found in _TOKEN.finditer(source):
        yield Token(found.lastgroup or "", found[0], line)
        line += found[0].count("\n")


def code_lines(source: str, first_line: int = 1, has_spans: bool = False) -> list[list[Token]]:
    """The lines that have code, without their spaces and comments."""
    lines: list[list[Token]] = [[]]
    is_spaced, column = True, 0
    for kind, text, line, *_ in scan(source, first_line):
        breaks = text.count("\n")
        end = len(text) - text.rindex("\n") - 1 if breaks else column + len(text)
        if kind == "newline":
            lines.append([])
        elif kind not in {"space", "comment"}:
            span = (line, column, line + breaks, end) if has_spans else None
            plain = _escaped(text) if text.startswith('R"') else text.replace("\\\n", "")
            plain = plain.replace("'", "") if kind == "number" else plain
            lines[-1].append(Token(kind, plain, line, is_spaced, span))
        is_spaced, column = kind in {"space", "comment", "newline"}, end
    return [line for line in lines if line]


def _escaped(raw: str) -> str:
    """The ordinary form of a raw string, `R"(…)"`, which gcc takes in C as well as in C++."""
    content = raw[raw.index("(") + 1 : raw.rindex(")")]
    return '"' + re.sub(r'[\\"]', r"\\\g<0>", content).replace("\n", "\\n") + '"'


def code_tokens(source: str, first_line: int = 1) -> list[Token]:
    return [token for line in code_lines(source, first_line) for token in line]


def checked(token: Token) -> Token:
    if token.kind == "open":
        text = translatable("This {sign} is never closed.")
        raise CodeError(token.line, text, sign=token.text)
    if token.kind == "stray":
        text = translatable("The character {value} cannot stand outside a string or a comment.")
        raise CodeError(token.line, text, value=quoted(token.text))
    return token
