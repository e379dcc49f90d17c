"""Translates what stands in an initialiser's braces."""

from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING

from pycparser import c_ast

from solvers.c import kinds, literals, memory, undefined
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
    for slot, check in filler.checks.items():
        filler.codes[slot] = f"({check} or {filler.codes.get(slot, [])})"
    return kind, filler.codes


def block_of(context: Context, name: str, kind: Kind, codes: Codes | None) -> str:
    """With None, all of it is unset."""
    given = (
        None if codes is None else f"{{{', '.join(f'{slot}: {c}' for slot, c in codes.items())}}}"
    )
    element = context.constants.code_for(kinds.element_of(kind))
    allocate = "_allocate_shared" if kinds.has_union(kind) else "_allocate"
    return f"{allocate}({name!r}, {element}, {kinds.count_of(kind)}, {given})"


class _Filler:
    def __init__(self, expressions: "Expressions") -> None:
        self.codes: Codes = {}
        self.checks: Codes = {}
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
                self._drop_excess(slot, kind)
            return length
        if isinstance(kind, Array) and _is_text_for(kind, item):
            content = literals.content_of(items.popleft())
            if isinstance(kind.length, int) and len(content) > kind.length:
                content = content[: kind.length]
                self._drop_excess(slot, kind)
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

    def _drop_excess(self, slot: int, kind: Kind) -> None:
        """gcc only warns."""
        text = translatable("There are more values here than {kind} holds.")
        self.checks.setdefault(slot, undefined.code_for(text, kind=kind.name))

    def _members(self, kind: Kind, slot: int, items: deque[Node], has_braces: bool) -> int:
        members = list(kind.members.items()) if isinstance(kind, Struct) else []
        # A bit field with no name is only padding.
        members = [m for m in members if not m[0].isdigit() or isinstance(m[1][0], Struct)]
        limit = kind.length if isinstance(kind, Array) else len(members)
        if isinstance(kind, Array) and not isinstance(kinds.slots_of(kind.of), int):
            if len(items) > 1 or not _is_zero(items[0]):
                text = translatable("An array of variable length cannot have an initialiser.")
                raise CodeError(line_of(items[0]), text)
            items.clear()
        place = longest = 0
        while items:
            if isinstance(items[0], c_ast.NamedInitializer):
                if not has_braces:
                    break
                place = self._designated(items, members)
            elif place and isinstance(kind, Struct) and kind.is_union:
                break
            if place < 0 or (isinstance(limit, int) and place >= limit):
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

    def _designated(self, items: deque[Node], members: list[tuple[str, tuple[Kind, int]]]) -> int:
        """The place that the first item names. What is left of that item takes its turn."""
        item = items[0]
        first, *rest = item.name
        place = None
        if isinstance(first, c_ast.ArrayDesignator) and not members:
            place = self._expressions.context.scopes.constant(first.expr)
        for at, (name, (kind, _)) in enumerate(members if isinstance(first, c_ast.ID) else ()):
            if name == first.name:
                place = at
            elif name.isdigit() and isinstance(kind, Struct) and kind.member(first.name):
                place, rest = at, item.name
        if place is None:
            text = translatable("This initialiser names a part that is not there.")
            raise CodeError(line_of(item), text)
        if rest and len(items) > 1 and not isinstance(items[1], c_ast.NamedInitializer):
            raise unsupported(item, "{ [i][j] = a, b }")
        items[0] = c_ast.InitList([c_ast.NamedInitializer(rest, item.expr)]) if rest else item.expr
        return place


def _is_zero(item: Node) -> bool:
    if isinstance(item, c_ast.InitList):
        return all(map(_is_zero, item.exprs))
    return isinstance(item, c_ast.Constant) and item.value == "0"


def _is_text_for(kind: Kind, item: Node) -> bool:
    is_text = isinstance(item, c_ast.Constant) and item.type == "string"
    return is_text and isinstance(kind, Array) and kinds.is_character(kind.of)
