"""Reads and expands macros. What a macro gives stays on the line where the macro is used."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from solvers.c.errors import CodeError, wrong_count
from solvers.c.tokens import Span, Token, code_tokens
from solvers.errors import quoted
from solvers.i18n import translatable

_MAX_TOKENS = 300_000
_CHARACTERS_A_TOKEN = 10
"""Text that `#` and `##` make counts toward the limit, since it can double at each level."""
_NOTHING = Token("nothing", "", 0)
"""An empty argument, while `##` may still need it."""

_Waiting = deque[tuple[Token, frozenset[str]]]
"""Each token carries the macros that made it, which must not be used on it again."""


@dataclass(frozen=True)
class Macro:
    body: list[Token]
    params: list[str] | None = None
    is_variadic: bool = False
    """Whether the last parameter takes all the remaining arguments."""


def read_macro(tokens: list[Token], line: int) -> Macro:
    """From what follows its name."""
    texts = [token.text for token in tokens]
    # `#define f(x)` takes an argument, and `#define f (x)` does not.
    if texts[:1] != ["("] or tokens[0].is_spaced:
        macro = Macro(tokens)
    elif ")" not in texts:
        raise CodeError(line, translatable("This {sign} is never closed."), sign="(")
    else:
        end = texts.index(")")
        listed = "".join(texts[1:end])
        params = [each.removesuffix("...") or "__VA_ARGS__" for each in listed.split(",") if each]
        macro = Macro(tokens[end + 1 :], params, listed.endswith("..."))
    if macro.body and "##" in {macro.body[0].text, macro.body[-1].text}:
        raise CodeError(line, translatable("## needs something on each side of it."))
    return macro


class Macros:
    """Those of one translation unit."""

    def __init__(self, position: Callable[[int], tuple[str, int]]) -> None:
        self.by_name: dict[str, Macro] = {}
        self._made = 0
        numbers = count()
        self._computed: dict[str, Callable[[int], str]] = {
            "__LINE__": lambda line: str(position(line)[1]),
            "__FILE__": lambda line: f'"{_escaped(position(line)[0])}"',
            "__COUNTER__": lambda _: str(next(numbers)),
        }

    def __contains__(self, name: str) -> bool:
        return name in self.by_name or name in self._computed

    def expand(self, tokens: list[Token]) -> list[Token]:
        waiting: _Waiting = deque((token, frozenset()) for token in tokens)
        result = []
        while waiting:
            token, used = waiting.popleft()
            is_live = token.kind == "name" and token.text not in used
            macro = self.by_name.get(token.text) if is_live else None
            if macro and (macro.params is None or (waiting and waiting[0][0].text == "(")):
                given, last = (
                    ({}, token) if macro.params is None else _arguments(token, macro, waiting)
                )
                body = self._filled(macro, given, token._replace(macro_use=_use(token, last)))
                waiting.extendleft((each, used | {token.text}) for each in reversed(body))
            elif is_live and token.text in self._computed:
                text = self._computed[token.text](token.line)
                result.append(token._replace(kind="text" if '"' in text else "number", text=text))
            else:
                result.append(token._replace(kind="spent") if token.text in used else token)
        return result

    def _filled(self, macro: Macro, given: dict[str, list[Token]], name: Token) -> list[Token]:
        parts, body = deque(macro.body), list[Token]()
        expanded: dict[str, list[Token]] = {}
        while parts:
            is_pasted = parts[0].text == "##" and len(parts) > 1
            if is_pasted:
                parts.popleft()
            part = parts.popleft()
            if part.text == "#" and parts and parts[0].text in given:
                tokens = [_stringified(given[parts.popleft().text])]
                self._spend(len(tokens[0].text) // _CHARACTERS_A_TOKEN, name)
            elif part.text not in given:
                tokens = [part._replace(span=None)]
            elif is_pasted or (parts and parts[0].text == "##"):
                tokens = given[part.text] or [_NOTHING]
            else:
                if part.text not in expanded:
                    expanded[part.text] = self.expand(given[part.text])
                tokens = expanded[part.text]
            tokens = _spaced_like(part, tokens)
            self._spend(len(tokens), name)
            if not is_pasted:
                body += tokens
            elif body[-1].text == "," and macro.is_variadic and [part.text] == list(given)[-1:]:
                # gcc drops the comma of `, ##__VA_ARGS__` when no argument follows.
                body[-1:] = [body[-1], *tokens] if given[part.text] else [_NOTHING]
            else:
                body[-1:] = [_pasted(body[-1], tokens[0], name.line), *tokens[1:]]
                self._spend(len(body[-len(tokens)].text) // _CHARACTERS_A_TOKEN, name)
        self._spend(1, name)
        placed = (each._replace(line=name.line, macro_use=name.macro_use) for each in body)
        return _spaced_like(name, [each for each in placed if each.text])

    def _spend(self, tokens: int, name: Token) -> None:
        self._made += tokens
        if self._made > _MAX_TOKENS:
            raise CodeError(name.line, translatable("This macro grows too large."))


def _use(name: Token, last: Token) -> Span | None:
    start, end = (token.macro_use or token.span for token in (name, last))
    return (*start[:2], *end[2:]) if start and end else None


def _spaced_like(model: Token, tokens: list[Token]) -> list[Token]:
    return [tokens[0]._replace(is_spaced=model.is_spaced), *tokens[1:]] if tokens else []


def _escaped(text: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", text)


def _stringified(tokens: list[Token]) -> Token:
    texts = (" " * t.is_spaced + (_escaped(t.text) if t.kind == "text" else t.text) for t in tokens)
    return Token("text", f'"{"".join(texts).strip()}"', 0)


def _pasted(left: Token, right: Token, line: int) -> Token:
    if not (text := left.text + right.text):
        return left
    made = code_tokens(text)
    if len(made) != 1:
        message = translatable("## makes {value}, which is not one name, number or sign.")
        raise CodeError(line, message, value=quoted(text))
    return made[0]._replace(is_spaced=left.is_spaced)


def _arguments(
    name: Token, macro: Macro, waiting: _Waiting
) -> tuple[dict[str, list[Token]], Token]:
    """And the bracket that closes them."""
    waiting.popleft()
    params = macro.params or []
    values: list[list[Token]] = [[]]
    depth = 0
    while waiting:
        token, used = waiting.popleft()
        depth += (token.text == "(") - (token.text == ")")
        if depth < 0:
            values = values if params or values[0] else []
            if macro.is_variadic and len(values) == len(params) - 1:
                values.append([])
            if len(values) != len(params):
                raise wrong_count(name.line, name.text, len(params), len(values))
            return dict(zip(params, values, strict=True)), token
        is_in_rest = macro.is_variadic and len(values) == len(params)
        if depth == 0 and token.text == "," and not is_in_rest:
            values.append([])
        else:
            values[-1].append(token._replace(kind="spent") if token.text in used else token)
    raise CodeError(name.line, translatable("This {sign} is never closed."), sign="(")
