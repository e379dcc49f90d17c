"""Translates the statements that C++ adds, and destroys variables when their scope is left."""

from dataclasses import replace

from pycparser import c_ast

from solvers.c import block_exits, kinds, statements, values
from solvers.c.context import Writer
from solvers.c.errors import Node, line_of, unsupported
from solvers.c.kinds import Array, Kind, Pointer
from solvers.c.parsing import walk
from solvers.c.scopes import Function, Variable
from solvers.cpp import lifetime, overloads, registry, variables
from solvers.cpp.expressions import Expressions
from solvers.cpp.kinds import (
    Object,
    Reference,
    has_destructor,
    is_class,
    needs_destroying,
    referred,
)
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.scopes import deduced, has_auto
from solvers.cpp.sequencing import sequence_check
from solvers.cpp.syntax import nodes
from solvers.tracing import events


def _destroy(ex: Expressions, ending: list[Variable], line: int, out: Writer) -> None:
    for each in reversed(ending):
        if each.in_memory and needs_destroying(each.kind):
            code = ex.run(lifetime.destroy, line, ex.kind_code(each.kind), f"({each.code}, 0)")
            out.write(line, code if each.is_local else f"if {each.code}: {code}")


def _locals_of(ex: Expressions, scopes: int) -> list[Variable]:
    """Of so many of the innermost scopes, in the order that they were made."""
    maps = reversed(ex.context.scopes.names.maps[:scopes])
    return [v for names in maps for v in names.values() if isinstance(v, Variable) and v.is_local]


class _Exits(block_exits.BlockExits):
    ex: Expressions
    lasting: set[str]
    """The variables whose declaration a jump may pass. Their one block serves the whole call."""

    def _leave(self, count: int, line: int) -> None:
        ending = _locals_of(self.ex, count)
        _destroy(self.ex, ending, line, self._out)
        super()._leave(count, line)
        if blocks := [v.code for v in ending if v.in_memory and v.code not in self.lasting]:
            self._out.write(line, f"_expire({', '.join(blocks)})")


