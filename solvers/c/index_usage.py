"""Reads from a function's tree how it indexes arrays, and what it calls."""

from pycparser import c_ast

from solvers.c.errors import Node, line_of
from solvers.c.parsing import walk
from solvers.c.scopes import params_of
from solvers.c.showing.paths import callee_of
from solvers.tracing.cell_args import IndexUsage
from solvers.tracing.listing import Branch, branches_among


def usage(definition: Node) -> IndexUsage:
    found = IndexUsage(
        [getattr(param, "name", None) or "" for param in params_of(definition.decl.type)]
    )
    for node in walk(definition.body):
        match node:
            case c_ast.ArrayRef(name=c_ast.ArrayRef()):
                found.pairs.append((_names(node.name.subscript), _names(node.subscript)))
            case c_ast.ArrayRef(name=c_ast.ID(name=array)):
                found.singles.append((array, _names(node.subscript)))
            case c_ast.Decl() if node.init:
                found.flows.append((node.name, _names(node.init)))
            case c_ast.Assignment(lvalue=c_ast.ID(name=name)):
                found.flows.append((name, _names(node.rvalue)))
            case c_ast.FuncCall():
                found.calls.append((callee_of(node), [_names(each) for each in node.args or ()]))
        found.limits |= _limits_in(node)
        if isinstance(node, c_ast.ArrayRef) and not isinstance(node.subscript, c_ast.BinaryOp):
            found.bare_indexes |= _names(node.subscript)
        if product := _row_product(node):
            found.pairs.append((_names(product[0]), _names(product[2])))
    return found


def _limits_in(node: Node) -> set[str]:
    match node:
        case c_ast.BinaryOp(op="%"):
            return _names(node.right)
        case c_ast.For(init=start, cond=c_ast.BinaryOp(op="<" | "<=", right=limit)) if start:
            return _names(limit) - _names(start)
    return set()


def widths_in(tree: Node) -> list[Node]:
    """Each `w` of a `row * w + col`, or of an `index / w` that has its `index % w`."""
    nodes = list(walk(tree))
    widths = [product[1] for product in map(_row_product, nodes) if product]
    divisors = [
        [n.right for n in nodes if isinstance(n, c_ast.BinaryOp) and n.op == op] for op in "/%"
    ]
    return widths + [a for a in divisors[0] if _word(a) and _word(a) in map(_word, divisors[1])]


def branches_of(definition: Node, recursive: tuple[str, ...]) -> list[Branch]:
    """Each recursive call that only shifts its arguments, as `f(i, j + 1)`."""
    params = [param.name for param in params_of(definition.decl.type)]
    calls = [node for node in walk(definition.body) if callee_of(node) in recursive and node.args]
    shifts = [
        (line_of(call), list(map(_shift, call.args.exprs, params))) for call in reversed(calls)
    ]
    return branches_among(shifts)


def _shift(argument: Node, param: str) -> int | None:
    match argument:
        case c_ast.ID(name=name) if name == param:
            return 0
        case c_ast.BinaryOp(op="+" | "-", left=c_ast.ID(name=name), right=c_ast.Constant(value=by)):
            return int(argument.op + by) if name == param and by.isdigit() else None
    return None


def _word(node: Node) -> str | None:
    return (
        node.name
        if isinstance(node, c_ast.ID)
        else node.value
        if isinstance(node, c_ast.Constant)
        else None
    )


def _row_product(node: Node) -> tuple[Node, Node, Node] | None:
    """The row, the width and the column."""
    if isinstance(node, c_ast.BinaryOp) and node.op == "+":
        for product, col in ((node.left, node.right), (node.right, node.left)):
            if isinstance(product, c_ast.BinaryOp) and product.op == "*" and _names(col):
                is_swapped = isinstance(product.left, c_ast.Constant) or not _word(product.right)
                row, width = (
                    (product.right, product.left) if is_swapped else (product.left, product.right)
                )
                return (row, width, col) if _word(width) else None
    return None


def _names(node: Node) -> set[str]:
    names, waiting = set(), [node]
    while waiting:
        match each := waiting.pop():
            case c_ast.ID():
                names.add(each.name)
            case c_ast.StructRef(name=c_ast.ID(name=name)):
                names.add(f"{name}.{each.field.name}")
            case c_ast.ArrayRef():
                pass
            case _:
                waiting.extend(each)
    return names
