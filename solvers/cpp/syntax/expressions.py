"""Parses expressions. Each `>>` comes as two tokens, since it may close two templates."""

import re
from abc import abstractmethod

from pycparser import c_ast

from solvers.c.errors import CodeError, Node, unsupported
from solvers.cpp.syntax import nodes, standard
from solvers.cpp.syntax.types import Specifiers, TypeParser
from solvers.i18n import Message, translatable

_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {sign: level for level, signs in enumerate(_LEVELS) for sign in signs.split()}
_ASSIGNMENTS = frozenset("= += -= *= /= %= &= |= ^= <<= >>=".split())
_CASTS = frozenset({"static_cast", "const_cast", "reinterpret_cast"})
_WITH_ARGUMENTS = frozenset({"min", "max", "get", "make_pair", "swap"})


class ExpressionParser(TypeParser):
    @abstractmethod
    def definition(self, decl: Node) -> Node: ...

    def expression(self) -> Node:
        parts = [self.assignment()]
        while self.accept(","):
            parts.append(self.assignment())
        return c_ast.ExprList(parts, coord=parts[0].coord) if parts[1:] else parts[0]

    def assignment(self) -> Node:
        left = self._binary(0)
        if self.accept("?"):
            yes = self.expression()
            self.expect(":")
            return c_ast.TernaryOp(left, yes, self.assignment(), coord=left.coord)
        if self.peek() in _ASSIGNMENTS:
            return c_ast.Assignment(self.take(), left, self.initialiser(), coord=left.coord)
        return left

    def initialiser(self) -> Node:
        coord = self.coord()
        if not self.accept("{"):
            return self.assignment()
        return c_ast.InitList(self._until("}"), coord=coord)

    def direct_initialiser(self) -> Node:
        """In round brackets or braces, or else None."""
        coord = self.coord()
        if self.accept("("):
            return nodes.Arguments(self._until(")"), coord=coord)
        return self.initialiser() if self.peek() == "{" else None

    def template_value(self) -> Node:
        return self._binary(_PRECEDENCE["+"])

    def _until(self, closer: str) -> list[Node]:
        items = []
        while not self.accept(closer):
            if self.accept("."):
                name = self._identifier()
                self.expect("=")
                items.append(c_ast.NamedInitializer([name], self.initialiser(), coord=name.coord))
            else:
                items.append(self.initialiser())
            if self.peek() != closer:
                self.expect(",")
        return items

    def _binary(self, lowest: int) -> Node:
        left = self._unary()
        while True:
            sign = ">>" if self.peek() == self.peek(1) == ">" else self.peek()
            if _PRECEDENCE.get(sign, -1) < lowest:
                return left
            self.at += 1 + (sign == ">>")
            left = nodes.BinaryOp(sign, left, self._binary(_PRECEDENCE[sign] + 1), coord=left.coord)

    def _unary(self) -> Node:
        coord, word = self.coord(), self.peek()
        if word in {"++", "--", "&", "*", "+", "-", "~", "!"}:
            self.take()
            return c_ast.UnaryOp(word, operand := self._unary(), coord=operand.coord)
        if self.accept("sizeof"):
            return c_ast.UnaryOp(word, self._bracketed_type() or self._unary(), coord=coord)
        if self.accept("new"):
            return self._postfix(self.spanned(self._new(), coord))
        if self.accept("delete"):
            is_array = self.accept("[", "]")
            return self.spanned(nodes.Delete(self._unary(), is_array), coord)
        if kind := self._bracketed_type():
            if self.peek() == "{":
                return self._postfix(self.spanned(nodes.Construct(kind, self.initialiser()), coord))
            return c_ast.Cast(kind, self._unary(), coord=coord)
        return self._postfix(self._primary())

    def _bracketed_type(self) -> Node:
        start = self.at
        try:
            if self.accept("(") and self.starts_type():
                kind = self.type_name()
                if self.accept(")") and not isinstance(kind.type, c_ast.FuncDecl):
                    return kind
        except CodeError:
            pass  # It only starts with a type, as `(int(x) + 1)` does.
        self.at = start
        return None

    def _new(self) -> Node:
        kind = self._bracketed_type() or self._base_type()
        for layer in self.pointers():
            layer.type, kind = kind, layer
        lengths = []
        while self.accept("["):
            lengths.append(self.expression())
            self.expect("]")
        for length in reversed(lengths[1:]):
            kind = c_ast.ArrayDecl(kind, length, [], coord=length.coord)
        return nodes.New(kind, lengths[0] if lengths else None, self.direct_initialiser())

    def _base_type(self) -> Node:
        if kind := self.specifiers().type:
            return kind
        raise self.unknown_type()

    def _postfix(self, node: Node) -> Node:
        while True:
            coord, word = node.coord, self.peek()
            if self.accept("["):
                index = self.initialiser() if self.peek() == "{" else self.expression()
                node = c_ast.ArrayRef(node, index, coord=coord)
                self.expect("]")
            elif self.accept("("):
                given = self._until(")")
                arguments = c_ast.ExprList(given, coord=given[0].coord) if given else None
                node = nodes.FuncCall(node, arguments, coord=coord)
            elif word in {".", "->"}:
                self.take()
                place = self.coord()
                node = c_ast.StructRef(node, word, c_ast.ID(self.member_name(), place), coord=coord)
            elif word in {"++", "--"}:
                node = c_ast.UnaryOp(f"p{self.take()}", node, coord=coord)
            else:
                return node

    def _primary(self) -> Node:
        coord, word = self.coord(), self.peek()
        if self.accept("("):
            inner = self.expression()
            self.expect(")")
            return inner
        if word == "[":
            return self.spanned(self._lambda(), coord)
        if word in _CASTS:
            self.take()
            kinds = self.template_arguments()
            if len(kinds) != 1 or self.peek() != "(":
                raise self.error()
            return self.spanned(nodes.Construct(kinds[0], self.direct_initialiser()), coord)
        if word in {"L", "u", "U", "u8"} and self.peek(1)[:1] in {'"', "'"}:
            if self.take() != "u8":
                raise unsupported(self.line, Message(translatable("A wide string or character")))
            word = self.peek()
        if kind := _literal_type(word):
            text = self.take()
            while kind == "string" and self.peek().startswith('"'):
                # A backslash and a line break stand for nothing, and end an escape such as \x1.
                text = f"{text[:-1]}\\\n{self.take()[1:]}"
            literal = c_ast.Constant(kind, text, coord=coord)
            if kind == "string" and self.accept("s"):
                made = nodes.IdentifierType(["string"], coord=coord)
                return self.spanned(nodes.Construct(made, nodes.Arguments([literal])), coord)
            return literal
        if self.starts_type():
            kind = self._base_type()
            if not (init := self.direct_initialiser()):
                raise self.error()
            return self.spanned(nodes.Construct(kind, init), coord)
        return self._identifier()

    def _identifier(self) -> Node:
        coord, node = self.coord(), nodes.ID("")
        node.is_global, node.is_std = self.accept("::"), self.accept("std", "::")
        start = self.at
        if (scope := self.named_type()) and self.accept("::"):
            node.scope, node.name = scope, f"{scope.names[0]}::{self.member_name()}"
            return self.spanned(node, coord)
        self.at = start
        node.name = self.member_name()
        while self.accept("::"):
            node.name += f"::{self.name()}"
        is_free = node.is_std or node.name not in self.is_type
        node.sees_std = node.is_std or self.sees_std(node.name.partition("::")[0])
        if (
            node.name.partition("::")[0] not in self.is_type
            and standard.is_unsupported(node.name)
            and ("::" in node.name or self._is_used_as_template())
        ):
            raise standard.refusal(coord.line, node.name)
        if is_free and self.peek() == "<":
            self.take()
            has_type = self.starts_type()
            self.at -= 1
            if node.name in _WITH_ARGUMENTS:
                node.arguments = self.template_arguments()
            elif has_type and self.peek(2) != "(":
                self.at = start
                raise self.unknown_type()
        return self.spanned(node, coord)

    def _is_used_as_template(self) -> bool:
        """Of the name before, which may also be a member that its class declares further down."""
        return self.peek() == "<" and self.peek(2) in {">", ",", "<", "::", "*"}

    def _lambda(self) -> Node:
        coord, default, captures = self.coord(), "", []
        named = self.tokens[self.at - 2].text if self.tokens[self.at - 1].text == "=" else ""
        self.take()
        while not self.accept("]"):
            if self.peek() in {"&", "="} and self.peek(1) in {",", "]"}:
                default = self.take()
            else:
                is_reference, name = self.accept("&"), self.name()
                captures.append(
                    (name, is_reference, self.assignment() if self.accept("=") else None)
                )
            self.accept(",")
        empty = nodes.FuncDecl(c_ast.ParamList([], coord=coord), None, coord=coord)
        signature = self.parameters() if self.peek() == "(" else empty
        is_mutable = self.accept("mutable")
        if self.accept("->"):
            signature.type = self.type_name().type
        decl = self.declarator(Specifiers(c_ast.IdentifierType(["auto"], coord=coord)), True)
        signature.type = signature.type or decl.type
        decl.name, decl.type, decl.coord = (
            named if named.isidentifier() else "lambda",
            signature,
            coord,
        )
        definition = self.definition(decl)
        definition.is_inner = True
        return nodes.Lambda(captures, default, is_mutable, definition)


def _literal_type(word: str) -> str:
    if word in {"true", "false", "nullptr"}:
        return "nullptr" if word == "nullptr" else "bool"
    if word[:1] in {'"', "'"}:
        return "string" if word[0] == '"' else "char"
    if not re.match(r"\.?\d", word):
        return ""
    if re.fullmatch(r"(?i)((\d*\.\d+|\d+\.?)e[-+]?\d+|\d*\.\d+|\d+\.)f?", word):
        return "float" if word[-1] in "fF" else "double"
    return "int"
