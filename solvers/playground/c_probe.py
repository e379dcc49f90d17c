"""Puts a call into a C program's `main`, just before its own first use of that function."""

import re
from collections.abc import Iterator, Mapping

from solvers.playground.call_graph import reached, stateful

_NO_CODE = re.compile(
    r"""//[^\n]*|/[*].*?[*]/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|^[ \t]*#[^\n]*""",
    re.DOTALL | re.MULTILINE,
)
_CALLED = re.compile(r"\b(\w+)\s*[(]")
_GOES_ON = re.compile(r"\s*(else\b|[;,]|while\s*[(][^;{]*[)]\s*;)")


def with_probe(code: Mapping[str, str], main: str, call: str) -> tuple[str, int]:
    """The main file, which now ends after that call, and the call's line in it."""
    plain = {name: blanked(text) for name, text in code.items()}
    graph = {
        name: set(_CALLED.findall(text, start, end))
        for text in plain.values()
        for name, start, end in _functions(text)
    }
    targets = stateful(graph, set(_CALLED.findall(call)))
    source, text = code[main], plain[main]
    body = next(((start, end) for name, start, end in _functions(text) if name == "main"), None)
    before, after = f"{source}\nint main(void) {{", "}"
    if body:
        place = body[1]
        for start, end in _statements(text, *body):
            is_use = reached(graph, _CALLED.findall(text, start, end)) & targets
            if is_use or re.match(r"\s*return\b", text[start:end]):
                place = start
                break
        before, after = source[:place], source[place:]
    is_void = re.search(r"\bvoid\s+main\b", text)
    leaving = "return;" if is_void else "return 0;"
    return f"{before}\n{call};\n{leaving}\n{after}", before.count("\n") + 2


def blanked(source: str) -> str:
    """Comments, strings and directives become spaces, so that every place stays where it is."""
    return _NO_CODE.sub(lambda match: " " * len(match[0]), source)


def _functions(text: str) -> Iterator[tuple[str, int, int]]:
    """Each function's name, and where its body begins and ends, inside the braces."""
    for start, end in _statements(text, 0, len(text)):
        head, brace, _ = text[start:end].partition("{")
        if brace and head.rstrip().endswith(")") and (name := _CALLED.search(head)):
            yield name[1], start + len(head) + 1, text.rfind("}", start, end)


def _statements(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    depth = 0
    for mark in re.compile(r"[(){};]").finditer(text, start, end):
        depth += (mark[0] in "({") - (mark[0] in ")}")
        if depth == 0 and mark[0] in "};" and not _GOES_ON.match(text, mark.end(), end):
            yield start, mark.end()
            start = mark.end()
