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
    |(?P<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')
    |(?P<name>[A-Za-z_][A-Za-z0-9_]*)
    |(?P<number>\.?[0-9](?:[eEpP][+-]|[A-Za-z0-9_.])*)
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


class Token(NamedTuple):
    kind: str
    text: str
    line: int


def scan(source: str) -> Iterator[Token]:
    """Everything, so that the texts join up into the source again."""
    line = 1
    for found in _TOKEN.finditer(source):
        yield Token(found.lastgroup or "", found[0], line)
        line += found[0].count("\n")


def checked(token: Token) -> Token:
    if token.kind == "open":
        text = translatable("This {sign} is never closed.")
        raise CodeError(token.line, text, sign=token.text)
    if token.kind == "stray":
        text = translatable("The character {value} cannot stand outside a string or a comment.")
        raise CodeError(token.line, text, value=quoted(token.text))
    return token
