"""Translates the declaration of a variable, with its initialiser."""

import re
from dataclasses import replace

from pycparser import c_ast

from solvers.c import initialisers, kinds, values
from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, line_of
from solvers.c.expressions import Expressions
from solvers.c.kinds import Array, Kind, Struct
from solvers.c.parsing import walk
from solvers.c.scopes import Alias, Scopes, Variable
from solvers.c.showing.parts import fields_of
from solvers.c.values import Value
from solvers.i18n import translatable


def declare(
    expressions: Expressions, node: Node, out: Writer | None, may_be_skipped: bool = False
) -> Variable | None:
    """`out` is the function's code. A global has none, and is made before the run."""
    context, line = expressions.context, line_of(node)
    scopes = context.scopes
    kind = _kind_to_make(scopes, node, is_in_function=bool(out))
    if not kind:
        return None
    earlier = scopes.names.maps[0].get(node.name)
    if earlier and (out or not isinstance(earlier, Variable)):
        raise CodeError(line, translatable("{name} is declared twice."), name=node.name)
    if earlier and not node.init:
        return None
    if not out and (constant := _constant_of(expressions, node, kind)):
        scopes.names[node.name] = constant
        return None

    is_local = out is not None and "static" not in node.storage
    code = scopes.fresh(node.name) if is_local else context.new_global(node.name)
    in_memory = isinstance(kind, Array | Struct) or node.name in context.addressed
    uses_itself = node.init and any(
        isinstance(each, c_ast.ID) and each.name == node.name for each in walk(node.init)
    )
    may_be_unset = is_local and bool(may_be_skipped or uses_itself or not node.init)
    variable = Variable(node.name, code, kind, in_memory, is_local, may_be_unset)
    scopes.names[node.name] = variable
    target = out if out and is_local else context.setup
    if not isinstance(kind, Array):
        scopes.complete(kind, node)
    was_quiet, context.is_quiet = context.is_quiet, context.is_quiet or not is_local
    codes: initialisers.Codes = {}
    if node.init:
        context.plan(node.init, node)
        kind, codes = initialisers.read(expressions, kind, node.init)
        scopes.names[node.name] = variable = replace(variable, kind=kind)
    if not is_local:
        _check_static(scopes, kind, codes, line)
    scopes.complete(variable.kind, node)
    if uses_itself:
        make(expressions, variable, None if is_local else {}, line, target)
    if uses_itself and in_memory:
        # Its initialiser may hold its address, so the block must stay the same one.
        filled = initialisers.block_of(context, node.name, kind, codes)
        target.write(line, f"{code}[:] = {filled}")
    else:
        make(expressions, variable, codes if node.init or not is_local else None, line, target)
    report(expressions, variable, bool(node.init), line, target)
    context.is_quiet = was_quiet
    if not context.is_table(variable):
        add_board_candidate(expressions, variable, line, target)
    return variable


def report(
    expressions: Expressions, variable: Variable, is_set: bool, line: int, out: Writer
) -> None:
    context = expressions.context
    if context.reports:
        if (width := _grid_width(variable.kind)) and not context.is_table(variable):
            out.write(line, f"_foresee_board({variable.code}, {width})")
        out.write(line, context.reports.declared(variable, line))
    elif is_set and variable.is_local and not isinstance(variable.kind, Array):
        out.write(line, expressions.reported(variable, expressions.value_code_of(variable), line))


def _kind_to_make(scopes: Scopes, node: Node, is_in_function: bool) -> Kind | None:
    """None for a declaration that makes no variable. What it names is then known."""
    if isinstance(node, c_ast.StaticAssert):
        if not scopes.constant(node.cond):
            raise CodeError(line_of(node), translatable("This assertion does not hold."))
        return None
    if isinstance(node, c_ast.Typedef):
        scopes.names[node.name] = alias = Alias(scopes.kind_of(node.type))
        named = alias.kind.to if isinstance(alias.kind, kinds.Pointer) else alias.kind
        if isinstance(named, Struct):
            named.title = named.title or node.name
        return None
    if isinstance(node.type, c_ast.FuncDecl):
        return None
    kind = scopes.kind_of(node)
    if not node.name or isinstance(kind, kinds.Signature):
        return None
    if "extern" in node.storage and not node.init:
        if is_in_function and (shared := scopes.names.maps[-1].get(node.name)):
            scopes.names[node.name] = shared
        if node.name in scopes.names or (isinstance(kind, Array) and kind.length is None):
            return None
    return kind


