"""What can go wrong: before a program runs, and while it does."""

from typing import Any

from solvers.errors import RefusalError
from solvers.i18n import Message, translatable

Node = Any
"""One of pycparser's."""


class CodeError(RefusalError):
    """A program that cannot be run. Line 0 is no line in particular."""

    def __init__(self, line: int, text: str, /, **params: str | int | Message) -> None:
        self.line, self.reason = line, Message(text, params)
        text = translatable("Line {line}: {reason}") if line else "{reason}"
        super().__init__("bad-code", text, line=line, reason=self.reason)


class RunError(Exception):
    can_go_on = False
    """Whether a run that keeps going would have passed it."""

    def __init__(self, text: str, /, **params: object) -> None:
        self.message = Message(text, params)


class UnsetError(RunError):
    def __init__(self, name: str) -> None:
        super().__init__(translatable("{name} is read before it is set."), name=name)


def line_of(node: Node) -> int:
    if node.coord:
        return int(node.coord.line)
    return next(filter(None, map(line_of, node)), 0)


def unsupported(node: Node | int, what: str | Message) -> CodeError:
    line = node if isinstance(node, int) else line_of(node)
    return CodeError(line, translatable("{what} is not supported here."), what=what)


def not_c(line: int, what: str) -> CodeError:
    text = translatable(
        "{what} is C++, and this program is read as C. "
        "Choose C++ as its language, or end its file's name in .cpp."
    )
    return CodeError(line, text, what=what)


def too_deep(line: int) -> CodeError:
    return CodeError(line, translatable("The program is nested too deeply to be run here."))


def wrong_count(line: int, name: str, wanted: int, given: int) -> CodeError:
    text = translatable("{name} takes {wanted} arguments, and is given {given}.")
    return CodeError(line, text, name=name, wanted=wanted, given=given)
