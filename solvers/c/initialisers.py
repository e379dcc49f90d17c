"""Translates what stands in an initialiser's braces."""

from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING

from pycparser import c_ast

from solvers.c import kinds, literals, memory
from solvers.c.context import Context
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.kinds import Array, Kind, Struct
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.c.expressions import Expressions

Codes = dict[int, str]
"""The code for each slot that is given."""


def read(expressions: "Expressions", kind: Kind, node: Node) -> tuple[Kind, Codes]:
    """The type comes back with its length, if it had none."""
    filler = _Filler(expressions)
    length = filler.fill(kind, 0, deque([node]), is_outermost=True)
    if isinstance(kind, Array) and kind.length is None:
        kind = replace(kind, length=length)
    return kind, filler.codes


def block_of(context: Context, name: str, kind: Kind, codes: Codes | None) -> str:
    """With None, all of it is unset."""
    given = (
        None if codes is None else f"{{{', '.join(f'{slot}: {c}' for slot, c in codes.items())}}}"
    )
    element = context.constants.code_for(kinds.element_of(kind))
    return f"_allocate({name!r}, {element}, {kinds.count_of(kind)}, {given})"


class _Filler:
    def __init__(self, expressions: "Expressions") -> None:
        self.codes: Codes = {}
        self._expressions = expressions

    def fill(self, kind: Kind, slot: int, items: deque[Node], is_outermost: bool = False) -> int:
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
            is_outermost or self._expressions.value(item).kind is kind
        )
        if is_copy or is_outermost or not isinstance(kind, Array | Struct):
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