class Statements(statements.Statements):
    def __init__(self, ex: Expressions, function: Function, body: Node, out: Writer) -> None:
        super().__init__(ex, function, body, out)
        self._ex, self._outer_scopes = ex, len(ex.context.scopes.names.maps)
        self._exits = exits = _Exits(ex.context, self._labels, out)
        self._lasting = set[str]()
        exits.ex, exits.lasting = ex, self._lasting
        self._kept_kind = None
        self.prologue.append("_temporaries = []")
        self._moved: Variable | None = None
        self._arguments = {
            number: ex.context.scopes.fresh()
            for number, (_, kind) in enumerate(function.params)
            if has_destructor(kind)
        }
        """Those that the caller destroys."""
        self.prologue += [f"{held} = _passed[{n}]" for n, held in self._arguments.items()]

    def leave(self, line: int, result: str = "None", hit: str = "") -> None:
        ex, count = self._ex, len(self._context.scopes.names.maps) - self._outer_scopes
        ending = [each for each in _locals_of(ex, count) if each is not self._moved]
        if self._function.name == "main":
            ending = ex.context.globals_to_destroy + ending
        if result != "None" and any(needs_destroying(each.kind) for each in ending):
            self._out.write(line, f"_outcome = {result}")
            result = "_outcome"
        params = list(ex.context.scopes.names.maps[count - 1].values())
        returned = {params[number]: held for number, held in self._arguments.items()}
        _destroy(ex, [each for each in ending if each not in returned], line, self._out)
        for param, held in returned.items():
            given = ex.constant(param.kind), param.code, held
            self._out.write(line, ex.run(lifetime.hand_back, line, *given))
        # A reference to a parameter dangles from here on, as one to a local does.
        self._blocks, self.outlivable = self._blocks + self.outlivable, []
        super().leave(line, result, hit)

    def keep_track(self, variable: Variable, line: int, may_be_skipped: bool) -> None:
        if may_be_skipped:
            self._lasting.add(variable.code)
        super().keep_track(variable, line, may_be_skipped)

    def _run(self, node: Node, may_be_skipped: bool) -> None:
        if isinstance(node, nodes.Bindings):
            self._declare(node, may_be_skipped)
        else:
            super()._run(node, may_be_skipped)

    def _declare(self, node: Node, may_be_skipped: bool, given: Operand | None = None) -> None:
        if getattr(node, "init", None):
            self._check_sequence(node.init)
        for variable in variables.declare(self._ex, node, self._out, may_be_skipped, given):
            self.keep_track(variable, line_of(node), may_be_skipped)

    def _check_sequence(self, node: Node) -> None:
        if check := sequence_check(node):
            self._out.write(line_of(node), check)

    def _expression(self, node: Node, line: int) -> None:
        self._ex.roots.add(node)
        super()._expression(node, line)

    def _test(self, node: Node, head: str) -> str:
        self._ex.roots.add(node)
        self._ex.conditions.add(node)
        return super()._test(node, head)

    def _switch(self, node: Node, line: int) -> None:
        self._ex.roots.add(node.cond)
        super()._switch(node, line)

    def _return(self, node: Node, line: int) -> None:
        ex, result = self._ex, self._function.result
        self._announce(line)
        if not node.expr:
            self.leave(line)
            return
        self._check_sequence(node.expr)
        self._context.plan(node.expr, "return {}")
        if has_auto(result):
            result = self._deduce(deduced(result, ex.operand(node.expr).kind))
        if result == kinds.VOID:
            self._out.write(line, ex.full(line, lambda: ex.effect(node.expr).code))
            self.leave(line)
            return
        self._moved = self._returned_local(node.expr, result)
        is_entry = self._memo is not None and node in self._memo.returns

        def returned() -> str:
            given = ex.operand(node.expr)
            if is_entry:
                # The entry is looked up once: its key may be gone when the hit is reported.
                given = ex.result(f"(_entry := {ex.address(given)})", Reference(given.kind))
            code = ex.owned(replace(given, node=node.expr), result, line)
            is_temporary = not (given.place or given.as_lvalue) or (
                not is_class(given.kind) and given.kind != referred(result)
            )
            is_dangling = isinstance(result, Reference) and is_temporary
            return f"({code} and (_Block(), 0))" if is_dangling else code

        code = ex.value(node.expr).code if self._moved else ex.full(line, returned)
        self.leave(line, code, f"_hit({line}, *_entry)" * is_entry)
        self._moved = None

    def _deduce(self, result: Kind) -> Kind:
        signature = replace(self._function.signature, result=result)
        self._function = replace(self._function, result=result, signature=signature)
        self._context.functions[self._function.name] = self._function
        # The code for the returned expression is written again, inside its full expression.
        self._ex.known = {n: o for n, o in self._ex.known.items() if isinstance(n, nodes.Lambda)}
        return result

    def _returned_local(self, node: Node, result: Kind) -> Variable | None:
        """It is moved out. g++ does not copy it either, if every return names it."""
        found = self._context.scopes.names.get(node.name) if isinstance(node, c_ast.ID) else None
        if not (isinstance(found, Variable) and found.is_local and found.kind == result):
            return None
        returns = (each.expr for each in walk(self._body) if isinstance(each, c_ast.Return))
        is_only = all(isinstance(each, c_ast.ID) and each.name == found.name for each in returns)
        is_elided = is_only and found.name not in dict(self._function.params)
        return found if is_class(result) and (is_elided or isinstance(result, Object)) else None

    def _loop(self, node: Node, line: int) -> None:
        if not isinstance(node, nodes.RangeFor):
            super()._loop(node, line)
            return
        ex, out, again = self._ex, self._out, self._context.scopes.fresh()
        first, last = self._ends_of(self._range(node, line), line)
        is_const = ex.operand(node.cond).is_const
        out.write(line, f"{again} = False")
        with out.block(line, "while True"):
            with out.block(line, f"if {again}"):
                out.write(line, "yield ()")
                out.write(line, self._advance(first, line))
            test = values.test_of(ex.read(ex.operate("!=", [first, last], line)), line)
            held = f"_emit(({events.LINE!r}, {line}, (_held := not not {test})))"
            out.write(line, f"{again} = True; {held}")
            out.write(line, "if not _held: break")

            def turn() -> None:
                with self._exits.scope(node):
                    element = ex.pointed_at(first, line)
                    element = replace(element, is_const=element.is_const or is_const)
                    self._declare(node.init, False, element)
                    self.run(node.stmt)

            self._within(None, turn)

    def _range(self, node: Node, line: int) -> Operand:
        ex = self._ex
        self._context.plan(node.cond, "for (… : {})")
        self._out.write(line, "_temporaries = []")
        given = ex.operand(node.cond)
        if given.items:
            given = ex.as_kind(
                given, Array(overloads.decayed(given.items[0].kind), len(given.items)), line
            )
        kind = Reference(given.kind) if given.place else given.kind
        whole = self._hidden(given, kind, line)
        self._out.write(
            line,
            f"if _temporaries: {ex.run(lifetime.end_temporaries, line, '_temporaries', 'None')}",
        )
        return whole

    def _hidden(self, given: Operand, kind: Kind, line: int) -> Operand:
        """A variable with no name, which ends with the loop."""
        code, in_memory = self._context.scopes.fresh(), not isinstance(kind, Pointer)
        made = self._ex.owned(given, kind, line)
        self._out.write(
            line,
            f"{code} = " + (f"_boxed({self._ex.constant(kind)}, {made})[0]" if in_memory else made),
        )
        variable = Variable("", code, kind, in_memory, True)
        if needs_destroying(kind):
            self._context.scopes.names[code] = variable
        return self._ex.of_variable(variable)

    def _ends_of(self, whole: Operand, line: int) -> list[Operand]:
        ex = self._ex
        if isinstance(whole.kind, Array):
            start = ex.read(whole)
            ends = [
                rvalue(f"_moved({start.code}, {n})", start.kind)
                for n in (0, kinds.slots_of(whole.kind))
            ]
        else:
            calls = [ex.call(name, [whole], line) for name in ("begin", "end")]
            if not registry.offered("method", calls[0]):
                raise unsupported(line, f"for (… : {whole.kind.name})")
            ends = [overloads.resolve(call, registry.offered("method", call)) for call in calls]
        return [self._hidden(each, each.kind, line) for each in ends]

    def _advance(self, place: Operand, line: int) -> str:
        if isinstance(place.kind, Pointer) and place.place:
            code = place.place.code
            return f"{code} = _moved({code}, {kinds.slots_of(place.kind.to)})"
        stepped = self._ex.operate("++", [place], line)
        return self._ex.address(stepped) if stepped.place else self._ex.read(stepped).code
