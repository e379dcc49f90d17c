"""What the browser's worker calls, under Pyodide.

static/src/features/playground/messages.ts has the messages.
"""

import io
import json
from collections.abc import Callable
from typing import Any

from solvers.c.errors import CodeError
from solvers.i18n import Message
from solvers.playground import programs
from solvers.playground.job import Job
from solvers.playground.project import Project
from solvers.tracing.environment import Environment
from solvers.tracing.events import Event, localize_ending
from solvers.tracing.listing import describe

MAX_IDLE_STEPS = 500_000
# Deeper than this, raising an exception can take the browser's own stack with it.
MAX_PYTHON_DEPTH = 1000

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Worker:
    def __init__(self, post: Callable[[str], None], catalogue: str) -> None:
        self._post, self._catalogue = post, json.loads(catalogue)

    def handle(self, text: str) -> None:
        order = json.loads(text)
        files = {each["name"]: each["text"] for each in order["files"]}
        project = Project(files, order["language"], order["main"])
        try:
            if order["do"] == "call":
                name, source = programs.with_call(project, order["call"])
                self._send(type="source", file={"name": name, "text": source})
            elif order["do"] == "check":
                self._check(project)
            else:
                self._run(programs.read_project(project), order["input"], files)
        except CodeError as error:
            details = programs.describe_error(error, project)
            self._send(type="error", text=self._localize(error.reason), **details)

    def _run(self, program: programs.Runnable, typed: str, files: dict[str, str]) -> None:
        boards_sent = 0

        def deliver(batch: list[Event]) -> None:
            nonlocal boards_sent
            new, boards_sent = job.boards.declared[boards_sent:], len(job.boards.declared)
            self._send(type="events", boards=new, events=localize_ending(batch, self._localize))

        lines = io.StringIO(typed if typed.endswith("\n") or not typed else f"{typed}\n")
        job = Job(deliver, Environment(lines.readline, files=files), max_idle_steps=MAX_IDLE_STEPS)
        if program.listing.language == "python":
            job.max_depth = MAX_PYTHON_DEPTH
        self._send(type="begin", listing=describe(program.listing))
        program.run(job)

    def _check(self, project: Project) -> None:
        # Imported here, since a plain run needs none of the built-in solvers.
        from solvers.playground.checking import check  # noqa: PLC0415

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
