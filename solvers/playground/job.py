"""What a run of a student's program is given, and where its events go."""

from collections.abc import Callable
from dataclasses import dataclass, field

from solvers.i18n import LocalizedStr, Message, translatable
from solvers.playground.boards import Boards
from solvers.playground.open_calls import CLOSED, OPENED, TEXT, TEXT_KINDS, OpenCalls, marks_of
from solvers.tracing import events
from solvers.tracing.environment import Environment, Prompt
from solvers.tracing.events import Event, Status
from solvers.tracing.tracer import MAX_STEPS

BATCH_EVENTS = 4000
MAX_OUTPUT_CHARACTERS = 4_000_000
MAX_OUTPUT_A_STEP = 65_536
"""JSON spells a character in up to 12 bytes, so one step always fits a line of a trace file."""


def ending(status: Status, line: int, text: str, **params: object) -> Event:
    return (events.END, line, status, {"error": LocalizedStr(Message(text, params))})


def _split_text(event: Event) -> list[Event]:
    if event[0] not in TEXT_KINDS or len(text := event[-1]) <= MAX_OUTPUT_A_STEP:
        return [event]
    firsts = range(0, min(len(text), MAX_OUTPUT_CHARACTERS + 1), MAX_OUTPUT_A_STEP)
    parts = [(first, text[first : first + MAX_OUTPUT_A_STEP]) for first in firsts]
    if event[0] == events.FILE:
        return [(*event[:3], event[3] + first, part) for first, part in parts]
    return [(*event[:2], part) for _, part in parts]


@dataclass
class Job:
    deliver: Callable[[list[Event]], None]
    environment: Environment = field(default_factory=Environment)
    max_steps: int = MAX_STEPS
    max_depth: int = 100_000
    max_idle_steps: int = MAX_STEPS
    """How long it may go on with no call and no return."""
    pinned_board: str | None = None
    """A global array that is a board from the start, and is up to date at every call."""
    boards: Boards = field(default_factory=Boards)
    is_over: bool = False
    prompt: Prompt | None = None
    """Set while the run waits for input."""
    paused: Callable[[], None] | None = None
    """Set with `prompt`. It goes on with the run, once `next_line` has more to give."""
    repeat: str | None = None
    """The call that was made again with nothing changed, if that ended the run."""
    open_calls: OpenCalls = field(default_factory=OpenCalls)
    spell: Callable[[], dict[int, str]] = dict
    """Gives each object's text by its number, for a message that names a call."""
    cause: Callable[[], Message | None] = lambda: None
    """Gives what keeps the program going round, if that is known."""
    steps: int = 0
    last_event: Event = (events.LINE, 0, None)
    _idle_steps: int = 0
    _output: int = 0

    def take(self, batch: list[Event]) -> None:
        """Passes events on, and ends the run where one of its limits is met."""
        if self.is_over or not batch:
            return
        room = self.max_steps - self.steps
        marks = marks_of(batch)
        if has_text := TEXT in marks:
            batch = [part for event in batch for part in _split_text(event)]
            marks = marks_of(batch)
        if len(batch) - (batch[-1][0] == events.END) > room:
            text = translatable(
                "Stopped at the limit of {limit:,} steps. The program may never end."
            )
            batch = [*batch[:room], self._at_limit("step-limit", 0, text, self.max_steps)]
            marks = marks_of(batch)
        self.open_calls.take(batch, marks, self.steps)
        self.steps += len(batch)
        is_busy = OPENED in marks or CLOSED in marks
        self._idle_steps = 0 if is_busy else self._idle_steps + len(batch)
        if has_text:
            batch = self._within_output(batch)
        if self._idle_steps > self.max_idle_steps and batch[-1][0] != events.END:
            text = translatable(
                "Stopped: a loop has run for {limit:,} steps with no call. It may never end."
            )
            batch.append(self._at_limit("step-limit", 0, text, self.max_idle_steps))
        self.last_event = batch[-1]
        self.is_over = batch[-1][0] == events.END
        self.deliver(batch)

    def wait(self, prompt: Prompt, go_on: Callable[[], None]) -> None:
        """The run has delivered all its events so far, and is about to return to its caller."""
        self.prompt, self.paused = prompt, go_on

    def resume(self) -> None:
        """Runs on until the program ends or waits again."""
        go_on, self.prompt, self.paused = self.paused, None, None
        self._idle_steps = 0
        if go_on:
            go_on()

    def _at_limit(self, status: Status, line: int, text: str, limit: int) -> Event:
        if cause := self.cause():
            reason = Message(text, {"limit": limit})
            return ending(
                status, line, translatable("{reason} {cause}"), reason=reason, cause=cause
            )
        return ending(status, line, text, limit=limit)

    def _within_output(self, batch: list[Event]) -> list[Event]:
        for index, event in enumerate(batch):
            if event[0] in TEXT_KINDS:
                room, self._output = (
                    MAX_OUTPUT_CHARACTERS - self._output,
                    self._output + len(event[-1]),
                )
                if self._output > MAX_OUTPUT_CHARACTERS:
                    text = translatable(
                        "Stopped: the program has printed more than {limit:,} characters."
                    )
                    stop = self._at_limit("error", event[1], text, MAX_OUTPUT_CHARACTERS)
                    return [*batch[:index], (*event[:-1], event[-1][:room]), stop]
        return batch
