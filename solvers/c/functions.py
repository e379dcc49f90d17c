"""Translates the definition of a function."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pycparser import c_ast

from solvers.c import index_usage, kinds, variables
from solvers.c.context import Context, Writer
from solvers.c.errors import CodeError, Node, line_of, wrong_count
from solvers.c.expressions import Expressions
from solvers.c.parsing import walk
from solvers.c.scopes import Function, Variable, params_of
from solvers.c.statements import Statements
from solvers.c.values import Value
from solvers.i18n import translatable
from solvers.tracing.listing import MAX_ITEMS, Outline

_MAX_PARAMS_OF_MAIN = 3
_MORE = "__builtin_more_arguments"
"""What va_start sets a va_list to."""


def addressed_in(node: Node) -> frozenset[str]:
    taken = (each.expr for each in walk(node) if isinstance(each, c_ast.UnaryOp) and each.op == "&")
    return frozenset(each.name for each in taken if isinstance(each, c_ast.ID))


def modernise(definition: Node) -> None:
    """Moves the types of old-style parameters, declared after the brackets, into the brackets."""
    if not isinstance(definition.decl.type, c_ast.FuncDecl):
        text = translatable("{kind} is not a function.")
        raise CodeError(line_of(definition), text, kind=definition.decl.name)
    declared = {each.name: each for each in definition.param_decls or ()}
    if declared and (args := definition.decl.type.args):
        args.params = [declared.get(getattr(each, "name", None), each) for each in args.params]
    definition.param_decls = None


def declare(expressions: Expressions, node: Node, number: int) -> None:
    context = expressions.context
    signature = context.scopes.signature(node.type)
    params = tuple(
        (param.name or "", context.scopes.complete(kind, param))
        for param, kind in zip(params_of(node.type), signature.params or (), strict=True)
    )
    if node.name == "main" and len(params) > _MAX_PARAMS_OF_MAIN:
        raise wrong_count(line_of(node), node.name, len(params), _MAX_PARAMS_OF_MAIN)
    if signature.result != kinds.VOID:
        context.scopes.complete(signature.result, node)
    context.functions[node.name] = Function(node.name, signature.result, params, number, signature)


class Extension(NamedTuple):
    """How another language takes part in a definition."""

    statements: Statements
    addressed: frozenset[str]
    """The variables that need an address. It replaces the search for `&`."""
    enter: Callable[[], None]
    """Writes what comes between the parameters and the body."""


def define(
    expressions: Expressions,
    node: Node,
    last_line: int,
    out: Writer,
    extension: Extension | None = None,
) -> Outline:
    context, line = expressions.context, line_of(node.decl)
    scopes, function = context.scopes, context.functions[node.decl.name]
    context.is_quiet = function.name in context.listing.stepped_over
    context.addressed = extension.addressed if extension else addressed_in(node)
    context.function_name = function.name
    if reports := context.reports:
        reports.function = function.name
    statements = (
        extension.statements if extension else Statements(expressions, function, node.body, out)
    )

    def hold_length(value: Value) -> str:
        out.write(line, f"{(held := scopes.fresh())} = {value.code}")
        return held

    with out.block(line, f"def f_{function.name}(*_given)"), scopes.inner():
        scopes.hold_length = hold_length
        out.write(line, "global")
        clearing = len(out.lines)
        out.write(line, "pass")
        for number, param in enumerate(params_of(node.decl.type)):
            kind = scopes.parameter_kind(param)
            in_memory = (
                isinstance(kind, kinds.Struct | kinds.Opaque) or param.name in context.addressed
            )
            name = param.name or ""
            variable = Variable(name, scopes.fresh(name), kind, in_memory, True)
            scopes.names[name or variable.code] = variable
            given = f"{'_given' if context.is_quiet else '_passed'}[{number}]"
            is_copied = isinstance(kind, kinds.Struct) and number < MAX_ITEMS
            if reports and is_copied:
                out.write(line, f"{variable.code} = _next_copy()")
            else:
                variables.make(expressions, variable, {0: given}, line, out)
            if reports and param.name and not is_copied and (in_memory or number >= MAX_ITEMS):
                out.write(line, reports.parameter(variable, number, line))
            if reports and in_memory:
                statements.outlivable.append(variable.code)
            statements.count_on_stack(kind, line)
        if function.signature.is_variadic:
            kind = kinds.Pointer(kinds.Pointer(kinds.VOID))
            scopes.names[_MORE] = more = Variable(_MORE, scopes.fresh(), kind, False, True)
            out.write(line, f"{more.code} = _passed[-1]")
        if extension:
            extension.enter()
        if context.is_student_program and (
            function.name in context.recursing or not context.recursing
        ):
            variables.detect_boards_on_entry(expressions, line, out)
        statements.run_body()
        is_main = function.name == "main"
        statements.leave(
            last_line,
            "0" if is_main and isinstance(function.result, kinds.IntType) else "None",
        )
        if not context.is_quiet:
            out.write(line, "yield")
        out.lines[clearing] = (" " + "; ".join(statements.prologue or ["pass"]), line)
    scopes.hold_length = None
    return _outline(context, node, last_line)


def _outline(context: Context, node: Node, last_line: int) -> Outline:
    function, reports, line = context.functions[node.decl.name], context.reports, line_of(node.decl)
    is_counted = function.name in context.listing.recursive
    branches = index_usage.branches_of(
        node, (function.name,) if context.is_student_program else context.listing.recursive
    )
    params = tuple(name for name, _ in function.params)
    outline = Outline(function.name, params, line, last_line, tuple(branches) if is_counted else ())
    if not reports:
        return outline
    usage = reports.uses.usages[function.name]
    return replace(outline, indexes=usage.indexes(), lengths=tuple(usage.lengths.items()))
