"""Declares the student's functions, translates their bodies, and writes calls to them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from solvers.c import calls, functions, kinds
from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.expressions import spelled
from solvers.c.parsing import walk
from solvers.c.scopes import Function, params_of
from solvers.cpp import classes, lambdas
from solvers.cpp.expressions import Expressions
from solvers.cpp.kinds import Reference, has_destructor, needs_destroying
from solvers.cpp.operands import Operand
from solvers.cpp.registry import Call, Overload
from solvers.cpp.scopes import has_auto
from solvers.cpp.showing import grid_code
from solvers.cpp.showing.reports import Reports
from solvers.cpp.statements import Statements
from solvers.cpp.syntax import nodes
from solvers.i18n import Message, translatable

THROUGH = "through"
"""Stands for the node of a call whose line and wait are given at run time: `_line` and `_wait`."""

_RIGHT_FIRST = frozenset(
    "= += -= *= /= %= &= |= ^= <<= >>= + - * / % & | ^ < <= > >= == !=".split()
)


def declare(ex: Expressions, definition: Node) -> Function:
    """Of a function, a method or a lambda. Its body will see the names that are known now."""
    context, decl = ex.context, definition.decl
    scopes, signature = context.scopes, context.scopes.signature(decl.type)
    if signature.is_variadic:
        raise unsupported(decl, f"{definition.name}(...)")
    params = zip(params_of(decl.type), signature.params or (), strict=True)
    named = tuple((param.name or "", kind) for param, kind in params)
    number = context.definitions.index(definition)
    context.functions[decl.name] = Function(decl.name, signature.result, named, number, signature)
    context.declared_in[decl.name] = scopes.names, scopes.tags
    return context.functions[decl.name]


def declare_free(ex: Expressions, definition: Node) -> None:
    context, function = ex.context, declare(ex, definition)
    params = function.signature.params or ()
    if any(map(has_auto, params)):
        raise unsupported(definition, Message(translatable("A template of your own")))
    if any(each.params == params for each in context.overloads[definition.name]):
        if any(_differs_in_words(definition, other) for other in context.definitions):
            what = translatable("Overloading on long against long long, or on const alone,")
            raise unsupported(definition, Message(what))
        text = translatable("{name} is declared twice.")
        raise CodeError(line_of(definition), text, name=definition.name)
    alike = [
        p
        for p in context.prototypes[definition.name]
        if context.scopes.signature(p.type).params == params
    ]
    defaults = defaults_of(definition.decl, *alike)

    def build(call: Call, codes: list[str]) -> Operand:
        for given, param in zip(call.args, params, strict=False):
            if isinstance(param, Reference) and not param.is_const and given.is_const:
                text = translatable("{name} may change this argument, which is const: {value}.")
                value = spelled(given.node) if given.node else given.kind.name
                raise CodeError(call.line, text, name=definition.name, value=value)
        return call_own(call, function.name, codes, defaults)

    optional = sum(map(bool, defaults))
    first = min(each.coord.column for each in (definition, *alike))
    first *= "friend" not in definition.decl.storage
    context.overloads[definition.name].append(
        Overload(params, build, optional, is_own=True, declared_at=first)
    )


def _differs_in_words(definition: Node, other: Node) -> bool:
    """Whether it has the same name, and a `long` or a `const` more or fewer in its parameters."""

    def counts(node: Node) -> tuple[int, int]:
        parts = [part for param in params_of(node.decl.type) for part in walk(param)]
        words = [w for p in parts for w in (*getattr(p, "names", ()), *getattr(p, "quals", ()))]
        return words.count("long"), words.count("const")

    return other.name == definition.name and counts(other) != counts(definition)


def defaults_of(*decls: Node) -> list[Node]:
    """For each parameter its default or None, from whichever of the declarations has it."""
    columns = zip(*(params_of(decl.type) for decl in decls), strict=True)
    return [next((each.init for each in column if each.init), None) for column in columns]


def call_own(
    call: Call, key: str, codes: list[str], defaults: list[Node], this: str | None = None
) -> Operand:
    """`this` is code for one more argument, which is worked out first and is never shown. The
    function finds it in `_passed[-1]`."""
    ex, context = call.ex, call.ex.context
    if has_auto(context.functions[key].result):
        define(ex, context.definitions[context.functions[key].number])
    function = context.functions[key]
    # A result that must be destroyed is used, even where the program drops it.
    call = replace(call, is_used=True) if needs_destroying(function.result) else call
    if has_auto(function.result):
        text = translatable("{name} calls itself before its return type is known. State the type.")
        raise CodeError(call.line, text, name=context.definitions[function.number].name)
    with _inside(ex, key, is_body=False):
        rest = list(zip(defaults, function.params, strict=False))[len(codes) :]
        codes = [*codes, *(ex.owned(ex.operand(node), kind, call.line) for node, (_, kind) in rest)]
    for number, (code, (_, kind)) in enumerate(zip(codes, function.params, strict=False)):
        if has_destructor(kind):
            # As with g++, the argument ends with the caller's full expression.
            ex.temporaries += 1
            codes[number] = f"_temporary(_temporaries, {ex.constant(kind)}, {code})[0]"
    if isinstance(call.node, nodes.FuncCall):
        call.node.callee = key
    elif not context.is_in_thunk:
        note_hidden_call(ex, key)
    if call.name in {"<<", ">>"} and not this:
        held = context.scopes.fresh()
        codes = [held, f"(({held} := {codes[0]}), {codes[1]})[1]"]
    elif this and codes and call.name in _RIGHT_FIRST:
        # g++ works out the right side first, even when the left is a method's object.
        call.note_right_first()
        held = context.scopes.fresh()
        codes, this = [held], f"(({held} := {codes[0]}), {this})[1]"
    elif not this:
        call.note_right_first()
    # With no node the key stands in, since None would mean a call through a pointer.
    site = "_line" if context.is_in_thunk else call.line, call.node or key
    codes = [*codes, this] if this else codes
    is_through = call.node is THROUGH
    made = calls.own(
        context, function, codes, ("_line", None) if is_through else site, call.is_used
    )
    return ex.result(
        made.code,
        function.result
        if call.is_used or not isinstance(function.result, kinds.Pointer)
        else kinds.VOID,
        call.name,
    )


def note_hidden_call(ex: Expressions, key: str) -> None:
    """The present function calls that one with no FuncCall, as it does a constructor."""
    if caller := ex.context.functions.get(ex.context.function_name):
        ex.context.definitions[caller.number].hidden_callees |= {key}


def define(ex: Expressions, definition: Node) -> None:
    """Translates its body, unless that has been done. It may be asked for inside another's."""
    context, key, out = ex.context, definition.decl.name, Writer()
    if key in context.outlines:
        return
    context.outlines[key] = None

    def enter() -> None:
        for param in params_of(definition.decl.type):
            if param.name:
                context.note_constness(context.scopes.names[param.name], param.type)
        if key == "main":
            out.write(line_of(definition), "yield from _start()")
        if closure := context.closures.get(key):
            lambdas.enter(ex, closure, out)
        else:
            classes.enter(ex, definition, out)
        grid_code.detect_on_entry(ex, line_of(definition), out)

    with _inside(ex, key, is_body=True):
        lent = frozenset(name for owner, name in context.lent if owner == key)
        context.function_name, context.is_in_thunk = key, False
        if context.reports:
            context.reports.function = key
        statements = Statements(ex, context.functions[key], definition.body, out)
        outline = functions.define(
            ex, definition, definition.last_line, out, functions.Extension(statements, lent, enter)
        )
    if has_auto((function := context.functions[key]).result):
        signature = replace(function.signature, result=kinds.VOID)
        context.functions[key] = replace(function, result=kinds.VOID, signature=signature)
    if isinstance(context.reports, Reports):
        outline = context.reports.with_passing(outline, function)
    context.outlines[key] = replace(outline, name=definition.title)
    context.out.lines += out.lines


@contextmanager
def _inside(ex: Expressions, key: str, is_body: bool) -> Iterator[None]:
    """With the names that the function sees, and then with the present ones again."""
    context, scopes = ex.context, ex.context.scopes
    saved = scopes.hold_length, context.is_in_thunk
    function = context.function_name, context.addressed, context.is_quiet, ex.temporaries
    with ex.seeing(*context.declared_in[key]):
        yield
    scopes.hold_length, context.is_in_thunk = saved
    if is_body:
        context.function_name, context.addressed, context.is_quiet, ex.temporaries = function
        if context.reports:
            context.reports.function = context.function_name
