"""Translates the declaration of a variable, with its initialiser."""

from collections import deque
from dataclasses import replace

from pycparser import c_ast

from solvers.c import kinds, literals, memory
from solvers.c.context import Writer
from solvers.c.expressions import Expressions
from solvers.c.faults import CodeError, Node, line_of, unsupported
from solvers.c.kinds import Array, Kind, Struct
from solvers.c.scopes import Alias, Variable
from solvers.messages import translatable


def declare(expressions: Expressions, node: Node, out: Writer | None) -> Variable | None:
    """`out` is the function's code. A global has none, and is made before the run."""
    context, line = expressions.context, line_of(node)
    scopes = context.scopes
    if isinstance(node, c_ast.Typedef):
        scopes.names[node.name] = Alias(scopes.kind_of(node.type))
        return None
    if isinstance(node.type, c_ast.FuncDecl):
        return None
    kind = scopes.kind_of(node)
    if not node.name or ("extern" in node.storage and not node.init and node.name in scopes.names):
        return None
    earlier = scopes.names.maps[0].get(node.name)
    if earlier and (out or not isinstance(earlier, Variable)):
        raise CodeError(line, translatable("{name} is declared twice."), name=node.name)
    if earlier and not node.init:
        return None

    is_local = out is not None and "static" not in node.storage
    code = scopes.fresh(node.name) if is_local else context.new_global(node.name)
    in_memory = isinstance(kind, Array | Struct) or node.name in context.addressed
    scopes.names[node.name] = variable = Variable(node.name, code, kind, in_memory, is_local)
    target = out if out and is_local else context.setup
    was_quiet, context.is_quiet = context.is_quiet, context.is_quiet or not is_local
    filler = _Filler(expressions)
    if node.init:
        length = filler.fill(kind, 0, deque([node.init]), is_whole=True)
        if isinstance(kind, Array) and kind.length is None:
            scopes.names[node.name] = variable = replace(
                variable, kind=replace(kind, length=length)
            )
    if not is_local and any("yield" in each for each in filler.codes.values()):
        raise CodeError(line, translatable("A global or static variable must start as a constant."))
    scopes.complete(variable.kind, node)
    make(expressions, variable, filler.codes if node.init or not is_local else None, line, target)
    if node.init and is_local and not isinstance(kind, Array):
        target.write(line, expressions.reported(variable, expressions.whole_of(variable), line))
    context.is_quiet = was_quiet
    _offer_as_board(expressions, variable, line, target)
    return variable


def make(
    expressions: Expressions,
    variable: Variable,
    codes: dict[int, str] | None,
    line: int,
    out: Writer,
) -> None:
    """From the code for each slot that is given. With None, all of it is unset."""
    name, code, kind = variable.name, variable.code, variable.kind
    if variable.in_memory:
        given = (
            None
            if codes is None
            else f"{{{', '.join(f'{slot}: {c}' for slot, c in codes.items())}}}"
        )
        element = expressions.context.constants.code_for(kinds.element_of(kind))
        out.write(line, f"{code} = _allocate({name!r}, {element}, {kinds.count_of(kind)}, {given})")
    elif codes is None:
        # Python itself then refuses to read it.
        out.write(line, f"{code} = 0; del {code}")
    else:
        zero = "_NULL" if isinstance(kind, kinds.Pointer) else repr(memory.zero_of(kind))
        out.write(line, f"{code} = {codes.get(0, zero)}")


def _offer_as_board(expressions: Expressions, variable: Variable, line: int, out: Writer) -> None:
    kind = variable.kind
    if isinstance(kind, Struct) and any(isinstance(m, Array) for m, _ in kind.members.values()):
        out.write(line, f"_offer({variable.code}, lambda: 0, False)")
    if not isinstance(kind, Array) or not isinstance(kinds.element_of(kind), kinds.Whole | Struct):
        return
    if not isinstance(kind.of, Array):
        width = expressions.context.flat_width(variable.name)
        if width and isinstance(kind.of, kinds.Whole):
            out.write(line, f"_offer({variable.code}, lambda: {width}, True)")
    elif not isinstance(kind.of.of, Array):
        out.write(line, f"_offer({variable.code}, lambda: {kind.of.length}, False)")


