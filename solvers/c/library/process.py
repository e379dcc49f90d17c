"""What the library keeps for one run."""

from collections import deque
from collections.abc import Callable

from solvers.c import heap, kinds, memory
from solvers.c.errors import RunError
from solvers.c.library.console import Keyboard, Screen
from solvers.c.library.disk import Disk
from solvers.c.library.jams import Jam
from solvers.c.library.streams import Handle, Stream, handle_for
from solvers.c.memory import NOWHERE, NULL, Address
from solvers.c.prompts import Scans
from solvers.i18n import translatable
from solvers.tracing import events
from solvers.tracing.environment import Environment
from solvers.tracing.events import Emit

MICROSECONDS_A_SECOND = 1_000_000
_MICROSECONDS_A_READING = 100


class Clock:
    """Virtual, so that a run is the same each time. A step takes a microsecond. A reading takes
    longer, so that a busy wait ends soon, and a sleep takes no real time."""

    def __init__(self, seed: int, count_steps: Callable[[], int]) -> None:
        self._start, self._count_steps = seed * MICROSECONDS_A_SECOND, count_steps
        self._spent = self.readings = 0

    def sleep(self, microseconds: int) -> None:
        self._spent += microseconds

    def since_start(self) -> int:
        """In microseconds."""
        self._spent += _MICROSECONDS_A_READING
        self.readings += 1
        return self._spent + self._count_steps()

    def since_1970(self) -> int:
        """In microseconds."""
        return self._start + self.since_start()


class Process:
    def __init__(
        self,
        environment: Environment,
        emit: Emit,
        count_steps: Callable[[], int],
        scans: Scans,
    ) -> None:
        self.keyboard, self.screen = Keyboard(environment, emit), Screen(events.OUTPUT, emit)
        self.stdin = handle_for("stdin", self.keyboard)
        self.stdout = handle_for("stdout", self.screen)
        self.stderr = handle_for("stderr", Screen(events.STDERR, emit))
        self.disk = Disk(environment.files, emit)
        self.clock = Clock(environment.seed, count_steps)
        self.heap = heap.Heap()
        self.scans, self.jam = scans, Jam()
        self.input_failure: str | None = None
        """A message that adds to its {reason} why the last read from the keyboard set nothing."""
        self.before_pair: Callable[[], None] = lambda: None
        """Called before two whole numbers are read from the keyboard, typed ahead or not."""
        self.errno = memory.allocate("errno", kinds.INT, 1, {})
        self.random_state: deque[int] = deque()
        self.next_token = NULL
        """Where strtok goes on."""

    def handle_at(self, pointer: Address) -> Handle:
        block = pointer[0]
        if isinstance(block, Handle):
            return block
        if block is NOWHERE and self.disk.last_missing:
            text = translatable("This FILE * is NULL: {name} is not among the program's files.")
            raise RunError(text, name=self.disk.last_missing)
        raise RunError(translatable("This is not a file that fopen has opened."))

    def stream_at(self, pointer: Address) -> Stream:
        handle = self.handle_at(pointer)
        if not handle.stream:
            raise RunError(translatable("{name} has been closed."), name=handle.name)
        return handle.stream
