"""`new` and `delete`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pycparser import c_ast

from solvers.c import kinds, memory, undefined
from solvers.c.errors import CodeError, Node, RunError, line_of
from solvers.c.kinds import Array, Kind, Pointer
from solvers.c.memory import Address
from solvers.cpp import lifetime, registry
from solvers.cpp.kinds import Class, Steps
from solvers.cpp.lifetime import Site
from solvers.cpp.operands import Operand, rvalue
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions

_MIXED = translatable("What new gave needs delete, and what malloc gave needs free.")


def new(ex: "Expressions", node: Node) -> Operand:
    line, scopes = line_of(node), ex.context.scopes
    kind = scopes.complete(scopes.kind_of(node.type), node)
    constant, init = ex.constant(kind), node.init
    if node.count or not init:
        count = ex.converted(node.count, kinds.LONG).code if node.count else "None"
        items = init.exprs if isinstance(init, c_ast.InitList) else ()
        given = f"[{', '.join(ex.owned(ex.operand(each), kind, line) for each in items)}]"
        return rvalue(
            ex.run(_new_many, line, constant, count, given, str(bool(init))), Pointer(kind)
        )
    made, held = ex.initialised(kind, init, line), scopes.fresh()
    room = f"({held} := {ex.run(_allocate, line, constant, 'None')})"
    if made.into:
        return rvalue(f"({room}, {made.into(held)})[0]", Pointer(kind))
    return rvalue(ex.run(_fill, line, constant, room, ex.owned(made, kind, line)), Pointer(kind))


def delete(ex: "Expressions", node: Node) -> Operand:
    line, pointer = line_of(node), ex.value(node.expr)
    if not isinstance(pointer.kind, Pointer):
        text = translatable("{kind} is not an array or a pointer.")
        raise CodeError(line, text, kind=pointer.kind.name)
    from solvers.cpp import functions  # noqa: PLC0415 - a body has expressions in turn

    if isinstance(kind := pointer.kind.to, Class):
        for method in kind.methods.get(f"~{kind.name}", ()):
            functions.note_hidden_call(ex, method.key(ex, line))
    return rvalue(ex.run(_delete, line, pointer.code, str(node.is_array)), kinds.VOID)


def _allocate(at: Site, kind: Kind, count: int | None) -> Address:
    if count is not None and count < 0:
        raise RunError(translatable("An array cannot have {count} elements."), count=count)
    whole = kind if count is None else Array(kind, count)
    block = at.names["lib_malloc"](at.line, kinds.size_of(whole))[0]
    block.element = kinds.element_of(kind)
    block.name = f"new {kind.name} {block.name.removeprefix(memory.HEAP_PREFIX)}"
    block.why_gone = translatable("This pointer points at something that has been deleted.")
    block[:] = [None] * int(kinds.slots_of(whole))
    at.names["_made_by_new"][block] = whole, count is not None
    return block, 0


def _fill(at: Site, kind: Kind, address: Address, value: Any) -> Address:
    return memory.write(at.line, address, lifetime.slots(kind, value))


def _new_many(at: Site, kind: Kind, count: int | None, given: list[Any], is_zeroed: bool) -> Steps:
    block, _ = _allocate(at, kind, count)
    first = [slot for value in given for slot in lifetime.slots(kind, value)]
    rest = Array(kind, (1 if count is None else count) - len(given))
    if is_zeroed:
        memory.write(at.line, (block, 0), first + lifetime.blank(rest, True))
    yield from lifetime.construct(at, rest, (block, len(first)))
    return block, 0


def _delete(at: Site, pointer: Address, is_array: bool) -> Steps:
    if pointer[0] is memory.NOWHERE:
        return
    made = None if pointer[1] else at.names["_made_by_new"].pop(pointer[0], None)
    if pointer[0].is_gone and pointer[0].heap_bytes is not None:
        text = translatable(
            "This has been deleted already. Copying a pointer, or an object that holds one, "
            "does not copy what it points at."
        )
        raise RunError(text)
    if not (made or pointer[1] or pointer[0].heap_bytes is None):
        undefined.tolerate(RunError(_MIXED))
        made = kinds.VOID, is_array
    if not made or pointer[0].is_gone:
        raise RunError(translatable("delete needs what new gave, and only once."))
    if made[1] != is_array:
        text = translatable("What new[] gave needs delete[], and what new gave needs delete.")
        undefined.tolerate(RunError(text))
    yield from lifetime.destroy(at, made[0], pointer)
    at.names["lib_free"](at.line, pointer)


@registry.function("free")
def _offer_free(_call: registry.Call) -> Iterator[registry.Overload]:
    yield registry.runs(_free, kinds.VOID, Pointer(kinds.VOID))


def _free(at: Site, pointer: Address) -> None:
    if at.names["_made_by_new"].pop(pointer[0], None):
        undefined.tolerate(RunError(_MIXED))
    at.names["lib_free"](at.line, pointer)
