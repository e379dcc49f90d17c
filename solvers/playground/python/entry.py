"""Where a Python program starts: its main file, or a call that is added to it."""

import ast
import re
from collections.abc import Iterator

from solvers.playground.python.analysis import SourceAnalysis
from solvers.playground.python.arguments import node_kind, sample_arguments
from solvers.playground.python.sources import calls_something, mains_among, parse_files
from solvers.tracing.listing import Listing

_MAX_CALLS = 12
_BUILDERS = {"TreeNode": "build_tree", "ListNode": "build_list"}
_READERS = {"TreeNode": "tree_values", "ListNode": "list_values"}

_Callable = tuple[ast.ClassDef | None, ast.FunctionDef]
"""A function, or a method with its class."""


def mains_in(listing: Listing) -> list[str]:
    """The files that could be the main one, the likeliest first. There is at least one."""
    try:
        return mains_among(parse_files(listing))
    except (ValueError, RecursionError, MemoryError):
        return [name for name, _ in listing.files[:1]] or ["main.py"]


def suggested_calls(analysis: SourceAnalysis) -> list[str]:
    """Calls with values, the best first. There are none if the program calls something itself."""
    tree = analysis.trees[0]
    callables = list(_callables(tree))
    if not callables or _starts_itself(tree):
        return []
    callees = {each.name: _callees(each) for _, each in callables}
    helpers = {callee for name, called in callees.items() for callee in called - {name}}

    def rank(pair: _Callable) -> tuple[bool, ...]:
        owner, function = pair
        name = function.name
        return (
            not _doctest_call(function),
            bool(owner) and getattr(owner, "name", "") != "Solution",
            name.startswith("_"),
            name in helpers,
            not ({name} | callees[name]) & analysis.recursing,
        )

    return [_call_of(*pair, tree) for pair in sorted(callables, key=rank)[:_MAX_CALLS]]


def with_call(source: str, call: str) -> str:
    """The main file with the lines that make that call, and print its result."""
    call = call.strip().rstrip(";")
    try:
        tree, statements = ast.parse(source), ast.parse(call).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return f"{source}\n\n\nprint({call})\n"
    lines = [_printed(each, call, tree, each is statements[-1]) for each in statements]
    return f"{source}\n\n\n" + "".join(f"{line}\n" for line in lines)


def _starts_itself(tree: ast.Module) -> bool:
    """Setting a limit or making a table, with no use of the file's functions, is not a start."""
    own = {each.name for each in tree.body if isinstance(each, ast.FunctionDef | ast.ClassDef)}
    rest = [each for each in tree.body if not _is_setup(each, own)]
    return calls_something(ast.Module(rest, []))


def _is_setup(statement: ast.stmt, own: set[str]) -> bool:
    names = {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(statement)}
    if names & {"input", "print", "stdin", *own}:
        return False
    is_assignment = isinstance(statement, ast.Assign | ast.AnnAssign)
    return is_assignment or "setrecursionlimit" in names


def _callables(tree: ast.Module) -> Iterator[_Callable]:
    for node in tree.body:
        match node:
            case ast.FunctionDef():
                yield None, node
            case ast.Assign([ast.Name(name)], ast.Lambda(params, body)):
                yield None, ast.FunctionDef(name, params, [ast.Return(body)], [], None)
            case ast.ClassDef(body=members):
                methods = (each for each in members if isinstance(each, ast.FunctionDef))
                yield from ((node, each) for each in methods if not each.name.startswith("__"))


def _callee(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _callees(function: ast.FunctionDef) -> set[str]:
    return {_callee(node) for node in ast.walk(function) if isinstance(node, ast.Call)}


def _call_of(owner: ast.ClassDef | None, function: ast.FunctionDef, tree: ast.Module) -> str:
    if example := _doctest_call(function):
        return example
    call = f"{function.name}({', '.join(sample_arguments(function, tree))})"
    if owner:
        methods = (each for each in owner.body if isinstance(each, ast.FunctionDef))
        init = next((each for each in methods if each.name == "__init__"), None)
        call = f"{owner.name}({', '.join(sample_arguments(init, tree) if init else ())}).{call}"
    is_generator = any(
        isinstance(node, ast.Yield | ast.YieldFrom)
        for each in function.body
        if not isinstance(each, ast.FunctionDef)
        for node in ast.walk(each)
    )
    return f"list({call})" if is_generator else call


def _doctest_call(function: ast.FunctionDef) -> str | None:
    """An example that calls the function, after the assignments that come before it."""
    setup: list[str] = []
    examples = []
    text = re.sub(r"\n\s*\.\.\. ", " ", ast.get_docstring(function) or "")
    for line, answer in re.findall(r">>> (.+)(?=\n?(.*))", text):
        try:
            statement = ast.parse(line).body[0]
        except (SyntaxError, IndexError):
            continue
        calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
        is_example = isinstance(statement, ast.Expr) and function.name in map(_callee, calls)
        if isinstance(statement, ast.Assign | ast.Import | ast.ImportFrom):
            setup.append(ast.unparse(statement))
        elif is_example and "Traceback" not in answer:
            is_trivial = not re.search(r"[2-9]|\d\d|['\"]\w\w", line)
            examples.append((is_trivial, "; ".join([*setup, ast.unparse(statement)])))
    # The first examples are often base cases, which show no recursion.
    return min(examples, key=lambda pair: pair[0])[1] if examples else None


def _printed(statement: ast.stmt, text: str, tree: ast.Module, is_last: bool) -> str:
    functions = {each.name: each for _, each in _callables(tree)}
    classes = {each.name for each in tree.body if isinstance(each, ast.ClassDef)}
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
    converted = [
        _convert_lists(call, functions[_callee(call)], classes)
        for call in calls
        if _callee(call) in functions
    ]
    line = ast.unparse(statement) if any(converted) else ast.get_source_segment(text, statement)
    if not is_last or not isinstance(statement, ast.Expr):
        return line or ""
    name = _callee(statement.value) if isinstance(statement.value, ast.Call) else ""
    if name == "print":
        return line or ""
    returns = functions[name].returns if name in functions else None
    kind = re.sub(r"Optional|None|\W", "", ast.unparse(returns)) if returns else ""
    # The judge's own nodes print as lists already.
    return (
        f"print({_READERS[kind]}({line}))"
        if kind in classes & _READERS.keys()
        else f"print({line})"
    )


def _convert_lists(call: ast.Call, function: ast.FunctionDef, classes: set[str]) -> bool:
    """Wraps each list that is given for a node. Returns whether there was one."""
    params = {each.arg: each for each in function.args.args if each.arg not in {"self", "cls"}}
    before = ast.dump(call)

    def converted(value: ast.expr, param: ast.arg | None) -> ast.expr:
        kind, is_many = node_kind(param, function) if param else (None, False)
        if not kind or not isinstance(value, ast.List):
            return value
        if is_many:
            return ast.List([built(each, kind) for each in value.elts], ast.Load())
        return built(value, kind)

    def built(value: ast.expr, kind: str) -> ast.expr:
        if not isinstance(value, ast.List):
            return value
        for node in ast.walk(value):
            if isinstance(node, ast.Name) and node.id == "null":
                node.id = "None"
        own = [name for name in (kind, "Node") if name in classes][:1]
        return ast.Call(ast.Name(_BUILDERS[kind]), [value, *map(ast.Name, own)], [])

    given = zip(call.args, [*params.values(), *[None] * len(call.args)], strict=False)
    call.args = [converted(value, param) for value, param in given]
    for keyword in call.keywords:
        keyword.value = converted(keyword.value, params.get(keyword.arg or ""))
    return ast.dump(call) != before
