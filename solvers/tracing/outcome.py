"""What a run did, worked out from its events alone."""

from collections.abc import Iterable, Iterator
from typing import Any

from solvers.tracing import events
from solvers.tracing.events import Event, Status
from solvers.tracing.program import Program


class Outcome:
    def __init__(self, program: Program) -> None:
        self.boards = [board.copy_cells() for board in program.boards]
        self.calls = 0
        self.max_depth = 0
        self.solutions = 0
        self.status: Status = "done"
        self.detail: dict[str, Any] = {}

    def follow(self, batches: Iterable[list[Event]]) -> Iterator[list[Any]]:
        """Run to the end, yielding the open calls' arguments at each solution."""
        stack: list[Any] = []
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
                    case events.WRITE | events.REVEAL:
                        _, _, board, row, col, _, new = event
                        self.boards[board][row][col] = new
                    case events.SOLUTION:
                        self.solutions += 1
                        yield stack.copy()
                    case events.END:
                        _, _, self.status, self.detail = event
