"""Puts a call into a Python program, just before the program's own first use of that function."""

import ast
from collections.abc import Mapping

from solvers.c.errors import CodeError
from solvers.i18n import translatable
from solvers.playground.call_graph import CallGraph, reached, stateful

_MARK = "_counted_call"
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def with_probe(code: Mapping[str, str], main: str, call: str) -> tuple[str, int]:
    """The main file, which now ends after that call, and the call's line in it."""
    probe = _parsed(f"{_MARK} = ({call})\nraise SystemExit()")
    if probe is None:
        raise CodeError(0, translatable("The call is not valid Python."))
    trees = {name: _parsed(text) for name, text in code.items()}
    tree = trees[main]
    if tree is None:
        # Reading the program will name its error.
        return code[main], 0
    graph = _graph_of([each for each in trees.values() if each])
    targets = stateful(graph, _used_in(probe))
    block, place = _first_use(tree.body, tree, graph, targets)
    block[place:place] = probe.body
    source = ast.unparse(tree)
    return source, source.partition(f"{_MARK} = ")[0].count("\n") + 1


def _parsed(source: str) -> ast.Module | None:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _used_in(node: ast.AST) -> set[str]:
    """A function that is only named may be called by another name, but not in `f = cache(f)`."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(args=[ast.Name(wrapped)])) if name == wrapped:
            return set()
    return {
        each.id if isinstance(each, ast.Name) else each.attr
        for each in ast.walk(node)
        if isinstance(each, ast.Name | ast.Attribute) and isinstance(each.ctx, ast.Load)
    }


def _graph_of(trees: list[ast.Module]) -> CallGraph:
    graph: dict[str, set[str]] = {}
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)], ast.Lambda()):
                graph.setdefault(name, set()).update(_used_in(node))
    return graph


def _first_use(
    block: list[ast.stmt], tree: ast.Module, graph: CallGraph, targets: set[str]
) -> tuple[list[ast.stmt], int]:
    """It looks inside `if __name__ == …` and `main`, where a program keeps its setting up."""
    for place, statement in enumerate(block):
        is_lambda = isinstance(getattr(statement, "value", None), ast.Lambda)
        if is_lambda or isinstance(statement, _DEFINITIONS):
            continue
        if not reached(graph, _used_in(statement)) & targets:
            continue
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__")), body):
                return _first_use(body, tree, graph, targets)
            case ast.Expr(ast.Call(ast.Name("main"))) if "main" not in targets:
                for each in tree.body:
                    if isinstance(each, ast.FunctionDef) and each.name == "main":
                        return _first_use(each.body, ast.Module([], []), graph, targets)
        return block, place
    return block, len(block)
