"""Translates a call: to one of the program's functions, to the library, or through a pointer."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pycparser import c_ast

from solvers.c import initialisers, kinds, library, routines, values
from solvers.c.context import Context
from solvers.c.errors import CodeError, Node, line_of, unsupported, wrong_count
from solvers.c.kinds import VOID, Kind, Pointer, Signature, Struct
from solvers.c.scopes import Function, Variable
from solvers.c.values import Value
from solvers.i18n import translatable
from solvers.tracing import events
from solvers.tracing.cell_args import Index
from solvers.tracing.listing import MAX_ITEMS

if TYPE_CHECKING:
    from solvers.c.expressions import Expressions

_ANY = Pointer(VOID)


def call(expressions: "Expressions", node: Node, is_used: bool) -> Value:
    context, line = expressions.context, line_of(node)
    given = node.args.exprs if node.args else []
    name = node.name.name if isinstance(node.name, c_ast.ID) else ""
    if not name or name in context.scopes.names:
        result = through(
            context, expressions.value(node.name), _values(expressions, given), node, is_used
        )
    elif function := context.functions.get(name):
        codes = _passed(context, name, function.signature, _values(expressions, given), line)
        result = own(context, function, codes, (line, node), is_used)
    elif signature_in_library(name):
        result = of_library(context, name, _values(expressions, given), line)
    else:
        text = translatable(
            "{name} is not defined in this program, nor among the library functions supported."
        )
        raise CodeError(line, text, name=name)
    if reports := context.reports:
        is_work = reports.memo and node in reports.memo.work
        return (
            Value(f"((_has_worked := True) and {result.code})", result.kind) if is_work else result
        )
    # The callee may have set a local through its address.
    lent = (context.scopes.names.get(each.expr.name) for each in given if _is_address_of_name(each))
    told = [
        expressions.reported(v, expressions.value_code_of(v), line)
        for v in lent
        if isinstance(v, Variable)
    ]
    return Value(f"({', '.join([result.code, *told])})[0]", result.kind) if told else result


def _is_address_of_name(node: Node) -> bool:
    return isinstance(node, c_ast.UnaryOp) and node.op == "&" and isinstance(node.expr, c_ast.ID)


def pointer_to(context: Context, name: str, line: int) -> Value | None:
    """A function as a value, if there is one of that name."""
    if function := context.functions.get(name):
        signature = function.signature
    elif found := signature_in_library(name):
        is_variadic = VOID in found[1]
        signature = Signature(found[0], tuple(k or _ANY for k in found[1]), is_variadic)
    else:
        return None
    if signature.is_variadic:
        raise unsupported(line, f"&{name}(...)")
    if name not in context.routines:
        code = context.routines[name] = context.new_global(name)
        # The caller may know the function by another type, as qsort does.
        given = [
            values.converted(Value(f"_given[{n}]", _as_passed(kind)), kind, line, context.constants)
            for n, kind in enumerate(signature.params or ())
        ]
        made = (
            own(context, function, [each.code for each in given], ("_line", None), False)
            if function
            else of_library(context, name, given, line, "_line")
        )
        with context.setup.block(line, "def _enter(_line, _wait, _given)"):
            context.setup.write(line, f"global _passed; return {made.code}; yield")
        kind = context.constants.code_for(signature)
        context.setup.write(line, f"{code} = _Routine({name!r}, {kind}, _enter), 0")
    return Value(context.routines[name], Pointer(signature))


def _as_passed(kind: Kind) -> Kind:
    if isinstance(kind, kinds.IntType):
        return kinds.ULONG if kind == kinds.LONG else kinds.LONG
    return _ANY if isinstance(kind, Pointer) else kind


def _values(expressions: "Expressions", nodes: list[Node]) -> list[Value]:
    return [expressions.value(node) for node in nodes]


def signature_in_library(name: str) -> tuple[Kind, tuple[Kind | None, ...]] | None:
    return routines.SIGNATURES.get(name) or library.SIGNATURES.get(name)


def _passed(
    context: Context,
    name: str,
    signature: Signature,
    given: list[Value],
    line: int,
) -> list[str]:
    """The arguments' code. A function declared with `()` may be given more, which it ignores."""
    wanted = signature.params or ()
    takes_more = signature.is_variadic or signature.params is None
    if len(given) < len(wanted) or (len(given) > len(wanted) and not takes_more):
        raise wrong_count(line, name, len(wanted), len(given))
    codes = [
        values.converted(value, kind, line, context.constants).code
        for value, kind in zip(given, wanted, strict=False)
    ]
    more = [_promoted(value, line) for value in given[len(wanted) :]]
    if not signature.is_variadic:
        return codes + [value.code for value in more]
    # A va_list steps through pointers to them.
    blocks = [initialisers.block_of(context, "...", value.kind, {0: value.code}) for value in more]
    pointers = {n: f"({block}, 0)" for n, block in reversed(list(enumerate(blocks)))}
    return [
        *codes,
        f"({initialisers.block_of(context, '...', kinds.Array(_ANY, len(more)), pointers)}, 0)",
    ]


