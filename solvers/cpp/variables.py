"""Translates the declaration of a variable. An array of C's own types is left to C."""

from dataclasses import replace

from pycparser import c_ast

from solvers.c import initialisers, kinds, variables
from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, line_of
from solvers.c.expressions import Place
from solvers.c.kinds import Array, IntType, Kind, Real, Struct
from solvers.c.memory import MAX_SLOTS
from solvers.c.parsing import walk
from solvers.c.scopes import Variable
from solvers.cpp import lifetime, registry
from solvers.cpp.expressions import Expressions
from solvers.cpp.kinds import AUTO, Class, Reference, is_class, needs_constructing, needs_destroying
from solvers.cpp.operands import Operand, lvalue
from solvers.cpp.scopes import deduced, has_auto
from solvers.cpp.showing import grid_code
from solvers.cpp.syntax import nodes
from solvers.cpp.syntax.free_names import free_names
from solvers.i18n import translatable


def declare(
    ex: Expressions,
    node: Node,
    out: Writer | None,
    may_be_skipped: bool = False,
    given: Operand | None = None,
) -> list[Variable]:
    """`out` is None for a global. `given` takes the place of an initialiser."""
    if isinstance(node, nodes.Bindings):
        return _bindings(ex, node, out, given)
    context, line = ex.context, line_of(node)
    named = getattr(getattr(getattr(node, "type", None), "type", None), "names", None)
    if isinstance(node, c_ast.Typedef) and named == ["long", "double"]:
        context.scopes.refused_aliases[node.name] = "long double"
        return []
    is_variable = isinstance(node, c_ast.Decl) and node.name is not None
    kind = context.scopes.kind_of(node) if is_variable else kinds.VOID
    if isinstance(kind, kinds.Signature):
        context.declared_in_blocks.add(node.name)
    is_c_array = (
        isinstance(kind, Array)
        and not needs_constructing(kind)
        and not ((not out or "static" in node.storage) and _is_worked_out(ex, node.init))
        and not (
            node.init
            and isinstance(kinds.element_of(kind), Struct)
            and registry.offered("constructor", ex.call("", [], line, kind=kinds.element_of(kind)))
        )
    )
    if (
        not is_variable
        or isinstance(kind, kinds.Signature)
        or ("extern" in node.storage and not node.init)
        or is_c_array
    ):
        if made := variables.declare(ex, node, out, may_be_skipped):
            context.note_constness(made, node.type)
        return [made] if made else []
    if out and node.name and node.name in context.scopes.names.maps[0]:
        raise CodeError(line, translatable("{name} is declared twice."), name=node.name)
    return _Declaration(ex, node, out, given).make(kind, may_be_skipped)


def _is_worked_out(ex: Expressions, init: Node) -> bool:
    """Whether an initialiser needs the run, where C allows a global only constants."""
    names = ex.context.scopes.names
    return bool(init) and any(
        isinstance(each, c_ast.FuncCall | nodes.New)
        or (isinstance(each, c_ast.ID) and isinstance(names.get(each.name), Variable))
        for each in walk(init)
    )


