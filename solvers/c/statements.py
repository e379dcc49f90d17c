"""Translates a function's statements. It reports the same events as the Python tracer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import groupby

from pycparser import c_ast

from solvers.c import initialisers, kinds, values, variables
from solvers.c.block_exits import BlockExits
from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, line_of, too_deep
from solvers.c.expressions import STEPS, Expressions
from solvers.c.labels import Labels, arms_of
from solvers.c.parsing import walk
from solvers.c.scopes import Function, Variable
from solvers.c.sequencing import sequence_check
from solvers.c.showing.paths import callee_of
from solvers.i18n import translatable
from solvers.tracing import events

_MAX_STACK_BYTES = 8 << 20
"""As on Linux."""
_MAX_STACK_BYTES_WITHOUT_RECURSION = 64 << 20


class Statements:
    def __init__(
        self, expressions: Expressions, function: Function, body: Node, out: Writer
    ) -> None:
        self._expressions, self._context = expressions, expressions.context
        self._function, self._body, self._out = function, body, out
        self._blocks: list[str] = []
        """The function's own, which end when it returns."""
        self.outlivable: list[str] = []
        """The blocks of its parameters, to which a pointer may be left too."""
        self._labels = Labels(body)
        self._exits = BlockExits(self._context, self._labels, out)
        self._gotos = 0
        is_student_program = self._context.is_student_program
        self._counts_stack = is_student_program and function.name != "main"
        self._kept_kind = _left_by(function.result) if is_student_program else None
        """What a compiled function gives without a return is usually what its last call gave."""
        self.prologue = ["_below = _stack_bytes"] * self._counts_stack
        """Simple statements that must come before the body. Translating the body adds to them."""
        if self._kept_kind:
            self.prologue.append(f"_kept = {values.zero_code(self._kept_kind)}")
        self._memo = self._context.reports.memo if self._context.reports else None
        if self._memo:
            self.prologue.append("_has_worked = False")
        if self._labels.has_any:
            self.prologue.append("_sought = 0")
        self._breakables: list[str | None] = []
        """None for a loop; for a switch, the flag that passes a `continue` through it."""

    def run_body(self) -> None:
        out, line = self._out, line_of(self._body)
        if not self._labels.has_goto:
            self.run_all(self._body.block_items)
            return
        with out.block(line, "while True"):
            out.write(line, "if _sought: yield ()")
            self.run_all(self._body.block_items)
            out.write(line, "break")

    def run(self, node: Node, may_be_skipped: bool = False) -> None:
        try:
            self._run(node, may_be_skipped)
        except RecursionError:
            raise too_deep(line_of(node)) from None

    def _run(self, node: Node, may_be_skipped: bool) -> None:
        line = line_of(node)
        if self._memo and node in self._memo.work:
            self._out.write(line, "_has_worked = True")
        match node:
            case c_ast.Compound():
                with self._exits.scope(node):
                    self.run_all(node.block_items)
            case c_ast.DeclList():
                self.run_all(node.decls, may_be_skipped)
            case c_ast.Decl() | c_ast.Typedef() | c_ast.StaticAssert():
                self._declare(node, may_be_skipped)
            case c_ast.If():
                self._if(node)
            case c_ast.For() | c_ast.While() | c_ast.DoWhile():
                with self._exits.scope(node), self._left_by_goto(line):
                    self._loop(node, line)
            case c_ast.Switch():
                with self._exits.scope(node):
                    self._switch(node, line)
            case c_ast.Return():
                self._return(node, line)
            case c_ast.Break() | c_ast.Continue() | c_ast.Goto():
                self._go(node, line)
            case c_ast.Label() | c_ast.Case() | c_ast.Default():
                self._label(node, line)
            case c_ast.EmptyStatement() | c_ast.Pragma():
                pass
            case _:
                self._expression(node, line)

    def run_all(self, nodes: list[Node] | None, may_be_skipped: bool = False) -> None:
        runs = [(held, list(run)) for held, run in groupby(nodes or (), self._labels.within)]
        for place, (held, run) in enumerate(runs, 1):
            is_passed = place < len(runs)
            guard = "if not _sought" + f" or _sought in {held}" * bool(held)
            with self._out.block(line_of(run[0]), guard) if is_passed else nullcontext():
                for node in run:
                    self.run(node, may_be_skipped or is_passed)

    def leave(self, line: int, result: str = "None", hit: str = "") -> None:
        """`hit` is code that reports the memo's entry, if the result is one."""
        context, out, function = self._context, self._out, self._function
        if context.is_quiet:
            out.write(line, f"return {result}")
            return
        kind = events.BACKTRACK if function.name in context.listing.recursive else events.RETURN
        reports, shown, steps = context.reports, "None", [f"_returned = {result}"]
        if result != "None" and reports:
            shown = reports.result("_returned", function.result, line)
        elif result != "None":
            shown = context.shown("_returned", function.result)
        if reports and function.name != "main" and (blocks := self._blocks + self.outlivable):
            steps += [f"_seen = {shown}", reports.returning(blocks, line)]
            shown = "_seen"
        event = f"({kind!r}, {line}, {shown})"
        if hit:
            steps.append(f"_has_worked or {hit}")
            event += f" + ({events.CACHE!r},) * (not _has_worked)"
        ending = f"_expire({', '.join(self._blocks)}); " if self._blocks else ""
        ending += "_stack_bytes = _below; " * self._counts_stack
        ending += "_leftover = _kept; " * bool(self._kept_kind and result == "None")
        out.write(line, f"{'; '.join(steps)}; _emit({event}); {ending}return")

    def _declare(self, node: Node, may_be_skipped: bool) -> None:
        line = line_of(node)
        if getattr(node, "init", None):
            self._check_sequence(node.init)
        variable = variables.declare(self._expressions, node, self._out, may_be_skipped)
        if variable:
            self.keep_track(variable, line, may_be_skipped)

    def keep_track(self, variable: Variable, line: int, may_be_skipped: bool) -> None:
        if not variable.is_local:
            return
        name, kind, size = variable.name, variable.kind, kinds.size_of(variable.kind)
        if variable.in_memory and may_be_skipped and isinstance(size, int):
            unset = initialisers.block_of(self._context, name, kind, None)
            self.prologue.append(f"{variable.code} = {unset}")
        elif variable.in_memory or may_be_skipped:
            self.prologue.append(f"{variable.code} = None")
        if variable.in_memory:
            self._blocks.append(variable.code)
        self.count_on_stack(kind, line)

    def count_on_stack(self, kind: kinds.Kind, line: int) -> None:
        """A declaration that is run again, in a loop, takes the place of its earlier self."""
        if not (self._counts_stack and isinstance(kind, kinds.Array | kinds.Struct)):
            return
        counted, size = self._context.scopes.fresh(), kinds.size_of(kind)
        recurses = self._function.name in self._context.recursing
        limit = _MAX_STACK_BYTES if recurses else _MAX_STACK_BYTES_WITHOUT_RECURSION
        self.prologue.append(f"{counted} = 0")
        total = f"_stack_bytes - {counted} + ({counted} := {size})"
        self._out.write(line, f"_stack_bytes = _grown(_below, {total}, {limit})")

    def _check_sequence(self, node: Node) -> None:
        if check := sequence_check(node):
            self._out.write(line_of(node), check)

    @property
    def _outward(self) -> str:
        """Takes a goto out of one loop or switch, or else to the function's start."""
        return "break" if self._breakables else "continue"

    @contextmanager
    def _left_by_goto(self, line: int) -> Iterator[None]:
        before = self._gotos
        yield
        if self._gotos > before:
            self._out.write(line, f"if _sought: {self._outward}")

    @contextmanager
    def _unless_seeking(self, node: Node) -> Iterator[None]:
        """For the head of a statement, which a jump into that statement passes."""
        is_entered = self._labels.within(node)
        with self._out.block(line_of(node), "if not _sought") if is_entered else nullcontext():
            yield

    def _announce(self, line: int) -> None:
        if not self._context.is_quiet:
            self._out.write(line, f"_emit(({events.LINE!r}, {line}, None))")

    def _expression(self, node: Node, line: int) -> None:
        self._check_sequence(node)
        self._context.plan(node)
        effect = self._expressions.effect(node)
        code, callee = effect.code, callee_of(node)
        is_own = callee in self._context.functions and callee not in self._context.scopes.names
        if is_own and _left_by(effect.kind) == self._kept_kind:
            code = f"_kept = _leftover if (_n := {code}) is None else _n"
        elif callee and effect.kind == self._kept_kind:
            code = f"_kept = {code}"
        is_step = isinstance(node, c_ast.UnaryOp) and node.op in STEPS
        if (
            self._context.is_quiet
            or callee_of(node) == self._context.listing.solution
            or self._sets_local(node)
        ):
            self._out.write(line, code)
        elif is_step or isinstance(node, c_ast.Assignment):
            # A write to a board is its own event, and any other needs one.
            # While a call runs, the pending events may be taken.
            count = (
                "_count_steps()" if self._context.reports and "yield" in code else "len(_pending)"
            )
            self._out.write(line, f"_mark = {count}; {code}")
            self._out.write(line, f"if {count} == _mark: _emit(({events.LINE!r}, {line}, None))")
        else:
            self._announce(line)
            self._out.write(line, code)

    def _sets_local(self, node: Node) -> bool:
        target = node.lvalue if isinstance(node, c_ast.Assignment) else None
        found = (
            self._context.scopes.names.get(target.name) if isinstance(target, c_ast.ID) else None
        )
        return isinstance(found, Variable) and found.is_local

    def _test(self, node: Node, head: str) -> str:
        context, line = self._context, line_of(node)
        context.plan(node, head)
        test = values.test_of(self._expressions.value(node), line)
        if check := sequence_check(node):
            test = f"({check} or {test})"
        # A look already shows that the line ran.
        if context.is_quiet or any(
            callee_of(each) in context.listing.stepped_over for each in walk(node)
        ):
            return test
        return f"(_emit(({events.LINE!r}, {line}, (_held := not not {test}))) or _held)"

    def _if(self, node: Node) -> None:
        word = "if"
        while isinstance(node, c_ast.If):
            test = self._test(node.cond, "if ({})")
            if self._labels.within(node):
                test = f"(_sought in {self._labels.within(node.iftrue)} if _sought else {test})"
            with self._out.block(line_of(node.cond), f"{word} {test}"):
                self.run(node.iftrue)
            word, node = "elif", node.iffalse
        if node:
            with self._out.block(line_of(node), "else"):
                self.run(node)

    def _loop(self, node: Node, line: int) -> None:
        out, again = self._out, self._context.scopes.fresh()
        if getattr(node, "init", None):
            with self._unless_seeking(node):
                self.run(node.init, bool(self._labels.within(node)))

        def leave_unless() -> None:
            if node.cond:
                head = "for (…; {}; …)" if isinstance(node, c_ast.For) else "while ({})"
                out.write(line_of(node.cond), f"if not {self._test(node.cond, head)}: break")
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
                with self._unless_seeking(node):
                    leave_unless()
            self._within(None, lambda: self.run(node.stmt))

    def _switch(self, node: Node, line: int) -> None:
        out, labels, arms = self._out, self._labels, arms_of(node)
        entry, goes_on = self._context.scopes.fresh(), self._context.scopes.fresh()
        if labels.within(node):
            arm_by_label = {n: at for at, (_, arm) in enumerate(arms) for n in labels.within(*arm)}
            out.write(line, f"{entry} = {arm_by_label}.get(_sought)")
        with self._unless_seeking(node):
            self._check_sequence(node.cond)
            self._context.plan(node.cond, "switch ({})")
            value = self._expressions.value(node.cond)
            entries = self._entries(arms, kinds.common(values.int_type_of(value, "switch", line)))
            self._announce(line)
            otherwise = entries.get(None, (len(arms), 0))
            out.write(line, f"{entry}, _sought = {entries}.get({value.code}, {otherwise})")
        out.write(line, f"{goes_on} = False")

        def run_arms() -> None:
            for place, (case, statements) in enumerate(arms):
                with out.block(line_of(case or node), f"if {entry} <= {place}"):
                    self.run_all(statements, True)

        with self._left_by_goto(line), out.block(line, "for _ in (0,)"):
            self._within(goes_on, run_arms)
        if None in self._breakables:
            with out.block(line, f"if {goes_on}"):
                self._jump(False, line)

    def _entries(
        self, arms: list[tuple[Node | None, list[Node]]], kind: kinds.IntType | kinds.Real
    ) -> dict[object, tuple[int, int]]:
        """For each case's value its arm, and its number if it is to be sought within that arm."""
        entries: dict[object, tuple[int, int]] = {}
        for place, (first, statements) in enumerate(arms):
            for case in filter(None, [first, *self._labels.cases_within(statements)]):
                label = None
                if isinstance(case, c_ast.Case):
                    whole = values.number(self._context.scopes.constant(case.expr), kinds.LONG)
                    label = values.as_number(whole, kind).constant
                if label in entries:
                    name = "default" if label is None else f"case {label}"
                    raise CodeError(
                        line_of(case), translatable("{name} is declared twice."), name=name
                    )
                entries[label] = place, self._labels.number_of(case) or 0
        return entries

    def _within(self, flag: str | None, run: Callable[[], None]) -> None:
        self._breakables.append(flag)
        with self._exits.breakable():
            run()
        self._breakables.pop()

    def _label(self, node: Node, line: int) -> None:
        if number := self._labels.number_of(node):
            self._out.write(line, f"if _sought == {number}: _sought = 0")
        self.run_all([node.stmt] if isinstance(node, c_ast.Label) else node.stmts, True)

    def _go(self, node: Node, line: int) -> None:
        self._announce(line)
        if isinstance(node, c_ast.Goto):
            self._gotos += 1
            self._exits.before_goto(node.name, line)
            self._out.write(line, f"_sought = {self._labels.by_name[node.name]}; {self._outward}")
        else:
            self._jump(isinstance(node, c_ast.Break), line)

    def _jump(self, is_break: bool, line: int) -> None:
        if not self._breakables or not (is_break or None in self._breakables):
            word = "break" if is_break else "continue"
            raise CodeError(line, translatable("This {name} is not inside a loop."), name=word)
        flag = self._breakables[-1]
        self._exits.before_break(line)
        self._out.write(
            line, "break" if is_break else f"{flag} = True; break" if flag else "continue"
        )

    def _return(self, node: Node, line: int) -> None:
        self._announce(line)
        if not node.expr:
            self.leave(line)
            return
        self._check_sequence(node.expr)
        self._context.plan(node.expr, "return {}")
        if self._function.result == kinds.VOID:
            self._out.write(line, self._expressions.effect(node.expr).code)
            self.leave(line)
        else:
            result = self._expressions.converted(node.expr, self._function.result)
            self.leave(line, result.code, self._hit_by(node, line))

    def _hit_by(self, node: Node, line: int) -> str:
        if not self._memo or node not in self._memo.returns:
            return ""
        entry = self._expressions.place(node.expr)
        return f"_hit({line}, {entry.code}, {entry.slot})"


def _left_by(result: kinds.Kind) -> kinds.Kind:
    """A void function leaves behind the int of its own last call."""
    return kinds.INT if result == kinds.VOID else result
