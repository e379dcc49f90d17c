"""Parses types and declarators."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from pycparser import c_ast

from solvers.c.errors import CodeError, Node, unsupported
from solvers.cpp.syntax import nodes, standard
from solvers.cpp.syntax.cursor import Cursor
from solvers.i18n import Message, translatable

_SIMPLE = frozenset("void bool char short int long float double signed unsigned auto".split())
_STORAGE = frozenset("static extern typedef inline friend explicit mutable register".split())
_QUALIFIERS = frozenset({"const", "constexpr", "volatile", "typename"})
_TAGS = frozenset({"struct", "class", "union", "enum"})
_OPENING = _SIMPLE | _STORAGE | _QUALIFIERS | _TAGS | {"decltype"}


@dataclass
class Specifiers:
    type: Node = None
    quals: list[str] = field(default_factory=list)
    storage: list[str] = field(default_factory=list)


class TypeParser(Cursor, ABC):
    @abstractmethod
    def assignment(self) -> Node: ...
    @abstractmethod
    def initialiser(self) -> Node: ...
    @abstractmethod
    def template_value(self) -> Node: ...
    @abstractmethod
    def tagged(self) -> Node: ...

    def starts_type(self) -> bool:
        if self.peek() in _OPENING:
            return True
        start = self.at
        is_type = self.named_type() is not None and self.peek() != "::"
        self.at = start
        return is_type

    def named_type(self) -> Node:
        """None, with nothing taken, if the name is no type."""
        start, coord = self.at, self.coord()
        is_std = self.accept("std", "::")
        name = self.peek()
        # C's own types, such as `size_t`, come as typedefs, and are in `std` too.
        own = None if is_std and not name.endswith("_t") else self.is_type.get(name)
        is_template = own is None and name in self.templates and self.peek(1) == "<"
        is_library = name in self.library_types or self._starts_deduced()
        if not (own or is_template or (own is None and is_library)):
            self.at = start
            return None
        if not (own or is_std or self.sees_std(name)):
            raise standard.needs_prefix(self.line, name)
        found = nodes.IdentifierType([self.take()], coord=coord)
        found.is_deduced = not (own or is_template) and name in self.templates
        if is_template:
            found.arguments = self.template_arguments()
        while self.peek() == "::" and self.peek(1) in self.inner_types and self.peek(1) != name:
            self.take()
            outer, found = found, nodes.IdentifierType([name := self.take()], coord=coord)
            found.scope = outer
        return found

    def _starts_deduced(self) -> bool:
        """`vector(n, 0)` or `vector v(n, 0)`, whose arguments give the type of its elements."""
        if self.peek() != "vector":
            return False
        return self.peek(2) in {"(", "{", "="} if self.is_name(1) else self.peek(1) in {"(", "{"}

    def template_arguments(self) -> tuple[Node, ...]:
        if (start := self.at) not in self.parsed_arguments:
            self.parsed_arguments[start] = self._template_arguments(), self.at
        found, self.at = self.parsed_arguments[start]
        return found

    def _template_arguments(self) -> tuple[Node, ...]:
        self.expect("<")
        found: list[Node] = []
        while not self.accept(">"):
            if found:
                self.expect(",")
            name = self.peek(2 * (self.peek() == "std"))
            if standard.is_unsupported(name) and not (name in self.is_type or self.starts_type()):
                raise standard.refusal(self.line, name)
            found.append(self.type_name() if self.starts_type() else self.template_value())
        return tuple(found)

    def specifiers(self) -> Specifiers:
        found, words, coord = Specifiers(), [], self.coord()
        while True:
            word = self.peek()
            if word in _QUALIFIERS:
                found.quals.append(self.take().replace("constexpr", "const"))
            elif word in _STORAGE:
                found.storage.append(self.take())
            elif word in _SIMPLE and not found.type:
                words.append(self.take().replace("bool", "_Bool"))
            elif found.type or words:
                break
            elif word in _TAGS:
                found.type = self.tagged()
                if self.tokens[self.at - 1].text == "}" and self._starts_another():
                    self.expect(";")
            elif self.accept("decltype", "("):
                found.type = nodes.IdentifierType(["decltype"], coord=coord)
                found.type.arguments = (self.assignment(),)
                self.expect(")")
            elif self._starts_special() or not (named := self.named_type()):
                break
            else:
                found.type = named
        if words:
            found.type = c_ast.IdentifierType(words, coord=coord)
        return found

    def _starts_another(self) -> bool:
        """After a class's closing brace: whether a declaration follows, and no variable's name."""
        return self.peek() in _SIMPLE | _TAGS or (self.is_name() and self.is_name(1))

    def _starts_special(self) -> bool:
        """`A::A(` or `A::~A(`, which have no type before them."""
        return self.peek(1) == "::" and self.peek(2) in {self.peek(), "~", "operator"}

    def type_name(self) -> Node:
        coord, specifiers = self.coord(), self.specifiers()
        if not specifiers.type:
            raise self.error()
        decl = self.declarator(specifiers, is_abstract=True)
        return c_ast.Typename(None, decl.quals, None, decl.type, coord=coord)

    def declarator(self, specifiers: Specifiers, is_abstract: bool = False) -> Node:
        decl = nodes.Decl(
            None, specifiers.quals, [], specifiers.storage, [], None, None, None, coord=self.coord()
        )
        wrap = self._wrapping(decl, is_abstract)
        base = specifiers.type or c_ast.IdentifierType(["void"], coord=decl.coord)
        decl.type = wrap(c_ast.TypeDecl(decl.name, decl.quals, None, base, coord=decl.coord))
        return decl

    def _wrapping(self, decl: Node, is_abstract: bool) -> Callable[[Node], Node]:
        """Names `decl`, and gives what makes its type from the specifiers' type."""
        layers, suffixes, inner = self.pointers(), [], None
        is_nested = self.peek() == "(" and self.peek(1) in {"*", "&"}
        if is_nested or (not is_abstract and self.starts_bracketed_name()):
            self.take()
            inner = self._wrapping(decl, is_abstract)
            self.expect(")")
        elif not is_abstract and (self.is_name() or self.peek() in {"operator", "~"}):
            decl.coord = self.coord()
            while self.peek(1) == "::":
                decl.owner = self.take()
                self.take()
            if decl.owner and self.peek() == "*":
                raise unsupported(self.line, Message(translatable("A pointer to a member")))
            decl.name = self.member_name()
        while True:
            coord = self.coord()
            if self.accept("["):
                length = None if self.peek() == "]" else self.assignment()
                self.expect("]")
                suffixes.append(c_ast.ArrayDecl(None, length, [], coord=coord))
            elif self.peek() == "(" and (inner or not decl.name or self._starts_parameters()):
                suffixes.append(self.parameters())
            else:
                break

        def wrap(kind: Node) -> Node:
            for layer in [*layers, *reversed(suffixes)]:
                # A function may have its result already, from after an arrow.
                layer.type, kind = layer.type or kind, layer
            return inner(kind) if inner else kind

        return wrap

    def starts_bracketed_name(self) -> bool:
        """As in `for (int (i) = 0; …)`, which a careful macro gives."""
        is_bracketed = self.peek() == "(" and self.is_name(1) and self.peek(2) == ")"
        return is_bracketed and self.peek(3) in {"=", ":"}

    def pointers(self) -> list[Node]:
        layers = []
        while self.peek() in {"*", "&", "&&"}:
            coord, sign = self.coord(), self.take()
            layer = (c_ast.PtrDecl if sign == "*" else nodes.RefDecl)([], None, coord=coord)
            if sign == "&&":
                layer.is_rvalue = True
            while self.peek() in _QUALIFIERS:
                layer.quals.append(self.take())
            layers.append(layer)
        return layers

    def member_name(self) -> str:
        if self.accept("~"):
            return f"~{self.name()}"
        if not self.accept("operator"):
            return self.name()
        sign = self.take()
        if sign.isidentifier():
            sign = f" {sign}"
        while self.peek() != "(":
            sign += self.take()
        if sign.startswith('"'):
            raise unsupported(self.line, Message(translatable("A literal of your own")))
        if sign == "<=>" or sign.startswith((" new", " delete")):
            raise unsupported(self.line, f"operator{sign}")
        return f"operator{sign}"

    def _starts_parameters(self) -> bool:
        """Or else the brackets hold a constructor's arguments, as in `vector<int> v(n)`."""
        start = self.at
        if self.peek(self.past_brackets(0)) in {"{", "const"}:
            return True
        try:
            self.take()
            if self.peek() not in {")", "..."} and not self.starts_type():
                return self.is_name() and self.is_name(1)
            self.at = start
            params = self.parameters().args.params
            # `T x(U())` is far more often meant as a variable.
            return not any(
                isinstance(getattr(p, "type", 0), c_ast.FuncDecl) and not p.name for p in params
            )
        except CodeError:
            return False
        finally:
            self.at = start

    def parameters(self) -> Node:
        coord, params = self.coord(), list[Node]()
        self.expect("(")
        if self.peek(1) == ")":
            self.accept("void")
        with self.scope():
            while not self.accept(")"):
                if params:
                    self.expect(",")
                params.append(self._parameter())
        found = nodes.FuncDecl(c_ast.ParamList(params, coord=coord), None, coord=coord)
        found.is_const = self.accept("const")
        self.accept("noexcept")
        if self.accept("->"):
            found.type = self.type_name().type
        return found

    def _parameter(self) -> Node:
        if self.accept("..."):
            return c_ast.EllipsisParam(coord=self.coord())
        if self.peek() == "this":
            raise unsupported(self.line, Message(translatable("A parameter marked this (C++23)")))
        specifiers = self.specifiers()
        if not specifiers.type:
            raise self.unknown_type()
        param = self.declarator(specifiers)
        self.is_type[param.name or ""] = False
        if self.accept("="):
            param.init = self.initialiser()
        return param

    def unknown_type(self) -> CodeError:
        is_std = self.accept("std", "::")
        if not self.is_name():
            return self.error()
        if self.peek() in self.templates:
            return standard.needs_types(self.line, self.peek())
        if is_std or standard.is_unsupported(self.peek()):
            return standard.refusal(self.line, self.peek())
        text = translatable("{name} is not a type or a keyword that is known here.")
        return CodeError(self.line, text, name=self.peek())
