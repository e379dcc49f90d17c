"""The parser's place among the tokens, and the names that are types there."""

from collections import ChainMap
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pycparser.c_parser import Coord

from solvers.c.errors import CodeError, Node, unsupported
from solvers.c.tokens import KEYWORDS, Token
from solvers.errors import quoted
from solvers.i18n import Message, translatable

_EXCEPTIONS = translatable("An exception (try, catch or throw)")
_REFUSED = {
    "template": translatable("A template of your own"),
    "namespace": translatable("A namespace of your own"),
    "virtual": translatable("A virtual function"),
    **dict.fromkeys(("try", "catch", "throw"), _EXCEPTIONS),
}
_REFUSED_WORDS = {
    "dynamic_cast",
    "typeid",
    "asm",
    "wchar_t",
    "__int128",
    "__int128_t",
    "__uint128_t",
    "__float128",
    "char16_t",
    "char32_t",
    "thread_local",
    "co_await",
    "co_yield",
    "co_return",
    "consteval",
    "alignas",
    "alignof",
}
_EXTENSIONS = {("for", "each"): "for each", ("(", "{"): "({ … })"}
"""Of one compiler or another, by the token before and the token at which parsing stops."""
_RESERVED = {
    *KEYWORDS,
    *_REFUSED,
    *_REFUSED_WORDS,
    *"class new delete operator using true false nullptr public private protected friend".split(),
    *"constexpr inline explicit mutable typename decltype".split(),
}


class Cursor:
    def __init__(self, tokens: list[Token], types: Collection[str], templates: Collection[str]):
        self.tokens, self.at = tokens, 0
        self.library_types, self.templates = types, templates
        self.is_type: ChainMap[str, bool] = ChainMap()
        """For each name that the program has declared."""
        self.inner_types: set[str] = set()
        self.parsed_arguments: dict[int, tuple[tuple[Node, ...], int]] = {}
        """A template's, and where they end, by where they start. Looking ahead would otherwise
        double the work at each level of `vector<vector<…>>`."""
        self.usings: set[str] = set()
        """The library's names that need no `std::`. "namespace" stands for them all."""
        self.definitions: list[Node] = []

    def peek(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self.tokens[at].text if at < len(self.tokens) else ""

    def is_name(self, ahead: int = 0) -> bool:
        text = self.peek(ahead)
        return text.isidentifier() and text not in _RESERVED

    def sees_std(self, name: str) -> bool:
        return not self.usings.isdisjoint({"namespace", name})

    def take(self) -> str:
        if not (text := self.peek()):
            raise self.error()
        self.at += 1
        return text

    def accept(self, *texts: str) -> bool:
        """Takes these tokens, if all come in this order."""
        if found := all(self.peek(n) == text for n, text in enumerate(texts)):
            self.at += len(texts)
        return found

    def expect(self, text: str) -> None:
        if self.accept(text):
            return
        before = self.tokens[self.at - 1].line
        if text == ";" and (not self.peek() or self.line != before or self.peek() == "}"):
            raise CodeError(
                before, translatable("A ; seems to be missing at the end of this line.")
            )
        raise self.error()

    def name(self) -> str:
        if not self.is_name():
            raise self.error()
        return self.take()

    @property
    def line(self) -> int:
        return self.tokens[min(self.at, len(self.tokens) - 1)].line

    def coord(self) -> Coord:
        """Its column is the token's number, as `Spans` expects."""
        return Coord("", self.line, self.at)

    def spanned(self, node: Node, start: Coord) -> Node:
        node.coord, node.run = start, (start.column, self.at - 1)
        return node

    def past_brackets(self, ahead: int) -> int:
        """How far ahead the token is that follows the brackets which open there."""
        depth = 0
        while text := self.peek(ahead):
            depth += (text in {"(", "[", "{"}) - (text in {")", "]", "}"})
            ahead += 1
            if not depth:
                break
        return ahead

    @contextmanager
    def scope(self) -> Iterator[None]:
        outer, self.is_type = self.is_type, self.is_type.new_child()
        try:
            yield
        finally:
            self.is_type = outer

    def _is_named_here(self) -> bool:
        return self.peek(-1) in {*KEYWORDS, "*"} and self.peek(1) in {"=", ";", ",", "[", ")"}

    def error(self) -> CodeError:
        word = self.peek()
        if word in _REFUSED or word in _REFUSED_WORDS:
            return unsupported(self.line, Message(_REFUSED[word]) if word in _REFUSED else word)
        if (
            word in {"new", "delete", "class", "friend", "public", "private"}
            and self._is_named_here()
        ):
            text = translatable("{name} is a keyword of C++, so it cannot be a name.")
            return CodeError(self.line, text, name=word)
        if extension := _EXTENSIONS.get((self.peek(-1), word)):
            return unsupported(self.line, extension)
        if word == "else":
            text = translatable("This else has no if. Look for a stray ; or missing braces above.")
            return CodeError(self.line, text)
        text = translatable("This is not valid C++. Something is wrong or missing before {value}.")
        return CodeError(self.line, text, value=quoted(word))
