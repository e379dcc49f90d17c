"""Translates a function's statements. It reports the same events as the Python tracer."""

from collections.abc import Callable

from pycparser import c_ast

from solvers.c import kinds, values, variables
from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.expressions import STEPS, Expressions, spelled
from solvers.c.parsing import walk
from solvers.c.scopes import Function, Variable
from solvers.c.sequencing import check_sequence
from solvers.i18n import translatable
from solvers.tracing import events


class Statements:
    def __init__(self, expressions: Expressions, function: Function, out: Writer) -> None:
        self.blocks: list[str] = []
        """The function's own, which end when it returns."""
        self._expressions, self._context = expressions, expressions.context
        self._function, self._out = function, out
        self._breakables: list[str | None] = []
        """None for a loop; for a switch, the flag that passes a `continue` through it."""

    def run(self, node: Node) -> None:
        line = line_of(node)
        match node:
            case c_ast.Compound():
                with self._context.scopes.inner():
                    self.run_all(node.block_items)
            case c_ast.DeclList():
                self.run_all(node.decls)
            case c_ast.Decl() | c_ast.Typedef():
                self._declare(node)
            case c_ast.If():
                self._if(node)
            case c_ast.For() | c_ast.While() | c_ast.DoWhile():
                with self._context.scopes.inner():
                    self._loop(node, line)
            case c_ast.Switch():
                with self._context.scopes.inner():
                    self._switch(node, line)
            case c_ast.Return():
                self._return(node, line)
            case c_ast.Break() | c_ast.Continue():
                self._announce(line)
                self._jump(isinstance(node, c_ast.Break), line)
            case c_ast.Goto() | c_ast.Label() | c_ast.Case() | c_ast.Default():
                raise unsupported(
                    node, "goto" if isinstance(node, c_ast.Goto | c_ast.Label) else "{ case }"
                )
            case c_ast.EmptyStatement() | c_ast.Pragma():
                pass
            case _:
                self._expression(node, line)

    def run_all(self, nodes: list[Node] | None) -> None:
        for node in nodes or ():
            self.run(node)

    def leave(self, line: int, result: str = "None") -> None:
        context, out, function = self._context, self._out, self._function
        if context.is_quiet:
            out.write(line, f"return {result}")
            return
        kind = events.BACKTRACK if function.name in context.listing.recursive else events.RETURN
        shown = "None" if result == "None" else context.shown("_returned", function.result)
        ending = f"_expire({', '.join(self.blocks)}); " if self.blocks else ""
        out.write(line, f"_returned = {result}; _emit(({kind!r}, {line}, {shown})); {ending}return")

    def _declare(self, node: Node) -> None:
        if getattr(node, "init", None):
            check_sequence(node.init)
        variable = variables.declare(self._expressions, node, self._out)
        if variable and variable.in_memory and variable.is_local:
            self.blocks.append(variable.code)

    def _announce(self, line: int) -> None:
        if not self._context.is_quiet:
            self._out.write(line, f"_emit(({events.LINE!r}, {line}, None))")

    def _expression(self, node: Node, line: int) -> None:
        check_sequence(node)
        code = self._expressions.effect(node).code
        is_step = isinstance(node, c_ast.UnaryOp) and node.op in STEPS
        if (
            self._context.is_quiet
            or spelled_callee(node) == self._context.listing.solution
            or self._sets_local(node)
        ):
            self._out.write(line, code)
        elif is_step or isinstance(node, c_ast.Assignment):
            # A write to a board is its own event, and any other needs one.
            self._out.write(line, f"_mark = len(_pending); {code}")
            self._out.write(
                line, f"if len(_pending) == _mark: _emit(({events.LINE!r}, {line}, None))"
            )
        else:
            self._announce(line)
            self._out.write(line, code)

    def _sets_local(self, node: Node) -> bool:
        target = node.lvalue if isinstance(node, c_ast.Assignment) else None
        found = (
            self._context.scopes.names.get(target.name) if isinstance(target, c_ast.ID) else None
        )
        return isinstance(found, Variable) and found.is_local

    def _test(self, node: Node) -> str:
        context, line = self._context, line_of(node)
        check_sequence(node)
        test = values.test_of(self._expressions.value(node), line)
        # A look already shows that the line ran.
        if context.is_quiet or any(
            spelled_callee(each) in context.listing.stepped_over for each in walk(node)
        ):
            return test
        return f"(_emit(({events.LINE!r}, {line}, (_held := not not {test}))) or _held)"

    def _if(self, node: Node) -> None:
        word = "if"
        while isinstance(node, c_ast.If):
            with self._out.block(line_of(node.cond), f"{word} {self._test(node.cond)}"):
                self.run(node.iftrue)
            word, node = "elif", node.iffalse
        if node:
            with self._out.block(line_of(node), "else"):
                self.run(node)

    def _loop(self, node: Node, line: int) -> None:
        out, again = self._out, self._context.scopes.fresh()
        if getattr(node, "init", None):
            self.run(node.init)

        def leave_unless() -> None:
            if node.cond:
                out.write(line_of(node.cond), f"if not {self._test(node.cond)}: break")
            else:
                self._announce(line)

        # The step comes at the top of the next turn, so that `continue` reaches it.
        is_late = isinstance(node, c_ast.DoWhile)
        out.write(line, f"{again} = False")
        with out.block(line, "while True"):
            with out.block(line, f"if {again}"):
                if not self._context.is_quiet:
                    out.write(line, "yield ()")
                if getattr(node, "next", None):
                    self.run(node.next)
                if is_late:
                    leave_unless()
            out.write(line, f"{again} = True")
            if not is_late:
                leave_unless()
            self._within(None, lambda: self.run(node.stmt))

    def _switch(self, node: Node, line: int) -> None:
        scopes, out = self._context.scopes, self._out
        check_sequence(node.cond)
        value = self._expressions.value(node.cond)
        kind = kinds.common(values.int_type_of(value, "switch", line))
        items = (
            (node.stmt.block_items or []) if isinstance(node.stmt, c_ast.Compound) else [node.stmt]
        )
        cases = [item for item in items if isinstance(item, c_ast.Case | c_ast.Default)]
        entries: dict[object, int] = {}
        for place, case in enumerate(cases):
            label = (
                None
                if isinstance(case, c_ast.Default)
                else values.as_number(
                    values.number(scopes.constant(case.expr), kinds.LONG), kind
                ).constant
            )
            if entries.setdefault(label, place) != place:
                raise CodeError(
                    line_of(case), translatable("{name} is declared twice."), name=f"case {label}"
                )
        entry, goes_on = scopes.fresh(), scopes.fresh()
        self._announce(line)
        otherwise = entries.get(None, len(cases))
        out.write(line, f"{entry} = {entries}.get({value.code}, {otherwise}); {goes_on} = False")
        for item in items[: items.index(cases[0]) if cases else None]:
            if not isinstance(item, c_ast.Decl) or item.init:
                raise unsupported(item, spelled(item))
            self.run(item)

        def run_cases() -> None:
            for place, case in enumerate(cases):
                with out.block(line_of(case), f"if {entry} <= {place}"):
                    self.run_all(case.stmts)

        with out.block(line, "for _ in (0,)"):
            self._within(goes_on, run_cases)
        if None in self._breakables:
            with out.block(line, f"if {goes_on}"):
                self._jump(False, line)

    def _within(self, flag: str | None, run: Callable[[], None]) -> None:
        self._breakables.append(flag)
        run()
        self._breakables.pop()

    def _jump(self, is_break: bool, line: int) -> None:
        if not self._breakables or not (is_break or None in self._breakables):
            word = "break" if is_break else "continue"
            raise CodeError(line, translatable("This {name} is not inside a loop."), name=word)
        flag = self._breakables[-1]
        self._out.write(
            line, "break" if is_break else f"{flag} = True; break" if flag else "continue"
        )

    def _return(self, node: Node, line: int) -> None:
        self._announce(line)
        if not node.expr:
            self.leave(line)
            return
        check_sequence(node.expr)
        if self._function.result == kinds.VOID:
            self._out.write(line, self._expressions.effect(node.expr).code)
            self.leave(line)
        else:
            self.leave(line, self._expressions.converted(node.expr, self._function.result).code)


def spelled_callee(node: Node) -> str:
    return str(getattr(node.name, "name", "")) if isinstance(node, c_ast.FuncCall) else ""