def _length_for(kind: Array, items: list[Node]) -> int:
    """Of `T a[] = {…}`, whose rows may come without their own braces."""
    is_text = kinds.is_character(kinds.element_of(kind)) and any(
        getattr(each, "type", "") == "string" for each in items
    )
    if is_text or any(isinstance(each, c_ast.InitList) for each in items):
        return len(items)
    return -(-len(items) // (int(kinds.count_of(kind.of)) or 1))


def _check_length(kind: Kind, node: Node) -> None:
    line = line_of(node)
    count = kinds.count_of(kind)
    if isinstance(count, int) and count > MAX_SLOTS:
        text = translatable("{name} cannot have {count} elements: the limit is {limit:,}.")
        raise CodeError(line, text, name=node.name, count=count, limit=MAX_SLOTS)
    if node.init and not isinstance(count, int):
        raise CodeError(
            line, translatable("An array of variable length cannot have an initialiser.")
        )


class _Declaration:
    def __init__(self, ex: Expressions, node: Node, out: Writer | None, given: Operand | None):
        self._ex, self._node, self._out, self._given = ex, node, out, given
        self._line = line_of(node)
        self._is_local = out is not None and "static" not in node.storage
        self._made: list[Variable] = []

    def make(self, kind: Kind, may_be_skipped: bool) -> list[Variable]:
        ex, node, line = self._ex, self._node, self._line
        context, init = ex.context, node.init
        if isinstance(kind, Array) and kind.length is None and isinstance(init, c_ast.InitList):
            kind = replace(kind, length=_length_for(kind, init.exprs))
        _check_length(kind, node)
        if not has_auto(kind):
            self._variable(context.scopes.complete(kind, node), may_be_skipped)
        if init:
            context.plan(init, node)
        before, given = ex.temporaries, self._given
        if init and (has_auto(kind) or isinstance(kind, Reference)):
            is_wrapped = isinstance(init, nodes.Arguments | c_ast.InitList) and len(init.exprs) == 1
            given = ex.operand(init.exprs[0] if is_wrapped else init)
        elif init:
            given = ex.initialised(kind, init, line)
        if given and given.is_proxy and kind == AUTO and not given.is_const:
            kind = Reference(given.kind, is_const="const" in node.quals)
        elif given:
            kind = deduced(kind, given.kind)
        context.scopes.complete(kind, node)
        if isinstance(kind, Reference):
            kind, given = self._bound(kind, given)
        elif given:
            given = ex.as_kind(given, kind, line)
            if given.place and isinstance(kind, Class):
                given = ex.copied(given, line)
        is_fixed = (
            "const" in node.quals
            and isinstance(kind, IntType if self._is_local else IntType | Real)
            and node.name not in context.addressed
        )
        if is_fixed and given and given.value and given.value.constant is not None:
            context.scopes.names[node.name] = given.value
            return []
        variable, lines = self._variable(kind, may_be_skipped), Writer()
        context.note_constness(variable, node.type)
        self._initialise(variable, given, lines)
        if ex.temporaries != before:
            lines.lines.insert(0, ("_temporaries = []", line))
            lines.write(line, ex.run(lifetime.end_temporaries, line, "_temporaries", "None"))
        self._write(variable, lines)
        return [variable]

    def _variable(self, kind: Kind, may_be_skipped: bool) -> Variable:
        """The same one when it is asked for again, since its initialiser may name it."""
        if not self._made:
            context, node = self._ex.context, self._node
            name = node.name
            code = context.scopes.fresh(name) if self._is_local else context.new_global(name)
            is_lent = name in context.addressed or (
                not self._is_local and ("", name) in context.lent
            )
            in_memory = (
                is_class(kind)
                or isinstance(kind, Array)
                or (is_lent and not isinstance(kind, Reference))
            )
            may_be_unset = self._is_local and (
                may_be_skipped or not (node.init or self._given) or _uses_itself(node)
            )
            self._made.append(Variable(name, code, kind, in_memory, self._is_local, may_be_unset))
            context.scopes.names[name or code] = self._made[0]
        return self._made[0]

    def _bound(self, kind: Reference, given: Operand | None) -> tuple[Kind, Operand]:
        """A reference to a temporary keeps it alive, and so is a variable like any other."""
        if not given:
            text = translatable("The reference {name} must be given something to refer to.")
            raise CodeError(self._line, text, name=self._node.name)
        given = given.settled() if given.kind == kind.to else given
        if (given.place and given.kind == kind.to) or not (kind.is_const or kind.is_rvalue):
            return kind, given
        self._made.clear()
        return kind.to, self._ex.as_kind(given, kind.to, self._line)

    def _initialise(self, variable: Variable, given: Operand | None, out: Writer) -> None:
        ex, line, kind = self._ex, self._line, variable.kind
        address, blank = f"({variable.code}, 0)", None if self._is_local else dict[int, str]()
        if not given or given.into or _uses_itself(self._node):
            variables.make(ex, variable, blank, line, out)
        if given and given.into and given.kind == kind:
            out.write(line, given.into(address))
        elif given and variable.in_memory and _uses_itself(self._node):
            filled = initialisers.block_of(ex.context, "", kind, {0: ex.owned(given, kind, line)})
            out.write(line, f"{variable.code}[:] = {filled}")
        elif given:
            variables.make(ex, variable, {0: ex.owned(given, kind, line)}, line, out)
        elif needs_constructing(kind):
            out.write(line, ex.run(lifetime.construct, line, ex.kind_code(kind), address))
        if variable.name:
            variables.report(ex, variable, bool(given), line, out)
            grid_code.offer(ex, variable, line, out)

    def _write(self, variable: Variable, lines: Writer) -> None:
        context, out, line = self._ex.context, self._out, self._line
        if not self._is_local and needs_destroying(variable.kind):
            context.globals_to_destroy.append(variable)
        if out and not self._is_local:
            # A static local is made when its line is first reached.
            is_made = context.new_global("is_made")
            context.setup.write(line, f"{is_made} = False; {variable.code} = None")
            with out.block(line, f"if not {is_made}"):
                out.write(line, f"{is_made} = True")
                for text, number in lines.lines:
                    out.write(number, text)
            return
        is_late = context.start.lines or any("yield" in text for text, _ in lines.lines)
        target = out or (context.start if is_late else context.setup)
        for text, number in lines.lines:
            target.write(number, text)


def _uses_itself(node: Node) -> bool:
    return bool(node.init) and any(
        (isinstance(each, c_ast.ID) and each.name == node.name)
        or (isinstance(each, nodes.Lambda) and node.name in free_names(each.definition))
        for each in walk(node.init)
    )


def _bindings(
    ex: Expressions, node: Node, out: Writer | None, given: Operand | None
) -> list[Variable]:
    """Each name is a reference to a part of the whole."""
    line, (whole,) = (
        line_of(node),
        _Declaration(ex, node.decl, out, given).make(ex.context.scopes.kind_of(node.decl), False),
    )
    of = ex.of_variable(whole)
    if inner := getattr(of.kind, "splits_as", None):
        of = ex.member(of, inner, line)
    if isinstance(of.kind, Array) and of.place and of.kind.length == len(node.names):
        step = int(kinds.slots_of(of.kind.of))
        parts = [
            lvalue(Place(of.place.code, kinds.plus(of.place.slot or 0, n * step), of.kind.of))
            for n in range(len(node.names))
        ]
    elif isinstance(of.kind, Struct) and len(of.kind.members) == len(node.names):
        parts = [ex.member(of, name, line) for name in of.kind.members]
    else:
        text = translatable("{kind} cannot be split into {count} names.")
        raise CodeError(line, text, kind=of.kind.name, count=len(node.names))
    made = [whole]
    for name, part in zip(node.names, parts, strict=True):
        decl = nodes.Decl(name, [], [], [], [], None, None, None, coord=node.coord)
        # Nothing else can reach a number in the hidden copy, so it is shown as a plain variable.
        is_own = not isinstance(whole.kind, Reference) and isinstance(part.kind, IntType | Real)
        kind = part.kind if is_own else Reference(part.kind, part.is_const)
        made += _Declaration(ex, decl, out, part).make(kind, False)
    return made
