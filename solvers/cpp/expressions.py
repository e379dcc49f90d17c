"""Translates C++'s expressions. What involves no class and no reference is left to C."""

from collections.abc import Sequence
from dataclasses import replace

from pycparser import c_ast, c_parser

from solvers.c import calls, kinds, literals, routines, values
from solvers.c.errors import CodeError, Node, line_of, unsupported
from solvers.c.expressions import STEPS, Place, spelled
from solvers.c.kinds import BOOL, VOID, Array, Kind, Pointer, Signature, Struct
from solvers.c.scopes import Variable
from solvers.c.showing.paths import arguments_of
from solvers.c.values import Value, number
from solvers.cpp import constness, heap, lifetime, members, overloads, registry
from solvers.cpp.context import Context
from solvers.cpp.kinds import Class, Enum, Reference, is_class, is_plain, needs_destroying
from solvers.cpp.objects import Objects
from solvers.cpp.operands import BRACES, Operand, lvalue, of_value, rvalue
from solvers.cpp.syntax import nodes, standard
from solvers.i18n import Message, translatable

_TRUTHS = {*values.COMPARISONS, "&&", "||", "!"}


class Expressions(Objects):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.known: dict[Node, Operand] = {}
        """Each node is translated once, though both C++ and C look at it."""
        self.conditions: set[Node] = set()
        self.roots: set[Node] = set()
        """The full expressions that C's statements are about to ask for."""

    def operand(self, node: Node) -> Operand:
        if node not in self.known:
            self.known[node] = replace(self._operand(node, line_of(node)), node=node)
        return self.known[node]

    def value(self, node: Node) -> Value:
        if node in self.roots:
            self.roots.remove(node)
            before = self.temporaries
            found: list[Value] = []
            code = self.full(line_of(node), lambda: found.append(self.value(node)) or found[0].code)  # type: ignore[func-returns-value]
            return found[0] if before == self.temporaries else Value(code, found[0].kind)
        given = self.operand(node)
        if node in self.conditions and is_class(given.kind):
            given = self.as_kind(given, BOOL, line_of(node))
        return self.read(given)

    def effect(self, node: Node) -> Value:
        if node in self.roots:
            self.roots.remove(node)
            return Value(self.full(line_of(node), lambda: self.effect(node).code), VOID)
        if isinstance(node, c_ast.ExprList | c_ast.TernaryOp):
            self.conditions.add(getattr(node, "cond", None))
            return super().effect(node)
        is_call = isinstance(node, c_ast.FuncCall)
        given = self._call(node, line_of(node), is_used=False) if is_call else self.operand(node)
        if given.place and given.place.slot is not None:
            return Value(self.address(given), VOID)
        return (
            Value(self.address(given), VOID) if needs_destroying(given.kind) else self.read(given)
        )

    def converted(self, node: Node, kind: Kind) -> Value:
        given = self.as_kind(self.operand(node), kind, line_of(node))
        return (
            self.read(given)
            if is_plain(kind)
            else Value(self.owned(given, kind, line_of(node)), kind)
        )

    def place(self, node: Node) -> Place:
        if place := self.operand(node).settled().place:
            return place
        text = translatable("{what} is not a variable, so it cannot be set or pointed at.")
        raise CodeError(line_of(node), text, what=spelled(node))

    def _place_if_any(self, node: Node) -> Place | None:
        return self.operand(node).place

    def initialised(self, kind: Kind, init: Node, line: int) -> Operand:
        """From any form of initialiser."""
        if isinstance(init, nodes.Arguments):
            return self.construct(kind, [self.operand(each) for each in init.exprs], line)
        return self.as_kind(self.operand(init), kind, line)

    def of_variable(self, variable: Variable) -> Operand:
        if isinstance(variable.kind, Reference):
            code = f"{variable.code}[0]" if variable.in_memory else variable.code
            return self.result(code, variable.kind, variable.name)
        place = Place(variable.code, 0 if variable.in_memory else None, variable.kind, variable)
        return lvalue(place, variable.code in self.context.fixed)

    def member(self, whole: Operand, name: str, line: int) -> Operand:
        found = whole.kind.member(name) if isinstance(whole.kind, Struct) else None
        if not found:
            is_method = any(
                isinstance(whole.kind, owner)
                for owner, _ in registry.OFFERS.get(("method", name), ())
            )
            text = (
                translatable("{name} is a function, so it needs brackets: {name}().")
                if is_method and not isinstance(whole.kind, Struct)
                else translatable("{kind} has no member {name}.")
            )
            raise CodeError(line, text, kind=whole.kind.name, name=name)
        (kind, first), outer = found, self.placed(whole).place
        assert outer  # noqa: S101 - for the type checker
        slot = kinds.plus(outer.slot or 0, first)
        if isinstance(kind, Reference):
            return self.result(f"{outer.code}[{slot}]", kind, name)
        return lvalue(
            Place(outer.code, slot, kind, outer.variable, True),
            constness.is_const_member(whole, name),
        )

    def pointed_at(self, pointer: Operand, line: int) -> Operand:
        if is_class(pointer.kind):
            return self.operate("*", [pointer], line)
        place = self._pointed_at(self.read(pointer), number(0), line)
        return lvalue(place, self._points_at_const(pointer))

    def _points_at_const(self, pointer: Operand) -> bool:
        """It is known only of an array, and of a variable that is declared so."""
        if isinstance(pointer.kind, Array):
            return pointer.is_const
        variable = pointer.place and pointer.place.variable
        return bool(variable and variable.code in self.context.pointing_at_fixed)

    def _has_own_operator(self, sign: str, args: Sequence[Operand], line: int) -> bool:
        """Whether the student has defined it for one of these, which is an enum."""
        own = self.context.overloads.get(f"operator{sign.lstrip('p')}")
        if not (own and any(isinstance(each.kind, Enum) for each in args)):
            return False
        more = [of_value(number(0))] * sign.startswith("p")
        return bool(overloads.viable(self.call(sign, [*args, *more], line), own, False))

    def operate(self, sign: str, args: Sequence[Operand], line: int, node: Node = None) -> Operand:
        """An operator of a class, or else C's own between two operands."""
        if any(is_class(each.kind) for each in args) or self._has_own_operator(sign, args, line):
            if found := self.overloaded(sign, args, line, node):
                return found
        elif len(args) == 2:
            made = values.operate(sign, self.read(args[0]), self.read(args[1]), line)
            return of_value(replace(made, kind=BOOL) if sign in _TRUTHS else made)
        text = translatable("{sign} cannot be used with {kind}.")
        raise CodeError(
            line, text, sign=sign.lstrip("p"), kind=", ".join(each.kind.name for each in args)
        )

    def invoke(
        self,
        callee: Operand,
        args: Sequence[Operand],
        line: int,
        node: Node = None,
        is_used: bool = True,
    ) -> Operand:
        """Calls a function object, or through a pointer."""
        if is_class(callee.kind):
            call = self.call("()", [callee, *args], line, node=node, is_used=is_used)
            return overloads.resolve(call, registry.offered("operator", call))
        pointer = self.read(callee)
        signature = pointer.kind.to if isinstance(pointer.kind, Pointer) else None
        if not isinstance(signature, Signature):
            raise CodeError(line, translatable("{kind} is not a function."), kind=callee.kind.name)

        def build(_call: registry.Call, codes: list[str]) -> Operand:
            given = [Value(*pair) for pair in zip(codes, signature.params or (), strict=True)]
            site = node or c_ast.ID("", c_parser.Coord("", line))
            made = calls.through(self.context, pointer, given, site, is_used)
            return self.result(made.code, made.kind)

        call = self.call(callee.kind.name, args, line)
        return overloads.resolve(call, [registry.Overload(signature.params or (), build)])

    def _operand(self, node: Node, line: int) -> Operand:  # noqa: PLR0912 - one case for each node
        match node:
            case c_ast.ID():
                return self._named(node, line)
            case c_ast.Constant():
                return self._literal(node)
            case c_ast.InitList():
                return Operand(BRACES, items=tuple(map(self.operand, node.exprs)))
            case c_ast.FuncCall():
                return self._call(node, line, is_used=True)
            case c_ast.StructRef():
                return members.selected(self, self._object_of(node, line), node)
            case c_ast.ArrayRef():
                whole = self.operand(node.name)
                if is_class(whole.kind):
                    is_const = constness.gives_const(whole, "[]", line)
                    made = self.operate("[]", [whole, self.operand(node.subscript)], line, node)
                    return replace(made, is_const=True) if is_const else made
                return lvalue(self._element(node, line), self._points_at_const(whole))
            case c_ast.UnaryOp():
                return self._unary_operand(node, line)
            case c_ast.BinaryOp():
                return self._binary(node)
            case c_ast.Assignment():
                return self._assignment(node, line)
            case c_ast.TernaryOp():
                return self._chosen(node, line)
            case nodes.Construct() if getattr(node.type, "is_deduced", False):
                return self._deduced(node, line)
            case c_ast.Cast() | nodes.Construct():
                return self._cast(node, line)
            case nodes.New():
                return heap.new(self, node)
            case nodes.Delete():
                return heap.delete(self, node)
            case nodes.Lambda():
                from solvers.cpp import lambdas  # noqa: PLC0415 - a body has expressions in turn

                return lambdas.closure(self, node)
        return of_value(self._value(node))

    def _deduced(self, node: Node, line: int) -> Operand:
        args = [self.operand(each) for each in node.init.exprs]
        is_listed = isinstance(node.init, c_ast.InitList)
        kind = registry.DEDUCTIONS[node.type.names[0]](args, is_listed, line)
        return self.initialised(kind, node.init, line)

    def _literal(self, node: Node) -> Operand:
        if node.type == "string":
            return lvalue(super().place(node), is_const=True)
        if node.type == "nullptr":
            return rvalue("_NULL", Pointer(VOID))
        if node.type == "bool":
            return of_value(number(int(node.value == "true"), BOOL))
        found = literals.number_of(node)
        is_char = node.type == "char" and len(literals.content_of(node)) == 1
        return of_value(replace(found, kind=kinds.CHAR) if is_char else found)

    def _lookup(self, node: Node) -> Operand | None:
        """A variable or a constant of the program's own."""
        return None if getattr(node, "is_std", False) else members.named(self, node)

    def _named(self, node: Node, line: int) -> Operand:
        from solvers.cpp import methods  # noqa: PLC0415 - a body has expressions in turn

        if found := self._lookup(node) or methods.as_value(self, node):
            return found
        if len(self.context.overloads.get(node.name, ())) > 1:
            raise unsupported(node, Message(translatable("A pointer to an overloaded function")))
        is_own = bool(self.context.overloads.get(node.name))
        if standard.is_unsupported(node.name) and not is_own:
            raise standard.refusal(line, node.name)
        if node.name in registry.VALUES and not is_own:
            if not (node.sees_std or node.scope):
                raise standard.needs_prefix(line, node.name)
            return registry.VALUES[node.name](self, node)
        if "::" in node.name or getattr(node, "is_std", False):
            raise unsupported(line, node.name)
        free = (d for d in self.context.definitions if d.name == node.name and not d.is_inner)
        key = next((each.decl.name for each in free), node.name)
        return lvalue(super().place(c_ast.ID(key, node.coord)))

    def _object_of(self, node: Node, line: int) -> Operand:
        whole = self.operand(node.name)
        if node.type == "->" and isinstance(whole.kind, Class):
            whole = self.operate("->", [whole], line)
        return self.pointed_at(whole, line) if node.type == "->" else whole

    def _call(self, node: Node, line: int, is_used: bool) -> Operand:
        made = self._resolved_call(node, line, is_used)
        memo = self.context.reports and self.context.reports.memo
        if memo and node in memo.work and made.value:
            return rvalue(f"((_has_worked := True) and {made.value.code})", made.kind)
        return made

    def _resolved_call(self, node: Node, line: int, is_used: bool) -> Operand:
        from solvers.cpp import methods  # noqa: PLC0415 - a body has expressions in turn

        callee, args = node.name, [self.operand(each) for each in arguments_of(node)]
        if isinstance(callee, c_ast.StructRef):
            whole, name = self._object_of(callee, line), callee.field.name
            if not (isinstance(whole.kind, Struct) and whole.kind.member(name)):
                return self._method_call(
                    self.call(name, [whole, *args], line, node=node, is_used=is_used)
                )
        if not isinstance(callee, c_ast.ID) or self._lookup(callee):
            return self.invoke(self.operand(callee), args, line, node, is_used)
        call = self.call(callee.name, args, line, node=node, is_used=is_used)
        if not (callee.is_std or callee.is_global) and (made := methods.call_named(call)):
            return made
        offered = self._functions_for(call)
        if not calls.signature_in_library(callee.name):
            if offered or ("function", callee.name) in registry.OFFERS:
                return overloads.resolve(call, offered)
            raise self._undefined(callee.name, line)
        if found := overloads.best(call, offered):
            return overloads.apply(call, found)
        if callee.name in {"qsort", "bsearch"} and args and is_class(args[-1].kind):
            args[-1] = self.as_kind(args[-1], routines.SIGNATURES[callee.name][1][-1] or VOID, line)
        for each in args:
            if is_class(each.kind):
                return overloads.resolve(call, [])
        return of_value(
            calls.of_library(self.context, callee.name, list(map(self.read, args)), line)
        )

    def _functions_for(self, call: registry.Call) -> list[registry.Overload]:
        """Those that are declared above the call. Only if none fits, those below it too."""
        context, callee = self.context, call.node.name
        own = [] if callee.is_std else context.overloads.get(call.name, [])
        library = registry.offered("function", call)
        above = [each for each in own if each.declared_at <= callee.coord.column]
        if len(above) < len(own) and call.name not in context.declared_in_blocks:
            own = above if overloads.viable(call, [*above, *library]) else own
        return [*own, *library]

    def _method_call(self, call: registry.Call) -> Operand:
        whole, name, line = call.args[0], call.name, call.line
        if not (offered := registry.offered("method", call)):
            if isinstance(whole.kind, Class) and not name.startswith("~"):
                self.member(whole, name, line)
            raise unsupported(line, f"{whole.kind.name}::{name}")
        is_const = constness.gives_const(whole, name, line)
        made = overloads.resolve(call, offered)
        return replace(made, is_const=True) if is_const else made

    def _undefined(self, function: str, line: int) -> CodeError:
        if standard.is_unsupported(function):
            return standard.refusal(line, function)
        text = (
            translatable("{name} is declared, but its body is missing.")
            if self.context.prototypes.get(function)
            else translatable(
                "{name} is not defined in this program, nor among the library functions supported."
            )
        )
        return CodeError(line, text, name=function)

    def _unary_operand(self, node: Node, line: int) -> Operand:
        if node.op == "sizeof":
            return of_value(self._size(node.expr))
        given = self.operand(node.expr)
        if node.op == "*":
            return self.pointed_at(given, line)
        if node.op in STEPS:
            constness.check_changeable(given, line)
        if (
            node.op == "&"
            and isinstance(node.expr, c_ast.ID)
            and given.value
            and given.value.constant is not None
        ):
            return rvalue(
                self._address_of_constant(node.expr.name, given, line), Pointer(given.kind)
            )
        if node.op == "&":
            is_of_class = isinstance(node.expr, c_ast.ArrayRef) and is_class(
                self.operand(node.expr.name).kind
            )
            if is_of_class or not (
                isinstance(node.expr, c_ast.ArrayRef) or isinstance(given.kind, Signature)
            ):
                return rvalue(self.address(lvalue(self.place(node.expr))), Pointer(given.kind))
        elif is_class(given.kind) or self._has_own_operator(node.op, [given], line):
            if node.op != "!":
                return self.operate(node.op, [given], line, node)
            if found := self.overloaded("!", [given], line, node):
                return found
            self.conditions.add(node.expr)
        if node.op in {"++", "--"}:
            return self._assigned(node.expr, node.op[0], number(1), line)
        made = self._unary(node, line)
        return of_value(replace(made, kind=BOOL) if node.op == "!" else made)

    def _address_of_constant(self, name: str, given: Operand, line: int) -> str:
        context, key = self.context, (name, self.read(given).code)
        if key not in context.constant_addresses:
            code = context.constant_addresses[key] = context.new_global("constant")
            context.setup.write(
                line, f"{code} = _boxed({self.constant(given.kind)}, {key[1]}, {name!r})"
            )
        return context.constant_addresses[key]

    def _assigned(self, node: Node, sign: str, value: Value, line: int) -> Operand:
        """C's assignment, whose result is also an lvalue."""
        target = self.known[node] = self.operand(node).settled()

        def as_lvalue() -> Operand:
            self.address(target)
            place, (block, slot) = self.place(node), (self.context.scopes.fresh() for _ in range(2))
            held = replace(
                place, code=f"({block} := {place.code})", slot=f"({slot} := {place.slot})"
            )
            self.known[node] = lvalue(held)
            code = self._assign(node, sign, value, line).code
            self.known[node] = target
            return lvalue(Place(f"({code}, {block})[1]", slot, place.kind))

        return replace(of_value(self._assign(node, sign, value, line)), as_lvalue=as_lvalue)

    def _binary(self, node: Node) -> Operand:
        if node.op in {"&&", "||"}:
            left = node
            while getattr(left, "op", "") == node.op:
                self.conditions |= {left.left, left.right}
                left = left.left
            return of_value(replace(self._logical(node, line_of(node)), kind=BOOL))
        links, first = list[Node](), node
        while isinstance(first, c_ast.BinaryOp) and first.op not in {"&&", "||"}:
            links.insert(0, first)
            first = first.left
        made, *rest = map(self.operand, [first, *(link.right for link in links)])
        has_enum = any(isinstance(each.kind, Enum) for each in (made, *rest))
        is_defined = any(self.context.overloads.get(f"operator{link.op}") for link in links)
        if not ((has_enum and is_defined) or any(is_class(each.kind) for each in (made, *rest))):
            value = self._chain(node)
            return of_value(replace(value, kind=BOOL) if node.op in _TRUTHS else value)
        for link, right in zip(links, rest, strict=True):
            made = replace(self.operate(link.op, [made, right], line_of(link), link), node=link)
        return made

    def _assignment(self, node: Node, line: int) -> Operand:
        target, given = self.operand(node.lvalue), self.operand(node.rvalue)
        kind = target.kind
        is_named = isinstance(node.lvalue, c_ast.ID) and target.value is not None
        constness.check_changeable(replace(target, is_const=True) if is_named else target, line)
        if not (is_class(kind) or self._has_own_operator(node.op, [target, given], line)):
            if is_class(given.kind) or given.items is not None:
                given = self.as_kind(given, kind, line)
            return self._assigned(node.lvalue, node.op[:-1], self.read(given), line)
        if node.op != "=":
            return self.operate(node.op, [target, given], line, node)
        may_be_overloaded = given.kind != kind or isinstance(kind, Class)
        if may_be_overloaded and (found := self.overloaded("=", [target, given], line, node)):
            return found
        source, held = self.address(self.as_kind(given, kind, line)), self.context.scopes.fresh()
        # The right side is worked out first.
        place = f"({held} := {source}) and {self.address(target)}"
        return self.result(
            self.run(lifetime.assign, line, self.constant(kind), place, held), Reference(kind)
        )

    def _chosen(self, node: Node, line: int) -> Operand:
        self.conditions.add(node.cond)
        a, b = self.operand(node.iftrue), self.operand(node.iffalse)
        if not (is_class(a.kind) or is_class(b.kind)):
            made = self._choice(node, line)
            is_alike = a.kind == b.kind and isinstance(a.kind, kinds.IntType)
            chosen = of_value(replace(made, kind=a.kind) if is_alike else made)
            if not (
                a.kind == b.kind == chosen.kind and all(e.place or e.as_lvalue for e in (a, b))
            ):
                return chosen

            def as_lvalue() -> Operand:
                test = values.test_of(self.value(node.cond), line)
                yes, no = self.address(a.settled()), self.address(b.settled())
                kind = Reference(a.kind, a.is_const or b.is_const)
                return self.result(f"({yes} if {test} else {no})", kind)

            return replace(chosen, as_lvalue=as_lvalue)
        kind, test = (
            a.kind if is_class(a.kind) else b.kind,
            values.test_of(self.value(node.cond), line),
        )
        if a.place and b.place and a.kind == b.kind:
            return self.result(
                f"({self.address(a)} if {test} else {self.address(b)})", Reference(kind)
            )
        return rvalue(
            f"({self.owned(a, kind, line)} if {test} else {self.owned(b, kind, line)})", kind
        )

    def _cast(self, node: Node, line: int) -> Operand:
        is_cast = isinstance(node, c_ast.Cast)
        kind = self.context.scopes.kind_of(node.to_type if is_cast else node.type)
        init = nodes.Arguments([node.expr]) if is_cast else node.init
        if kind == VOID:
            return rvalue(self.effect(init).code if init.exprs else "None", VOID)
        if isinstance(kind, Reference):
            return self.result(self.owned(self.operand(init.exprs[0]), kind, line), kind)
        if isinstance(kind, Array) and kind.length is None:
            kind = Array(kind.of, len(init.exprs))
        made = self.initialised(kind, init, line)
        return self.placed(made) if isinstance(kind, Array) else made