def _check_static(scopes: Scopes, kind: Kind, codes: initialisers.Codes, line: int) -> None:
    """It is made before the run, when there are no calls and no locals."""
    if not isinstance(kinds.count_of(kind), int):
        raise CodeError(line, translatable("This must be a constant whole number."))
    text = " ".join(codes.values())
    used = set(re.findall(r"\w+", text))
    variables = (each for each in scopes.names.values() if isinstance(each, Variable))
    if "(yield " in text or any(each.is_local and each.code in used for each in variables):
        raise CodeError(line, translatable("A global or static variable must start as a constant."))


def _constant_of(expressions: Expressions, node: Node, kind: Kind) -> Value | None:
    """A global `const int N = 9`. C++ lets it size an array, and many courses compile as C++."""
    is_fixed = "const" in node.quals and node.name not in expressions.context.addressed
    if not (is_fixed and isinstance(kind, kinds.IntType) and node.init):
        return None
    value = (
        None if isinstance(node.init, c_ast.InitList) else expressions.converted(node.init, kind)
    )
    return value if value and value.constant is not None else None


def make(
    expressions: Expressions,
    variable: Variable,
    codes: initialisers.Codes | None,
    line: int,
    out: Writer,
) -> None:
    """From the code for each slot that is given. With None, all of it is unset."""
    name, code, kind = variable.name, variable.code, variable.kind
    if variable.in_memory:
        out.write(line, f"{code} = {initialisers.block_of(expressions.context, name, kind, codes)}")
    else:
        out.write(
            line, f"{code} = {codes if codes is None else codes.get(0, values.zero_code(kind))}"
        )


def _grid_width(kind: Kind) -> kinds.Size | None:
    """Of a 2-D array of whole numbers or of structs."""
    match kind:
        case Array(of=Array(of=kinds.IntType() | Struct(), length=width)):
            return width
    return None


def _may_hold_grid(kind: Kind) -> bool:
    """Whether it is a struct with an array of rows, or with pointers to rows."""
    members = fields_of(kind).kinds if isinstance(kind, Struct) and kind.members else ()
    rows = (m.of if isinstance(m, Array) else getattr(m, "to", None) for m in members)
    return any(isinstance(row, Array | kinds.Pointer) for row in rows)


def add_board_candidate(
    expressions: Expressions, variable: Variable, line: int, out: Writer
) -> None:
    kind = kinds.unwrapped(variable.kind)
    if _may_hold_grid(kind):
        out.write(line, f"_add_candidate({variable.code}, lambda: 0, False)")
    if (width := _grid_width(kind)) is not None:
        out.write(line, f"_add_candidate({variable.code}, lambda: {width}, False)")
    is_flat = isinstance(kind, Array) and isinstance(kind.of, kinds.IntType)
    if is_flat and (width := expressions.context.flat_width(variable.name)):
        out.write(line, f"_add_candidate({variable.code}, lambda: {width}, True)")


def detect_boards_on_entry(expressions: Expressions, line: int, out: Writer) -> None:
    """In a recursive function: the grids that are known only through pointers and parameters."""
    out.write(line, "if _candidates: _publish()")
    for name, variable in expressions.context.scopes.names.items():
        if not isinstance(variable, Variable) or expressions.context.is_table(variable):
            continue
        if isinstance(variable.kind, Array):
            block, part = variable.code, variable.kind.of
        elif isinstance(variable.kind, kinds.Pointer) and not variable.in_memory:
            block, part = f"{variable.code}[0]", variable.kind.to
        else:
            continue
        width = isinstance(part, kinds.IntType) and expressions.context.flat_width(name)
        if width or isinstance(part, kinds.Pointer) or _may_hold_grid(part):
            out.write(line, f"if {block} not in _met: _meet({name!r}, {block}, lambda: {width})")
