"""The bracketed lists in source code of any language. It is parsed, and never evaluated."""

import re
from collections import Counter
from dataclasses import dataclass, field

from solvers.errors import RefusalError
from solvers.i18n import translatable

MAX_NESTING = 100
MAX_GROUPS = 20_000
MAX_TOKENS = 150_000
"""Enough for the largest grid in any notation. A long row of plain cells counts as one."""

_CELL = r"""(?:-?\w++\.?\d*+|'[^'\\\n,]'|"[^"\\\n,]")"""
_TOKEN = re.compile(
    rf"""
      (?P<row>[\[{{]\s*+(?:{_CELL},\s*+){{16,}}+{_CELL}?\s*+[\]}}])"""
    r"""
    | (?P<bare>(?<=[\[,])[ ]?[#*](?=[,\]]))     # a character as Java prints it, with no quotes
    | (?P<comment>//[^\n]* | \#[^\n]* | /\*.*?(?:\*/|\Z))
    | (?P<passage>\"\"\".*?(?:\"\"\"|\Z) | '''.*?(?:'''|\Z) | `[^`]*`?)
    | (?P<text>(?<!\\)(?:"(?:[^"\\\n]|\\.){0,600}+" | '(?:[^'\\\n]|\\.){0,600}+'))
    | (?P<open>[\[{(]) | (?P<close>[\]})]) | (?P<comma>[,;])
    | (?P<word>-?\d++\.?\d*+(?:e[+-]\d++)?(?!\w) | \w+ | \.\.\. | \S)
    | \s{4,}                                    # quicker than failing at each space
    """,
    re.VERBOSE | re.DOTALL,
)
_OPENERS = {"]": "[", "}": "{", ")": "("}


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
    row: str = ""
    """For a long row of plain cells, its text between the brackets. It then has no parts."""


def groups(source: str) -> list[Group]:
    """Each group that holds anything, inner ones first. Last is the source, with no opener."""
    stack = [Group("", 0, len(source))]
    found: list[Group] = []
    depths: Counter[str] = Counter()
    tokens = passages = 0
    for token in _TOKEN.finditer(source):
        kind, text, start = token.lastgroup, token[0], token.start()
        if kind is None:
            continue
        if (tokens := tokens + 1) > MAX_TOKENS:
            message = translatable(
                "The text has more words and signs than the limit of {limit}. Import just the grid."
            )
            raise RefusalError("too-large", message, limit=MAX_TOKENS)
        if kind in {"word", "comma", "bare"}:
            stack[-1].parts.append(Atom(text.strip(), start, "word" if kind == "bare" else kind))
            continue
        if kind == "open":
            if len(stack) > MAX_NESTING:
                message = translatable("Brackets are nested deeper than the limit of {limit}.")
                raise RefusalError("too-large", message, limit=MAX_NESTING)
            stack.append(Group(text, start))
            depths[text] += 1
        # A comment marker of one language is an operator in another, so brackets may not pair.
        elif kind == "close" and depths[_OPENERS[text]]:
            while (group := stack.pop()).opener != _OPENERS[text]:
                depths[group.opener] -= 1
            depths[group.opener] -= 1
            group.end = start
            stack[-1].parts.append(group)
            found += [group] if group.parts else []
        elif kind == "row":
            found.append(Group(text[0], start, token.end() - 1, row=text[1:-1]))
            stack[-1].parts.append(found[-1])
        elif kind == "text":
            stack[-1].parts.append(Atom(_unquoted(text), start, kind))
        elif kind == "passage":
            stack[-1].parts.append(Atom(text.strip(text[0]).removeprefix("\\"), start, kind))
            passages += 1
        if len(found) + passages > MAX_GROUPS:
            message = translatable(
                "The text has more pairs of brackets than the limit of {limit}. "
                "Import just the grid."
            )
            raise RefusalError("too-large", message, limit=MAX_GROUPS)
    return [*found, *reversed(stack)]


def _unquoted(text: str) -> str:
    if "\\" not in text:
        return text[1:-1]
    pieces = text[1:-1].split("\\\\")
    return "\\".join(p.replace("\\n", "\n").replace("\\t", "\t").replace("\\", "") for p in pieces)
