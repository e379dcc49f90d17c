"""The nodes that an online judge defines for a solution, which only shows them in a comment."""

from collections.abc import Iterator
from itertools import pairwise

from solvers.c.tokens import Token, code_lines

_NODES = {
    "ListNode": "struct ListNode { int val; ListNode *next; };",
    "TreeNode": "struct TreeNode { int val; TreeNode *left; TreeNode *right; };",
}


def with_nodes(tokens: list[Token], known: set[str]) -> list[Token]:
    """With the definition of each node that is used and never defined. `known` gains their names.

    They have no constructors, so that no call shows which the student did not write. Braces take
    the place of a constructor's brackets, and give the same values."""
    used = {token.text: token.line for token in reversed(tokens) if token.text in _NODES}
    for name in sorted(used.keys() - _defined_in(tokens) if used else ()):
        given = [] if name in known else code_lines(_NODES[name], used[name])[0]
        tokens = [*given, *_with_braces(tokens, name)]
        known.add(name)
    return tokens


def _defined_in(tokens: list[Token]) -> set[str]:
    """As a class or an alias, or as a name that is no type at all."""
    texts = ["", *(token.text for token in tokens)]
    return {
        name
        for (before, name), after in zip(pairwise(texts), texts[2:], strict=False)
        if (after in {"{", ":"} and before in {"struct", "class"})
        or (after in {";", ",", "="} and before not in {"new", "struct", "class"})
    }  # fmt: skip


def _with_braces(tokens: list[Token], name: str) -> Iterator[Token]:
    """For `Node(1)`, and in a function for `Node dummy(1)`, `Node dummy;` and `new Node`."""
    opened: list[bool] = []
    texts = ["", "", *(token.text for token in tokens)]
    depth = 0
    for at, token in enumerate(tokens):
        first, second, text = texts[at : at + 3]
        depth += (text == "{") - (text == "}")
        is_declared = depth > 0 and first == name and second.isidentifier()
        if text == "(":
            opened.append(second == name or is_declared)
            yield token._replace(text="{") if opened[-1] else token
        elif text == ")" and opened and opened.pop():
            yield token._replace(text="}")
        else:
            is_new = (first, second) == ("new", name) and text not in {"{", "*", "["}
            if is_new or (is_declared and text == ";"):
                yield from (Token("sign", brace, token.line) for brace in "{}")
            yield token
