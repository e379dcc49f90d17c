"""Makes a Python answer into a program for each input."""

import ast
import re
from itertools import count

from solvers.exercises.harness import (
    PRINTED,
    Harness,
    Trial,
    arguments_of,
    lines_of,
    no_function,
    no_list,
    unfilled,
)
from solvers.exercises.own_tests import without_tests
from solvers.playground.python.arguments import node_kind

_BUILDERS = {"TreeNode": "build_tree", "ListNode": "build_list"}
_READERS = {"TreeNode": "tree_values", "ListNode": "list_values"}


def tidied(source: str, function: str) -> tuple[str, ast.Module]:
    """The answer without its own tests, and its tree. It must have that function."""
    source, tree = without_tests(source, function)
    if not _binds(tree, function):
        raise no_function(function)
    for each in ast.walk(tree):
        match each:
            case ast.Name("___"):
                raise unfilled(each.lineno)
    return source, tree


class PythonTrials:
    def __init__(self, source: str, harness: Harness) -> None:
        self._harness, self._name = harness, harness["function"]
        self._source, tree = tidied(source, self._name)
        functions = {each.name: each for each in tree.body if isinstance(each, ast.FunctionDef)}
        self._function = functions.get(self._name)
        self._classes = {each.name for each in tree.body if isinstance(each, ast.ClassDef)}

    def trial(self, call: str) -> Trial:
        lines = self._lines(call)
        program = "\n".join([self._source, "", "", *lines, ""])
        return Trial(program, lines_of(self._source), calling_lines=lines)

    def _lines(self, call: str) -> list[str]:
        harness, values = self._harness, arguments_of(call, self._name)
        arguments = [self._argument(place, value) for place, value in enumerate(values)]
        if harness["result"] == "argument":
            place = next((n for n, value in enumerate(values) if isinstance(value, list)), None)
            if place is None:
                raise no_list(call)
            name = self._unused_name()
            setting, arguments[place] = f"{name} = {arguments[place]}", name
            making = f"{self._name}({', '.join(arguments)})"
            return [setting, making, _printing(name, self._kind_at(place))]
        making = f"{self._name}({', '.join(arguments)})"
        if harness["result"] in PRINTED:
            return [making]
        return [_printing(making, harness["nodes"] if harness.get("returns") == "nodes" else None)]

    def _argument(self, place: int, value: object) -> str:
        kind = self._kind_at(place)
        if not kind or not isinstance(value, list):
            return repr(value)
        own_class = [name for name in (kind, "Node") if name in self._classes][:1]
        return f"{_BUILDERS[kind]}({', '.join([repr(value), *own_class])})"

    def _kind_at(self, place: int) -> str | None:
        """A teacher's exercise says it by annotating the parameter, as for `run --call`."""
        if "nodes" in self._harness or not self._function:
            return self._harness.get("nodes")
        params = self._function.args.args
        if place >= len(params) or not params[place].annotation:
            return None
        kind, is_many = node_kind(params[place], self._function)
        return None if is_many else kind

    def _unused_name(self) -> str:
        names = (f"argument{number or ''}" for number in count())
        return next(name for name in names if not re.search(rf"\b{name}\b", self._source))


def _printing(value: str, node_kind: str | None) -> str:
    return f"print({_READERS[node_kind] if node_kind else 'repr'}({value}))"


def _binds(node: ast.AST, name: str) -> bool:
    """A method or a nested function of that name does not count."""
    match node:
        case ast.FunctionDef(bound) | ast.ClassDef(bound) | ast.Name(bound, ast.Store()):
            return bound == name
        case ast.alias(imported, alias):
            return (alias or imported) in (name, "*")
    return any(_binds(child, name) for child in ast.iter_child_nodes(node))
