"""Translates the definition of a function."""

from pycparser import c_ast

from solvers.c import index_usage, kinds, variables
from solvers.c.context import Writer
from solvers.c.errors import Node, line_of
from solvers.c.expressions import Expressions
from solvers.c.parsing import walk
from solvers.c.scopes import Function, Variable
from solvers.c.statements import Statements
from solvers.c.values import Value
from solvers.tracing.listing import Outline


def addressed_in(node: Node) -> frozenset[str]:
    taken = (each.expr for each in walk(node) if isinstance(each, c_ast.UnaryOp) and each.op == "&")
    return frozenset(each.name for each in taken if isinstance(each, c_ast.ID))


def declare(expressions: Expressions, node: Node, number: int) -> None:
    scopes, params = expressions.context.scopes, []
    result = scopes.kind_of(node.type.type)
    with scopes.inner():
        scopes.hold_length = lambda value: value.code
        for param in index_usage.params_of(node):
            kind = scopes.parameter_kind(param)
            params.append((param.name or "", scopes.complete(kind, param)))
            scopes.names[params[-1][0]] = Variable("", "", kind, False, True)
        scopes.hold_length = None
    expressions.context.functions[node.name] = Function(node.name, result, tuple(params), number)


def define(expressions: Expressions, node: Node, last_line: int, out: Writer) -> Outline:
    context, line = expressions.context, line_of(node.decl)
    scopes, function = context.scopes, context.functions[node.decl.name]
    context.is_quiet = function.name in context.listing.stepped_over
    context.addressed = addressed_in(node)
    statements = Statements(expressions, function, out)

    def hold_length(value: Value) -> str:
        out.write(line, f"{(held := scopes.fresh())} = {value.code}")
        return held

    with out.block(line, f"def f_{function.name}(*_given)"), scopes.inner():
        scopes.hold_length = hold_length
        out.write(line, "global")
        clearing = len(out.lines)
        out.write(line, "pass")
        for number, param in enumerate(index_usage.params_of(node.decl)):
            kind = scopes.parameter_kind(param)
            in_memory = isinstance(kind, kinds.Struct) or param.name in context.addressed
            variable = Variable(param.name, scopes.fresh(param.name or ""), kind, in_memory, True)
            scopes.names[param.name] = variable
            given = f"{'_given' if context.is_quiet else '_passed'}[{number}]"
            variables.make(expressions, variable, {0: given}, line, out)
        if context.is_student_program and (
            function.name in context.recursing or not context.recursing
        ):
            variables.detect_boards_on_entry(expressions, line, out)
        statements.run_all(node.body.block_items)
        statements.leave(
            last_line,
            "0" if function.name == "main" and function.result != kinds.VOID else "None",
        )
        if not context.is_quiet:
            out.write(line, "yield")
        out.lines[clearing] = (" " + " = ".join([*statements.blocks, "None"]), line)
    scopes.hold_length = None
    is_counted = function.name in context.listing.recursive
    branches = index_usage.branches_of(
        node, (function.name,) if context.is_student_program else context.listing.recursive
    )
    params = tuple(name for name, _ in function.params)
    return Outline(function.name, params, line, last_line, tuple(branches) if is_counted else ())
