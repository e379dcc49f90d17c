"""Values for a Python function's parameters, from their annotations, names and uses."""

import ast
import re

from solvers.playground import sample_values

_NODE_ATTRIBUTES = {"left": "TreeNode", "right": "TreeNode", "next": "ListNode"}
_NODE_NAMES = {"root": "TreeNode", "head": "ListNode"}
_CELL_NAMES = r"click|start|end|goal|destination|entrance|pos\w*|p\w?t|point|cell|source|target"
_MINE_SYMBOLS = "EM"
_SYMBOLS = (_MINE_SYMBOLS, ".#", "OX", "01")
_TEXT_METHODS = {"lower", "upper", "split", "strip", "startswith", "endswith", "replace", "isalpha"}
_KINDS_BY_METHOD = dict.fromkeys(_TEXT_METHODS, "str") | {
    "append": "empty",
    "add": "set",
    "get": "dict",
    "items": "dict",
    "keys": "dict",
    "values": "dict",
    "forward": "turtle",
    "fd": "turtle",
    "goto": "turtle",
}
_KINDS_BY_ANNOTATION = {
    r"list\[list\[str": "text grid",
    r"list\[list": "grid",
    r"list\[str": "words",
    r"(list|sequence|iterable|tuple)": "list",
    r"(dict|mapping)": "dict",
    r"set": "set",
    r"(str|int|float|bool)": "",
    r"(turtle\.)?turtle": "turtle",
}
_FIXED = {
    "empty": "[]",
    "set": "set()",
    "dict": "{}",
    "bool": "False",
    "float": "2.0",
    "function": "lambda x: x * 2",
    "turtle": "__import__('turtle').Turtle()",
    "graph": "{0: [1, 2], 1: [3], 2: [3], 3: []}",
    "nested": "[1, [2, [3, 4]], 5]",
    "words": "['a', 'ab', 'bc']",
}
_KINDS_BY_NAME = {
    r"memo|cache|dp|lookup": "dict",
    r"visited|seen|used": "set",
    r"path|res|results?|acc|ans|out|output|curr|current|partial|chosen|solutions?": "empty",
    r"graph|adj\w*": "graph",
    r"nested\w*": "nested",
    r"words|strs|strings|names|word_?dict": "words",
    r"s\d?|t|text\d?|word\d?|st|str\w*|\w*str(ing)?\d?|sentence|pattern|prefix|digits": "str",
    r"grid|maze|board|matrix|mat|image|field": "grid",
    r"arr\w*|lst|li|l|\w*list\d?|nums\d?|numbers|items|values|data|seq\w*|xs|coins": "list",
}


def node_kind(param: ast.arg, function: ast.FunctionDef) -> tuple[str | None, bool]:
    """Whether the parameter is a TreeNode or a ListNode, and whether it is a list of them."""
    annotation = _annotation(param, function)
    for kind in ("TreeNode", "ListNode"):
        if kind in annotation:
            return kind, bool(re.search(r"\b[Ll]ist\[", annotation))
    if annotation and "Node" not in annotation:
        return None, False
    used = (_NODE_ATTRIBUTES.get(name) for name in _attributes_of(param.arg, function))
    is_indexed = _index_depth(param.arg, function)
    return next(filter(None, used), None if is_indexed else _NODE_NAMES.get(param.arg)), False


def sample_arguments(function: ast.FunctionDef, tree: ast.Module) -> list[str]:
    """For each parameter that has no default."""
    given = function.args
    params = [*given.posonlyargs, *given.args]
    required = params[: len(params) - len(given.defaults)]
    required = [each for each in required if each.arg not in {"self", "cls"}]
    kinds = {each.arg: _kind_of(each, function, tree) for each in required}
    numbers = sample_values.numbers_for(
        [name for name, kind in kinds.items() if kind == "int"],
        has_list=bool({"list", "str"} & set(kinds.values())),
        has_grid=bool({"grid", "text grid", "graph"} & set(kinds.values())),
        is_drawing=bool(
            {"forward", "fd"}
            & {getattr(node, "attr", getattr(node, "id", "")) for node in ast.walk(function)}
        ),
    )
    variables, has_grid = _variables_of(tree), bool({"grid", "text grid"} & set(kinds.values()))
    values: list[str] = []
    for name, kind in kinds.items():
        earlier = list(kinds.values())[: len(values)].count(kind)
        if name in variables and kind != "int":
            values.append(name)
        elif has_grid and kind == "list" and re.fullmatch(_CELL_NAMES, name):
            values.append(("[0, 0]", "[2, 2]")[earlier % 2])
        elif kind in {"grid", "text grid"} and (symbols := _symbols_in(tree, kind)):
            grid = sample_values.MINEFIELD if symbols == _MINE_SYMBOLS else sample_values.GRID
            values.append(str([[symbols[cell] for cell in row] for row in grid]))
        else:
            values.append(str(numbers[name]) if kind == "int" else _value(name, kind, earlier))
    return values


