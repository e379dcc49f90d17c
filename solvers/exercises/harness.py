"""How an answer is called, and what counts as its result. None of it gives the answer away."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from solvers.c.errors import CodeError
from solvers.errors import quoted
from solvers.i18n import translatable

Result = Literal[
    "value", "any-order", "sets", "printed", "words", "printed-any-order", "argument", "grid"
]
PRINTED: tuple[Result, ...] = ("printed", "words", "printed-any-order")


class Harness(TypedDict):
    function: str
    result: Result
    """`any-order` is a list whose order is free, and in `sets` the order within each item is free
    too. `printed` is lines, and `words` is printed too, whatever the space between them.
    `argument` is the first list among the arguments, as the call leaves it."""
    nodes: NotRequired[Literal["ListNode", "TreeNode"]]
    """Each list in an input stands for these nodes: a tree's in level order, None for a gap."""
    returns: NotRequired[Literal["bool", "nodes"]]
    """With `bool`, 1 and 0 are True and False, and in C any number is one of them. With `nodes`,
    None and NULL are []."""
    backtracks: NotRequired[bool]
    """Whether calls must undo what they change. Only then can `not-undone` be the diagnosis."""
    solver: NotRequired[str]
    """With `grid`: the built-in solver whose globals the function sees."""


@dataclass(frozen=True)
class Trial:
    """A whole program that tries an answer on one input."""

    program: str
    own_lines: range
    """The lines of `program` that are the student's."""
    prints_text: bool = False
    """Whether the result is printed as bare text, and not as a Python literal."""
    calling_lines: Sequence[str] = ()
    """What the program does to make the call and print its result."""


def lines_of(source: str, before: str = "") -> range:
    """The lines that `source` has in a program, where it follows `before`."""
    first = before.count("\n") + 1
    return range(first, first + source.count("\n") + 1)


def own_line(line: int, own_lines: range) -> int:
    """A line of the program as a line of the student's text, or else 0."""
    return line - own_lines.start + 1 if line in own_lines else 0


@contextmanager
def blaming(own_lines: range) -> Iterator[None]:
    """An error in reading a program names the line of the student's text."""
    try:
        yield
    except CodeError as error:
        raise CodeError(own_line(error.line, own_lines), "{reason}", reason=error.reason) from None


def arguments_of(call: str, function: str) -> list[object]:
    """An input is written in Python, whatever the language of the answer."""
    try:
        match ast.parse(call.strip(), mode="eval").body:
            case ast.Call(ast.Name(name), arguments, []) if name == function:
                return [ast.literal_eval(each) for each in arguments]
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    text = translatable("The input {call} must be a call of {name} with plain values.")
    raise CodeError(0, text, call=quoted(call), name=function)


def no_function(name: str) -> CodeError:
    return CodeError(0, translatable("The code has no function called {name}."), name=name)


def unfilled(line: int) -> CodeError:
    return CodeError(
        line, translatable("The blank is still there. Replace ___ with your own code.")
    )


def no_list(call: str) -> CodeError:
    text = translatable("The input {call} has no list for the function to change.")
    return CodeError(0, text, call=quoted(call))
