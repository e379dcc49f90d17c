"""The runs in progress, kept within the limits.

A run is deterministic, so dropping one loses nothing: its client starts it again from the step
that it had reached.
"""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from solvers.errors import RefusalError, quoted
from solvers.i18n import translatable
from solvers.tracing.events import Event
from solvers.tracing.program import Program
from solvers.tracing.tracer import Run
from webapp.live.limits import Limits
from webapp.live.messages import RunId

# Upper estimates, which tests/webapp/test_runs.py holds against real allocations.
_RUN_BYTES = 16_000
_ROW_BYTES = 300
_CELL_BYTES = 9
_FRAME_BYTES = 400
_ENTRY_BYTES = 250
"""Of a cell in an iterative solver's stack or queue, and in its table of who added whom."""


@dataclass(eq=False)
class LiveRun:
    connection: str
    id: RunId
    run: Run
    first_wanted: int
    fixed_bytes: int
    used_at: float
    counted_bytes: int = 0


class Runs:
    def __init__(self, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self.memory_bytes = 0
        self._limits = limits
        self._clock = clock
        self._by_connection: dict[str, dict[RunId, LiveRun]] = {}
        self._least_recent_first: OrderedDict[LiveRun, None] = OrderedDict()

    def __len__(self) -> int:
        return len(self._least_recent_first)

    def __iter__(self) -> Iterator[LiveRun]:
        """The least recently used first."""
        return iter(self._least_recent_first)

    def start(
        self, connection: str, run_id: RunId, program: Program, max_steps: int, first_wanted: int
    ) -> None:
        self.stop(connection, run_id)
        if len(self._by_connection.get(connection, ())) >= self._limits.runs_per_connection:
            raise RefusalError(
                "too-many-runs",
                translatable("A connection may have {limit} runs at once. Stop one first."),
                limit=self._limits.runs_per_connection,
            )
        fixed_bytes = _RUN_BYTES + sum(
            _ROW_BYTES + _CELL_BYTES * len(row) for board in program.boards for row in board.cells
        )
        if program.listing.is_iterative:
            fixed_bytes += _ENTRY_BYTES * sum(map(len, program.grid))
        run = Run(program, max_steps)
        live = LiveRun(connection, run_id, run, first_wanted, fixed_bytes, self._clock())
        self._by_connection.setdefault(connection, {})[run_id] = live
        self._least_recent_first[live] = None
        self._account_for(live)

    def find(self, connection: str, run_id: RunId) -> LiveRun:
        live = self._by_connection.get(connection, {}).get(run_id)
        if not live:
            raise RefusalError(
                "unknown-run",
                translatable("There is no run {value} on this connection. Start it first."),
                value=quoted(run_id),
            )
        return live

    def take(self, live: LiveRun, count: int) -> list[Event]:
        if live not in self._least_recent_first:
            raise _busy()
        batch = live.run.take(count)
        self._account_for(live)
        return batch

    def stop(self, connection: str, run_id: RunId) -> None:
        if live := self._by_connection.get(connection, {}).get(run_id):
            self._drop(live)

    def close(self, connection: str) -> None:
        for live in list(self._by_connection.get(connection, {}).values()):
            self._drop(live)

    def _account_for(self, live: LiveRun) -> None:
        now_bytes = live.fixed_bytes + _FRAME_BYTES * live.run.depth
        self.memory_bytes += now_bytes - live.counted_bytes
        live.counted_bytes, live.used_at = now_bytes, self._clock()
        self._least_recent_first.move_to_end(live)
        while len(self) > self._limits.runs or self.memory_bytes > self._limits.memory_bytes:
            victim = self._victim()
            self._drop(victim)
            if victim is live:
                raise _busy()

    def _victim(self) -> LiveRun:
        """An idle run, or else the largest, so that a huge run never pushes out a small one."""
        oldest = next(iter(self))
        if self._clock() - oldest.used_at >= self._limits.idle_seconds:
            return oldest
        return max(reversed(self._least_recent_first), key=lambda live: live.counted_bytes)

    def _drop(self, live: LiveRun) -> None:
        live.run.cancel()
        self.memory_bytes -= live.counted_bytes
        del self._least_recent_first[live]
        own = self._by_connection[live.connection]
        del own[live.id]
        if not own:
            del self._by_connection[live.connection]


def _busy() -> RefusalError:
    return RefusalError(
        "busy", translatable("The server has no room for this run just now. Try again shortly.")
    )
