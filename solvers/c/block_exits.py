"""Reports the end of a block's variables, by whichever way the block is left."""

from collections.abc import Iterator
from contextlib import contextmanager

from pycparser import c_ast

from solvers.c.context import Context, Writer
from solvers.c.errors import Node, line_of
from solvers.c.labels import Labels


class BlockExits:
    """One function's."""

    def __init__(self, context: Context, labels: Labels, out: Writer) -> None:
        self._context, self._labels, self._out = context, labels, out
        self._open: list[Node] = []
        """The statements whose scopes are open, the outermost first."""
        self._breakable_depths: list[int] = []

    @contextmanager
    def scope(self, node: Node) -> Iterator[None]:
        reports = self._context.reports
        with self._context.scopes.inner():
            self._open.append(node)
            yield
            is_block = isinstance(node, c_ast.Compound)
            closing = reports.spans.last_line(node) if reports and is_block else None
            self._leave(1, closing or line_of(node))
            self._open.pop()

    @contextmanager
    def breakable(self) -> Iterator[None]:
        """For the body of a loop or a switch."""
        self._breakable_depths.append(len(self._open))
        yield
        self._breakable_depths.pop()

    def before_break(self, line: int) -> None:
        """Or before a `continue`, which passes through each switch by a break."""
        self._leave(len(self._open) - self._breakable_depths[-1], line)

    def before_goto(self, label: str, line: int) -> None:
        number = self._labels.by_name[label]
        self._leave(sum(number not in self._labels.within(node) for node in self._open), line)

    def _leave(self, count: int, line: int) -> None:
        if reports := self._context.reports:
            for code in reports.ended(count, line):
                self._out.write(line, code)
