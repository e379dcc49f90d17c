"""Writes the code that reads, binds, copies and makes objects."""

from collections import ChainMap, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import repeat
from typing import TYPE_CHECKING, Any, cast

from pycparser import c_ast

from solvers.c import expressions, kinds, literals, memory, values
from solvers.c.context import Writer
from solvers.c.errors import CodeError, Node, unsupported
from solvers.c.expressions import Place
from solvers.c.kinds import Array, Kind, Struct
from solvers.c.values import Value
from solvers.cpp import lifetime, overloads, registry
from solvers.cpp.context import Context
from solvers.cpp.kinds import (
    Class,
    Object,
    Reference,
    is_class,
    is_plain,
    needs_destroying,
)
from solvers.cpp.operands import BRACES, Operand, lvalue, of_value, rvalue
from solvers.cpp.registry import Borrowed, Call, Listed, Param
from solvers.i18n import translatable

if TYPE_CHECKING:
    from solvers.cpp.expressions import Expressions

_UNNAMED = c_ast.ID("…")


class Objects(expressions.Expressions):
    context: Context
    temporaries = 0
    """How many the present function has made that must be destroyed."""

    known: dict[Node, Operand]

    @contextmanager
    def seeing(self, names: ChainMap[str, Any], tags: ChainMap[str, Struct]) -> Iterator[None]:
        """With the names of another place in the program, and then with the present ones again."""
        scopes = self.context.scopes
        saved = scopes.names, scopes.tags, self.known
        scopes.names, scopes.tags, self.known = names, tags, {}
        try:
            yield
        finally:
            scopes.names, scopes.tags, self.known = saved

    def constant(self, value: object) -> str:
        return self.context.constants.code_for(value)

    def kind_code(self, kind: Kind) -> str:
        """Code for the type, which may be an array whose length is known only at run time."""
        if isinstance(count := kinds.count_of(kind), int):
            return self.constant(kind)
        return f"{self.constant(Array)}({self.constant(kinds.element_of(kind))}, {count})"

    def run(self, work: Callable[..., Any], line: int, *codes: str) -> str:
        """Code for `work(at, …)`, which may be a generator."""
        code = f"{self.constant(work)}(_at[{line}], {', '.join(codes)})"
        return f"(yield from {code})" if registry.is_generator(work) else code

    def call(self, name: str, args: Sequence[Operand], line: int, **more: Any) -> Call:
        more.setdefault("kind", args[0].kind if args else None)
        if name in {"begin", "cbegin"} and args and args[0].kind.name.startswith("unordered_"):
            self.context.open_order.add(line)
        return Call(cast("Expressions", self), name, args, line, **more)

    @staticmethod
    def is_method_call(call: Call) -> bool:
        callee = call.node.name if isinstance(call.node, c_ast.FuncCall) else None
        return isinstance(callee, c_ast.StructRef) and callee.field.name == call.name

    def result(self, code: str, kind: Kind, name: str = "…") -> Operand:
        """What code of that declared type gives: for a reference, the lvalue at its address."""
        if not isinstance(kind, Reference):
            return rvalue(code, kind)
        held = code if code.isidentifier() else self.context.scopes.fresh()
        block = f"{held}[0]" if held == code else f"({held} := {code})[0]"
        slot = f"({held}[1] if {held}[1] < len({held}[0]) else _dangling({name!r}))"
        return lvalue(Place(block, slot, kind.to), kind.is_const and not kind.is_rvalue)

    def read(self, given: Operand) -> Value:
        """Its value, which for an lvalue is not a copy."""
        if given.items is not None:
            raise unsupported(given.node, BRACES.name)
        value = given.value or self._read(cast("Place", given.place), given.node or _UNNAMED)
        return self._noted(given.node, value)

    def _read(self, place: Place, node: Node) -> Value:
        if isinstance(place.kind, Object) and place.kind.owns and place.slot is not None:
            return Value(f"{place.code}[{place.slot}]", place.kind)
        return super()._read(place, node)

    def address(self, given: Operand) -> str:
        """Any other than an lvalue becomes a temporary, until the full expression ends."""
        if place := given.place:
            if place.slot is None and place.variable:
                # The first pass only finds out. In the second, the variable is in memory.
                owner = self.context.function_name if place.variable.is_local else ""
                self.context.lent.add((owner, place.variable.name))
            return f"({place.code}, {place.slot})"
        if given.into:
            room = given.into(f"{self.constant(lifetime.room_for)}({self.constant(given.kind)})")
            if not needs_destroying(given.kind):
                return room
            self.temporaries += 1
            return f"(_temporaries.append(({self.constant(given.kind)}, _n := {room})), _n)[1]"
        made = f"{self.constant(given.kind)}, {self.read(given).code}"
        if not needs_destroying(given.kind):
            return f"_boxed({made})"
        self.temporaries += 1
        return f"_temporary(_temporaries, {made})"

    def placed(self, given: Operand) -> Operand:
        """As an lvalue."""
        if given.place:
            return given
        return lvalue(Place(f"{self.address(given)}[0]", 0, given.kind))

    def borrowed(self, given: Operand) -> str:
        return self.read(self.placed(given) if needs_destroying(given.kind) else given).code

    def full(self, line: int, translate: Callable[[], str]) -> str:
        """The code of a full expression, which then destroys its temporaries."""
        before, code = self.temporaries, translate()
        if self.temporaries == before:
            return code
        return self.run(lifetime.end_temporaries, line, "(_temporaries := [])", code)

    def passed(self, given: Operand, param: Param, line: int) -> str:
        if param is None:
            return ""
        if isinstance(param, Listed):
            return (
                f"[{', '.join(self.owned(each, param.kind, line) for each in given.items or ())}]"
            )
        if isinstance(param, Borrowed):
            return self.borrowed(self.as_kind(given, param.kind, line))
        return self.owned(given, param, line)

    def owned(self, given: Operand, kind: Kind, line: int) -> str:
        """Code for a new value of that type, or for the address that a reference is bound to."""
        if isinstance(kind, Reference):
            given = given.settled() if given.kind == kind.to else given
            if (
                overloads.rank(
                    self.call("", [], line),
                    given,
                    replace(kind, is_rvalue=False, is_const=kind.is_const or kind.is_rvalue),
                )
                is None
            ):
                raise _misfit(given, kind, line)
            return self.address(self.as_kind(given, kind.to, line))
        given = self.as_kind(given, kind, line)
        if given.place and (isinstance(kind, Array) or not is_plain(kind)):
            return self.run(lifetime.copy, line, self.constant(kind), self.address(given))
        return self.read(given).code

    def as_kind(self, given: Operand, kind: Kind, line: int, is_cast: bool = False) -> Operand:
        """Converted, unless it is of that type already."""
        if given.kind == kind:
            return given
        if isinstance(given.kind, Object) and given.kind.is_derived_from(kind):
            return replace(given, kind=kind)
        if given.items is not None:
            return self._from_braces(given, kind, line)
        if isinstance(kind, Array) and getattr(given.node, "type", "") == "string":
            text = memory.signed(literals.content_of(given.node))
            return rvalue(repr((text + [0] * int(kind.length or 0))[: int(kind.length or 0)]), kind)
        if not (is_class(kind) or is_class(given.kind)):
            return of_value(
                values.converted(self.read(given), kind, line, self.context.constants, is_cast)
            )
        if kind == kinds.BOOL and (test := self.overloaded("bool", [given], line)):
            return test
        if found := overloads.conversion(self.call("", [], line), given, kind):
            return overloads.apply(*found)
        raise _misfit(given, kind, line)

    def overloaded(
        self, sign: str, args: Sequence[Operand], line: int, node: Node = None
    ) -> Operand | None:
        """The student's operator or the library's, if one fits."""
        call = self.call(sign, args, line, node=node)
        own = self.context.overloads.get(f"operator{sign}", ())
        if sign in {"p++", "p--"}:
            # A free postfix operator takes a spare int.
            spare = self.call(sign, [*args, of_value(values.number(0))], line, node=node)
            if free := overloads.best(spare, self.context.overloads.get(f"operator{sign[1:]}", ())):
                return overloads.apply(spare, free)
        found = overloads.best(call, [*own, *registry.offered("operator", call)])
        return overloads.apply(call, found) if found else None

    def construct(self, kind: Kind, args: Sequence[Operand], line: int) -> Operand:
        """`T(args)`, which is never an lvalue."""
        if not (args or is_class(kind) or isinstance(kind, Array)):
            return rvalue(values.zero_code(kind), kind)
        if len(args) == 1 and (args[0].kind == kind or not is_class(kind)):
            made = self.as_kind(args[0], kind, line, is_cast=True)
            return self.copied(made, line) if made.place else made
        call = self.call(kind.name, args, line, kind=kind)
        offered = registry.offered("constructor", call)
        if not args and not overloads.viable(call, offered):
            return rvalue(self.run(lifetime.default, line, self.constant(kind)), kind)
        return overloads.resolve(call, offered)

    def copied(self, given: Operand, line: int) -> Operand:
        """A copy of an lvalue. The student's copy constructor may make it in place."""
        made = rvalue(self.owned(given, given.kind, line), given.kind)
        if not (isinstance(given.kind, Class) and (thunk := given.kind.specials.get("copy"))):
            return made
        source, held = self.address(given), self.context.scopes.fresh()
        run = f"(yield from {thunk}({line}, {held}, {source}))"
        return replace(made, into=lambda address: f"(({held} := {address}), {run})[0]")

    def _from_braces(self, given: Operand, kind: Kind, line: int) -> Operand:
        items = given.items or ()
        whole = self.call(kind.name, [given], line, kind=kind)
        is_copy = len(items) == 1 and items[0].kind == kind
        if items and not is_copy:
            if listed := overloads.best(whole, overloads.list_constructors(whole)):
                return overloads.apply(whole, listed)
            if self._is_aggregate(kind, items, line):
                waiting = deque(items)
                code = self._aggregate(kind, waiting, line)
                if waiting:
                    text = translatable("There are more values here than {kind} holds.")
                    raise CodeError(line, text, kind=kind.name)
                return rvalue(code, kind)
        return self.construct(kind, items, line)

    def _is_aggregate(self, kind: Kind, items: Sequence[Operand], line: int) -> bool:
        call = self.call(kind.name, items, line, kind=kind)
        return lifetime.is_spread(kind) and not registry.offered("constructor", call)

    def _aggregate(self, kind: Kind, items: deque[Operand], line: int) -> str:
        """Takes as many items as it has parts. Inner braces may be left out."""
        members = (
            [member for member, _ in kind.members.values()] if isinstance(kind, Struct) else []
        )
        length = int(kind.length or 0) if isinstance(kind, Array) else 0
        parts = repeat(kind.of, length) if isinstance(kind, Array) else members
        codes = []
        for number, part in enumerate(parts):
            if not items and isinstance(kind, Array):
                rest = self.constant(Array(part, length - number))
                codes.append(f"*{self.run(lifetime.default, line, rest)}")
                break
            item = items[0] if items else self.member_default(kind, number)
            is_whole = item.items is not None or item.kind == part or not items
            is_text = (
                isinstance(part, Array)
                and kinds.is_character(part.of)
                and isinstance(item.kind, Array)
            )
            if not (is_whole or is_text) and self._is_aggregate(part, items, line):
                code = self._aggregate(part, items, line)
            else:
                code = self.owned(items.popleft() if items else item, part, line)
            codes.append("*" * lifetime.is_spread(part) + code)
        return f"[{', '.join(codes)}]"

    def member_default(self, kind: Kind, number: int) -> Operand:
        """For a member that the braces leave out."""
        decls = getattr(getattr(kind, "node", None), "decls", None) or ()
        if number < len(decls) and decls[number].init:
            with self.seeing(cast("Class", kind).names, cast("Class", kind).tags):
                return cast("Expressions", self).operand(decls[number].init)
        return Operand(BRACES, items=())

    def thunk(
        self, params: Sequence[Kind], line: int, build: Callable[[list[Operand]], Operand]
    ) -> str:
        """The name of a generator function by which the library calls back into the program. It
        takes a line and an address for each parameter, and `build` is given those as lvalues."""
        name, out = self.context.scopes.fresh("thunk"), Writer()
        given = [self.result(f"_a{n}", Reference(kind)) for n, kind in enumerate(params)]

        def translate() -> str:
            made = build(given)
            return (
                self.read(made).code
                if made.kind == kinds.VOID
                else self.owned(made, overloads.decayed(made.kind), line)
            )

        was_in_thunk, self.context.is_in_thunk = self.context.is_in_thunk, True
        before = self.temporaries
        try:
            code = self.full(line, translate)
        finally:
            self.context.is_in_thunk, self.temporaries = was_in_thunk, before
        with out.block(
            line, f"def {name}(_line, {', '.join(f'_a{n}' for n in range(len(params)))})"
        ):
            out.write(line, "global")
            out.write(line, f"return {code}; yield")
        self.context.out.lines += out.lines
        return name


def _misfit(given: Operand, kind: Kind, line: int) -> CodeError:
    text = translatable("Treating {kind} as {other} is not supported here.")
    return CodeError(line, text, kind=given.kind.name, other=kind.name)
