"""Which of a program's functions lead to which, as far as their names tell."""

from collections.abc import Iterable, Mapping

CallGraph = Mapping[str, set[str]]
"""For each function, the names that it calls."""


def reached(graph: CallGraph, names: Iterable[str]) -> set[str]:
    """The functions among `names`, and all that they call in turn."""
    found = [name for name in set(names) if name in graph]
    for name in found:
        found += (graph[name] & graph.keys()) - set(found)
    return set(found)


def stateful(graph: CallGraph, names: set[str]) -> set[str]:
    """What must not have run before a call to `names`: they, and the recursions under them."""
    below = reached(graph, names)
    return {name for name in below if name in names or name in reached(graph, graph[name])}
