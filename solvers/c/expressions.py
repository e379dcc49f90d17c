"""Translates C's expressions."""

from dataclasses import dataclass, replace

from pycparser import c_ast, c_generator

from solvers.c import calls, initialisers, kinds, literals, values
from solvers.c.context import Context
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.kinds import Array, Kind, Pointer, Signature, Size, Struct
from solvers.c.parsing import walk
from solvers.c.scopes import Variable
from solvers.c.values import Value, number, operate, test_of, truth
from solvers.i18n import translatable
from solvers.tracing import events
from solvers.tracing.listing import MAX_TEXT

STEPS = {"++": "+", "--": "-", "p++": "+", "p--": "-"}
_MAX_NESTED_TERMS = 6
_FUNCTION_NAMES = ("__func__", "__FUNCTION__", "__PRETTY_FUNCTION__")


@dataclass(frozen=True)
class Place:
    """Where a value is kept: a Python variable, or with a slot a block. The block is run first."""

    code: str
    slot: Size | None
    kind: Kind
    variable: Variable | None = None
    is_member: bool = False
    row_of: tuple[Size, Size, Size] | None = None
    """For a row of a struct's array: the array's first slot, the row's offset, and its slots."""


class Expressions:
    def __init__(self, context: Context) -> None:
        self.context = context

    def value(self, node: Node) -> Value:
        return self._noted(node, self._value(node))

    def _noted(self, node: Node, value: Value) -> Value:
        reports = self.context.reports
        return reports.sites.noted(node, value) if reports else value

    def _value(self, node: Node) -> Value:
        line = line_of(node)
        match node:
            case c_ast.ID() if isinstance(known := self.context.scopes.names.get(node.name), Value):
                return known
            case c_ast.Constant() if node.type != "string":
                return literals.number_of(node)
            case (
                c_ast.ID()
                | c_ast.ArrayRef()
                | c_ast.StructRef()
                | c_ast.Constant()
                | c_ast.CompoundLiteral()
                | c_ast.UnaryOp(op="*")
            ):
                return self._read(self.place(node), node)
            case c_ast.UnaryOp():
                return self._unary(node, line)
            case c_ast.BinaryOp(op="&&" | "||"):
                return self._logical(node, line)
            case c_ast.BinaryOp():
                return self._chain(node)
            case c_ast.Assignment():
                return self._assign(node.lvalue, node.op[:-1], self.value(node.rvalue), line)
            case c_ast.TernaryOp():
                return self._choice(node, line)
            case c_ast.Cast():
                kind = self.context.scopes.kind_of(node.to_type)
                value = self.effect(node.expr) if kind == kinds.VOID else self.value(node.expr)
                return values.converted(value, kind, line, self.context.constants, is_cast=True)
            case c_ast.FuncCall():
                return calls.call(self, node, is_used=True)
            case c_ast.ExprList():
                *first, last = [*map(self.effect, node.exprs[:-1]), self.value(node.exprs[-1])]
                return Value(f"({', '.join(each.code for each in (*first, last))})[-1]", last.kind)
        raise unsupported(node, spelled(node))

    def effect(self, node: Node) -> Value:
        """An expression whose result is dropped."""
        if isinstance(node, c_ast.ExprList):
            return Value(
                f"({', '.join(self.effect(each).code for each in node.exprs)})", kinds.VOID
            )
        if isinstance(node, c_ast.TernaryOp):
            test = test_of(self.value(node.cond), line_of(node))
            yes, no = self.effect(node.iftrue), self.effect(node.iffalse)
            return Value(f"({yes.code} if {test} else {no.code})", kinds.VOID)
        return (
            calls.call(self, node, is_used=False)
            if isinstance(node, c_ast.FuncCall)
            else self.value(node)
        )

    def converted(self, node: Node, kind: Kind) -> Value:
        return values.converted(self.value(node), kind, line_of(node), self.context.constants)

    def place(self, node: Node) -> Place:
        context, line = self.context, line_of(node)
        match node:
            case c_ast.ID():
                found = context.scopes.names.get(node.name)
                if isinstance(found, Variable):
                    return Place(found.code, 0 if found.in_memory else None, found.kind, found)
                if not found and node.name in _FUNCTION_NAMES:
                    return self._text(context.function_name.encode(), line)
                if not found and (routine := calls.pointer_to(context, node.name, line)):
                    return self._pointed_at(routine, number(0), line)
                if not found:
                    raise CodeError(
                        line, translatable("{name} has not been declared."), name=node.name
                    )
            case c_ast.Constant(type="string"):
                return self._text(literals.content_of(node), line)
            case c_ast.CompoundLiteral():
                kind, codes = initialisers.read(self, context.scopes.kind_of(node.type), node.init)
                context.scopes.complete(kind, node)
                return Place(initialisers.block_of(context, f"({kind.name})", kind, codes), 0, kind)
            case c_ast.ArrayRef():
                return self._element(node, line)
            case c_ast.UnaryOp(op="*"):
                return self._pointed_at(self.value(node.expr), number(0), line)
            case c_ast.StructRef():
                return self._member(node, line)
        raise _not_a_variable(node)

    def reported(self, variable: Variable, code: str, line: int) -> str:
        """The code, which also tells the frame that a local now has its value."""
        if not variable.is_local or self.context.is_quiet or isinstance(variable.kind, Array):
            return code
        shown = self.context.shown("_n", variable.kind)
        name = variable.name[:MAX_TEXT]
        return f"((_n := {code}), _emit(({events.LOCAL!r}, {line}, {name!r}, {shown})))[0]"

    def _text(self, content: bytes, line: int) -> Place:
        name = self.context.new_global("text")
        self.context.setup.write(line, f"{name} = _literal({content!r})")
        return Place(name, 0, Array(kinds.CHAR, len(content) + 1))

    def _read(self, place: Place, node: Node) -> Value:
        kind, code, slot = place.kind, place.code, place.slot
        if isinstance(kind, Signature):
            return Value(code, Pointer(kind))
        if isinstance(kind, Array):
            return Value(f"({code}, {slot})", Pointer(kind.of))
        if isinstance(kind, Struct):
            return Value(f"_load_all({code}, {slot}, {kinds.slots_of(kind)})", kind)
        if slot is None and not (place.variable and place.variable.may_be_unset):
            return Value(code, kind)
        otherwise = f"{spelled(node)!r}, {values.zero_code(kind)}"
        if slot is None:
            return Value(f"({code} if {code} is not None else _unset({otherwise}))", kind)
        if not self._may_stray(slot):
            found = f"(_n := {code}[{slot}]) is not None"
            return Value(f"(_n if {found} else _unset({otherwise}))", kind)
        block = code if code.isidentifier() else self.context.scopes.fresh()
        held = block if block == code else f"{block} := {code}"
        found = f"len({held}) > (_s := {slot}) >= 0 and (_n := {block}[_s]) is not None"
        return Value(f"(_n if {found} else _absent({block}, _s, {otherwise}))", kind)

    def _may_stray(self, slot: Size) -> bool:
        return self.context.is_student_program and not isinstance(slot, int)

    def _element(self, node: Node, line: int) -> Place:
        index = self.value(node.subscript)
        if isinstance(index.kind, Pointer):
            offset = self.value(node.name)
            values.int_type_of(offset, "[]", line)
            return self._pointed_at(index, offset, line)
        values.int_type_of(index, "[]", line)
        outer = self._place_if_any(node.name)
        if not outer or not isinstance(outer.kind, Array) or outer.kind.length is None:
            pointer = self._read(outer, node.name) if outer else self.value(node.name)
            return self._pointed_at(pointer, index, line)
        length, name, kind = outer.kind.length, spelled(node.name), outer.kind.of
        checked = (
            f"(_n if 0 <= (_n := {index.code}) < {length} else _outside(_n, {length}, {name!r}))"
        )
        step = kinds.times(checked, kinds.slots_of(kind))
        if not (self.context.is_student_program and (outer.is_member or outer.row_of)):
            return Place(outer.code, kinds.plus(outer.slot or 0, step), kind)
        first, before, slots = outer.row_of or (outer.slot or 0, 0, kinds.slots_of(outer.kind))
        within = kinds.plus(before, step)
        slot = kinds.plus(first, f"(_n if 0 <= (_n := {within}) < {slots} else _aside(_n))")
        return Place(outer.code, slot, kind, row_of=(first, within, slots))

    def _pointed_at(self, pointer: Value, index: Value, line: int) -> Place:
        if not isinstance(pointer.kind, Pointer):
            text = translatable("{kind} is not an array or a pointer.")
            raise CodeError(line, text, kind=pointer.kind.name)
        kind, held = pointer.kind.to, self.context.scopes.fresh()
        if isinstance(kind, Signature) and index.constant == 0:
            return Place(pointer.code, None, kind)
        if not kinds.is_object(kind):
            raise CodeError(
                line, translatable("The size of {kind} is not known here."), kind=kind.name
            )
        return Place(
            f"({held} := {pointer.code})[0]",
            f"_slot_at({held}, {index.code}, {kinds.slots_of(kind) or 1})",
            kind,
        )

    def _member(self, node: Node, line: int) -> Place:
        if node.type == "->":
            outer = self._pointed_at(self.value(node.name), number(0), line)
        elif not (found := self._place_if_any(node.name)):
            copy = self.value(node.name)
            outer = Place(f"_Block({copy.code})", 0, copy.kind)
        else:
            outer = found
        member = outer.kind.member(node.field.name) if isinstance(outer.kind, Struct) else None
        if not member:
            text = translatable("{kind} has no member {name}.")
            raise CodeError(line, text, kind=outer.kind.name, name=node.type + node.field.name)
        kind, first = member
        return Place(outer.code, kinds.plus(outer.slot or 0, first), kind, outer.variable, True)

    def _place_if_any(self, node: Node) -> Place | None:
        match node:
            case c_ast.ID() if isinstance(self.context.scopes.names.get(node.name), Value):
                return None
            case (
                c_ast.ID()
                | c_ast.ArrayRef()
                | c_ast.StructRef()
                | c_ast.UnaryOp(op="*")
                | c_ast.Constant(type="string")
                | c_ast.CompoundLiteral()
            ):
                return self.place(node)
        return None

    def _unary(self, node: Node, line: int) -> Value:
        sign, operand = node.op, node.expr
        if sign in STEPS:
            return self._assign(operand, STEPS[sign], number(1), line, gives_old=sign[0] == "p")
        if sign == "sizeof":
            return self._size(operand)
        if sign == "&":
            if isinstance(operand, c_ast.ArrayRef):
                # One past the end may be pointed at.
                return operate("+", self.value(operand.name), self.value(operand.subscript), line)
            if isinstance(operand, c_ast.UnaryOp) and operand.op == "*":
                pointer = self.value(operand.expr)
                self._pointed_at(pointer, number(0), line)
                return pointer
            place = self.place(operand)
            if isinstance(place.kind, Signature):
                return self._read(place, operand)
            return Value(f"({place.code}, {place.slot})", Pointer(place.kind))
        value = self.value(operand)
        if sign == "!":
            return truth(f"(not {test_of(value, line)})", value)
        if sign not in {"+", "-", "~"}:
            raise unsupported(node, sign)
        kind = kinds.common(
            (values.int_type_of if sign == "~" else values.numeric)(value, sign, line)
        )
        return values.folded(values.fitted(f"{sign}{value.code}", kind), value)

    def _size(self, node: Node) -> Value:
        if isinstance(node, c_ast.Typename):
            kind = self.context.scopes.kind_of(node)
        else:
            kind = (self._place_if_any(node) or self.value(node)).kind
        size = kinds.size_of(self.context.scopes.complete(kind, node))
        return number(size, kinds.ULONG) if isinstance(size, int) else Value(size, kinds.ULONG)

    def _chain(self, node: Node) -> Value:
        """A long sum is worked out in steps, since Python allows only so many brackets."""
        links = []
        while isinstance(node, c_ast.BinaryOp) and node.op not in {"&&", "||"}:
            links.append(node)
            node = node.left
        value, steps = self.value(node), []
        for count, link in enumerate(reversed(links), 1):
            if count % _MAX_NESTED_TERMS == 0 and value.constant is None:
                held = self.context.scopes.fresh()
                steps.append(f"({held} := {value.code})")
                value = Value(held, value.kind)
            right = self.value(link.right)
            if count == 1 and self._is_read_late(link, value, right):
                held = self.context.scopes.fresh()
                steps.append(f"({held} := {right.code})")
                right = Value(held, right.kind)
            value = operate(link.op, value, right, line_of(link))
            value = value if link is links[0] else self._noted(link, value)
        return Value(f"({', '.join(steps)}, {value.code})[-1]", value.kind) if steps else value

    def _is_read_late(self, node: Node, left: Value, right: Value) -> bool:
        """In `n + f()`, C leaves open whether f may change n before it is read. With gcc it may."""
        return (
            self.context.is_student_program
            and isinstance(node.left, c_ast.ID)
            and node.op in values.SWAPPABLE
            and isinstance(left.kind, kinds.IntType | kinds.Real)
            and isinstance(right.kind, kinds.IntType | kinds.Real)
            and left.kind == kinds.common(left.kind, right.kind)
            and any(map(_has_effect, walk(node.right)))
        )

    def _logical(self, node: Node, line: int) -> Value:
        # A long chain is joined flat, since Python allows only so many brackets.
        sign, operands = node.op, []
        while isinstance(node, c_ast.BinaryOp) and node.op == sign:
            node, right = node.left, node.right
            operands.append(right)
        parts = [self.value(each) for each in (node, *reversed(operands))]
        joined = (" and " if sign == "&&" else " or ").join(test_of(part, line) for part in parts)
        return truth(f"({joined})", *parts)

    def _choice(self, node: Node, line: int) -> Value:
        condition, a, b = map(self.value, (node.cond, node.iftrue, node.iffalse))
        kind: Kind
        if isinstance(a.kind, kinds.IntType | kinds.Real) and isinstance(
            b.kind, kinds.IntType | kinds.Real
        ):
            kind = kinds.common(a.kind, b.kind)
        elif kinds.VOID in (a.kind, b.kind):
            kind = kinds.VOID
        else:
            kind = b.kind if a.constant == 0 or a.code == "_NULL" else a.kind
        yes, no = (values.converted(each, kind, line, self.context.constants) for each in (a, b))
        return values.folded(
            Value(f"({yes.code} if {test_of(condition, line)} else {no.code})", kind),
            condition,
            a,
            b,
        )

    def _assign(
        self, target: Node, sign: str, value: Value, line: int, gives_old: bool = False
    ) -> Value:
        """As gcc does, it works out the right side before it reads the left."""
        context, place = self.context, self.place(target)
        if isinstance(place.kind, Signature):
            raise _not_a_variable(target)
        if isinstance(place.kind, Array):
            raise CodeError(line, translatable("An array cannot be assigned as a whole."))
        right, block, slot, old = (context.scopes.fresh() for _ in range(4))
        steps = []
        if value.constant is None:
            steps.append(f"({right} := {value.code})")
            value = replace(value, code=right, test=None)
        store = "_store"
        if place.slot is not None:
            store = "_store_anywhere" if self._may_stray(place.slot) else store
            steps += [f"({block} := {place.code})", f"({slot} := {place.slot})"]
            place = replace(place, code=block, slot=slot)
        if sign:
            steps.append(f"({old} := {self._read(place, target).code})")
            value = operate(sign, Value(old, place.kind), value, line)
        new = values.converted(value, place.kind, line, context.constants).code
        if place.slot is None:
            stored = f"({place.code} := {new})"
        else:
            store = "_store_all" if isinstance(place.kind, Struct) else store
            stored = f"{store}({line}, {block}, {slot}, {new})"
        steps.append(stored)
        result = -2 if gives_old else -1
        variable = place.variable
        if reports := context.reports:
            if variable and not variable.in_memory:
                steps.append(reports.assigned(variable, line))
                result -= 1
            if reports.memo and target in reports.memo.work:
                steps.insert(0, "(_has_worked := True)")
        elif variable and variable.is_local:
            steps.append(self.reported(variable, self.value_code_of(variable), line))
            result -= 1
        return Value(f"({', '.join(steps)},)[{result}]", place.kind)

    @staticmethod
    def value_code_of(variable: Variable) -> str:
        """Its value, even if that is not set."""
        is_slot = variable.in_memory and not isinstance(variable.kind, Struct | Array)
        return f"{variable.code}[0]" if is_slot else variable.code


def _has_effect(node: Node) -> bool:
    return isinstance(node, c_ast.FuncCall | c_ast.Assignment) or getattr(node, "op", "") in STEPS


def _not_a_variable(node: Node) -> CodeError:
    text = translatable("{what} is not a variable, so it cannot be set or pointed at.")
    return CodeError(line_of(node), text, what=spelled(node))


def spelled(node: Node) -> str:
    try:
        return " ".join(str(c_generator.CGenerator().visit(node)).split())[:60]
    except RecursionError:
        return "…"
