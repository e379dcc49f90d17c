"""Translates a call: to one of the program's functions, or to the library."""

from typing import TYPE_CHECKING

from pycparser import c_ast

from solvers.c import kinds, library, values
from solvers.c.context import Context
from solvers.c.errors import FUNCTION_POINTER, CodeError, Node, line_of, unsupported, wrong_count
from solvers.c.kinds import VOID, Kind, Pointer, Struct
from solvers.c.scopes import Function, Variable
from solvers.c.values import Value
from solvers.i18n import translatable
from solvers.tracing import events
from solvers.tracing.cell_args import Index

if TYPE_CHECKING:
    from solvers.c.expressions import Expressions


def call(expressions: "Expressions", node: Node, is_used: bool) -> Value:
    context, line = expressions.context, line_of(node)
    if not isinstance(node.name, c_ast.ID) or node.name.name in context.scopes.names:
        raise unsupported(node, FUNCTION_POINTER)
    name, given = node.name.name, node.args.exprs if node.args else []
    if function := context.functions.get(name):
        if len(given) != len(function.params):
            raise wrong_count(line, name, len(function.params), len(given))
        codes = [
            _passed(expressions, each, kind)
            for each, (_, kind) in zip(given, function.params, strict=True)
        ]
        result = _own(context, function, codes, line, is_used)
    elif name in library.SIGNATURES:
        result = _of_library(expressions, name, given, line)
    else:
        text = translatable(
            "{name} is not defined in this program, nor among the library functions supported."
        )
        raise CodeError(line, text, name=name)
    # The callee may have set a local through its address.
    lent = (context.scopes.names.get(each.expr.name) for each in given if _is_address_of_name(each))
    reports = [
        expressions.reported(v, expressions.value_code_of(v), line)
        for v in lent
        if isinstance(v, Variable)
    ]
    return Value(f"({', '.join([result.code, *reports])})[0]", result.kind) if reports else result


def _is_address_of_name(node: Node) -> bool:
    return isinstance(node, c_ast.UnaryOp) and node.op == "&" and isinstance(node.expr, c_ast.ID)


def _passed(expressions: "Expressions", node: Node, kind: Kind) -> str:
    value, line = expressions.value(node), line_of(node)
    if isinstance(kind, Pointer) and isinstance(value.kind, Pointer):
        widths = [kinds.count_of(each.to) for each in (kind, value.kind)]
        if all(isinstance(width, int) and width > 1 for width in widths) and widths[0] != widths[1]:
            text = translatable("Treating {kind} as {other} is not supported here.")
            raise CodeError(line, text, kind=value.kind.to.name, other=kind.to.name)
    return values.converted(value, kind, line, expressions.context.constants).code


def _right_to_left(codes: list[str]) -> str:
    """C leaves the order open. This is gcc's."""
    return f"({''.join(f'{code}, ' for code in reversed(codes))})[::-1]"


def _own(context: Context, function: Function, codes: list[str], line: int, is_used: bool) -> Value:
    listing, name = context.listing, function.name
    if name == listing.solution:
        return Value(f"_emit(({events.SOLUTION!r}, {line}))", VOID)
    if function.number < 0 or (context.is_quiet and name in listing.stepped_over):
        return Value(f"f_{name}(*{_right_to_left(codes)})", function.result)
    shown = [context.shown(f"_passed[{n}]", kind) for n, (_, kind) in enumerate(function.params)]
    head = f"{line}, {function.number}, ({''.join(f'{each}, ' for each in shown[:16])})"
    passing = f"(_passed := {_right_to_left(codes)}) and 0"
    if name in listing.stepped_over:
        seen = context.shown(f"(_returned := f_{name}(*_passed))", function.result)
        return Value(
            f"({passing} or _emit(({events.LOOK!r}, {head}, {seen})) or _returned)", function.result
        )
    kind = events.VISIT if name in listing.recursive else events.CALL
    made = f"{passing} or (yield ({kind!r}, {head}{_cell(context, function)}))"
    is_checked = is_used and function.result != VOID
    result = (
        f"(_returned if _returned is not None else _missing({name!r}))"
        if is_checked
        else "_returned"
    )
    return Value(f"({made} or {result})", function.result)


def _cell(context: Context, function: Function) -> str:
    """The event's last field, unless the first two arguments are the cell."""
    cell_args = context.cell_args_by_function.get(function.name)
    if not context.cell_args_by_function or cell_args == ((0, None), (1, None)):
        return ""
    indexes = [_index(function, each) for each in cell_args or ()]
    if not indexes or None in indexes:
        return ", None"
    return f", _cell_at({', '.join(map(str, indexes))})"


def _index(function: Function, index: Index) -> str | None:
    number, member = index
    kind = function.params[number][1]
    if isinstance(kind, Struct) and member in kind.members:
        return f"_passed[{number}][{kind.members[str(member)][1]}]"
    return f"_passed[{number}]" if isinstance(kind, kinds.IntType) else None


def _of_library(expressions: "Expressions", name: str, given: list[Node], line: int) -> Value:
    result, params = library.SIGNATURES[name]
    fixed = [kind for kind in params if kind != VOID]
    if len(given) < len(fixed) or (len(given) > len(fixed) and VOID not in params):
        raise wrong_count(line, name, len(fixed), len(given))
    codes = []
    may_be_size = False
    for number, node in enumerate(given):
        if number < len(fixed) and (kind := fixed[number]):
            codes.append(expressions.converted(node, kind).code)
            continue
        value = expressions.value(node)
        is_size = may_be_size and isinstance(value.kind, kinds.IntType)
        if "scanf" in name and not (is_size or isinstance(value.kind, Pointer)):
            raise CodeError(
                line, translatable("scanf needs an address here. Put & before the variable.")
            )
        may_be_size = name == "scanf_s" and _points_at_text(value.kind)
        if number < len(fixed):
            values.converted(value, library.ANY, line, expressions.context.constants)
            if not isinstance(value.kind, Pointer):
                raise CodeError(
                    line, translatable("{kind} is not an array or a pointer."), kind=value.kind.name
                )
        codes.append(f"({value.code}, {expressions.context.constants.code_for(value.kind)})")
    made = f"lib_{name}({line}, *{_right_to_left(codes)})"
    return Value(f"(yield from {made})" if name in library.WAITING else made, result)


def _points_at_text(kind: Kind) -> bool:
    return isinstance(kind, Pointer) and kinds.is_character(kinds.element_of(kind.to))
