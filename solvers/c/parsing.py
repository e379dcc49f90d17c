"""From tokens to pycparser's tree, with errors in a beginner's words."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile
from typing import Any

from pycparser import c_lexer, c_parser

from solvers.c.errors import CodeError, Node, not_c, too_deep
from solvers.c.tokens import KEYWORDS, Token
from solvers.errors import quoted
from solvers.i18n import translatable

_OF_CPP = ("namespace", "cout", "cin")
_TAGGED = ("struct", "enum")
_BEFORE_TYPES = (";", "{", "}", "(", ",", "const", "static", "typedef")
_BEFORE_IMPLICIT_INT = ("static", "const", "register", "auto", "extern")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def parse(tokens: list[Token], given: str = "", parsed: list[Token] | None = None) -> Node:
    """`given` is declarations, on one line, that come before the program. `parsed` gains the
    tokens as they are read, and a node's column is then its token's place in that list."""
    check_brackets(tokens)
    tokens = _with_implicit_ints(tokens)
    # Included files make the lines jump, so each is given its number.
    text = "".join(
        f"\n#line {line}\n{' '.join(token.text for token in group)}"
        for line, group in groupby(tokens, lambda token: token.line)
    )
    furthest = 1
    types: set[str] = set()
    unread = iter(tokens)

    class Lexer(c_lexer.CLexer):  # type: ignore[misc]
        def token(self) -> Any:
            nonlocal furthest
            token = super().token()
            furthest = token.lineno if token else furthest
            if token and token.type == "TYPEID":
                types.add(token.value)
            if token and parsed is not None:
                own = next(unread, None)
                token.column = len(parsed)
                is_same = own and own.text == token.value
                parsed.append(own if own and is_same else Token("", token.value, token.lineno))
            return token

    try:
        return c_parser.CParser(lexer=Lexer).parse(given + text, "")
    except c_parser.ParseError as error:
        raise _explained(str(error), tokens, furthest, types) from None
    except RecursionError:
        raise too_deep(furthest) from None


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (each := waiting.pop())
        waiting.extend(each)


def function_ends(tokens: list[Token]) -> list[int]:
    """The line of each function's closing brace, which the tree leaves out."""
    ends, depth, is_function, is_value = [], 0, False, False
    for before, token in pairwise(tokens):
        if token.text in {"=", ";"} and depth == 0:
            is_value = token.text == "="
        if token.text == "{" and depth == 0:
            is_function = before.text in {")", ";"} and not is_value
        depth += (token.text == "{") - (token.text == "}")
        if token.text == "}" and depth == 0 and is_function:
            ends.append(token.line)
    return ends


def _with_implicit_ints(tokens: list[Token]) -> list[Token]:
    """Old C lets `static count;` mean an int, which pycparser allows only for a function."""
    filled = list(tokens)
    for at in reversed(range(len(tokens) - 2)):
        word, name, after = tokens[at : at + 3]
        is_bare = word.text in _BEFORE_IMPLICIT_INT and (not at or tokens[at - 1].text in ";{}")
        if is_bare and _is_plain_name(name) and after.text in {"=", ";", ",", "["}:
            filled.insert(at + 1, Token("name", "int", name.line))
    return filled


def check_brackets(tokens: list[Token]) -> None:
    opened: list[Token] = []
    for token in tokens:
        if token.text in {"#", "##"}:
            text = translatable("The character {value} cannot stand outside a string or a comment.")
            raise CodeError(token.line, text, value=quoted("#"))
        if token.text in _CLOSERS:
            opened.append(token)
        elif token.text in _CLOSERS.values():
            if not opened or (opened[-1].text == "{" and token.text != "}"):
                raise CodeError(
                    token.line, translatable("This {sign} closes nothing."), sign=token.text
                )
            if _CLOSERS[opened[-1].text] != token.text:
                break
            opened.pop()
    if opened:
        raise CodeError(
            opened[-1].line, translatable("This {sign} is never closed."), sign=opened[-1].text
        )


def _explained(message: str, tokens: list[Token], furthest: int, types: set[str]) -> CodeError:
    place = re.match(r":(\d+):", message)
    line = int(place[1]) if place else furthest
    on_line = [token.text for token in tokens if token.line == line]
    if foreign := next((text for text in on_line if text in _OF_CPP), None):
        return not_c(line, foreign)
    if stranger := _unknown_type(tokens, line, types):
        return stranger
    found = re.search(r"before: (.*)", message)
    if found and found[1] == "&":
        return CodeError(
            line,
            translatable(
                "A reference, such as int &a, is C++. Pass a pointer, or run the program as C++."
            ),
        )
    earlier = list(takewhile(lambda token: token.line != line, tokens))
    is_first = on_line and (not found or found[1] == on_line[0])
    if is_first and earlier and earlier[-1].text not in {";", "{", "}"} and (found or not place):
        return CodeError(
            earlier[-1].line, translatable("A ; seems to be missing at the end of this line.")
        )
    if found:
        text = translatable("This is not valid C. Something is wrong or missing before {value}.")
        return CodeError(line, text, value=quoted(found[1]))
    return CodeError(
        line, translatable("This is not valid C. Check the names of types, and the punctuation.")
    )


def _unknown_type(tokens: list[Token], line: int, types: set[str]) -> CodeError | None:
    """A name that stands where a type would. `types` are those that the parser has met."""
    tags = {tag.text: word.text for word, tag in pairwise(tokens) if word.text in _TAGGED}
    near = [Token("sign", ";", line), *(token for token in tokens if token.line == line)]
    for before, name, after in zip(near, near[1:], near[2:], strict=False):
        if not _is_plain_name(name) or name.text in types or before.text not in _BEFORE_TYPES:
            continue
        if name.text in tags and (after.text == "*" or _is_plain_name(after)):
            text = translatable("C needs {word} {name} here, unless a typedef has come before.")
            return CodeError(line, text, word=tags[name.text], name=name.text)
        if _is_plain_name(after):
            text = translatable("{name} is not a type or a keyword that is known here.")
            return CodeError(line, text, name=name.text)
    return None


def _is_plain_name(token: Token) -> bool:
    return token.kind == "name" and token.text not in KEYWORDS | {"_Bool", "inline"}
