"""The bracketed lists in source code of any language. It is parsed, and never evaluated."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from solvers.messages import RefusalError, translatable

MAX_NESTING = 100

_TOKEN = re.compile(
    r"""
      (?P<bare>(?<=[\[,])[ ]?[#*](?=[,\]]))     # a character as Java prints it, with no quotes
    | (?P<comment>//[^\n]* | \#[^\n]* | /\*.*?(?:\*/|\Z))
    | (?P<passage>\"\"\".*?(?:\"\"\"|\Z) | '''.*?(?:'''|\Z) | `[^`]*`?)
    | (?P<text>"(?:[^"\\\n]|\\.){0,600}" | '(?:[^'\\\n]|\\.){0,600}')
    | (?P<open>[\[{(]) | (?P<close>[\]})]) | (?P<comma>[,;])
    | (?P<word>-?\d+\.?\d*(?:e[+-]\d+)?(?!\w) | \w+ | \.\.\. | \S)
    """,
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"[": "]", "{": "}", "(": ")"}


@dataclass(slots=True)
class Atom:
    text: str
    start: int
    kind: str
    """`word`, `text` (it was in quotes), `passage` (in triple quotes) or `comma`."""


@dataclass(slots=True)
class Group:
    opener: str
    start: int
    end: int = 0
    parts: list["Atom | Group"] = field(default_factory=list)


def groups(source: str) -> Iterator[Group]:
    """Every group, inner ones first. The whole source is the last, with no opener."""
    stack = [Group("", 0, len(source))]
    for token in _TOKEN.finditer(source):
        kind, text, start = token.lastgroup or "", token[0], token.start()
        if kind == "open":
            if len(stack) > MAX_NESTING:
                message = translatable("Brackets are nested deeper than the limit of {limit}.")
                raise RefusalError("too-large", message, limit=MAX_NESTING)
            stack.append(Group(text, start))
        elif kind == "close":
            # A comment marker of one language is an operator in another, so brackets may not pair.
            if any(_CLOSERS.get(group.opener) == text for group in stack):
                while _CLOSERS[(group := stack.pop()).opener] != text:
                    pass
                group.end = start
                stack[-1].parts.append(group)
                yield group
        elif kind == "text":
            stack[-1].parts.append(Atom(re.sub(r"\\(.)", _unescaped, text[1:-1]), start, kind))
        elif kind == "passage":
            stack[-1].parts.append(Atom(text.strip(text[0]).removeprefix("\\"), start, kind))
        elif kind != "comment":
            stack[-1].parts.append(Atom(text.strip(), start, "word" if kind == "bare" else kind))
    yield from reversed(stack)


def _unescaped(found: re.Match[str]) -> str:
    return {"n": "\n", "t": "\t"}.get(found[1], found[1])
