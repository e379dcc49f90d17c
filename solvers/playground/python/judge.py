"""The names that an online judge gives a Python solution without an import."""

import builtins
import typing
from collections import deque
from collections.abc import Collection, Iterable
from importlib import import_module
from typing import Any

_MAX_SHOWN_NODES = 10_000
_LIBRARY = {
    "bisect": "bisect_left bisect_right insort",
    "collections": "Counter OrderedDict defaultdict deque",
    "copy": "deepcopy",
    "functools": "cache cmp_to_key lru_cache reduce",
    "heapq": "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    "itertools": "accumulate chain combinations groupby pairwise permutations product",
    "math": "ceil comb factorial floor gcd inf isqrt lcm log log2 sqrt",
    "operator": "",
    "random": "",
    "re": "",
    "string": "ascii_lowercase ascii_uppercase",
    "sys": "",
}
"""Modules, and the names that are taken from each."""


class TreeNode:
    __module__ = "__main__"

    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right

    def __repr__(self) -> str:
        return repr(tree_values(self))


class ListNode:
    __module__ = "__main__"

    def __init__(self, val: Any = 0, next: Any = None) -> None:  # noqa: A002
        self.val, self.next = val, next

    def __repr__(self) -> str:
        return repr(list_values(self))


def build_tree(values: Iterable[Any], node_class: Any = TreeNode) -> Any:
    """From values in level order, with None for a gap."""
    nodes = (None if value is None else node_class(value) for value in values)
    root = next(nodes, None)
    parents = deque([root] if root is not None else [])
    while parents:
        parent = parents.popleft()
        parent.left, parent.right = next(nodes, None), next(nodes, None)
        parents += [child for child in (parent.left, parent.right) if child is not None]
    return root


def build_list(values: Iterable[Any], node_class: Any = ListNode) -> Any:
    nodes = [node_class(value) for value in values]
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        node.next = following
    return nodes[0] if nodes else None


def tree_values(root: Any) -> list[Any]:
    nodes = [root]
    for node in nodes:
        if node is not None and len(nodes) < _MAX_SHOWN_NODES:
            nodes += [node.left, node.right]
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else _value_of(node) for node in nodes]


def list_values(head: Any) -> list[Any]:
    values: list[Any] = []
    while head is not None and len(values) < _MAX_SHOWN_NODES:
        values.append(_value_of(head))
        head = head.next
    return values


def _value_of(node: Any) -> Any:
    """A student's own node may give its value any name, and sets it first."""
    return node.val if hasattr(node, "val") else next(iter(vars(node).values()))


def names_for(used: Collection[str]) -> dict[str, object]:
    """Those among the names that a program uses. The library's are only for a `class Solution`,
    so that any other program that forgets an import fails as it does at home."""
    own = (TreeNode, ListNode, build_tree, build_list, tree_values, list_values)
    names: dict[str, object] = {each.__name__: each for each in own if each.__name__ in used}
    names |= {
        name: getattr(typing, name) for name in typing.__all__ if name in used and name.istitle()
    }
    names |= {name: getattr(typing, name) for name in ("DefaultDict", "FrozenSet") if name in used}
    for module, members in _LIBRARY.items() if "Solution" in used else ():
        if module in used:
            names[module] = import_module(module)
        names |= {
            name: getattr(import_module(module), name) for name in members.split() if name in used
        }
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}