def _promoted(value: Value, line: int) -> Value:
    if isinstance(value.kind, Pointer | Struct):
        return value
    kind = values.numeric(value, "()", line)
    return values.as_number(value, kinds.DOUBLE if kind == kinds.FLOAT else kinds.common(kind))


def through(
    context: Context, callee: Value, given: list[Value], node: Node, is_used: bool
) -> Value:
    line = line_of(node)
    signature = callee.kind.to if isinstance(callee.kind, Pointer) else None
    if not isinstance(signature, Signature):
        raise CodeError(line, translatable("{kind} is not a function."), kind=callee.kind.name)
    if signature.is_variadic:
        raise unsupported(line, "(*)(...)")
    wanted = signature.params
    if wanted is None:
        wanted = tuple(_promoted(value, line).kind for value in given)
    codes = _passed(context, callee.kind.name, replace(signature, params=wanted), given, line)
    called_as = context.constants.code_for(replace(signature, params=wanted))
    # Only the callee knows whether it is traced, so it is the one to report the wait.
    wait = context.reports and context.reports.sites.wait_for(node)
    site = f"({line}, {f'lambda: {wait}' if wait else None})"
    made = f"_call_through({site}, {callee.code}, {called_as}, {is_used}, {_right_to_left(codes)})"
    result = Value(f"(yield from {made})", _as_passed(signature.result))
    if not is_used:
        return Value(result.code, VOID)
    return values.converted(result, signature.result, line, context.constants)


def _right_to_left(codes: list[str]) -> str:
    """C leaves the order open. This is gcc's."""
    return f"({''.join(f'{code}, ' for code in reversed(codes))})[::-1]"


def own(
    context: Context,
    function: Function,
    codes: list[str],
    site: tuple[int | str, Node | None],
    is_used: bool,
) -> Value:
    """`site` is the line of the call, and its node unless it is made through a pointer."""
    listing, name, reports, (line, node) = context.listing, function.name, context.reports, site
    if name == listing.solution:
        return Value(f"_emit(({events.SOLUTION!r}, {line}))", VOID)
    if function.number < 0 or (context.is_quiet and name in listing.stepped_over):
        return Value(f"f_{name}(*{_right_to_left(codes)})", function.result)
    shown = [
        reports.argument(f"_passed[{n}]", name, param, line)
        if reports
        else context.shown(f"_passed[{n}]", param[1])
        for n, param in enumerate(function.params[:MAX_ITEMS])
    ]
    head = f"{line}, {function.number}, ({''.join(f'{each}, ' for each in shown)})"
    passing = f"(_passed := {_right_to_left(codes)}) and 0"
    if name in listing.stepped_over:
        seen = context.shown(f"(_returned := f_{name}(*_passed))", function.result)
        return Value(
            f"({passing} or _emit(({events.LOOK!r}, {head}, {seen})) or _returned)", function.result
        )
    kind = events.VISIT if name in listing.recursive else events.CALL
    event = f"({kind!r}, {head}{_cell(context, function)})"
    if wait := reports and (reports.sites.wait_for(node) if node else "_wait and _wait()"):
        # The objects among the arguments are reported first, since a call follows its wait at once.
        event = f"({event}, {wait})[0]"
    made = f"{passing} or (yield {event})"
    is_checked = is_used and function.result != VOID
    result = (
        f"(_returned if _returned is not None else _missing({name!r}, _leftover))"
        if is_checked
        else "_returned"
    )
    return Value(f"({made} or {result})", function.result)


