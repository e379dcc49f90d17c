"""Parses declarations and statements."""

import re
from collections.abc import Collection, Iterator

from pycparser import c_ast
from pycparser.ast_transforms import fix_switch_cases

from solvers.c.errors import Node, too_deep, unsupported
from solvers.c.parsing import check_brackets
from solvers.c.tokens import Token
from solvers.cpp.syntax import nodes
from solvers.cpp.syntax.expressions import ExpressionParser
from solvers.cpp.syntax.types import Specifiers
from solvers.i18n import Message, translatable

_ACCESS = frozenset({"public", "private", "protected"})
_ATTRIBUTES = frozenset(
    f"[ [ {name} ]"
    for name in "nodiscard maybe_unused fallthrough noreturn likely unlikely".split()
)
_INNER_TYPES = (
    "iterator const_iterator reverse_iterator const_reverse_iterator size_type value_type "
    "fmtflags iostate openmode"
).split()


class Parser(ExpressionParser):
    """For a whole program. `tokens` and `definitions` grow with each unit."""

    def __init__(self, types: Collection[str], templates: Collection[str], sees_std: bool) -> None:
        super().__init__([], types, templates)
        self.usings |= {"namespace"} if sees_std else set()
        self.inner_types |= set(_INNER_TYPES)
        self._class = ""
        self._keys: set[str] = set()

    def unit(self, tokens: list[Token]) -> list[Node]:
        check_brackets(tokens)
        self.tokens += _regrouped(tokens)
        found = []
        try:
            while self.peek():
                found += self._declaration()
        except RecursionError:
            raise too_deep(self.line) from None
        return found

    def _declaration(self, is_member: bool = False) -> list[Node]:
        coord = self.coord()
        if self.accept(";"):
            return []
        if self.accept("using"):
            return self._using()
        if self.accept("extern", '"C"'):
            return self._of_c()
        if self.accept("static_assert", "("):
            test = self.assignment()
            if self.accept(","):
                self.assignment()
            self.expect(")")
            self.expect(";")
            return [c_ast.StaticAssert(test, None, coord=coord)]
        specifiers = self._member_specifiers() if is_member else self.specifiers()
        if specifiers.type and self.accept(";"):
            return [
                nodes.Decl(
                    None, [], [], specifiers.storage, [], specifiers.type, None, None, coord=coord
                )
            ]
        if not specifiers.type and self.peek() == "main":
            specifiers.type = c_ast.IdentifierType(["int"], coord=coord)
        is_special = self.peek() in {"~", "operator", self._class} or self.is_type.get(self.peek())
        if not specifiers.type and not is_special:
            raise self.unknown_type()
        found = []
        while True:
            decl = self._declared(specifiers)
            if isinstance(getattr(decl, "type", None), c_ast.FuncDecl) and self.peek() in {
                "{",
                ":",
            }:
                return [self.definition(decl)]
            found.append(self._initialised(decl, is_member))
            if not self.accept(","):
                self.expect(";")
                return found

    def _of_c(self) -> list[Node]:
        """What follows `extern "C"`, which changes nothing here."""
        if not self.accept("{"):
            return self._declaration()
        found = []
        while not self.accept("}"):
            found += self._declaration()
        return found

    def _member_specifiers(self) -> Specifiers:
        words = 0
        while self.peek(words) in {"explicit", "inline", "constexpr"}:
            words += 1
        if self.peek(words) == self._class and self.peek(words + 1) == "(":
            return Specifiers(storage=[self.take() for _ in range(words)])
        return self.specifiers()

    def _declared(self, specifiers: Specifiers) -> Node:
        coord, is_reference = self.coord(), self.peek() in {"&", "&&"}
        if self.peek(is_reference) == "[":
            kind = c_ast.TypeDecl(None, specifiers.quals, None, specifiers.type, coord=coord)
            for layer in self.pointers():
                layer.type, kind = kind, layer
            self.take()
            names = [self.name()]
            while self.accept(","):
                names.append(self.name())
            self.expect("]")
            self.is_type.update(dict.fromkeys(names, False))
            whole = nodes.Decl("", specifiers.quals, [], [], [], kind, None, None, coord=coord)
            return nodes.Bindings(names, whole, coord=coord)
        result = self._conversion_type()
        decl = self.declarator(specifiers)
        if not decl.name:
            raise self.error()
        if result:
            decl.type.type = result
        if "typedef" in decl.storage:
            return self._alias(decl.name, decl)
        if specifiers.type and not decl.owner:
            self.is_type[decl.name] = False
        return decl

    def _conversion_type(self) -> Node:
        """What `operator int()` gives, if that comes next. Nothing is taken."""
        start, found = self.at, None
        self.at += 2 * (self.peek(1) == "::")
        if self.accept("operator") and self.starts_type():
            found = self.type_name().type.type
        self.at = start
        return found

    def _alias(self, name: str, kind: Node) -> Node:
        self.is_type[name] = True
        if self._class:
            self.inner_types.add(name)
            # For the methods that are defined outside the class.
            self.is_type.maps[-1].setdefault(name, True)
        return c_ast.Typedef(name, [], ["typedef"], kind.type, coord=kind.coord)

    def _initialised(self, node: Node, is_member: bool = False) -> Node:
        decl = node.decl if isinstance(node, nodes.Bindings) else node
        if isinstance(decl, c_ast.Typedef):
            return node
        if isinstance(decl.type, c_ast.FuncDecl):
            if self.accept("="):
                decl.type.special = self.take()
        elif is_member and self.accept(":"):
            decl.bitsize = self.assignment()
        else:
            decl.init = self.initialiser() if self.accept("=") else self.direct_initialiser()
            if not is_member:
                self._deduce(decl)
        return node

    def _deduce(self, decl: Node) -> None:
        """Makes `auto v = vector(n, 0)` of `vector v(n, 0)`."""
        kind: Node = getattr(decl.type, "type", None)
        init = decl.init
        if init and getattr(kind, "is_deduced", False):
            if not isinstance(init, nodes.Arguments | c_ast.InitList):
                init = nodes.Arguments([init], coord=init.coord)
            decl.init = self.spanned(nodes.Construct(kind, init), kind.coord)
            decl.type.type = c_ast.IdentifierType(["auto"], coord=kind.coord)

    def _using(self) -> list[Node]:
        if self.accept("namespace"):
            self.accept("std", "::")
            if not self.accept("std"):
                raise unsupported(self.line, f"namespace {self.peek()}")
            self.expect(";")
            self.usings.add("namespace")
            return []
        found = []
        if self.peek(1) == "=":
            name = self.name()
            self.take()
            found.append(self._alias(name, self.type_name()))
        while self.accept("std", "::"):
            self.usings.add(self.name())
            self.accept(",")
        self.expect(";")
        return found

    def definition(self, decl: Node) -> Node:
        node = nodes.FuncDef(decl, None, None, coord=decl.coord)
        node.name = node.title = decl.name
        node.is_inner = bool(decl.owner or self._class) and "friend" not in decl.storage
        key = stem = re.sub(r"\W", "_", decl.name)
        while key in self._keys:
            key = f"{stem}__{len(self._keys)}_{len(key)}"
        self._keys.add(key)
        decl.name = key
        self.definitions.append(node)
        outer, self._class = self._class, ""
        with self.scope():
            self.is_type.update(
                {getattr(p, "name", None) or "": False for p in decl.type.args.params}
            )
            while self.accept(":") or (node.initialisers and self.accept(",")):
                node.initialisers += ((self.name(), self.direct_initialiser()),)
            node.body = self._block()
        self._class, node.last_line = outer, self.tokens[self.at - 1].line
        return node

    def tagged(self) -> Node:
        coord, word = self.coord(), self.take()
        is_scoped = word == "enum" and (self.accept("class") or self.accept("struct"))
        name = self.take() if self.is_name() else None
        if name:
            self.is_type.maps[0 if self.peek() in {"{", ":", ";"} else -1].setdefault(name, True)
            if self._class and self.peek() in {"{", ":"}:
                self.inner_types.add(name)
                self.is_type.maps[-1].setdefault(name, True)
        if word == "enum":
            underlying = self.specifiers().type if self.accept(":") else None
            node = nodes.Enum(name, self._enumerators(), None, coord=coord)
            node.is_scoped, node.underlying = is_scoped, underlying
            return node
        self.accept("final")
        if self.peek() == ":":
            raise unsupported(self.line, Message(translatable("Inheritance")))
        node = (c_ast.Union if word == "union" else nodes.Struct)(
            name=name, decls=None, coord=coord
        )
        if self.accept("{"):
            self._members(node, "private" if word == "class" else "public")
            if self.line != self.tokens[self.at - 1].line and self.starts_type():
                self.expect(";")
        return node

    def _enumerators(self) -> Node:
        if not self.accept("{"):
            return None
        found = []
        while not self.accept("}"):
            coord, name = self.coord(), self.name()
            found.append(
                c_ast.Enumerator(name, self.assignment() if self.accept("=") else None, coord)
            )
            if self.peek() != "}":
                self.expect(",")
        return c_ast.EnumeratorList(found, coord=self.coord())

    def _members(self, node: Node, access: str) -> None:
        outer, self._class, node.decls = self._class, node.name or "{…}", []
        with self.scope():
            self.is_type.update(dict.fromkeys(self._inner_tags(), True))
            while not self.accept("}"):
                if self.peek() in _ACCESS:
                    access = self.take()
                    self.expect(":")
                    continue
                for member in self._declaration(is_member=True):
                    self._add_member(node, member, access)
        self._class = outer

    def _inner_tags(self) -> Iterator[str]:
        """Of the class that is open. A method's body may use one that comes after it."""
        ahead = 0
        while (word := self.peek(ahead)) not in {"}", ""}:
            if word in {"struct", "class", "enum"} and self.peek(ahead + 2) == "{":
                yield self.peek(ahead + 1)
            ahead = self.past_brackets(ahead)

    def _add_member(self, node: Node, member: Node, access: str) -> None:
        decl = getattr(member, "decl", member)
        is_data = False
        if isinstance(decl, nodes.Decl):
            decl.access = access
            is_shared = {"static", "friend"} & set(decl.storage)
            is_named = decl.name or (
                getattr(decl.type, "name", "") is None and not isinstance(decl.type, c_ast.Enum)
            )
            is_data = bool(is_named) and not is_shared and not isinstance(decl.type, c_ast.FuncDecl)
        if is_data:
            node.decls.append(member)
        elif isinstance(node, c_ast.Union):
            raise unsupported(member, Message(translatable("A union with more than data")))
        elif isinstance(decl, nodes.Decl) and decl.name:
            node.others += (member,)
        else:
            node.types += (member,)

    def _block(self) -> Node:
        coord, items = self.coord(), []
        self.expect("{")
        with self.scope():
            while not self.accept("}"):
                items += self._declaration() if self._starts_declaration() else [self._statement()]
        if inner := next((each for each in items if isinstance(each, c_ast.FuncDef)), None):
            raise unsupported(inner, Message(translatable("A function inside a function")))
        return c_ast.Compound(items, coord=coord)

    def _starts_declaration(self) -> bool:
        if self.peek() in {"using", "static_assert"}:
            return True
        start = self.at
        if not self.starts_type():
            self.accept("std", "::")
            # A name at the end of its line is more likely a statement that lacks its semicolon.
            if self.is_name() and self.is_name(1) and self.tokens[self.at + 1].line == self.line:
                raise self.unknown_type()
            self.at = start
            return False
        if not self.named_type() and self.peek(1) == "(":
            self.take()
        # `Solution().solve()` starts with a type too.
        is_value = self.at > start and self.peek() in {"(", "{"} and self.peek(1) not in {"*", "&"}
        is_value &= self.tokens[start].text != "decltype" and not self.starts_bracketed_name()
        self.at = start
        return not is_value

    def _body(self) -> Node:
        coord = self.coord()
        with self.scope():
            if self._starts_declaration():
                return c_ast.Compound(self._declaration(), coord=coord)
            return self._statement()

    def _statement(self) -> Node:
        coord, word = self.coord(), self.peek()
        if word == "{":
            return self._block()
        if word in {"if", "switch", "while", "for"}:
            self.take()
            self.expect("(")
            with self.scope():
                return self._for(coord) if word == "for" else self._headed(word, coord)
        if word in {"case", "default"} or (self.is_name() and self.peek(1) == ":"):
            self.take()
            value = self.assignment() if word == "case" else None
            if self.peek() == "...":
                raise unsupported(self.line, "case a ... b")
            self.expect(":")
            is_bare = self.peek() == "}" or self._starts_declaration()
            body = c_ast.EmptyStatement(coord) if is_bare else self._statement()
            if word == "case":
                return c_ast.Case(value, [body], coord=coord)
            return (
                c_ast.Default([body], coord=coord)
                if word == "default"
                else c_ast.Label(word, body, coord=coord)
            )
        node = self._simple(word, coord)
        self.expect(";")
        return node

    def _simple(self, word: str, coord: Node) -> Node:
        if word in {"break", "continue"}:
            return (c_ast.Break if self.take() == "break" else c_ast.Continue)(coord)
        if self.accept("goto"):
            return c_ast.Goto(self.name(), coord)
        if self.accept("return"):
            value = (
                None
                if self.peek() == ";"
                else self.initialiser()
                if self.peek() == "{"
                else self.expression()
            )
            return c_ast.Return(value, coord)
        if self.accept("do"):
            body = self._body()
            self.expect("while")
            self.expect("(")
            test = self.expression()
            self.expect(")")
            return c_ast.DoWhile(test, body, coord)
        return c_ast.EmptyStatement(coord) if word == ";" else self.expression()

    def _headed(self, word: str, coord: Node) -> Node:
        """A declaration in the head goes before the statement, in a block around both."""
        before, test = [], None
        while not test:
            if not self._starts_declaration():
                test = self.expression()
            else:
                specifiers = self.specifiers()
                before.append(self._initialised(self._declared(specifiers)))
                while self.accept(","):
                    before.append(self._initialised(self._declared(specifiers)))
                if self.peek() == ")" and isinstance(before[-1], c_ast.Decl):
                    test = nodes.ID(before[-1].name, before[-1].coord)
            if self.accept(";"):
                before, test = [*before, *filter(None, [test])], None
            elif not test:
                raise self.error()
        self.expect(")")
        body = self._body()
        if word == "while" and before:
            step = c_ast.If(test, body, c_ast.Break(coord), coord)
            return c_ast.For(None, None, None, c_ast.Compound([*before, step], coord), coord)
        if word == "if":
            node = c_ast.If(test, body, self._body() if self.accept("else") else None, coord)
        elif word == "while":
            node = c_ast.While(test, body, coord)
        else:
            node = fix_switch_cases(c_ast.Switch(test, body, coord))
        return c_ast.Compound([*before, node], coord) if before else node

    def _for(self, coord: Node) -> Node:
        if self._starts_declaration():
            specifiers = self.specifiers()
            first = self._declared(specifiers)
            if self.accept(":"):
                items = self.initialiser()
                self.expect(")")
                return nodes.RangeFor(first, items, None, self._body(), coord)
            start = c_ast.DeclList([self._initialised(first)], coord)
            while self.accept(","):
                start.decls.append(self._initialised(self._declared(specifiers)))
        else:
            start = None if self.peek() == ";" else self.expression()
        self.expect(";")
        test = None if self.peek() == ";" else self.expression()
        self.expect(";")
        step = None if self.peek() == ")" else self.expression()
        self.expect(")")
        return c_ast.For(start, test, step, self._body(), coord)


def _regrouped(tokens: list[Token]) -> list[Token]:
    """C's tokens, with each `::` as one and each `>>` as two, and with no `[[attribute]]`."""
    found: list[Token] = []
    for token in tokens:
        if token.text == ":" and found and found[-1].text == ":" and not token.is_spaced:
            found[-1] = found[-1]._replace(text="::")
        elif token.text == ">>":
            found += [token._replace(text=">")] * 2
        elif token.text == "]" and " ".join(each.text for each in found[-4:]) in _ATTRIBUTES:
            del found[-4:]
        else:
            found.append(token)
    return found