def _value(name: str, kind: str, earlier: int) -> str:
    """`earlier` counts the parameters of that kind before this one, so that two differ."""
    if kind == "peg":
        return repr("ABCD"[earlier % 4])
    if kind == "str":
        return repr("23" if name == "digits" else ("abca", "aca")[earlier % 2])
    if kind in {"list", "ListNode"}:
        return str(sample_values.LISTS[earlier % 2])
    if kind == "TreeNode":
        return ("[4, 2, 7, 1, 3]", "[2, 1, 3]")[earlier % 2]
    if kind == "nodes":
        return "[[1, 4], [2, 3]]"
    if kind == "grid":
        return str(sample_values.GRID)
    return _FIXED[kind]


def _symbols_in(tree: ast.Module, kind: str) -> str | None:
    """The characters of an open and a closed cell, if the grid is one of text."""
    compared = (node for node in ast.walk(tree) if isinstance(node, ast.Compare))
    used = {getattr(each, "value", None) for node in compared for each in node.comparators}
    found = (pair for pair in _SYMBOLS if used & set(pair))
    return next(found, _SYMBOLS[-1] if kind == "text grid" else None)


def _kind_of(param: ast.arg, function: ast.FunctionDef, tree: ast.Module) -> str:
    name = param.arg
    kind, is_many = node_kind(param, function)
    if kind:
        return "nodes" if is_many else kind
    annotation = re.sub(r"typing\.|optional\[|['\" ]", "", _annotation(param, function).lower())
    named = next((v for k, v in _KINDS_BY_NAME.items() if re.fullmatch(k, name.lower())), None)
    is_peg = sample_values.is_peg(name, function.name, [each.arg for each in function.args.args])
    for pattern, annotated in _KINDS_BY_ANNOTATION.items():
        if match := re.match(pattern, annotation):
            kind = annotated or match[1]
            is_refined = (kind, named) in {("list", "empty"), ("dict", "graph"), ("list", "grid")}
            return "peg" if is_peg and kind == "str" else named if named and is_refined else kind
    used = _kind_from_use(name, function, tree, set())
    if used == "sequence":
        return named if named and named != "empty" else "list"
    if used in {"grid", "dict"} and named == "graph":
        return "graph"
    if used == "empty" and named == "list":
        return "list"
    return used or ("peg" if is_peg else named or "int")


def _kind_from_use(
    name: str, function: ast.FunctionDef, tree: ast.Module, seen: set[str]
) -> str | None:
    """What the function does with the parameter, or else the function that it is passed to."""
    methods = (_KINDS_BY_METHOD.get(each) for each in _attributes_of(name, function))
    depth = _index_depth(name, function)
    if depth > 1:
        return "grid"
    if kind := next(filter(None, methods), None):
        return kind
    kinds = {_use_in(node, name) for node in ast.walk(function)}
    for kind in ("function", "str", "sequence", "int"):
        if kind in kinds or (kind == "sequence" and depth):
            return kind
    others = {each.name: each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)}
    for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
        callee = others.get(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))
        if callee and callee is not function and callee.name not in seen:
            params = (each.arg for each in callee.args.args if each.arg != "self")
            for value, param in zip(call.args, params, strict=False):
                if getattr(value, "id", None) == name:
                    return _kind_from_use(param, callee, tree, seen | {function.name})
    return None


def _use_in(node: ast.AST, name: str) -> str | None:
    match node:
        case ast.Call(ast.Name(called)) if called == name:
            return "function"
        case ast.Compare(ast.Name(left), [ast.Eq() | ast.NotEq()], [ast.Constant("")]):
            return "str" if left == name else None
        case (
            ast.Call(ast.Name("len" | "enumerate" | "sorted" | "sum"), [ast.Name(used)])
            | ast.For(iter=ast.Name(used))
            | ast.comprehension(iter=ast.Name(used))
            | ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Name(used)])
            | ast.Compare(ast.Name(used), _, [ast.List()])
        ):
            return "sequence" if used == name else None
        case (
            ast.BinOp(ast.Name(used), ast.Sub() | ast.FloorDiv() | ast.Div())
            | ast.BinOp(ast.Name(used), ast.Add(), ast.Constant(int()))
            | ast.Compare(ast.Name(used), _, [ast.Constant(int())])
            | ast.Compare(ast.Name(used), [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()])
        ):
            return "int" if used == name else None
    return None


def _annotation(param: ast.arg, function: ast.FunctionDef) -> str:
    """A judge's older templates give the types in the docstring."""
    if param.annotation:
        return ast.unparse(param.annotation)
    match = re.search(rf":type {param.arg}: *(.+)", ast.get_docstring(function) or "")
    return match[1] if match else ""


def _attributes_of(name: str, function: ast.FunctionDef) -> list[str]:
    return [
        node.attr
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == name
    ]


def _index_depth(name: str, function: ast.FunctionDef) -> int:
    depth = 0
    for node in ast.walk(function):
        match node:
            case ast.Subscript(ast.Subscript(ast.Name(base), index)) if base == name:
                depth = max(depth, 1 if isinstance(index, ast.Slice) else 2)
            case ast.Subscript(ast.Name(base)) if base == name:
                depth = max(depth, 1)
    return depth


def _variables_of(tree: ast.Module) -> set[str]:
    targets = (each.targets[0] for each in tree.body if isinstance(each, ast.Assign))
    return {target.id for target in targets if isinstance(target, ast.Name)}
