"""`std::function`, which holds a copy of a lambda, of a function object or of a pointer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from pycparser import c_ast

from solvers.c import kinds
from solvers.c.context import Writer
from solvers.c.errors import CodeError, RunError
from solvers.c.kinds import Kind, Pointer, Signature
from solvers.c.memory import Address
from solvers.cpp import functions, lifetime, overloads, registry
from solvers.cpp.kinds import Class, Object, Reference, Steps
from solvers.cpp.lambdas import Closure
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.cpp.registry import Borrowed, Call, Overload, runs
from solvers.i18n import translatable


class _Target(NamedTuple):
    enter: Any
    """A generator function. It takes the call's line, what reports its wait, `address`, and the
    arguments."""
    kind: Kind
    address: Address


_EMPTY = ()


@dataclass(frozen=True)
class Function(Object):
    signature: Signature

    owns = True

    @property
    def name(self) -> str:  # type: ignore[override]
        return f"function<{self.signature.name.replace(' (', '(', 1)}>"

    def shown(self, value: object) -> object:
        return "function" if value else "nullptr"

    def default(self, _at: Site) -> Steps:
        yield from ()
        return _EMPTY

    def copy(self, at: Site, value: Any) -> Steps:
        if value is None:
            text = translatable("This function is copied before it is set. Capture it with &.")
            raise RunError(text)
        if not value:
            return value
        copied = yield from lifetime.copy(at, value.kind, value.address)
        return value._replace(address=lifetime.boxed(value.kind, copied))

    def assign(self, at: Site, old: Any, value: Any) -> Steps:
        new = yield from self.copy(at, value)
        yield from self.destroy(at, old)
        return new

    def destroy(self, at: Site, value: Any) -> Steps:
        if value:
            yield from lifetime.destroy(at, value.kind, value.address)


@registry.template("function")
def _function_of(arguments: list[Any], line: int) -> Kind:
    if len(arguments) != 1 or not isinstance(arguments[0], Signature):
        raise CodeError(line, translatable("function needs a type such as int(int, int)."))
    return Function(arguments[0])


def _is_null(given: Operand) -> bool:
    return bool(given.value and given.value.code == "_NULL")


@registry.constructor(Function)
def _from_callable(call: Call) -> Iterator[Overload]:
    if len(call.args) != 1:
        return
    kind = overloads.decayed(call.args[0].kind)
    if _is_null(call.args[0]):
        yield Overload([None], lambda call, _: rvalue(repr(_EMPTY), call.kind))
    elif (
        isinstance(kind, Closure)
        or (isinstance(kind, Class) and "operator()" in kind.methods)
        or (isinstance(kind, Pointer) and isinstance(kind.to, Signature))
    ):

        def build(call: Call, codes: list[str]) -> Operand:
            ex, enter = call.ex, _entrance(call, kind)
            held = f"_boxed({ex.constant(kind)}, {codes[0]})"
            return rvalue(
                f"{ex.constant(_Target)}({enter}, {ex.constant(kind)}, {held})", call.kind
            )

        yield Overload([kind], build)


def _entrance(call: Call, target: Kind) -> str:
    """Defines a `_Target.enter`, and gives its name."""
    ex, line, signature = call.ex, call.line, call.kind.signature
    name, out = ex.context.scopes.fresh("enter"), Writer()
    given = [ex.result(f"_given[{n}]", kind) for n, kind in enumerate(signature.params)]

    def translate() -> str:
        callee, is_used = ex.result("_target", Reference(target)), signature.result != kinds.VOID
        if isinstance(target, Pointer):
            made = _through(ex.call(target.name, given, line, is_used=is_used), callee)
        else:
            made = ex.invoke(callee, given, line, functions.THROUGH, is_used)
        return ex.owned(made, signature.result, line) if is_used else ex.borrowed(made)

    with out.block(line, f"def {name}(_line, _wait, _target, _given)"):
        out.write(line, "global")
        out.write(line, f"return {ex.full(line, translate)}; yield")
    ex.context.out.lines += out.lines
    return name


def _through(call: Call, pointer: Operand) -> Operand:
    """Inside a `_Target.enter`, which knows the line of the call only at run time."""
    ex, signature = call.ex, cast("Any", pointer.kind).to

    def build(call: Call, codes: list[str]) -> Operand:
        head = f"(_line, _wait), {ex.read(pointer).code}, {ex.constant(signature)}, {call.is_used}"
        code = f"(yield from _call_through({head}, [{', '.join(codes)}]))"
        return ex.result(code, signature.result if call.is_used else kinds.VOID)

    return overloads.resolve(call, [Overload(signature.params, build)])


@registry.operator("()", Function)
def _called(call: Call) -> Iterator[Overload]:
    signature = call.kind.signature

    def build(call: Call, codes: list[str]) -> Operand:
        ex, reports = call.ex, call.ex.context.reports
        _note_lambda(call)
        wait = reports and reports.sites.wait_for(call.node)
        given = f"({''.join(f'{code}, ' for code in reversed(codes[1:]))})[::-1]"
        code = ex.run(_call, call.line, codes[0], f"lambda: {wait}" if wait else "None", given)
        is_dropped = not call.is_used and isinstance(signature.result, Pointer)
        return ex.result(code, kinds.VOID if is_dropped else signature.result)

    yield Overload([Borrowed(call.kind), *signature.params], build)


def _note_lambda(call: Call) -> None:
    """For the views, `f(x)` calls the lambda that was last assigned to `f`."""
    if isinstance(call.node, c_ast.FuncCall) and isinstance(call.node.name, c_ast.ID):
        closures = call.ex.context.closures.values()
        named = [
            k.node.definition for k in closures if k.node.definition.name == call.node.name.name
        ]
        before = [each for each in named if each.coord.column < call.node.coord.column]
        if nearest := max(before, key=lambda each: each.coord.column, default=None):
            call.node.callee = nearest.decl.name


def _call(at: Site, target: _Target, wait: Any, given: Sequence[Any]) -> Steps:
    if not target:
        raise RunError(translatable("This function is empty: nothing has been assigned to it."))
    return (yield from target.enter(at.line, wait, target.address, given))


@registry.operator("bool", Function)
def _is_set(call: Call) -> Iterator[Overload]:
    yield runs(lambda _at, value: int(bool(value)), kinds.BOOL, Borrowed(call.kind))


@registry.operator("== !=", Function)
def _against_null(call: Call) -> Iterator[Overload]:
    if len(call.args) == 2 and _is_null(call.args[1]):
        test = "not" if call.name == "==" else "not not"
        yield Overload(
            [Borrowed(call.kind), None],
            lambda _, codes: rvalue(f"int({test} {codes[0]})", kinds.BOOL),
        )