def _cell(context: Context, function: Function) -> str:
    """The event's last field, unless the first two arguments are the cell."""
    cell_args = context.cell_args_by_function.get(function.name)
    if not context.cell_args_by_function or (
        cell_args == ((0, None), (1, None)) and not _starts_with_pointer(function)
    ):
        return ""
    indexes = [_index(function, each) for each in cell_args or ()]
    if not indexes or None in indexes:
        return ", None"
    return f", _cell_at({', '.join(map(str, indexes))})"


def _starts_with_pointer(function: Function) -> bool:
    return any(isinstance(kind, Pointer) for _, kind in function.params[:2])


def _index(function: Function, index: Index) -> str | None:
    number, member = index
    kind = function.params[number][1]
    if isinstance(kind, Struct) and member in kind.members:
        return f"_passed[{number}][{kind.members[str(member)][1]}]"
    if isinstance(kind, Pointer) and isinstance(kind.to, Struct) and member in kind.to.members:
        slot = f"_passed[{number}][1] + {kind.to.members[str(member)][1]}"
        return f"_load_all(_passed[{number}][0], {slot}, 1)[0]"
    if isinstance(kind, Pointer) and kind.stands_for_target and isinstance(kind.to, kinds.IntType):
        return f"_load_all(*_passed[{number}], 1)[0]"
    return f"_passed[{number}]" if isinstance(kind, kinds.IntType) else None


def of_library(
    context: Context, name: str, given: list[Value], line: int, line_code: str = ""
) -> Value:
    """`line_code` gives the line of the call, where that is known only at run time."""
    result, params = routines.SIGNATURES.get(name) or library.SIGNATURES[name]
    fixed = [kind for kind in params if kind != VOID]
    if len(given) < len(fixed) or (len(given) > len(fixed) and VOID not in params):
        raise wrong_count(line, name, len(fixed), len(given))
    codes = []
    may_be_size = False
    for number, value in enumerate(given):
        if number < len(fixed) and (kind := fixed[number]):
            codes.append(values.converted(value, kind, line, context.constants).code)
            continue
        if number < len(fixed) and value.constant == 0:
            codes.append(f"(_NULL, {context.constants.code_for(_ANY)})")
            continue
        is_size = may_be_size and isinstance(value.kind, kinds.IntType)
        if "scanf" in name and not (is_size or isinstance(value.kind, Pointer)):
            raise CodeError(
                line, translatable("scanf needs an address here. Put & before the variable.")
            )
        may_be_size = name.endswith("scanf_s") and _points_at_text(value.kind)
        if number < len(fixed) and not isinstance(value.kind, Pointer):
            text = translatable("{kind} is not an array or a pointer.")
            raise CodeError(line, text, kind=value.kind.name)
        codes.append(f"({value.code}, {context.constants.code_for(value.kind)})")
    made = f"lib_{name}({line_code or line}, *{_right_to_left(codes)})"
    may_pause = name in library.WAITING or name in routines.SIGNATURES
    return Value(f"(yield from {made})" if may_pause else made, result)


def _points_at_text(kind: Kind) -> bool:
    return isinstance(kind, Pointer) and kinds.is_character(kinds.element_of(kind.to))
