"""Where each expression stands in the student's own text, which pycparser's tree does not say."""

import re

from pycparser import c_ast

from solvers.c.errors import Node
from solvers.c.tokens import Span, Token, scan

Run = tuple[int, int]
"""The numbers of a first token and a last."""

_OPENERS, _CLOSERS = frozenset("([{"), frozenset(")]}")
_BEFORE_DECLARATIONS = frozenset(";{}(,:")


class Spans:
    def __init__(self, source: str, tokens: list[Token]) -> None:
        """`tokens` are all those that were parsed. A node's column is its token's number."""
        self._lines, self._tokens = source.split("\n"), tokens
        self._partners: dict[int, int] = {}
        opened = []
        for number, token in enumerate(tokens):
            if token.text in _OPENERS:
                opened.append(number)
            elif token.text in _CLOSERS and opened:
                self._partners[number], self._partners[opened[-1]] = opened[-1], number
                opened.pop()

    def of(self, node: Node, with_brackets: bool = False) -> Span | None:
        """None if no stretch of the text is that expression and nothing else."""
        run = self._run(node, with_brackets)
        if not run:
            return None
        if whole := self._whole(run):
            return whole
        # What is left is in a macro. Its arguments are still the student's text.
        first, last = (self._tokens[number].span for number in run)
        if not (isinstance(node, c_ast.FuncCall) and first and last and first < last):
            return None
        span = (*first[:2], *last[2:])
        return span if _is_one_call(self.text(span) or "") else None

    def outside_macros(self, node: Node, with_brackets: bool = False) -> Span | None:
        run = self._run(node, with_brackets)
        return run and self._whole(run)

    def of_declaration(self, node: Node) -> Span | None:
        """From its type, or from its own name if it follows a comma, to its value's end."""
        run = self._run(node.init, True)
        if not run:
            return None
        first = run[0]
        while first and (before := self._tokens[first - 1].text) not in _BEFORE_DECLARATIONS:
            first = self._partners[first - 1] if before in _CLOSERS else first - 1
        return self._whole((first, run[1]))

    def last_line(self, block: Node) -> int | None:
        """Of the brace that closes a block."""
        closing = self._partners.get(block.coord.column) if block.coord else None
        return None if closing is None else self._tokens[closing].line

    def text(self, span: Span) -> str | None:
        """On one line, and without comments. None if a directive cuts through it."""
        line, column, last_line, end = span
        lines = self._lines[line - 1 : last_line]
        lines[-1] = lines[-1][:end]
        lines[0] = lines[0][column:]
        text = ""
        for token in scan("\n".join(lines)):
            if token.text == "#":
                return None
            is_gap = token.kind in {"space", "newline", "comment"}
            text += " " * (not text.endswith(" ")) if is_gap else token.text
        return text

    def _whole(self, run: Run) -> Span | None:
        """Only if it takes all or none of what each macro gave."""
        tokens, (first, last) = self._tokens, run
        for inside, outside in ((first, first - 1), (last, last + 1)):
            use = tokens[inside].macro_use
            other = tokens[outside].macro_use if 0 <= outside < len(tokens) else None
            if use and other and use[:2] == other[:2]:
                return None
        start, end = (tokens[number].macro_use or tokens[number].span for number in run)
        return (*start[:2], *end[2:]) if start and end and start <= end else None

    def _run(self, node: Node, with_brackets: bool) -> Run | None:
        try:
            return self._bracketed(node) if with_brackets else self._bare(node)
        except (LookupError, RecursionError):
            return None

    def _bracketed(self, node: Node) -> Run:
        first, last = self._bare(node)
        while self._partners.get(first - 1) == last + 1 and self._tokens[first - 1].text == "(":
            first, last = first - 1, last + 1
        return first, last

    def _bare(self, node: Node) -> Run:
        outer, partners = self._bracketed, self._partners
        if own := getattr(node, "run", None):
            return own[0], own[1]
        match node:
            case c_ast.ID() | c_ast.Constant():
                first = last = node.coord.column
                while self._tokens[last].text[0] == self._tokens[last + 1].text[0] == '"':
                    last += 1
                return first, last
            case c_ast.FuncCall() | c_ast.ArrayRef():
                first, last = outer(node.name)
                return first, partners[last + 1]
            case c_ast.StructRef():
                return outer(node.name)[0], node.field.coord.column
            case c_ast.UnaryOp(expr=c_ast.Typename()):
                return node.coord.column, partners[node.coord.column + 1]
            case c_ast.UnaryOp():
                first, last = outer(node.expr)
                return (first, last + 1) if node.op in {"p++", "p--"} else (first - 1, last)
            case c_ast.Cast():
                return node.coord.column, outer(node.expr)[1]
            case c_ast.CompoundLiteral():
                return node.coord.column, partners[partners[node.coord.column] + 1]
            case c_ast.BinaryOp() | c_ast.Assignment() | c_ast.TernaryOp() | c_ast.ExprList():
                operands = list(node)
                return outer(operands[0])[0], outer(operands[-1])[1]
        raise LookupError


def _is_one_call(text: str) -> bool:
    words = [token.text for token in scan(text) if token.kind != "space"]
    depth = 0
    for word in words[1:-1]:
        depth += (word == "(") - (word == ")")
        if depth <= 0:
            return False
    return bool(re.match(r"\w+ ?\(", text)) and depth == 1
