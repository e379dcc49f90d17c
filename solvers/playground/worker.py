"""What the browser's worker calls, under Pyodide.

static/src/features/playground/messages.ts has the messages.
"""

import io
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from solvers.c.errors import CodeError
from solvers.i18n import Message
from solvers.playground import programs
from solvers.playground.job import Job
from solvers.playground.project import Project
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event, localize_texts
from solvers.tracing.listing import describe

MAX_IDLE_STEPS = 500_000
# Deeper than this, raising an exception can take the browser's own stack with it.
MAX_PYTHON_DEPTH = 1000

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _Lines:
    """A run's input: the Input box's lines, and then those that are typed."""

    def __init__(self, box: str, ends: bool) -> None:
        self._lines = deque(line.removesuffix("\n") + "\n" for line in io.StringIO(box))
        self._ends = ends

    def add(self, line: str | None) -> None:
        """None ends the input."""
        if line is None:
            self._ends = True
        elif not self._ends:
            self._lines.append(f"{line}\n")

    def next_line(self) -> str | None:
        if self._lines:
            return self._lines.popleft()
        return "" if self._ends else None


def _surroundings(order: dict[str, Any], files: dict[str, str]) -> tuple[_Lines, Environment]:
    lines = _Lines(order["input"], order["endsInput"])
    for line in order["typed"]:
        lines.add(line)
    return lines, Environment(
        lines.next_line,
        echoes=not order["endsInput"],
        seed=order["seed"],
        keep_going=order["keepGoing"],
        files=files,
    )


class Worker:
    def __init__(self, post: Callable[[str], None], catalogue: str) -> None:
        self._post, self._catalogue = post, json.loads(catalogue)
        self._waiting: tuple[Job, _Lines] | None = None
        """The run that waits for input."""

    def handle(self, text: str) -> None:
        order = json.loads(text)
        waiting, self._waiting = self._waiting, None
        if order.get("language") == "cpp" and (locale := self._catalogue.pop("", None)):
            from solvers.playground.cpp.reading import catalogue_for  # noqa: PLC0415

            self._catalogue |= catalogue_for(locale)
        if order["do"] == "observe":
            self._observe(order)
        elif order["do"] != "answer":
            self._start(order)
        elif waiting:
            job, lines = waiting
            lines.add(order["line"])
            job.resume()
            self._wait_if_asked(job, lines)
        else:
            self._send(type="lost")

    def _start(self, order: dict[str, Any]) -> None:
        files = {each["name"]: each["text"] for each in order["files"]}
        project = Project(files, order["language"], order["main"])
        try:
            if order["do"] == "call":
                name, source = programs.with_call(project, order["call"])
                self._send(type="source", file={"name": name, "text": source})
            elif order["do"] == "check":
                self._check(project)
            elif order["do"] == "count":
                self._count(project, order)
            else:
                self._run(programs.read_project(project), order, files)
        except CodeError as error:
            self._refuse(error, project)

    def _refuse(self, error: CodeError, project: Project) -> None:
        details = programs.describe_error(error, project)
        self._send(type="error", text=self._localize(error.reason), **details)

    def _observe(self, order: dict[str, Any]) -> None:
        # The worker fetches this package apart from the rest, since a plain run needs none of it.
        from solvers.exercises.observing import observe  # noqa: PLC0415

        answer = order["source"], order["language"]
        try:
            observations = observe(*answer, order["harness"], order["inputs"], self._localize)
            self._send(type="alive")
            for seen in observations:
                self._send(type="observed", **seen)
        except CodeError as error:
            self._refuse(error, Project.of_source(*answer))

    def _run(
        self, program: programs.Runnable, order: dict[str, Any], files: dict[str, str]
    ) -> None:
        boards_sent = 0

        def deliver(batch: list[Event]) -> None:
            nonlocal boards_sent
            new, boards_sent = job.boards.declared[boards_sent:], len(job.boards.declared)
            self._send(type="events", boards=new, events=localize_texts(batch, self._localize))

        lines, environment = _surroundings(order, files)
        job = Job(deliver, environment, max_idle_steps=MAX_IDLE_STEPS)
        job.max_steps = order.get("maxSteps", job.max_steps)
        if program.listing.language == "python":
            job.max_depth = MAX_PYTHON_DEPTH
        self._send(type="begin", listing=describe(program.listing))
        program.run(job)
        self._wait_if_asked(job, lines)

    def _wait_if_asked(self, job: Job, lines: _Lines) -> None:
        if (prompt := job.prompt) and not job.is_over:
            self._waiting = job, lines
            self._send(
                type="waiting",
                separator=prompt.separator,
                base=prompt.base,
                wantsKey=prompt.wants_key,
            )

    def _count(self, project: Project, order: dict[str, Any]) -> None:
        from solvers.playground import counting  # noqa: PLC0415 - only the plot needs it

        program, line = counting.prepare(project, order["call"], order["n"])
        self._send(type="alive")
        max_depth = MAX_PYTHON_DEPTH if project.language == "python" else Job.max_depth
        found = counting.count(program, line, _surroundings(order, project.files)[1], max_depth)
        self._send(
            type="counted",
            status=found.status,
            calls=found.calls,
            depth=found.depth,
            reason=self._localize(found.reason) if found.reason else "",
        )

    def _check(self, project: Project) -> None:
        # Imported here, since a plain run needs none of the built-in solvers.
        from solvers.playground.checking import check  # noqa: PLC0415

        # The page allows longer for reading than for a step, until the first message.
        with suppress(CodeError):
            programs.read_project(project)
        self._send(type="alive")
        count, difference = 0, None
        for difference in check(project):  # noqa: B007
            count += 1
            self._send(type="alive")
        if difference:
            self._send(
                type="checked",
                count=count,
                source=difference.source,
                reason=self._localize(difference.reason),
            )
        else:
            self._send(type="checked", count=count, source=None, reason="")

    def _localize(self, message: Message) -> str:
        return message.localize(lambda text: self._catalogue.get(text, text))[:1000]

    def _send(self, **message: Any) -> None:
        self._post(_encode(message))