def offer_on_entry(expressions: Expressions, line: int, out: Writer) -> None:
    """In a recursive function: the grids that are known only through pointers and parameters."""
    out.write(line, "if _offered: _publish()")
    for name, variable in expressions.context.scopes.names.items():
        if not isinstance(variable, Variable):
            continue
        if isinstance(variable.kind, Array):
            block, part = variable.code, variable.kind.of
        elif isinstance(variable.kind, kinds.Pointer) and not variable.in_memory:
            block, part = f"{variable.code}[0]", variable.kind.to
        else:
            continue
        width = isinstance(part, kinds.Whole) and expressions.context.flat_width(name)
        if width or isinstance(part, kinds.Pointer):
            out.write(line, f"if {block} not in _met: _meet({name!r}, {block}, lambda: {width})")


class _Filler:
    def __init__(self, expressions: Expressions) -> None:
        self.codes: dict[int, str] = {}
        self._expressions = expressions

    def fill(self, kind: Kind, slot: int, items: deque[Node], is_whole: bool = False) -> int:
        """Takes as many items as one value of this type needs. Returns an array's length."""
        item = items[0]
        if isinstance(item, c_ast.InitList):
            inner = deque(items.popleft().exprs)
            is_text = inner and _is_text_for(kind, inner[0])
            is_single = is_text or not isinstance(kind, Array | Struct)
            length = (
                0
                if not inner
                else self.fill(kind, slot, inner)
                if is_single
                else self._members(kind, slot, inner, True)
            )
            if inner:
                raise _too_many(inner[0], kind)
            return length
        if isinstance(kind, Array) and _is_text_for(kind, item):
            content = literals.content_of(items.popleft())
            if isinstance(kind.length, int) and len(content) > kind.length:
                raise _too_many(item, kind)
            self.codes[slot] = repr(
                memory.signed(content) if kind.of == kinds.CHAR else list(content)
            )
            return len(content) + 1
        is_copy = isinstance(kind, Struct) and (
            is_whole or self._expressions.value(item).kind is kind
        )
        if is_copy or is_whole or not isinstance(kind, Array | Struct):
            self.codes[slot] = self._expressions.converted(items.popleft(), kind).code
            return 1
        return self._members(kind, slot, items, False)

    def _members(self, kind: Kind, slot: int, items: deque[Node], has_braces: bool) -> int:
        members = list(kind.members.items()) if isinstance(kind, Struct) else []
        limit = kind.length if isinstance(kind, Array) else len(members)
        if isinstance(limit, str) or not isinstance(
            kinds.slots_of(kind.of if isinstance(kind, Array) else kind), int
        ):
            raise CodeError(
                line_of(items[0]),
                translatable("An array of variable length cannot have an initialiser."),
            )
        place = longest = 0
        while items:
            if isinstance(items[0], c_ast.NamedInitializer):
                if not has_braces:
                    break
                place = self._designated(items[0], [name for name, _ in members])
                items[0] = items[0].expr
            if place < 0 or (limit is not None and place >= limit):
                break
            inner, first = (
                (kind.of, place * int(kinds.slots_of(kind.of)))
                if isinstance(kind, Array)
                else members[place][1]
            )
            self.fill(inner, slot + first, items)
            place += 1
            longest = max(longest, place)
        return longest

    def _designated(self, item: Node, members: list[str]) -> int:
        match item.name:
            case [c_ast.ID(name=name)] if name in members:
                return members.index(name)
            case [c_ast.ArrayDesignator(expr=index)] if not members:
                return self._expressions.context.scopes.constant(index)
        raise unsupported(item, "{ [i][j] = … }")


def _is_text_for(kind: Kind, item: Node) -> bool:
    is_text = isinstance(item, c_ast.Constant) and item.type == "string"
    return is_text and isinstance(kind, Array) and kinds.is_character(kind.of)


def _too_many(item: Node, kind: Kind) -> CodeError:
    return CodeError(
        line_of(item), translatable("There are more values here than {kind} holds."), kind=kind.name
    )
