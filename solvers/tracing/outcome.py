"""What a run did, worked out from its events alone."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any

from solvers.tracing import events
from solvers.tracing.events import Event, Status
from solvers.tracing.program import Program


class Outcome:
    def __init__(self, program: Program) -> None:
        self.boards = [deepcopy(board.seen or board.cells) for board in program.boards]
        self.calls = 0
        self.max_depth = 0
        self.solutions = 0
        self.status: Status = "done"
        self.detail: dict[str, Any] = {}
        self.returned: object = None
        """What the last call to return gave back."""
        self._stack: list[Any] = []

    @property
    def repeating(self) -> list[Any]:
        """The arguments of the newest open calls, from one that is open twice to its twin."""
        *earlier, newest = self._stack or [None]
        twins = [level for level, arguments in enumerate(earlier) if arguments == newest]
        return self._stack[twins[-1] :] if twins else []

    def follow(self, batches: Iterable[list[Event]]) -> Iterator[list[Any]]:
        """Run to the end, yielding the open calls' arguments at each solution."""
        stack = self._stack
        for batch in batches:
            for event in batch:
                match event[0]:
                    case events.LINE | events.LOOK:
                        pass
                    case events.VISIT:
                        stack.append(event[3])
                        self.calls += 1
                        self.max_depth = max(self.max_depth, len(stack))
                    case events.BACKTRACK:
                        stack.pop()
                        self.returned = event[2]
                    case events.WRITE | events.REVEAL:
                        _, _, board, row, col, _, new = event
                        self.boards[board][row][col] = new
                    case events.SOLUTION:
                        self.solutions += 1
                        yield stack.copy()
                    case events.END:
                        _, _, self.status, self.detail = event
